"""One file's records as the source of DBC files of any scope and size."""

import hashlib
import io
import zlib
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from benchmarks.blocks import END_OF_TABLE, Block, compress, stream
from loaders.core.scope import UF_CODES, ScopeKey
from loaders.formats.header import read_header
from loaders.registry import Dataset

# Where each part of the scope lies among the eight marks.
_PARTS = {"UF": slice(0, 2), "YYYY": slice(2, 6), "MM": slice(6, 8)}


class Template:
    """Files are cut from it in whole blocks of `block_rows`, going round as often as needed."""

    def __init__(self, dataset: Dataset, dbf: bytes, block_rows: int, origin: str) -> None:
        self.dataset, self.origin, self.block_rows = dataset, origin, block_rows
        self.key = f"{hashlib.sha256(dbf).hexdigest()} {block_rows} {dataset.load_dictionary().identity}"
        self._header = read_header(io.BytesIO(dbf))
        self._body = dbf[len(self._header.raw) :][: self._header.body_bytes]
        self._compressed: dict[int, Block] = {}

    @property
    def rows(self) -> int:
        return self._header.records

    @property
    def blocks(self) -> int:
        return -(-self.rows // self.block_rows)

    def write(self, path: Path, scope: ScopeKey, first_block: int, blocks: int) -> None:
        numbers = [(first_block + step) % self.blocks for step in range(blocks)]
        digits = f"{UF_CODES[str(scope.uf)]}{scope.ano}{scope.mes or 0:02}".encode()
        table = bytes.maketrans(self._marks, digits)
        stamped = {number: self._records[number].translate(table) for number in set(numbers)}
        rows = sum(len(stamped[number]) for number in numbers) // self._header.record_bytes
        header = self._header.raw[:4] + rows.to_bytes(4, "little") + self._header.raw[8:]
        crc = 0
        for piece in (header, *(stamped[number] for number in numbers), END_OF_TABLE):
            crc = zlib.crc32(piece, crc)
        with path.open("wb") as file:
            file.write(header + crc.to_bytes(4, "little"))
            file.writelines(stream(map(self._block, numbers), dict(zip(self._marks, digits, strict=True))))

    def _block(self, number: int) -> Block:
        if number not in self._compressed:
            self._compressed[number] = compress(self._records[number], self._marks)
        return self._compressed[number]

    @cached_property
    def _marks(self) -> bytes:
        return bytes(byte for byte in range(32) if byte not in self._body)[:8]

    @cached_property
    def _records(self) -> list[bytes]:
        """Each block's records, with marks in place of their scope."""
        body, width = bytearray(self._body), self._header.record_bytes
        for offset, mark in self._marked_offsets():
            body[offset::width] = bytes([mark]) * self.rows
        size = width * self.block_rows
        return [bytes(body[at : at + size]) for at in range(0, len(body), size)]

    def _marked_offsets(self) -> Iterator[tuple[int, int]]:
        """The dataset's own identity patterns say which bytes of a record name its scope."""
        fields = self._header.fields
        starts = accumulate((field.width for field in fields), initial=1)
        spans = {field.name: (start, field.width) for field, start in zip(fields, starts, strict=False)}
        parts = {name: self._marks[part].decode() for name, part in _PARTS.items()}
        for column, pattern in self.dataset.load_dictionary().identity.rows:
            marks = pattern.split("|")[0].strip("*").format(**parts).encode()
            start, width = spans[column]
            yield from enumerate(marks, start + width - len(marks) if pattern[0] == "*" else start)
