"""How a file is read, which a dataset names apart from how it is found. core/versions.py has each one's version."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

import pyarrow as pa

from loaders.core.scope import ScopeKey
from loaders.formats.columns import Bytes, cut
from loaders.formats.containers import LABEL_FIELDS, LabelArchive, open_source
from loaders.formats.header import Field, Header
from loaders.formats.labels import SCHEMA, label_tables
from loaders.formats.table import Table
from loaders.registry.identity import Identity
from loaders.staging.identity_check import IdentityCheck
from loaders.staging.parquet_runs import ParquetFile, RunWriter
from loaders.staging.run_slots import SLOTS, slot

# A run is a stretch of records that one thread turns into one Parquet file.
RUN_BYTES = 64 * 2**20
RUN_ROWS = 2**20
RUN_CELLS = 10_000_000


@dataclass(frozen=True)
class Conversion:
    encoding: str
    max_bytes: int
    identity: Identity
    scope: ScopeKey
    output: RunWriter
    cancel: threading.Event


class Read(NamedTuple):
    """`check` has counted every row that was written, and is yet to be verified."""

    fields: tuple[Field, ...]
    files: list[ParquetFile]
    check: IdentityCheck
    deleted_rows: int = 0


class Reader(Protocol):
    def __call__(self, source: Path, job: Conversion) -> Read: ...


def read_table_or_archive(source: Path, job: Conversion) -> Read:
    """A DBC, a DBF, a zip of one, or a TabWin archive of label tables."""
    with open_source(source, job.max_bytes, job.cancel) as opened:
        if isinstance(opened, LabelArchive):
            return _read_archive(opened, job)
        check = IdentityCheck(job.identity, job.scope, [field.name for field in opened.header.fields])
        files = _convert_table(opened, job.encoding, check, job.output, job.cancel)
        return Read(opened.header.fields, files, check, opened.header.records - check.rows)


# Either may come in a zip, and its content says which it is. They differ in their versions.
READERS: dict[str, Reader] = {"dbf": read_table_or_archive, "tabwin": read_table_or_archive}


def _read_archive(archive: LabelArchive, job: Conversion) -> Read:
    check = IdentityCheck(job.identity, job.scope, [field.name for field in LABEL_FIELDS])
    return Read(LABEL_FIELDS, _convert_labels(archive, job.max_bytes, check, job.output, job.cancel), check)


def _convert_table(
    table: Table, encoding: str, check: IdentityCheck, output: RunWriter, cancel: threading.Event
) -> list[ParquetFile]:
    header = table.header
    table.check_header()
    if check.missing:
        with slot(0, cancel):
            table.verify()
        return []

    def encode(number: int, records: Bytes, held: ExitStack) -> ParquetFile:
        with held:
            rows = cut(records, header, encoding)
            check.count(rows)
            return output.write(number, rows)

    # This thread decodes, in order. The pool encodes each run, and gives its slot back.
    sizes = _run_sizes(header)
    runs: list[Future[ParquetFile]] = []
    last: list[ParquetFile] = []
    with ThreadPoolExecutor(SLOTS, "convert") as pool:
        for number, size in enumerate(sizes):
            with ExitStack() as held:
                records = held.enter_context(slot(size * header.record_bytes, cancel))
                for run in filter(Future.done, runs):
                    run.result()
                table.fill(records.data)
                if number + 1 < len(sizes):
                    runs.append(pool.submit(encode, number, records, held.pop_all()))
                else:
                    table.verify()
                    last.append(encode(number, records, held.pop_all()))
                del records
    return [run.result() for run in runs] + last


def _convert_labels(
    archive: LabelArchive, limit: int, check: IdentityCheck, output: RunWriter, cancel: threading.Event
) -> list[ParquetFile]:
    files: list[ParquetFile] = []
    waiting: list[pa.Table] = []
    size = 0

    def flush() -> None:
        rows = pa.concat_tables(waiting)
        waiting.clear()
        check.count(rows)
        # A label repeats over all the codes of its range.
        encoded = [column.combine_chunks().dictionary_encode() for column in rows.columns]
        files.append(output.write(len(files), pa.Table.from_arrays(encoded, SCHEMA.names)))

    with slot(0, cancel):
        for member in label_tables(archive, limit, cancel):
            if size > RUN_BYTES:
                flush()
                size = 0
            waiting.append(member)
            size += member.nbytes
        flush()
    return files


def _run_sizes(header: Header) -> list[int]:
    """Runs of equal size, so that the last file is no sliver. Always at least one."""
    most = min(RUN_ROWS, RUN_BYTES // header.record_bytes, RUN_CELLS // len(header.fields))
    count = max(1, -(-header.records // max(most, 1)))
    return [(header.records + number) // count for number in range(count)]
