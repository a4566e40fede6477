"""Where files come from: FTP, an HTTPS mirror or a folder, behind one interface."""

from loaders.sources.address import DEFAULT_ADDRESS, open_source
from loaders.sources.base import FolderAbsentError, Source, SourceError
from loaders.sources.budget import ByteBudget
from loaders.sources.remote_file import RemoteFile
from loaders.sources.retry import RetrySettings

__all__ = [
    "DEFAULT_ADDRESS",
    "ByteBudget",
    "FolderAbsentError",
    "RemoteFile",
    "RetrySettings",
    "Source",
    "SourceError",
    "open_source",
]
