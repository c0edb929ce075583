"""The score sheet of an evening at a real table."""
