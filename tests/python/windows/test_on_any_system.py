"""What Windows does and Wine does not, brought about on whichever system runs the tests."""

import ast
import errno
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet
from support.wine import WITHOUT_LINKS
from support.workspace import CHECKOUT

from loaders.core import files
from loaders.formats import decoders
from loaders.sources.download import Download


@pytest.fixture
def scanner(monkeypatch):
    """`scanner(held, times)` has renames fail as on Windows, where `held(source, target)` is true."""
    replace = os.replace

    def hold(held, times=float("inf")):
        refused = []

        def refusing(source, target):
            if len(refused) < times and held(Path(source), Path(target)):
                refused.append(target)
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = 5
                raise error
            replace(source, target)

        monkeypatch.setattr(os, "replace", refusing)
        return refused

    return hold


@pytest.fixture
def received(monkeypatch):
    chunks, append = [], Download.append
    monkeypatch.setattr(Download, "append", lambda self, chunk: (chunks.append(chunk), append(self, chunk)))
    return chunks


def has_rows(source, _):
    return any(source.glob("*.parquet"))


def test_an_import_waits_for_a_virus_scanner(workspace, scanner):
    workspace.put("AC", 2019)
    refused = scanner(has_rows, times=3)
    workspace.load("sim_obitos")
    assert len(refused) == 3
    assert workspace.counts() == {"AC 2019": 5}


def test_a_scanner_that_never_lets_go_costs_no_second_download(workspace, scanner, received, monkeypatch):
    monkeypatch.setattr(files, "RENAME_WAIT_SECONDS", 0.05)
    source = workspace.put("AC", 2019)
    scanner(has_rows)
    failed = workspace.load("sim_obitos", code=1)
    assert "virus scanner" in failed.text
    assert "Traceback" not in failed.text

    scanner(has_rows, times=0)
    workspace.load("sim_obitos")
    assert workspace.counts() == {"AC 2019": 5}
    assert b"".join(received) == source.read_bytes()


def test_a_folder_that_could_not_be_replaced_is_still_there(tmp_path, scanner, monkeypatch):
    monkeypatch.setattr(files, "RENAME_WAIT_SECONDS", 0)
    (tmp_path / "index" / "kept").mkdir(parents=True)
    scanner(lambda source, _: (source / "new").exists())
    with pytest.raises(files.FileHeldError), files.replacing(tmp_path / "index") as draft:
        (draft / "new").mkdir(parents=True)
    assert [path.name for path in tmp_path.rglob("*")] == ["index", "kept"]


def test_no_module_renames_without_waiting():
    """Path.replace takes one argument, and str.replace at least two."""

    def renames(node):
        if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)):
            return False
        if ast.unparse(node.func) in ("os.replace", "os.rename", "os.renames", "shutil.move"):
            return True
        return node.func.attr in ("rename", "replace") and len(node.args) == 1 and not node.keywords

    found = [
        path.relative_to(CHECKOUT).as_posix()
        for path in (CHECKOUT / "loaders").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if renames(node)
    ]
    assert found == ["loaders/core/files.py"], "use loaders.core.files.rename"


def test_a_missing_decoder_is_refused_before_any_download(workspace, received, monkeypatch):
    workspace.put("AC", 2019)
    monkeypatch.delenv("SUSLAKE_DECODER", raising=False)
    monkeypatch.setattr(decoders, "NATIVE_BUILT", False)
    monkeypatch.setitem(sys.modules, "datasus_dbc", None)

    refused = workspace.cli("fetch", "sim_obitos")

    assert refused.code == 1
    assert "no DBC decoder" in refused.err
    assert received == []


def test_pip_is_told_to_refuse_the_python_on_which_dbt_crashes():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pythons = ["3.10.9", "3.11.0", "3.13.9", "3.14.0"]
    assert list(SpecifierSet(project["requires-python"]).filter(pythons)) == ["3.11.0", "3.13.9"]


@pytest.mark.parametrize("version", [(3, 10, 9), (3, 14, 0)])
def test_a_python_that_uv_lets_through_is_refused_in_one_sentence(version):
    script = f"import runpy, sys; sys.version_info = {version}; runpy.run_module('loaders', run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", script, "status"], cwd=CHECKOUT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("suslake needs Python 3.11, 3.12 or 3.13") and done.stderr.count("\n") == 1


@pytest.mark.skipif(os.name == "nt", reason="CC does not choose the compiler there")
@pytest.mark.parametrize(("minor", "code"), [(12, 0), (13, 1)])
def test_without_a_compiler_the_build_stops_only_where_no_other_decoder_exists(tmp_path, minor, code):
    version = f"collections.namedtuple('Version', 'major minor micro')(3, {minor}, 0)"
    script = f"import collections, runpy, sys, setuptools; sys.version_info = {version}; runpy.run_path('setup.py')"
    done = subprocess.run(
        [sys.executable, "-c", script, "build_ext", "--build-lib", tmp_path, "--build-temp", tmp_path],
        cwd=CHECKOUT,
        env=os.environ | {"CC": str(tmp_path / "no-compiler")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == code, done.stderr
    assert ("Install suslake's wheel" in done.stderr) == bool(code)
    assert "Traceback" not in done.stderr


@pytest.mark.dbt
def test_without_links_neither_init_nor_deps_copies_a_clone_into_itself(tmp_path):
    clone = tmp_path / "clone"
    for name in ("loaders", "models", "macros", "seeds", "analyses"):
        shutil.copytree(CHECKOUT / name, clone / name)
    for name in ("pyproject.toml", "dbt_project.yml", "profiles.yml", "selectors.yml"):
        shutil.copy(CHECKOUT / name, clone)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (WITHOUT_LINKS, clone)))}

    def suslake(*words, cwd):
        subprocess.run([sys.executable, "-m", "loaders", *words], cwd=cwd, env=environment, check=True)

    suslake("init", "estudo", cwd=clone)
    package = clone / "estudo" / "dbt_packages" / "suslake"
    assert {path.name for path in package.iterdir()} == {"dbt_project.yml", "models", "macros", "seeds", "analyses"}

    (clone / "macros" / "newer.sql").touch()
    shutil.rmtree(package.parent)
    suslake("dbt", "deps", cwd=clone / "estudo")
    assert (package / "macros" / "newer.sql").is_file()
    assert not (package / "estudo").exists()
