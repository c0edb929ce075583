"""The command line: typer wiring, and one small file for each command."""
