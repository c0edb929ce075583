"""Training for somebody who knows the rules: drills, the day's session, the placement and quick sight."""
