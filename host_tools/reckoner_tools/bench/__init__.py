"""Inputs and yardsticks for measuring the firmware against its budgets."""
