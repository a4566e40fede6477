"""What the `bundle` commands call. `loaders.bundle` has the types."""

from loaders.bundle import (
    attach_command,
    check_bundle,
    fold_overlays,
    inspect_bundle,
    normalize_lake_data_path,
    overlay_affects_search,
    publish_bundle,
    publish_subset,
    read_current_data_path,
    read_overlay,
)
from loaders.bundle.folder import find_bundle

__all__ = [
    "attach_command",
    "check_bundle",
    "find_bundle",
    "fold_overlays",
    "inspect_bundle",
    "normalize_lake_data_path",
    "overlay_affects_search",
    "publish_bundle",
    "publish_subset",
    "read_current_data_path",
    "read_overlay",
]
