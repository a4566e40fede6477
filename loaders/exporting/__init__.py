"""Writing a dataset, a mart or a query to a file, with its citation beside it."""
