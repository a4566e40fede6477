"""What a command does, as Python functions. They block, start no event loop, and need no `__main__` guard.

There is a module per topic, so that a command loads only its own. `loaders` gathers the public names.
"""

from typing import Any

import loaders


def __getattr__(name: str) -> Any:
    if name not in loaders.__all__:
        raise AttributeError(f"module 'loaders.api' has no attribute {name!r}")
    return getattr(loaders, name)
