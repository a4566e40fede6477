"""Whole imports, timed beside the peer. Run `python -m benchmarks --help`."""
