"""The two decoders of a DBC's compressed stream, behind one interface."""

import io
from typing import IO

from loaders.formats.header import Header
from loaders.formats.refusals import corrupt


def decoder_name() -> str:
    return "datasus-dbc"


def explode(stream: IO[bytes], header: Header) -> io.BytesIO:
    import datasus_dbc

    try:
        whole = io.BytesIO(datasus_dbc.decompress_bytes(header.raw + bytes(4) + stream.read()))
    except ValueError:
        raise corrupt("its compressed data is broken or cut short") from None
    whole.seek(len(header.raw))
    return whole
