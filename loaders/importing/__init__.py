"""A run: choose scopes, stage them, and have dbt publish them."""
