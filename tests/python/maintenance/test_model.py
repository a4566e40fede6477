"""Random imports, republishes, deletions, pins, maintenance and faults, against a lake made of dictionaries.

SUSLAKE_TEST_SEEDS=50 runs that many sequences. They take the partition layouts in turn. The first of each layout
has every step, and the later ones draw five steps and two faults.
"""

import os
import random
import shutil
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from itertools import product
from pathlib import Path

import duckdb
import pyarrow.parquet as pq
import pytest
from support.services import storage_of, workspace_on

import loaders as sus
from loaders.core.filters import Filters
from loaders.reports.diff import differences
from loaders.synthetic.dbc import dbf_bytes

YAML = """
models:
  - name: eventos
    description: Uma linha por evento sintético.
    config:
      meta:
        prefix: EV
        ftp_dir: /dissemin/publicos/EVENTOS
        cadence: monthly
        coverage: {first: "2019-01"}
        partition_by: %s
        identity: {columns: [chave]}
    columns: [{name: chave, description: Chave}]
"""
LAYOUTS = ("[ano]", "[]", "[uf, ano]")
FIELDS = ("chave", "nota", "extra")
SCOPES = [sus.ScopeKey(*parts) for parts in product(("AC", "RR"), (2019, 2020), (1, 2))]
STEPS = {"load": 2, "republish": 2, "delete": 1, "pin": 1, "unpin": 1, "optimize": 2, "expire": 1, "clean": 1}
FAULTS = {"list_too_little": 1, "lose_the_catalog": 1, "damage_a_file": 1}


