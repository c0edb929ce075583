"""Reading and writing files: the disk, YAML, and the records of hands."""
