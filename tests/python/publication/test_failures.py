"""Publication when something breaks: a scope fails alone, and data and manifest never part."""

import json
import random
import re

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from support.workspace import Workspace

from loaders import REGISTRY, LakeReader, SuslakeError
from loaders.core.files import sha256_of
from loaders.lake.cursor import CatchingCursor


def package_of(workspace, uf):
    manifests = workspace.places.staging.glob("*/*/manifest.json")
    return next(path.parent for path in manifests if json.loads(path.read_text())["uf"] == uf)


def unresolved(workspace):
    with LakeReader(workspace.data) as lake:
        return lake.macros.scalars(f"select uf from ({lake.macros.open_failures()})")


@pytest.mark.dbt
def test_a_failure_between_the_delete_and_the_manifest_changes_nothing(workspace):
    workspace.put("AC", 2019)
    workspace.load("sim_obitos")
    before = workspace.query("from sim_obitos order by all"), workspace.query("from manifest.publications")
    workspace.put("AC", 2019, rows=9, NOVA=["x"] * 9)
    workspace.cli("fetch", "sim_obitos", "--policy", "replace")
    # The last table that a replacement writes cannot be written: a file stands where its next folder goes.
    workspace.write("alter table manifest.publication_files set partitioned by (rows)")
    obstacle = workspace.places.lake / "parquet" / "manifest" / "publication_files" / "rows=9"
    obstacle.touch()

    failed = workspace.dbt("build", "--select", "sim_obitos")

    assert failed.code == 1
    assert "sim_obitos AC 2019 failed" in failed.out
    assert "WARN 1 scopes_match_manifest_sim_obitos" in failed.out
    assert (
        workspace.query("from sim_obitos order by all"),
        workspace.query("from manifest.publications"),
    ) == before
    assert workspace.query("select code from manifest.attempts") == [("publish_failed",)]

    obstacle.unlink()
    workspace.publish()
    assert workspace.counts() == {"AC 2019": 9}
    assert unresolved(workspace) == []


def test_a_damaged_package_fails_alone(workspace):
    for uf in ("AC", "AL", "AM", "AP", "BA", "CE"):
        workspace.put(uf, 2019)
    workspace.cli("fetch", "sim_obitos")
    packages = {uf: package_of(workspace, uf) for uf in ("AL", "AM", "AP", "BA")}
    next(packages["AL"].glob("*.parquet")).write_bytes(b"PAR1")
    next(packages["AM"].glob("*.parquet")).unlink()
    (packages["BA"] / "manifest.json").write_bytes(b'{"dataset": \xff')
    # Rows of another scope, under a manifest that vouches for the file.
    file = next(packages["AP"].glob("*.parquet"))
    rows = pq.read_table(file)
    pq.write_table(rows.set_column(rows.column_names.index("_uf"), "_uf", pa.array(["AP"] * 4 + ["AC"])), file)
    manifest = json.loads((packages["AP"] / "manifest.json").read_text())
    manifest["parquet"][0]["sha256"] = sha256_of(file)
    (packages["AP"] / "manifest.json").write_text(json.dumps(manifest))

    workspace.publish()

    assert workspace.counts() == {"AC 2019": 5, "CE 2019": 5}
    assert workspace.query("select uf, code from manifest.attempts order by 1") == [
        *[(uf, "package_corrupt") for uf in ("AL", "AM", "AP")],
        (None, "package_unreadable"),
    ]
    workspace.load("sim_obitos")
    assert set(workspace.counts().values()) == {5} and len(workspace.counts()) == 6
    assert unresolved(workspace) == []


def test_a_commit_whose_acknowledgement_is_lost_is_settled_from_the_manifest(workspace, monkeypatch):
    workspace.put("AC", 2019)
    workspace.cli("fetch", "sim_obitos", "--policy", "append")
    lost = []

    class Unacknowledged:
        def __init__(self, cursor):
            self.cursor = cursor

        def fetchall(self):
            return self.cursor.fetchall()

        def execute(self, sql, bindings=None):
            result = self.cursor.execute(sql, bindings)
            if "insert into manifest.publications" in sql:
                lost.append(sql)
                raise duckdb.IOException("the connection was lost")
            return result

    monkeypatch.setattr("loaders.lake.macros.CatchingCursor", lambda cursor: CatchingCursor(Unacknowledged(cursor)))
    workspace.publish()

    assert len(lost) == 1
    assert workspace.counts() == {"AC 2019": 5}
    assert workspace.query("from manifest.attempts") == []


def test_a_refusal_is_open_until_the_scope_is_settled(workspace):
    workspace.put("AC", 2019)
    workspace.load("sim_obitos")
    workspace.load("sim_obitos", "--policy", "error_if_exists", code=1)
    assert unresolved(workspace) == ["AC"]
    workspace.load("sim_obitos", "--policy", "skip_same")
    assert unresolved(workspace) == []
    assert not list(workspace.places.staging.rglob("*.parquet"))


