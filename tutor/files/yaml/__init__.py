"""YAML files, read into dataclasses with the line of every fault."""
