"""The disk: where files are, safe reading and writing, and locks."""
