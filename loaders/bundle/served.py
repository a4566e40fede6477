"""A bundle on a web server. Its catalog is fetched, checked and kept, and DuckDB reads its Parquet by ranges."""

import hashlib
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import httpx

from loaders.bundle.manifest import MAX_BYTES, Manifest, describe_files, parse_manifest
from loaders.core.errors import ServedBundleError, SuslakeError, UsageError
from loaders.core.files import replacing
from loaders.core.places import CATALOG_NAME, MANIFEST_NAME, PARQUET_NAME, Places, user_cache
from loaders.lake.location import Location, Served
from loaders.lake.stamp import open_catalog
from loaders.lake.storage import is_remote
from loaders.sources.https_client import HttpsClient, answered
from loaders.sources.retry import GaveUpError, TransientError

MAX_CATALOG_BYTES = 2**31
_TIMEOUT_SECONDS = 30
_KEPT_SECONDS = 7 * 24 * 3600


def open_served(typed: str, *, has_ranges: bool | None = None) -> Location:
    """The publication that the server has now. Asking again costs one request while it stays the same."""
    address = _folder_address(typed)
    with closing(HttpsClient(address, _TIMEOUT_SECONDS, is_confined=True)) as client:
        manifest = _manifest(client, address)
        # It may have been published again between the two requests.
        folder = _kept_catalog(client, address, manifest) or _kept_catalog(
            client, address, manifest := _manifest(client, address)
        )
        has_ranges = _has_ranges(client, address) if has_ranges is None else has_ranges
    if not folder:
        raise ServedBundleError(
            f"{address}/{CATALOG_NAME} is not the file that the bundle's manifest describes, so nothing was read. "
            "If it is being uploaded, try again later. Otherwise its owner must run `suslake bundle publish` again."
        )
    reopen = partial(open_served, address, has_ranges=has_ranges)
    served = Served(address, manifest["token"], _data_path(address, folder, manifest), has_ranges, reopen)
    return Location(Places.of_lake(folder), served=served)


def _folder_address(typed: str) -> str:
    """It may be typed with the name of the manifest or the catalog, as a browser shows it."""
    try:
        url = httpx.URL(typed.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or url.query:
        raise UsageError(
            "A bundle is a folder, or an address such as https://host/pacote, with no password and no query. "
            "Of one in object storage, use its public address, or copy all but parquet/ to a folder."
        )
    return re.sub(rf"(/({MANIFEST_NAME}|{CATALOG_NAME})?)+$", "", str(url.copy_with(fragment=None)))


def _manifest(client: HttpsClient, address: str) -> Manifest:
    raw = b"".join(_chunks(client, f"{address}/{MANIFEST_NAME}", MAX_BYTES))
    try:
        manifest, is_as_written = parse_manifest(raw)
        size = manifest["files"].get(CATALOG_NAME, {}).get("bytes")
        if not (is_as_written and type(size) is int and re.fullmatch("[0-9a-f]{32}", manifest["token"])):
            raise SuslakeError("was changed after it was published")
        if size > MAX_CATALOG_BYTES:
            raise SuslakeError(f"names a catalog of more than {MAX_CATALOG_BYTES:,} bytes")
    except SuslakeError as error:
        raise ServedBundleError(
            f"{address}/{MANIFEST_NAME} {str(error).rstrip('.')}. Check the address, or ask the bundle's owner."
        ) from None
    return manifest


def _kept_catalog(client: HttpsClient, address: str, manifest: Manifest) -> Path | None:
    """The folder of a copy that is as the manifest says. It is None if the server has another."""
    expected = manifest["files"][CATALOG_NAME]
    folder = user_cache() / "bundles" / str(manifest["token"])
    if not ((folder / CATALOG_NAME).is_file() and describe_files(folder, [CATALOG_NAME])[CATALOG_NAME] == expected):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            with replacing(folder / CATALOG_NAME) as draft, draft.open("wb") as file:
                digest = hashlib.sha256()
                for chunk in _chunks(client, f"{address}/{CATALOG_NAME}", expected["bytes"]):
                    file.write(chunk)
                    digest.update(chunk)
                if digest.hexdigest() != expected["sha256"]:
                    raise LookupError
        except LookupError:
            return None
        _forget_unused(folder.parent)
    folder.touch()
    return folder


def _has_ranges(client: HttpsClient, address: str) -> bool:
    """Python's own http.server has none. DuckDB would find that out for each file, and only after several tries."""
    headers = {"Range": "bytes=0-0", "Accept-Encoding": "identity"}
    with suppress(GaveUpError, TransientError), client.request("GET", f"{address}/{MANIFEST_NAME}", headers) as reply:
        return reply.status_code != 200
    return True


def _chunks(client: HttpsClient, url: str, most: int) -> Iterator[bytes]:
    """It stops soon after `most` bytes, which is enough to tell that there are too many."""
    try:
        with client.request("GET", url, {"Cache-Control": "no-cache"}) as response:
            if response.status_code != 200:
                raise GaveUpError(answered(response))
            for chunk in client.body(response):
                yield chunk
                if (most := most - len(chunk)) < 0:
                    return
    except (GaveUpError, TransientError) as error:
        raise ServedBundleError(
            f"Cannot read {url}: {error}. Check your connection, and that the address is of a published bundle."
        ) from None


def _forget_unused(kept: Path) -> None:
    """A running explorer may still be on an earlier publication, so only the long unused go."""
    with suppress(OSError):
        for folder in kept.iterdir():
            if folder.stat().st_mtime < time.time() - _KEPT_SECONDS:
                shutil.rmtree(folder)


def _data_path(address: str, folder: Path, manifest: Manifest) -> str:
    if manifest["suslake"].get("data") != "split":
        return f"{address}/{PARQUET_NAME}/"
    with open_catalog(folder / CATALOG_NAME) as catalog:
        if not is_remote(catalog.stamp):
            raise ServedBundleError(
                f"The bundle at {address} keeps its Parquet in a folder of its owner's machine. "
                "They can make a whole one with: suslake bundle publish --to DIR"
            )
        return catalog.stamp
