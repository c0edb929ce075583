"""The bots that need no search, and the weights that they score discards with."""
