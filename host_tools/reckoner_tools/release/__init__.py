"""The static site that a user without Python needs."""
