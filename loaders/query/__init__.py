"""What a question to the lake is made of: its subject, conditions, personal columns and citation."""