class Run:
    """An edition is a tuple of rows. `lake` maps each scope to its editions, and `history` each snapshot to a lake."""

    def __init__(self, workspace, seed):
        self.workspace, self.random = workspace, random.Random(seed)
        self.source, self.lake, self.history, self.pins, self.replaced = {}, {}, {}, {}, {}
        self.broken = set()  # snapshots that read a file which a repair gave up
        self.yaml = workspace.folder / "eventos.yml"
        self.yaml.write_text(YAML % LAYOUTS[seed % len(LAYOUTS)], encoding="utf-8")
        for scope in SCOPES:
            self.put(scope, large=scope.mes == 1 and scope.uf == "AC", wide=False)

    def parts(self, scope):
        """February comes in two."""
        stem = f"dissemin/publicos/EVENTOS/EV{scope.uf}{scope.ano % 100}{scope.mes:02}"
        return [self.workspace.files / f"{stem}{part}.dbf" for part in ("ab" if scope.mes == 2 else [""])]

    def put(self, scope, large, wide):
        """A large file is adopted by the lake, and a small one inserted. Rows repeat, and have blanks."""
        draw = self.random
        rows = [
            (
                draw.randbytes(120).hex() if large else draw.choice("abc"),
                draw.choice(["x", None]),
                draw.choice(["y", None]) if wide else None,
            )
            for _ in range(2000 if large else draw.randint(2, 6))
        ]
        parts = self.parts(scope)
        for number, path in enumerate(parts):
            part = rows[number :: len(parts)]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(
                dbf_bytes({name.upper(): [row[i] or "" for row in part] for i, name in enumerate(FIELDS[: 2 + wide])})
            )
            self.workspace.touch(path)
        self.source[scope] = (tuple(rows), wide)

    def republish(self):
        scope = self.random.choice(SCOPES)
        self.put(scope, large=self.random.random() < 0.4, wide=self.random.random() < 0.4)
        self.load(Filters.parse(scope.ano, scope.uf), self.random.choice(["replace", "replace", "skip_same"]))

    def load(self, filters=None, policy=None):
        if not filters:
            filters = Filters.parse(self.random.choice([2019, 2020]), self.random.choice(["AC", "RR", "AC,RR"]))
            policy = self.random.choice([None, "append", "skip_same", "error_if_exists", "replace"])
        flags = ["--year", ",".join(map(str, filters.years)), "--ufs", ",".join(filters.ufs)]
        refused = {
            "error_if_exists": lambda scope: self.lake.get(scope),
            "skip_same": lambda scope: set(self.lake.get(scope, ())) - {self.source[scope]},
        }.get(policy)
        code = int(bool(refused) and any(refused(scope) for scope in SCOPES if scope in filters))
        self.workspace.load("--dataset-file", self.yaml, *flags, *["--policy", policy] * bool(policy), code=code)
        for scope in (scope for scope in SCOPES if scope in filters):
            held = self.lake.get(scope, ())
            if policy == "replace" or not held:
                self.lake[scope], self.replaced[scope] = (self.source[scope],), held
            elif policy == "append":
                self.lake[scope] = (*held, self.source[scope])

    def delete(self):
        scope = self.random.choice(SCOPES)
        scope = sus.ScopeKey(scope.uf, scope.ano, self.random.choice([scope.mes, None]))
        gone = [edition for each in SCOPES if scope.covers(each) for edition in self.lake.pop(each, ())]
        with sus.Lake() as lake:
            result = lake.delete_scope("eventos", scope)
        assert (result.rows_deleted, result.publications_retired) == (sum(len(e[0]) for e in gone), len(gone))

    def pin(self):
        name = f"pin-{self.random.getrandbits(32)}"
        with sus.Lake() as lake:
            self.pins[name] = lake.pin(name)
        self.history[self.pins[name]] = dict(self.lake)

    def unpin(self):
        if self.pins:
            name = self.random.choice(sorted(self.pins))
            with sus.Lake() as lake:
                assert lake.unpin(name) == self.pins.pop(name)

    def optimize(self):
        with sus.Lake() as lake:
            lake.optimize(self.random.choice(["eventos", None]))

    def expire(self):
        with sus.Lake() as lake:
            times = dict(lake.query("select snapshot_id, snapshot_time from lake.snapshots()").fetchall())
            cutoff = self.random.choice([datetime.now(UTC), self.random.choice(list(times.values()))])
            expired = {row["snapshot_id"] for row in lake.expire_snapshots(older_than=cutoff, dry_run=False)}
        assert expired == {each for each in times if times[each] < cutoff} - {max(times), *self.pins.values()}
        self.history = {snapshot: held for snapshot, held in self.history.items() if snapshot not in expired}

    def clean(self):
        with sus.Lake() as lake:
            lake.cleanup_files(older_than=datetime.now(UTC), dry_run=False)

    def list_too_little(self):
        """The listing ends early for one run: before a scope's last part, or before the whole scope."""
        scope = self.random.choice([scope for scope in self.lake if scope.mes == 2] or SCOPES[:1])
        hidden = self.parts(scope)[self.random.choice([-1, -1, 0]) :]
        moved = [path.rename(self.workspace.folder / path.name) for path in hidden]
        filters = ("--ufs", scope.uf, "--year", scope.ano, "--months", scope.mes)
        self.workspace.load("--dataset-file", self.yaml, *filters, "--policy", "replace", code=1)
        for path, back in zip(moved, hidden, strict=True):
            path.rename(back)

    def lose_the_catalog(self):
        folder, backup = self.workspace.places.lake, self.workspace.folder / "backup"
        files = set(folder.rglob("*.parquet"))
        backup.mkdir(exist_ok=True)
        for part in folder.glob("lake.ducklake*"):
            shutil.move(part, backup)
        if self.random.random() < 0.5:
            self.workspace.places.catalog.touch()
        for words in (("import", "--dataset-file", self.yaml), ("lake", "cleanup-files", "--before=now", "--execute")):
            assert "Restore lake.ducklake" in self.workspace.cli(*words).err
        assert set(folder.rglob("*.parquet")) == files
        for part in backup.iterdir():
            part.replace(folder / part.name)

    def damage_a_file(self):
        """Deletes or flips one, lets another command meet it, and repairs it."""
        with sus.LakeReader() as lake:
            every = {file["file_id"]: file for file in lake.macros.checked_files("true")}
        files = [file for file in every.values() if not file["given_up"]]
        own = [file for file in files if file["label"] == "eventos"]
        file = self.random.choice(own if own and self.random.random() < 0.7 else files)
        path, held = Path(file["path"]), set()
        if file in own and file["is_live"]:
            held = set(pq.ParquetFile(every[file["data_file_id"]]["path"]).read()["_publication_id"].to_pylist())
        if self.random.random() < 0.5:
            path.unlink()
        else:
            content = bytearray(path.read_bytes())
            content[self.random.randrange(len(content))] ^= 1 << self.random.randrange(8)
            path.write_bytes(content)
        found = sus.verify()
        [named] = [each for each in found.damaged if not each.given_up]
        assert Path(named.path) == path and not found.ok
        assert not held or set(named.scopes) == self.scopes_of(held)

        before = dict(self.lake)
        try:
            self.random.choice([self.optimize, self.clean, self.delete])()
        except (sus.SuslakeError, duckdb.Error):
            self.lake = before

        refetched = self.scopes_of(held)
        repaired = sus.verify(repair=True, source=self.workspace.files)
        assert repaired.ok, repaired
        for scope in refetched:
            self.lake[scope], self.replaced[scope] = (self.source[scope],), None
        if file in own:
            self.broken |= {snapshot for snapshot in self.history if snapshot >= file["begin_snapshot"]}

    def scopes_of(self, publications):
        if not publications:
            return set()
        with sus.LakeReader() as lake:
            return {p["scope"] for p in lake.publications() if p["active"] and p["publication_id"] in publications}

    def check(self, thoroughly):
        with sus.LakeReader() as lake:
            [(latest,)] = lake.query("from lake.current_snapshot()").fetchall()
            self.history[latest] = dict(self.lake)
            for snapshot in self.history if thoroughly else [latest]:
                # A snapshot that lost a file may fail, and must never answer wrongly.
                with suppress(*[duckdb.IOException] * (snapshot in self.broken and snapshot != latest)):
                    assert_holds(lake, snapshot, self.history[snapshot])

    def check_diff(self):
        with sus.LakeReader() as lake:
            found = differences(lake, "eventos", Filters()) if self.lake else []
        for scope, editions in self.lake.items():
            first = next(each for each in found if each.scope == scope)
            old = self.replaced[scope]
            assert (first.verdict == "nothing_replaced") == (old == ())
            if (
                old
                and not (self.broken and first.verdict == "history_expired")
                and any(held.get(scope) is old for held in self.history.values())
            ):
                width = 2 + (editions[0][1] and any(wide for _, wide in old))
                before = Counter(row[:width] for rows, _ in old for row in rows)
                after = Counter(row[:width] for row in editions[0][0])
                assert (first.rows_added, first.rows_removed) == (
                    (after - before).total(),
                    (before - after).total(),
                )


