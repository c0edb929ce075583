"""The bots that answer at once, and the numbers behind their choices."""
