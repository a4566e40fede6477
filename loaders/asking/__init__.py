"""From a question to its table, whatever state the lake is in."""
