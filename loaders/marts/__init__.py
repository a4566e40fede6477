"""Makes the views that questions read without dbt, from the same model files, and answers what dbt asks of Python."""
