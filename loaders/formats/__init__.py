"""DATASUS's file formats: DBC, DBF, zip and TabWin's label tables. Importing this loads no NumPy or Arrow."""

from loaders.formats.containers import read_fields
from loaders.formats.decoders import decoder_name
from loaders.formats.header import Field

# The largest real file has 288 MB, and real files expand up to 14 times: about 4 GB.
MAX_DECOMPRESSED_BYTES: int = 16 * 2**30

__all__ = ["MAX_DECOMPRESSED_BYTES", "Field", "decoder_name", "read_fields"]
