"""One file for each kind of puzzle. Files that start with an underscore hold what a few kinds share."""
