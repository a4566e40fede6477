"""Turn one source file into checked Parquet files, in bounded memory and across cores."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from loaders.formats.columns import Bytes, cut
from loaders.formats.containers import LABEL_FIELDS, LabelArchive, open_source
from loaders.formats.header import Field, Header
from loaders.formats.labels import SCHEMA, label_tables
from loaders.formats.refusals import naming
from loaders.formats.table import Table
from loaders.registry.identity import Identity
from loaders.scope import ScopeKey
from loaders.staging.identity_check import IdentityCheck
from loaders.staging.parquet_runs import ParquetFile, RunWriter
from loaders.staging.run_slots import SLOTS, slot

__all__ = ["Converted", "ParquetFile", "convert"]

# A run is a stretch of records that one thread turns into one Parquet file.
RUN_BYTES = 64 * 2**20
RUN_ROWS = 2**20
RUN_CELLS = 10_000_000


@dataclass(frozen=True)
class Converted:
    files: tuple[ParquetFile, ...]
    rows: int
    stray_rows: int
    fields: tuple[Field, ...]
    # Records that the source flags as deleted. They are not among `rows`.
    deleted_rows: int = 0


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
    with naming(file_name), RunWriter(target_dir, stem, scope, release, publication_id) as output:
        with open_source(source, max_decompressed_bytes, cancel) as opened:
            fields = opened.header.fields if isinstance(opened, Table) else LABEL_FIELDS
            check = IdentityCheck(identity, scope, [field.name for field in fields])
            if isinstance(opened, Table):
                files = _convert_table(opened, encoding, check, output, cancel)
                deleted = opened.header.records - check.rows
            else:
                files, deleted = _convert_labels(opened, max_decompressed_bytes, check, output, cancel), 0
        # Last, because a damaged file can look like another dataset or scope.
        check.verify()
    return Converted(tuple(files), check.rows, check.stray_rows, fields, deleted)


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
