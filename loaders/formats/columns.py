"""Cut fixed-width records into Arrow columns of text without padding, blank as null."""

from collections.abc import Iterator

import numpy as np
import numpy.typing as npt
import pyarrow as pa
import pyarrow.compute as pc

from loaders.formats.header import Header
from loaders.formats.text import decode

Bytes = npt.NDArray[np.uint8]


def cut(records: Bytes, header: Header, encoding: str) -> list[pa.Array]:
    """One array per field. None of them keeps a reference to `records`."""
    return list(_cut_with_numpy(records.reshape(-1, header.record_bytes), header, encoding))


def _cut_with_numpy(rows: Bytes, header: Header, encoding: str) -> Iterator[pa.Array]:
    count, start = len(rows), 1
    positions = np.arange(count + 1, dtype=np.int32)
    for field in header.fields:
        if not count or not field.width:
            yield pa.nulls(count, pa.string())
            continue
        cells = np.ascontiguousarray(rows[:, start : start + field.width].view(f"V{field.width}"))
        start += field.width
        padded = pa.StringArray.from_buffers(
            count, pa.py_buffer(positions * field.width), pa.py_buffer(cells)
        )
        _, offsets, data = pc.ascii_trim(padded, " \0").buffers()
        ends = np.frombuffer(offsets, np.int32, count + 1)
        filled = pa.py_buffer(np.packbits(ends[1:] != ends[:-1], bitorder="little"))
        yield decode(pa.StringArray.from_buffers(count, offsets, data, filled), encoding)
