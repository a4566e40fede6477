"""A synthetic source and a lake of its own, driven as a user would."""

import contextlib
import functools
import io
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import duckdb

from loaders import REGISTRY, Lake, LakeReader, ScopeKey
from loaders.cli import main
from loaders.core.places import Places
from loaders.lake.extensions import OFFLINE_CONFIG
from loaders.lake.local_catalog import attach_local
from loaders.synthetic.dbc import dbc_bytes
from loaders.synthetic.samples import GENERATORS, source_path
from support import forked_dbt

CHECKOUT = Path(__file__).resolve().parents[3]
# CI's libraries, which conftest.py keeps from other programs.
PRELOADED = os.environ.get("LD_PRELOAD", "")


@functools.cache
def _database():
    """One for all of a process's questions: loading the extensions takes longer than most of them."""
    return duckdb.connect(config=OFFLINE_CONFIG)


@dataclass
class Result:
    code: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err

    @property
    def json(self):
        return json.loads(self.out)


class Workspace:
    """`source` starts as an empty folder of its own, and may be set to the mirror or a server's address."""

    def __init__(self, folder, source=None):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.files = self.folder / "source"
        self.files.mkdir(parents=True, exist_ok=True)
        self.source = source or self.files
        self.places = Places.resolve(self.data)
        self.extra_environment = {}
        # While it is `kept_open`.
        self.session = None
        self._minutes = 0

    @property
    def environment(self):
        return {"SUSLAKE_DIR": str(self.data), "SUSLAKE_SOURCE": str(self.source), **self.extra_environment}

    def put(self, uf, ano, mes=None, *, dataset=None, rows=5, seed=0, release="final", content=None, **columns):
        """Write a synthetic file: deaths, or admissions if it has a month. Each write has a later time."""
        scope = ScopeKey(uf, ano, mes)
        dataset = dataset or ("sih_aih_reduzida" if mes else "sim_obitos")
        if content is None:
            values = GENERATORS[dataset](scope, rows, seed) | columns
            content = dbc_bytes({name: cells for name, cells in values.items() if cells is not None})
        path = source_path(self.files, REGISTRY[dataset], scope, release)
        path.write_bytes(content)
        self.touch(path)
        return path

    def touch(self, path):
        self._minutes += 1
        os.utime(path, (1_700_000_000 + 60 * self._minutes,) * 2)

    def cli(self, *arguments):
        """`suslake ...` in this process."""
        out, err = io.StringIO(), io.StringIO()
        with self.activated(), contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                code = main([str(argument) for argument in arguments])
            except SystemExit as stop:
                code = stop.code
        return Result(code, out.getvalue(), err.getvalue())

    def activated(self):
        return mock.patch.dict(os.environ, self.environment)

    def spawn(self, *arguments, **options):
        command = [sys.executable, "-m", "loaders", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(command, env=self._of_a_process, cwd=CHECKOUT, **pipes | options)

    def spawn_dbt(self, *arguments, cwd=CHECKOUT):
        """A bare `dbt`. It takes seconds, and far longer with --vars, which forces a full parse."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        command = [Path(sys.executable).with_name("dbt"), *map(str, arguments)]
        return subprocess.Popen(command, env=self._of_dbt(arguments, cwd), cwd=cwd, **pipes)

    def dbt(self, *arguments, cwd=CHECKOUT):
        if forked_dbt.CAN_FORK:
            return Result(*forked_dbt.run(list(map(str, arguments)), self._of_dbt(arguments, cwd), cwd))
        with self.spawn_dbt(*arguments, cwd=cwd) as process:
            out, err = process.communicate()
        return Result(process.returncode, out, err)

    @property
    def _of_a_process(self):
        return os.environ | self.environment | {"LD_PRELOAD": PRELOADED}

    def _of_dbt(self, arguments, cwd):
        environment = self._of_a_process | {"DBT_TARGET_PATH": str(self.dbt_target(*arguments))}
        return {key: value for key, value in environment.items() if cwd == CHECKOUT or key != "DBT_TARGET_PATH"}

    def dbt_target(self, *arguments):
        """Shared by a test process's runs, so that they parse the project once."""
        return Path(os.environ["DBT_TARGET_PATH"]) / ("vars" if "--vars" in arguments else "")

    def publish(self, policy=None):
        """`Lake.publish`, for tests that do something between fetching and publishing."""
        with self.activated(), Lake() as lake:
            return lake.publish(policy=policy)

    def load(self, *arguments, code=0):
        """`suslake import`, which must end with `code`."""
        result = self.cli("import", *arguments)
        assert result.code == code, result.text
        return result

    def query(self, sql):
        if self.session:
            with self.session.lake() as lake:
                return lake.query(sql).fetchall()
        if self.extra_environment:
            with self.activated(), LakeReader() as lake:
                return lake.query(sql).fetchall()
        with _database().cursor() as cursor:
            try:
                attach_local(cursor, self.places, ["read_only"], read_only=True)
                return cursor.execute("use lake").sql(sql).fetchall()
            finally:
                cursor.execute("use memory; detach database if exists lake")

    def value(self, sql):
        return self.query(sql)[0][0]

    def write(self, sql):
        """SQL from outside suslake's contract."""
        with self.activated(), Lake() as lake:
            lake.connection.execute(sql)

    def counts(self, dataset="sim_obitos"):
        """Rows by scope, as {"AC 2019": 5}."""
        found = self.query(f"select _uf, _ano, _mes, count(*) from {dataset} group by all")
        return {str(ScopeKey(*row[:3])): row[3] for row in found}

    def findings(self, dataset="sim_obitos"):
        """What the dbt test of the scope invariants finds."""
        with self.activated(), LakeReader() as lake:
            return lake.macros.describe_findings(lake.macros.broken_invariants(dataset))
