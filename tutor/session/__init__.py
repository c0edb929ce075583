"""Lessons, puzzles and hands as steps that ask and take answers. There is no terminal in here."""
