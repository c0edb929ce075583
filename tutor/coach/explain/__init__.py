"""Explains why one move beats another by comparing their rollouts. ``tutor.text`` turns the result into sentences."""
