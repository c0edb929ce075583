"""Reading what people type and save: cards, moves, YAML and records."""
