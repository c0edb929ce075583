"""The home screen, and the small sessions that only it opens."""
