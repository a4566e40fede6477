"""The commands of the ZIP for Windows. A command takes seconds under Wine, so each test checks several things."""

import json
import random
import shutil

import openpyxl
import pytest
from support.listings import read_table
from support.windows_lake import COUNTS, ROWS, absolute_paths, parquet_files, unpack_windows_lake
from support.wine import DRIVE_C
from support.workspace import CHECKOUT, Workspace

from loaders.synthetic.dbc import dbc_bytes

pytestmark = [pytest.mark.wine, pytest.mark.xdist_group("wine")]

PARTITIONED = """
models:
  - name: meu_caso
    description: Uma linha inventada.
    config: {meta: {prefix: CASO, ftp_dir: /, cadence: yearly, partition_by: [uf, ano]}}
    columns: [{name: texto}, {name: cidade}]
"""

HOLDS_A_FILE = """
import threading
from pathlib import Path
from loaders.core.files import write_json

target = Path("held.json")
held = target.open("w")
try:
    Path("other").touch()
    Path("other").replace(target)
except PermissionError:
    print("refused")
threading.Timer(0.5, held.close).start()
write_json(target, 42)
"""


@pytest.mark.dbt
def test_fetch_then_dbt_build_on_real_files_then_an_export(windows, folder, shared, mirror):
    (expected,) = [row for row in read_table(shared / "datasus/expected.tsv") if row["file"].endswith("/DOAC2019.dbc")]
    fetch = ("-m", "loaders", "fetch", "sim_obitos", "--year", "2019", "--ufs", "AC")
    windows.python(*fetch, cwd=folder, SUSLAKE_SOURCE=mirror, SUSLAKE_DECODER="c")

    built = windows.suslake("dbt", "build", "--select", "sim_obitos", cwd=folder)
    windows.suslake("export", "sim_obitos", "--output", "óbitos no Acre.xlsx", cwd=folder)

    assert "PASS scopes_match_manifest_sim_obitos" in built.out
    assert absolute_paths(folder / "data/lake") == []
    sheet = openpyxl.load_workbook(folder / "óbitos no Acre.xlsx", read_only=True).worksheets[0]
    assert sheet.max_row == 1 + int(expected["rows"])
    cells = "select count(columns('^[^_]')) from sim_obitos"
    assert sum(Workspace(folder).query(cells)[0]) == int(expected["nonblank_cells"])


def test_a_partitioned_lake_survives_a_move_and_a_cleanup_and_makes_a_bundle(windows, folder):
    workspace = Workspace(folder)
    for uf, rows in {"SP": 6500, "RR": 3}.items():  # one file is adopted, and one inserted
        draw = random.Random(uf)
        columns = {"TEXTO": [draw.randbytes(32).hex() for _ in range(rows)], "CIDADE": ["São Paulo"] * rows}
        (workspace.files / f"CASO{uf}20.dbc").write_bytes(dbc_bytes(columns))
    (folder / "meu.yml").write_text(PARTITIONED, encoding="utf-8")
    windows.suslake("import", "--dataset-file", "meu.yml", cwd=folder, SUSLAKE_DECODER="datasus-dbc")
    assert absolute_paths(workspace.places.lake) == []
    assert len(list(workspace.places.lake.glob("parquet/main/meu_caso/_uf=SP/_ano=2020/adopted-*"))) == 1

    moved = folder.rename(folder.with_name("outra máquina"))
    lake = moved / "data" / "lake"
    live = parquet_files(lake)
    shutil.copy(next(lake.rglob("adopted-*")), lake / "parquet/main/meu_caso/orphan.parquet")
    windows.suslake("lake", "cleanup-files", "--before", "now", "--execute", cwd=moved)
    assert parquet_files(lake) == live

    next(lake.glob("parquet/main/meu_caso/_uf=RR/*/*.parquet")).unlink()
    next(lake.glob("parquet/manifest/publications/*.parquet")).write_bytes(b"")
    assert "meu_caso RR 2020: replaced" in windows.suslake("lake", "verify", "--repair", cwd=moved).out
    assert absolute_paths(lake) == []

    question = "select count(distinct texto) as n from meu_caso where cidade = 'São Paulo'"
    assert windows.suslake("query", "-", "--json", cwd=moved, stdin=question.encode("cp1252")).json == [{"n": 6503}]

    windows.suslake("bundle", "publish", "--to", "pacote de São Paulo", cwd=moved)
    bundle = (moved / "pacote de São Paulo").rename(moved / "recebido")
    windows.suslake("bundle", "check", bundle, cwd=moved)
    assert absolute_paths(bundle) == []
    assert workspace.cli("bundle", "check", bundle).code == 0  # on Linux


def test_a_copy_of_the_releases_lake_is_read_and_then_migrated_apart_from_the_original(windows, folder):
    shutil.rmtree(DRIVE_C / "saúde", ignore_errors=True)
    original, copy = unpack_windows_lake(DRIVE_C / "saúde"), unpack_windows_lake(folder)
    files = parquet_files(original)
    # What the release wrote to a copy's manifest went into the original's folder.
    (stray,) = copy.glob("parquet/manifest/publications/*-delete.parquet")
    stray.unlink()
    active = f"{COUNTS}, (select count(distinct uf || dataset) from manifest.publications where active) as active"

    assert windows.suslake("query", active, "--json", cwd=folder).json == [ROWS | {"active": 5}]
    assert absolute_paths(copy) != []
    cleaned = windows.suslake("lake", "cleanup-files", "--before", "now", "--execute", "--json", cwd=folder)

    assert absolute_paths(copy) == []
    assert parquet_files(original) == files
    assert len(files - parquet_files(copy)) == json.dumps(cleaned.json).count('"obsolete"') == 2
    assert Workspace(folder).query(active) == [(*ROWS.values(), 5)]

    windows.suslake("lake", "cleanup-files", "--before", "now", "--execute", cwd=DRIVE_C / "saúde")
    assert absolute_paths(original) == []
    assert parquet_files(original) == parquet_files(copy)


@pytest.mark.dbt
def test_init_gives_a_project_its_own_copy_of_the_package(windows, folder):
    windows.suslake("init", "meu estudo", cwd=folder)

    package = folder / "meu estudo" / "dbt_packages" / "suslake"
    for name in ("macros", "models", "seeds"):
        assert {path.name for path in (package / name).rglob("*")} == {
            path.name for path in (CHECKOUT / name).rglob("*")
        }


def test_a_rename_waits_for_a_file_that_is_open(windows, folder):
    assert windows.python("-c", HOLDS_A_FILE, cwd=folder).out == "refused\n"
    assert (folder / "held.json").read_text() == "42"
