"""Staging: verified Parquet and its source manifest, waiting for dbt."""
