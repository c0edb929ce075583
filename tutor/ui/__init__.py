"""Drawing, and the two front ends of every session: the picker and the line mode."""
