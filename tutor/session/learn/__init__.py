"""Lessons, puzzles and the course map."""
