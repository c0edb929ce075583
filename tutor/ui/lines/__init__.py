"""The line mode: whole lines in and plain words out, for pipes and screen readers."""
