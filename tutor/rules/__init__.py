"""The rules of Phỏm. Standard library only: no I/O and no prose."""
