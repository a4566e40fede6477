"""Decode with datasus-dbc, which neither streams nor stops at a limit, and aborts when memory runs out."""

import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from loaders.formats.decoders import CHUNK_BYTES, Chunks
from loaders.formats.header import Header
from loaders.formats.refusals import broken_stream, extra_records

# Even a forged file of this size expands to under 1 GiB. A larger one goes to a child process.
IN_PROCESS_BYTES = 5 * 2**20
# A child decodes a DBF up to this size in memory, and a larger one from file to file, which is slower.
IN_MEMORY_BYTES = 512 * 2**20

_BROKEN = 65
_CHILD = f"""
import pathlib, sys, datasus_dbc
dbc, dbf, how = sys.argv[1:]
try:
    if how == "memory":
        pathlib.Path(dbf).write_bytes(datasus_dbc.decompress_bytes(pathlib.Path(dbc).read_bytes()))
    else:
        datasus_dbc.decompress(dbc, dbf)
except ValueError as error:
    sys.exit(str(error) if "os error" in str(error) else {_BROKEN})
"""
_one_in_memory = threading.Lock()


def explode_with_datasus_dbc(stream: IO[bytes], header: Header) -> Chunks:
    """While it waits, it yields empty chunks, so that the caller can cancel."""
    # datasus-dbc skips the CRC.
    start = header.raw + bytes(4)
    compressed = stream.read(IN_PROCESS_BYTES + 1)
    if len(compressed) <= IN_PROCESS_BYTES:
        dbf = memoryview(_decode_here(start + compressed))
        yield from (dbf[at : at + CHUNK_BYTES] for at in range(len(header.raw), len(dbf), CHUNK_BYTES))
        return
    with tempfile.TemporaryDirectory(prefix="suslake-") as folder:
        source, target = Path(folder, "table.dbc"), Path(folder, "table.dbf")
        with source.open("wb") as copy:
            copy.write(start + compressed)
            shutil.copyfileobj(stream, copy)
        target.touch()
        if header.body_bytes > IN_MEMORY_BYTES:
            yield from _decode_in_child(source, target, header, "files")
        else:
            while not _one_in_memory.acquire(timeout=0.1):
                yield b""
            try:
                yield from _decode_in_child(source, target, header, "memory")
            finally:
                _one_in_memory.release()
        with target.open("rb") as decoded:
            decoded.seek(len(header.raw))
            while chunk := decoded.read(CHUNK_BYTES):
                yield chunk


def _decode_here(dbc: bytes) -> bytes:
    import datasus_dbc

    try:
        return bytes(datasus_dbc.decompress_bytes(dbc))
    except BaseException as error:
        # A Rust panic is no Exception, and its class cannot be imported.
        if isinstance(error, ValueError) or type(error).__name__ == "PanicException":
            raise broken_stream() from None
        raise


def _decode_in_child(source: Path, target: Path, header: Header, how: str) -> Chunks:
    most_bytes = len(header.raw) + header.body_bytes + 4 * CHUNK_BYTES
    command = [sys.executable, "-P", "-c", _CHILD, str(source), str(target), how]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as child:
        try:
            while child.returncode is None:
                with suppress(subprocess.TimeoutExpired):
                    complaint = child.communicate(timeout=0.05)[1]
                if target.stat().st_size > most_bytes:
                    raise extra_records(header.records)
                yield b""
        finally:
            child.kill()
    if child.returncode == _BROKEN:
        raise broken_stream()
    if child.returncode:
        lines = complaint.decode(errors="replace").strip().splitlines() or ["perhaps for lack of memory"]
        raise OSError(f"datasus-dbc stopped with code {child.returncode} in {target.parent}: {lines[-1]}")
