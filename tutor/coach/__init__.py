"""Bots, beliefs, rollouts, hints and reviews. Everything here starts from one seat's view."""
