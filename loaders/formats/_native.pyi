"""The optional C extension, built from native/."""

from _typeshed import ReadableBuffer, WriteableBuffer

END: int
NEEDS_INPUT: int
BROKEN: int

def explode(
    coded_literals: int, window_bits: int, data: ReadableBuffer, bit: int, out: WriteableBuffer, at: int, /
) -> tuple[int, int, int]:
    """Decode from `bit` of `data` into `out[at:]`, whose earlier bytes are the history.

    Returns a status, and the new `bit` and `at`. Any status but the three above means that `out` is full.
    """

def cut(
    records: ReadableBuffer,
    record_bytes: int,
    widths: tuple[int, ...],
    indices: WriteableBuffer,
    filled: WriteableBuffer,
    seed: int,
    /,
) -> list[tuple[bytes, bytes, int]]:
    """Write each field's int32 indices and validity bits.

    Returns the offsets and data of each field's values, and 1 where these may hold repeats.
    """
