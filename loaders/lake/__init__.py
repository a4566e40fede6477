"""Opening the lake, from Python and from dbt."""
