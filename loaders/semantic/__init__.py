"""What can be asked, and how a question's words become a plan and then SQL. docs/architecture.md has the design."""
