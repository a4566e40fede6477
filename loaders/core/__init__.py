"""What every other folder may use: errors, places, scopes, filters and text."""
