"""For hands played at a real table: entering one, asking about one moment, and settling up."""
