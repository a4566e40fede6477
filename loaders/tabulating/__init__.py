"""Runs a plan, and gives its cells, each with its extent."""