def assert_holds(lake, snapshot, model):
    at = f"at (version => {snapshot})"
    held = Counter(
        (str(sus.ScopeKey(row["_uf"], row["_ano"], row["_mes"])), *map(row.get, FIELDS))
        for row in lake.rows(f"from eventos {at}")
    )
    expected = Counter((str(scope), *row) for scope, editions in model.items() for rows, _ in editions for row in rows)
    assert ((held - expected).total(), (expected - held).total()) == (0, 0), f"snapshot {snapshot}"
    # Filters and counts are answered from DuckLake's statistics, which a merge must keep right too.
    [counted] = lake.query(
        f"select (select count(*) from eventos {at}), (select count(*) from eventos {at} where nota is null)"
    ).fetchall()
    assert counted == (expected.total(), sum(count for row, count in expected.items() if row[2] is None))
    recorded = lake.query(f"select uf, ano, mes, rows from manifest.publications {at} where active").fetchall()
    assert sorted(recorded) == sorted(
        (scope.uf, scope.ano, scope.mes, len(rows)) for scope, editions in model.items() for rows, _ in editions
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("SUSLAKE_TEST_SEEDS", len(LAYOUTS)))))
@pytest.mark.sampled(1)
def test_any_sequence_leaves_the_lake_and_its_history_as_the_model(workspace, seed, monkeypatch):
    monkeypatch.setenv("SUSLAKE_DIR", str(workspace.data))
    run = Run(workspace, seed)
    run.load(Filters.parse("2019-2020", "AC"))
    assert list(workspace.places.lake.rglob("adopted-*.parquet"))
    run.check(thoroughly=False)
    steps, faults = Counter(STEPS).elements(), Counter(FAULTS).elements()
    if seed >= len(LAYOUTS):
        steps, faults = run.random.sample([*steps], 5), run.random.sample([*faults, "damage_a_file"], 2)
    steps = [*steps, *faults]
    for step in run.random.sample(steps, len(steps)):
        print(step)
        getattr(run, step)()
        run.check(thoroughly=step in ("optimize", "expire", "clean", "damage_a_file"))
    run.check_diff()

    for step in (run.optimize, run.expire, run.clean):
        step()
    run.check(thoroughly=True)
    assert workspace.findings("eventos") == []
    found = sus.verify()
    assert found.ok and found.unvouched == {}


@pytest.mark.services
def test_each_operation_does_the_same_on_a_shared_lake(tmp_path):
    workspace = workspace_on("s3", tmp_path)
    run = Run(workspace, seed=0)
    stored = f"select count(*) from glob('{workspace.environment['SUSLAKE_DATA_PATH']}**')"
    with workspace.activated(), storage_of(workspace) as storage:
        run.load(Filters.parse("2019-2020", "AC,RR"))
        for step in (run.pin, run.republish, run.delete, run.optimize):
            step()
        run.check(thoroughly=True)
        run.check_diff()

        before = storage.sql(stored).fetchone()
        run.expire()
        run.clean()
        assert storage.sql(stored).fetchone() < before
        run.check(thoroughly=True)