@pytest.mark.parametrize("folder", ["ação [2024] d'água", "_uf=RR"])
@pytest.mark.sampled(1)
def test_adopted_and_inserted_files_answer_alike(tmp_path, folder):
    """DuckLake plans from table statistics, which adopting a file can leave wrong."""
    workspace = Workspace(tmp_path / folder)
    draw, rows = random.Random(1), 5000
    bulk = [draw.randbytes(60).hex() for _ in range(rows)]
    workspace.put("AC", 2020, 1, SEXO=["1"] * 5, BULK=["0"] * 5)
    workspace.load("sih_aih_reduzida")
    workspace.put("AC", 2020, 2, rows=rows, SEXO=["3"] * rows, BULK=bulk, **{'"; {{X}}': ["y"] * rows})
    workspace.load("sih_aih_reduzida")
    # Both lack two columns. The smaller is inserted, which is how DuckLake learns of their NULLs.
    workspace.put("AC", 2020, 3, rows=rows - 500, SEXO=None, BULK=bulk[500:])
    workspace.put("AC", 2020, 4, rows=rows, SEXO=None, BULK=bulk)
    workspace.load("sih_aih_reduzida")

    def counts():
        conditions = ("sexo = '3'", "sexo is null", '"""; {{x}}" is null')
        return [workspace.value(f"select count(*) from sih_aih_reduzida where {each}") for each in conditions]

    assert len(list(workspace.places.lake.rglob("adopted-*"))) == 2 * ("=" not in folder)
    assert counts() == [rows, 2 * rows - 500, 2 * rows - 500 + 5]
    # It must still know of them when only the adopted file has any.
    workspace.put("AC", 2020, 3, SEXO=["1"] * 5, BULK=["0"] * 5, **{'"; {{X}}': ["y"] * 5})
    workspace.load("sih_aih_reduzida", "--policy", "replace")
    for step in (["expire-snapshots", "--before", "now"], ["optimize"], ["cleanup-files", "--before", "now"]):
        assert counts() == [rows, rows, rows + 5]
        assert workspace.cli("lake", *step, "--execute").code == 0
    assert counts() == [rows, rows, rows + 5]
    assert workspace.findings("sih_aih_reduzida") == []


def test_rows_moved_to_another_scope_break_the_invariants(workspace):
    workspace.put("AC", 2019)
    workspace.put("AL", 2019)
    workspace.load("sim_obitos")
    workspace.write("update sim_obitos set _uf = if(_uf = 'AC', 'AL', 'AC') where contador = '1'")
    assert workspace.counts() == {"AC 2019": 5, "AL 2019": 5}
    assert any("AC 2019: 1 rows name a publication that is retired" in line for line in workspace.findings())


def test_newer_formats_are_refused_and_left_alone(workspace):
    workspace.put("AC", 2019)
    workspace.cli("fetch", "sim_obitos")
    path = package_of(workspace, "AC") / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format_version": 2}))
    with pytest.raises(SuslakeError, match="format 2. Upgrade"):
        workspace.publish()
    assert path.exists()
    workspace.write("update manifest.format set version = 3")
    assert "format 3" in workspace.cli("query", "select 1").err


def test_repeating_an_append_that_could_not_be_written_publishes_it_once(workspace):
    workspace.put("AC", 2019)
    blocker = workspace.places.lake / "parquet" / "main"
    workspace.write("select 1")
    blocker.touch()
    workspace.load("sim_obitos", "--policy", "append", code=1)
    assert workspace.query("select code from manifest.attempts") == [("publish_failed",)]
    blocker.unlink()
    workspace.load("sim_obitos", "--policy", "append")
    assert workspace.counts() == {"AC 2019": 5}


@pytest.mark.long
def test_partitioning_can_change_between_imports(workspace):
    text = REGISTRY["sih_aih_reduzida"].dictionary.read_text(encoding="utf-8")
    row = text[: text.index("\nanchors:")]
    bulk = [random.Random(n).randbytes(60).hex() for n in range(5000)]
    for turn, parts in enumerate(("[uf, ano]", "[]", "[mes]")):
        own = workspace.folder / "own.yml"
        own.write_text(re.sub(r"\n *partition_by.*", "", row) + f"        partition_by: {parts}\n", encoding="utf-8")
        workspace.put("AC", 2020, 2 * turn + 1, BULK=["0"] * 5)
        workspace.put("AC", 2020, 2 * turn + 2, rows=len(bulk), BULK=bulk)
        workspace.load("--dataset-file", own)

    assert list(dict(sorted(workspace.counts("sih_aih_reduzida").items())).values()) == [5, 5000] * 3
    assert workspace.value("select count(*) from sih_aih_reduzida where _mes = 4 and _uf = 'AC'") == 5000
    table = workspace.places.lake / "parquet" / "main" / "sih_aih_reduzida"
    folders = {path.parent.relative_to(table).as_posix() for path in table.rglob("*.parquet")}
    assert folders == {"_uf=AC/_ano=2020", ".", "_mes=5", "_mes=6"}
