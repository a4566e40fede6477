"""The DATASUS server: anonymous passive FTP as Microsoft IIS speaks it."""

import logging
import posixpath
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import pairwise
from urllib.parse import quote

from loaders.sources.base import MAX_LISTING_BYTES, Source
from loaders.sources.download import Download, SurplusError
from loaders.sources.ftp_connection import FtpConnection, ReplyError
from loaders.sources.ftp_listing import Entry, Listing, parse_listing
from loaders.sources.ftp_pool import FtpPool
from loaders.sources.remote_file import RemoteFile, server_path
from loaders.sources.retry import GaveUpError, RetrySettings, TransientError

MIRROR_ADDRESS = "https://datasus-ftp-mirror.nyc3.cdn.digitaloceanspaces.com"
LARGE_LISTING = 500
# Below this, starting over after a rare fault costs less than asking every file's time beforehand.
SMALL_FILE_BYTES = 16 * 1024


class _FolderRefusedError(Exception):
    """A 550, which IIS gives both for a folder that is absent and for one it will not show now."""


class FtpSource(Source):
    kind = "ftp"
    _remedy = (
        "The server may be down, or may block your network or country. Run the command again later, "
        f"or use a third party's mirror with --source {MIRROR_ADDRESS}"
    )

    def __init__(self, address: str, host: str, port: int, settings: RetrySettings) -> None:
        super().__init__(address, settings)
        self._pool = FtpPool(host, port, self._settings.timeout)
        self._ancestors: dict[str, set[str]] = {}

    def uri(self, path: str) -> str:
        return self.address + quote(server_path(path))

    def close(self) -> None:
        super().close()
        self._pool.close()

    def _list(self, folder: str) -> list[RemoteFile]:
        def attempt() -> dict[str, Entry]:
            try:
                return self._entries(folder, confirm_from=LARGE_LISTING)
            except _FolderRefusedError as refusal:
                if self._is_absent(folder):
                    raise self._absent(folder) from None
                raise TransientError(str(refusal)) from None

        return [
            RemoteFile(posixpath.join(folder, entry.name), entry.size, entry.modified)
            for entry in self._retrier.run(attempt).values()
            if not entry.is_folder
        ]

    def _entries(self, folder: str, confirm_from: int) -> dict[str, Entry]:
        """A listing cut between two lines looks whole, so a long or empty one has to be seen twice."""
        union: dict[str, Entry] = {}

        def read() -> set[str]:
            listing = self._read_folder(folder)
            union.update(listing.entries)
            if listing.cut_short:
                raise TransientError("the listing was cut short")
            if listing.foreign:
                raise GaveUpError("the listing is in neither DOS nor Unix style")
            return set(listing.entries)

        readings: list[set[str]] = []
        for _ in range(self._settings.attempts + 2):
            names = self._retrier.run(read)
            if names in readings or (names and len(union) < confirm_from and not readings):
                return union
            readings.append(names)
        if readings[0] and all(earlier < later for earlier, later in pairwise(readings)):
            # Cuts would fall anywhere, so files are being added.
            logging.getLogger("suslake").warning(f"{folder} grew at each reading. The next run finds the rest.")
            return union
        raise GaveUpError(f"{len(readings)} listings all differed, so files may be missing from each")

    def _read_folder(self, folder: str) -> Listing:
        with self._pool.lease(self._retrier.check) as connection:
            try:
                # LIST with a path is a pattern to some servers, and empty when the path is absent.
                connection.command(f"CWD {folder}")
                return _read_listing(connection, "LIST", self._retrier.check)
            except ReplyError as error:
                if error.code == "550":
                    raise _FolderRefusedError(str(error)) from error
                raise

    def _is_absent(self, path: str) -> bool:
        """Whether the nearest ancestor that can be listed lacks the way down to `path`."""
        while path != "/":
            path, name = posixpath.split(path)
            names = self._ancestors.get(path.lower())
            if names is None:
                try:
                    names = {entry.lower() for entry in self._entries(path, confirm_from=0)}
                except _FolderRefusedError:
                    continue
                self._ancestors[path.lower()] = names
            if name.lower() not in names:
                return True
            # The next attempt looks again, in case the folder was removed since.
            self._ancestors.pop(path.lower(), None)
            break
        return False

    def _describe(self, file: RemoteFile) -> RemoteFile:
        with self._pool.lease(self._retrier.check) as connection:
            return replace(file, size=connection.size(file.path))

    def _receive(self, download: Download) -> None:
        check = partial(self._retrier.check, download.cancel)
        try:
            with self._pool.lease(check) as connection:
                _retrieve(connection, download, check)
        except SurplusError:
            raise download.changed(f"it now has more than {download.file.size} bytes") from None


def _retrieve(connection: FtpConnection, download: Download, check: Callable[[], None]) -> None:
    file = download.file
    if download.held or download.attempts > 1 or (file.size or 0) >= SMALL_FILE_BYTES:
        _settle_edition(connection, download, check)
    if not (download.held and download.complete):
        try:
            connection.transfer(f"RETR {file.path}", download.append, check, download.held)
        except ReplyError as error:
            if error.unsupported or error.code == "554":
                download.restart()
            # A refused RETR can leave its restart offset to the session's next file.
            connection.in_step = False
            raise
    if not download.complete:
        download.require_size(connection.size(file.path))
    elif download.edition is not None:
        _require_edition(download, connection.ask(f"MDTM {file.path}"))


def _settle_edition(connection: FtpConnection, download: Download, check: Callable[[], None]) -> None:
    """Note which edition the server has now, and keep the held bytes only if they are of it."""
    file = download.file
    if download.held or download.attempts > 1:
        download.require_size(connection.size(file.path))
    edition = connection.ask(f"MDTM {file.path}")
    if download.edition is not None:
        _require_edition(download, edition)
    elif download.held and not (download.inherited and _is_as_listed(connection, download, check)):
        download.restart()
    download.edition = edition


def _require_edition(download: Download, edition: str | None) -> None:
    if edition != download.edition:
        raise download.changed("it was replaced during the download")


def _is_as_listed(connection: FtpConnection, download: Download, check: Callable[[], None]) -> bool:
    """Bytes from an earlier run are known by their LIST time, which is not on MDTM's clock."""
    file = download.file
    try:
        entry = _read_listing(connection, f"LIST {file.path}", check).entries.get(file.name)
    except ReplyError:
        return False
    if entry is None or entry.modified is None or file.modified is None:
        return False
    if entry.modified != file.modified:
        raise download.changed(f"its time is now {entry.modified}")
    return True


def _read_listing(connection: FtpConnection, command: str, check: Callable[[], None]) -> Listing:
    received = bytearray()

    def keep(chunk: bytes) -> None:
        received.extend(chunk)
        if len(received) > MAX_LISTING_BYTES:
            raise GaveUpError(f"the listing is longer than the limit of {MAX_LISTING_BYTES} bytes")

    connection.transfer(command, keep, check)
    return parse_listing(bytes(received), datetime.now())
