"""Choose between the two decoders of a DBC's compressed stream, and drive the one in C."""

import importlib.util
import os
from collections.abc import Generator
from typing import IO

from loaders.core.errors import SuslakeError, UsageError
from loaders.formats.refusals import broken_stream

try:
    from loaders.formats import _native as _native
except ImportError:
    NATIVE_BUILT = False
else:
    NATIVE_BUILT = True

CHUNK_BYTES = 2**19
_WINDOW_BYTES = 4096

Chunks = Generator[bytes | memoryview, None, None]


def uses_native() -> bool:
    choice = os.environ.get("SUSLAKE_DECODER", "").strip().lower().replace("_", "-")
    if choice not in ("", "c", "datasus-dbc"):
        raise UsageError(f"SUSLAKE_DECODER is {choice!r}. Set it to c or datasus-dbc, or leave it unset.")
    if choice == "c" and not NATIVE_BUILT:
        raise UsageError(
            "SUSLAKE_DECODER is c, but the C decoder is not built. "
            "Unset it, or install a C compiler and then suslake again."
        )
    return NATIVE_BUILT and choice != "datasus-dbc"


def decoder_name() -> str:
    """Either "c" or "datasus-dbc". The variable SUSLAKE_DECODER forces one."""
    if uses_native():
        return "c"
    if importlib.util.find_spec("datasus_dbc"):
        return "datasus-dbc"
    if NATIVE_BUILT:
        raise UsageError("SUSLAKE_DECODER is datasus-dbc, which is not installed. Unset it to use the C decoder.")
    raise SuslakeError(
        "There is no DBC decoder: the C one is not built and datasus-dbc is not installed. "
        "Install suslake's wheel for this system, which has the C one, or run `pip install datasus-dbc` "
        "(Python 3.11 or 3.12)."
    )


def explode_in_c(stream: IO[bytes], chunk_bytes: int = CHUNK_BYTES) -> Chunks:
    """Each chunk is overwritten by the next."""
    coded_literals, window_bits = stream.read(2)
    out = bytearray(2 * _WINDOW_BYTES + chunk_bytes)
    data, bit, history = b"", 0, 0
    while True:
        status, bit, end = _native.explode(coded_literals, window_bits, data, bit, out, history)
        if status == _native.BROKEN:
            raise broken_stream()
        yield memoryview(out)[history:end]
        if status == _native.END:
            return
        history = min(end, _WINDOW_BYTES)
        out[:history] = out[end - history : end]
        if status == _native.NEEDS_INPUT:
            more = stream.read(chunk_bytes)
            if not more:
                raise broken_stream()
            data, bit = data[bit // 8 :] + more, bit % 8
