"""Write a source's rows as Parquet files that DuckLake can adopt as they are."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from loaders.core.scope import ScopeKey
from loaders.formats.columns import FEW_ROWS


@dataclass(frozen=True)
class ParquetFile:
    name: str
    rows: int
    bytes: int
    sha256: str


class RunWriter:
    """Adds our five columns to each run of rows. Leaving it with an error removes what it wrote."""

    def __init__(self, folder: Path, stem: str, scope: ScopeKey, release: str, publication_id: str) -> None:
        self._folder, self._stem, self._scope = folder, stem, scope
        self._release, self._publication_id = release, publication_id
        self._written: list[Path] = []

    def __enter__(self) -> Self:
        self._folder.mkdir(parents=True, exist_ok=True)
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        for path in self._written if error_type else ():
            with suppress(OSError):
                path.unlink()

    def write(self, number: int, rows: pa.Table) -> ParquetFile:
        """Safe to call from several threads."""
        count = rows.num_rows
        ours = {
            "_uf": _same_text(self._scope.uf, count),
            "_ano": _same_number(self._scope.ano, count),
            "_mes": _same_number(self._scope.mes, count),
            "_source_release": _same_text(self._release, count),
            "_publication_id": _same_text(self._publication_id, count),
        }
        names = rows.schema.names
        repetitive = [name for name, kind in zip(names, rows.schema.types, strict=True) if pa.types.is_dictionary(kind)]
        sink = pa.BufferOutputStream()
        pq.write_table(
            pa.Table.from_arrays([*rows.columns, *ours.values()], [*names, *ours]),
            sink,
            compression="zstd",
            compression_level=1,
            use_dictionary=count >= FEW_ROWS and [*repetitive, *ours],
            # On every column: DuckLake 1.5.5 takes a table's min and max from the files that have them, so
            # adopting a file without statistics makes filters and groupings silently wrong.
            write_statistics=True,
            write_batch_size=2**16,
            max_rows_per_page=2**17,
            # Without Arrow's own schema, dictionary columns read back as plain text.
            store_schema=False,
        )
        content = sink.getvalue()
        path = self._folder / f"{self._stem}-{number}.parquet"
        self._written.append(path)
        path.write_bytes(content)
        return ParquetFile(path.name, count, content.size, hashlib.sha256(content).hexdigest())


# These two avoid pa.array and pa.scalar, which import pandas where it is installed: half a second.
def _same_number(value: int | None, count: int) -> pa.Array:
    if value is None:
        return pa.nulls(count, pa.int32())
    return pa.Array.from_buffers(pa.int32(), count, [None, pa.py_buffer(np.full(count, value, np.int32))])


def _same_text(value: str | None, count: int) -> pa.Array:
    if value is None:
        return pa.nulls(count, pa.string())
    data = value.encode()
    text = pa.StringArray.from_buffers(1, pa.py_buffer(np.array([0, len(data)], np.int32)), pa.py_buffer(data))
    return pa.DictionaryArray.from_arrays(_same_number(0, count), text, safe=False)
