"""Pricing each choice in chips, by playing it out on guessed deals."""
