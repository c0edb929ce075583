"""Files that hold cards: the record of a hand, and positions to analyze."""
