"""The version of each reader of files. It starts the parser version of every dataset that names that reader."""

# Raise one when the same bytes would give other rows.
READER_VERSIONS = {"dbf": 1, "tabwin": 1}
