"""Cards, moves and words, however people type them."""
