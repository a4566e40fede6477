"""A run: choose scopes, stage them, and publish them."""
