"""Printable sheets, answer keys and a cut-out deck."""
