"""Bytes to text, a column at a time. A byte that the encoding lacks is read as Latin-1, so none is lost."""

import codecs
from functools import cache

import numpy as np
import numpy.typing as npt
import pyarrow as pa

from loaders.core.text import AS_LATIN_1


def decode(values: pa.Array, encoding: str) -> pa.Array:
    """`values` is an unsliced string array that still holds the file's bytes."""
    validity, offsets_buffer, data_buffer = values.buffers()
    offsets = np.frombuffer(offsets_buffer, np.int32, len(values) + 1)
    data = np.frombuffer(data_buffer, np.uint8, offsets[-1])
    if not len(data) or data.max() < 0x80:
        return values
    single_byte = _single_byte(encoding)
    if single_byte is None:
        distinct = values.view(pa.binary()).dictionary_encode()
        texts = [value.decode(encoding, AS_LATIN_1) for value in distinct.dictionary.to_pylist()]
        return pa.array(texts, pa.string()).take(distinct.indices)
    characters, utf8_sizes = single_byte
    ends = np.zeros(len(data) + 1, np.int32)
    np.cumsum(utf8_sizes[data], dtype=np.int32, out=ends[1:])
    utf8 = codecs.charmap_decode(data.tobytes(), "strict", characters)[0].encode()  # type: ignore[arg-type]
    return pa.StringArray.from_buffers(len(values), pa.py_buffer(ends[offsets]), pa.py_buffer(utf8), validity)


@cache
def _single_byte(encoding: str) -> tuple[str, npt.NDArray[np.uint8]] | None:
    """Each byte's character and its size in UTF-8, or None where characters span bytes."""
    decoder = codecs.getincrementaldecoder(encoding)
    characters = [decoder(AS_LATIN_1).decode(bytes([byte])) for byte in range(256)]
    if any(len(character) != 1 for character in characters):
        return None
    return "".join(characters), np.array([len(character.encode()) for character in characters], np.uint8)
