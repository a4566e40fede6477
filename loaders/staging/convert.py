"""Turn one source file into checked Parquet files, in bounded memory and across cores."""

import hashlib
import os
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from loaders.errors import CancelledError
from loaders.formats.columns import Bytes, cut
from loaders.formats.containers import LABEL_FIELDS, LabelArchive, open_source
from loaders.formats.header import Field
from loaders.formats.refusals import naming
from loaders.formats.table import Table
from loaders.registry.identity import Identity
from loaders.scope import ScopeKey
from loaders.staging.identity_check import IdentityCheck

# A run is a stretch of records that one thread turns into one Parquet file.
RUN_BYTES = 64 * 2**20
RUN_ROWS = 2**20
_CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# One decoder cannot feed more threads than this.
RUNS_AT_ONCE = min(_CORES, 8)
# Shared by all calls: a run is in memory only while it holds a slot.
_slots = threading.Semaphore(RUNS_AT_ONCE)


@dataclass(frozen=True)
class ParquetFile:
    name: str
    rows: int
    bytes: int
    sha256: str


@dataclass(frozen=True)
class Converted:
    files: tuple[ParquetFile, ...]
    rows: int
    stray_rows: int
    fields: tuple[Field, ...]


def convert(
    source: Path,
    target_dir: Path,
    *,
    file_name: str,
    stem: str,
    encoding: str,
    identity: Identity,
    scope: ScopeKey,
    release: str,
    publication_id: str,
    max_decompressed_bytes: int,
    cancel: threading.Event,
) -> Converted:
    """Write `<stem>-0.parquet` and onwards, in the source's row order. A failure leaves none of them.

    Raises ScopeError for a refused file, CancelledError once `cancel` is set, and OSError from the disk.
    """
    stamps = {
        "_uf": pa.array([scope.uf], pa.string()),
        "_ano": pa.array([scope.ano], pa.int32()),
        "_mes": pa.array([scope.mes], pa.int32()),
        "_source_release": pa.array([release], pa.string()),
        "_publication_id": pa.array([publication_id], pa.string()),
    }
    with naming(file_name), _Output(target_dir, stem, stamps) as output:
        with open_source(source, max_decompressed_bytes, cancel) as opened:
            fields = opened.header.fields if isinstance(opened, Table) else LABEL_FIELDS
            check = IdentityCheck(identity, scope, [field.name for field in fields])
            if isinstance(opened, Table):
                files = _convert_table(opened, encoding, check, output, cancel)
            else:
                files = _convert_labels(opened, check, output, cancel)
        # Last, because a damaged file can look like another dataset or scope.
        check.verify()
    return Converted(tuple(files), check.rows, check.stray_rows, fields)


@dataclass
class _Output:
    """Writes a source's Parquet files, and removes them if the conversion fails."""

    folder: Path
    stem: str
    stamps: dict[str, pa.Array]

    def __enter__(self) -> "_Output":
        self.folder.mkdir(parents=True, exist_ok=True)
        self._written: list[Path] = []
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        for path in self._written if error_type else ():
            with suppress(OSError):
                path.unlink()

    def write(self, number: int, rows: pa.Table) -> ParquetFile:
        zeros = pa.array(np.zeros(rows.num_rows, np.int8))
        stamps = [
            pa.DictionaryArray.from_arrays(zeros, value, safe=False)
            if value.type == pa.string() and not value.null_count
            else pa.repeat(value[0], rows.num_rows)
            for value in self.stamps.values()
        ]
        stamped = pa.Table.from_arrays([*rows.columns, *stamps], [*rows.column_names, *self.stamps])
        sink = pa.BufferOutputStream()
        pq.write_table(
            stamped,
            sink,
            compression="zstd",
            compression_level=1,
            write_statistics=list(self.stamps),
            # Without Arrow's own schema, dictionary columns read back as plain text.
            store_schema=False,
        )
        content = sink.getvalue()
        path = self.folder / f"{self.stem}-{number}.parquet"
        self._written.append(path)
        path.write_bytes(content)
        return ParquetFile(path.name, rows.num_rows, content.size, hashlib.sha256(content).hexdigest())


def _convert_table(
    table: Table, encoding: str, check: IdentityCheck, output: _Output, cancel: threading.Event
) -> list[ParquetFile]:
    table.check_header()
    header = table.header
    if check.missing:
        with _slot(cancel):
            table.verify()
        return []

    def read(rows: int) -> Bytes:
        records = np.empty(rows * header.record_bytes, np.uint8)
        table.fill(records.data)
        return records

    def encode(number: int, records: Bytes) -> ParquetFile:
        rows = cut(records, header, encoding)
        check.count(rows)
        return output.write(number, rows)

    *earlier, last = _run_sizes(header.records, header.record_bytes)
    runs: list[Future[ParquetFile]] = []
    with ThreadPoolExecutor(RUNS_AT_ONCE, "convert") as pool:
        for number, rows in enumerate(earlier):
            _take_slot(cancel)
            try:
                for run in runs:
                    if run.done():
                        run.result()
                runs.append(pool.submit(encode, number, read(rows)))
            except BaseException:
                _slots.release()
                raise
            runs[-1].add_done_callback(lambda _: _slots.release())
        with _slot(cancel):
            records = read(last)
            table.verify()
            final = encode(len(earlier), records)
            del records
    return [*(run.result() for run in runs), final]


def _convert_labels(
    archive: LabelArchive, check: IdentityCheck, output: _Output, cancel: threading.Event
) -> list[ParquetFile]:
    raise NotImplementedError


def _run_sizes(records: int, record_bytes: int) -> list[int]:
    """Runs of equal size, so that the last file is no sliver. Always at least one."""
    count = max(1, -(-records // min(RUN_ROWS, max(1, RUN_BYTES // record_bytes))))
    return [(records + number) // count for number in range(count)]


def _take_slot(cancel: threading.Event) -> None:
    while not cancel.is_set():
        if _slots.acquire(timeout=0.1):
            return
    raise CancelledError


@contextmanager
def _slot(cancel: threading.Event) -> Iterator[None]:
    _take_slot(cancel)
    try:
        yield
    finally:
        _slots.release()
