"""Real DATASUS files, against their recorded counts and two other readers."""

import csv
import io
import struct

import dbfread
import pytest
from support.converting import converted

from loaders.formats import decoders

SMALL_BYTES = 20_000


@pytest.fixture
def expected(shared):
    with (shared / "datasus" / "expected.tsv").open(encoding="utf-8", newline="") as listing:
        rows = {shared / "datasus" / row["file"]: row for row in csv.DictReader(listing, delimiter="\t")}
    assert len(rows) > 200
    return rows


def test_rows_fields_and_filled_cells(expected, decoder):
    for path, row in expected.items():
        # The fallback is slow, and the next test covers its decoding of the larger files.
        if decoder != "c" and path.stat().st_size > 10 * SMALL_BYTES:
            continue
        result, table = converted(path)
        filled = sum(len(column) - column.null_count for column in table.columns)
        counts = int(row["rows"]), int(row["fields"]), int(row["nonblank_cells"])
        assert (result.rows, len(result.fields), filled) == counts, path.name


def test_both_decoders_give_the_same_bytes(shared, native, datasus_dbc):
    paths = [path for path in (shared / "datasus").rglob("*") if path.suffix.lower() == ".dbc"]
    assert len(paths) > 200
    for path in paths:
        dbc = path.read_bytes()
        (start,) = struct.unpack_from("<H", dbc, 8)
        ours = b"".join(map(bytes, decoders.explode_in_c(io.BytesIO(dbc[start + 4 :]))))
        same = dbc[:start] + ours == datasus_dbc.decompress_bytes(dbc)
        assert same, path.name


def test_dbfread_reads_the_same_cells(expected, datasus_dbc, tmp_path):
    small = [path for path in expected if path.stat().st_size < SMALL_BYTES]
    assert len(small) > 50
    for path in small:
        dbf = bytearray(datasus_dbc.decompress_bytes(path.read_bytes()))
        # dbfread needs the 0D that some real headers lack.
        dbf[struct.unpack_from("<H", dbf, 8)[0] // 32 * 32] = 0x0D
        (tmp_path / "t.dbf").write_bytes(dbf)
        theirs = dbfread.DBF(tmp_path / "t.dbf", raw=True, encoding="latin-1", recfactory=list)
        rows = [tuple(cell.strip(b" \0").decode("latin-1") or None for _, cell in row) for row in theirs]
        assert list(zip(*converted(path)[1].to_pydict().values(), strict=True)) == rows, path.name


def test_the_hospital_label_archive(mirror):
    result, table = converted(next(mirror.rglob("TAB_SIH.zip")))
    columns = table.to_pydict()
    labels = dict(zip(zip(columns["tabela"], columns["codigo"], strict=True), columns["rotulo"], strict=True))
    assert len(labels) == result.rows
    assert len(set(columns["arquivo"])) == 162
    assert None not in columns["codigo"]
    assert labels["SEXO.CNV", "3"] == "Feminino"
    assert labels["PERM.CNV", "0009"] == "8-14 dias"
    assert labels["CID10CAP.CNV", "I21"].endswith("Doenças do aparelho circulatório")
    assert labels["MOTERRO.DBF", "0008"] == "SOLICITAÇÃO DE LIBERAÇÃO"
    assert labels["CBO.DBF", "010105"] == "Oficial General da Aeronáutica"
