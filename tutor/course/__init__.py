"""Lessons and puzzles: their formats, the puzzle kinds, the generator and the checker."""
