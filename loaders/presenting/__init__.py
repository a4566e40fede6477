"""A result as people read it: its headings and notes, and its text, pages, workbooks, charts and maps."""
