"""What a command does, as Python functions. They block, start no event loop, and need no `__main__` guard.

There is a module per topic, so that a command loads only its own. `loaders` gathers the public names.
"""
