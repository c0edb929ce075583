"""Going back over a hand with the coach."""
