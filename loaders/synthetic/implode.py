"""A small, greedy encoder of the PKWare DCL "implode" format."""

from loaders.synthetic.huffman import DISTANCE_CODES, END_LENGTH, LENGTH_CODES, LITERAL_CODES, length_symbol

WINDOWS = {1024: 4, 2048: 5, 4096: 6}
_LONGEST = END_LENGTH - 1
_KEY_BYTES = 4
_MOST_KEYS = 50_000


def _length_bits(length: int) -> tuple[int, int]:
    symbol, extra, extra_size = length_symbol(length)
    code, size = LENGTH_CODES[symbol]
    return 1 | code << 1 | extra << (1 + size), 1 + size + extra_size


_LENGTHS = {length: _length_bits(length) for length in range(2, END_LENGTH + 1)}


class BitWriter:
    """Writes literals and matches. Tests use it directly for streams that `implode` would not choose."""

    def __init__(self, *, coded_literals: bool = False, window: int = 4096) -> None:
        if window not in WINDOWS:
            raise ValueError(f"The window is one of {', '.join(map(str, WINDOWS))} bytes, not {window}.")
        self._low_size = WINDOWS[window]
        self._literals = LITERAL_CODES if coded_literals else [(byte, 8) for byte in range(256)]
        self._out = bytearray([coded_literals, self._low_size])
        self._bits = self._size = 0

    def literal(self, byte: int) -> None:
        code, size = self._literals[byte]
        self._put(code << 1, size + 1)

    def match(self, length: int, distance: int) -> None:
        """A match of two bytes reaches back 256 bytes at most."""
        low_size = 2 if length == 2 else self._low_size
        high, low = divmod(distance - 1, 1 << low_size)
        code, size = DISTANCE_CODES[high]
        self._put(*_LENGTHS[length])
        self._put(code | low << size, size + low_size)

    def finish(self) -> bytes:
        self._put(*_LENGTHS[END_LENGTH])
        return bytes(self._out + self._bits.to_bytes((self._size + 7) // 8, "little"))

    def _put(self, bits: int, size: int) -> None:
        self._bits |= bits << self._size
        self._size += size
        if self._size >= 256:
            self._out += (self._bits & (1 << 256) - 1).to_bytes(32, "little")
            self._bits >>= 256
            self._size -= 256


def implode(data: bytes, *, coded_literals: bool = False, window: int = 4096) -> bytes:
    """DATASUS always uses the defaults."""
    writer = BitWriter(coded_literals=coded_literals, window=window)
    last_seen: dict[bytes, int] = {}
    at = 0
    while at < len(data):
        if len(last_seen) > _MOST_KEYS:
            last_seen.clear()
        key = data[at : at + _KEY_BYTES]
        found = last_seen.get(key)
        last_seen[key] = at
        if found is None or at - found > window:
            writer.literal(data[at])
            at += 1
        else:
            length = _common_length(data, found, at)
            writer.match(length, at - found)
            at += length
    return writer.finish()


def _common_length(data: bytes, earlier: int, at: int) -> int:
    for most in (32, _LONGEST):
        size = min(most, len(data) - at)
        difference = int.from_bytes(data[earlier : earlier + size]) ^ int.from_bytes(data[at : at + size])
        if difference:
            return size - (difference.bit_length() + 7) // 8
    return size
