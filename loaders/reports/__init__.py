"""Read-only answers about a lake: its status, what a republish changed, and the HTML report."""
