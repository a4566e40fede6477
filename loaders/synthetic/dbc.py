"""Write DBF and DBC files from columns of text."""

import struct
import zlib
from collections.abc import Mapping, Sequence

from loaders.synthetic.implode import implode


def dbf_bytes(
    columns: Mapping[str, Sequence[str]],
    *,
    widths: Mapping[str, int] | None = None,
    types: Mapping[str, str] | None = None,
    encoding: str = "latin-1",
) -> bytes:
    """A dBase III table. A field is of type C and as wide as its longest value unless told otherwise."""
    descriptors, padded = [], []
    record_bytes = 1
    for name, values in columns.items():
        cells = [value.encode(encoding) for value in values]
        longest = max(map(len, cells), default=0)
        width = (widths or {}).get(name, max(longest, 1))
        kind = (types or {}).get(name, "C")
        if len(name.encode("latin-1")) > 11 or not longest <= width <= 255:
            raise ValueError(f"{name!r} needs a name of up to 11 bytes, and values within a width of up to 255.")
        descriptors.append(struct.pack("<11sc4xB15x", name.encode("latin-1"), kind.encode(), width))
        padded.append([cell.rjust(width) if kind == "N" else cell.ljust(width) for cell in cells])
        record_bytes += width
    records = [b" " + b"".join(cells) for cells in zip(*padded, strict=True)]
    # The date is fixed, so that the same columns give the same bytes.
    prefix = struct.pack("<4BIHH20x", 3, 100, 1, 1, len(records), 33 + 32 * len(columns), record_bytes)
    return b"".join([prefix, *descriptors, b"\r", *records, b"\x1a"])


def dbc_bytes(
    columns: Mapping[str, Sequence[str]],
    *,
    widths: Mapping[str, int] | None = None,
    types: Mapping[str, str] | None = None,
    encoding: str = "latin-1",
    coded_literals: bool = False,
    window: int = 4096,
) -> bytes:
    dbf = dbf_bytes(columns, widths=widths, types=types, encoding=encoding)
    return compress_dbf(dbf, coded_literals=coded_literals, window=window)


def compress_dbf(dbf: bytes, *, coded_literals: bool = False, window: int = 4096) -> bytes:
    """The DBC of any DBF, with its CRC."""
    (header_bytes,) = struct.unpack_from("<H", dbf, 8)
    body = implode(dbf[header_bytes:], coded_literals=coded_literals, window=window)
    return dbf[:header_bytes] + struct.pack("<I", zlib.crc32(dbf)) + body
