"""The four bots that need no search (easy, normal, hard and expert), and the weights that they score discards with."""
