"""What lies on the table, worked out from a view, a position or a finished hand."""
