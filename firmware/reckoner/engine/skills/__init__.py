"""The skills that the Journey and lessons practise, and their puzzles."""
