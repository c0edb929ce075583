"""One question put to the learner, for lessons, puzzles and reviews alike."""
