"""What a teacher reads: one pupil's export, and a whole class."""
