"""Drawing the same values as one HTML page, for a phone or for paper."""
