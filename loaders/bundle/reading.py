"""Where a question is asked: in a bundle, if one is named, or else in the working lake."""

from pathlib import Path

from loaders.bundle.folder import find_bundle
from loaders.core.errors import UsageError
from loaders.lake.location import Location, Target
from loaders.lake.storage import is_remote


def location_of(target: Target, bundle: str | Path | None) -> Location:
    """`bundle` is a folder, or the address of one on a web server."""
    if bundle is None:
        return Location.for_reading(target)
    if target is not None:
        raise UsageError("A question is asked of one lake. Name a bundle or a folder of data, and not both.")
    if is_remote(str(bundle).strip()):
        from loaders.bundle.served import open_served  # httpx is slow to import

        return open_served(str(bundle))
    return Location.of_bundle(find_bundle(bundle))
