"""Finding a dataset's files in a source. Nothing here reads their rows."""
