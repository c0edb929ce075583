"""The two front ends of every session, the full screen and the line mode, and what commands print."""
