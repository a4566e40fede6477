"""The servers over `tabulate`: the explorer, and the tools of an assistant. They work out no figure of their own."""
