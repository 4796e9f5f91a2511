"""The report on a lesson: what it finds, and its pages."""
