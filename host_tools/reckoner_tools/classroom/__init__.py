"""What a teacher gets back from a lesson."""
