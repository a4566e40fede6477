"""The wheel and a git address, installed outside the checkout. Its dependencies are borrowed from this environment."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest
from support.needs import require
from support.workspace import CHECKOUT

pytestmark = pytest.mark.dbt

INDICATOR = "ripsa:MRT.3.02"  # The share of deaths whose cause is ill-defined.


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installation:
    """suslake in an environment of its own, installed from what `package(tree)` gives, and run from an empty folder."""

    def __init__(self, workspace, package):
        ignored = shutil.ignore_patterns(
            ".*", "data", "data-demo", "target", "logs", "build", "dist", "*.so", "*.egg-info", "__pycache__", "tests"
        )
        tree = shutil.copytree(CHECKOUT, workspace.folder / "tree", ignore=ignored)
        home = workspace.folder / "instalação nova"
        run(sys.executable, "-m", "venv", "--without-pip", home)
        libraries = next(home.rglob("site-packages"))
        (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        offline = ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
        run(sys.executable, "-m", "pip", "--python", home, "install", *offline, "--compile", package(tree))
        shutil.rmtree(tree, ignore_errors=True)
        self.package = libraries / "loaders"
        self.files = set(self.package.rglob("*"))
        self.program = shutil.which("suslake", path=home / Path(sys.executable).parent.name)
        self.folder = workspace.folder / "pasta de análise"
        self.folder.mkdir()
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("DBT_", "SUSLAKE_DIR"))}
        self.there = {"cwd": self.folder, "env": environment | {"SUSLAKE_SOURCE": str(workspace.files)}}
        workspace.put("AC", 2019, CAUSABAS=["I219", "I219", "I219", "R99", "C509"])

    def __call__(self, *words):
        return run(self.program, *words, **self.there)


def wheel(tree):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tree / "dist", tree)  # sdist, then wheel
    return next((tree / "dist").glob("*.whl"))


def git_address(tree):
    """Of a repository that has only what the checkout's .gitignore lets in."""
    require(shutil.which("git"), "git is not installed")
    shutil.copy(CHECKOUT / ".gitignore", tree)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for words in (["init"], ["add", "--all"], [*author, "commit", "--message", "All"]):
        run("git", *words, cwd=tree)
    return f"git+{tree.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_address])
def test_an_installation_imports_tabulates_an_indicator_and_serves_the_explorer(workspace, package):
    suslake = Installation(workspace, package)
    suslake("import", "sim_obitos")
    total = json.loads(suslake("tabulate", INDICATOR, "--json"))["total"]
    assert (total["valor"], total["valor_denominador"]) == (20, 5)
    command = [suslake.program, "explore", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, **suslake.there) as server:
        try:
            address = re.search(r"http://[\d.:]+", server.stderr.readline().decode())[0]
            assert "<svg" in httpx.get(f"{address}/figura?linha=sexo", timeout=120, trust_env=False).text
            assert httpx.get(f"{address}/static/explore.css", trust_env=False).is_success
        finally:
            server.terminate()
    assert set(suslake.package.rglob("*")) == suslake.files
    assert (suslake.package / "dbt" / "starter" / "models" / "obitos_por_ano.sql").is_file()


@pytest.mark.long
def test_the_wheel_runs_dbt_from_any_folder(workspace):
    suslake = Installation(workspace, wheel)
    package, elsewhere = suslake.package, suslake.folder
    suslake("import", "sim_obitos")
    suslake("docs", "--output", "site.html")
    assert "PASS scopes_match_manifest_sim_obitos" in suslake("dbt", "build", "-s", "sim_obitos", "--no-use-colors")

    (elsewhere / "analyses").mkdir()
    (elsewhere / "analyses" / "minha.sql").write_text(
        "-- óbitos\nselect 37 + count(*) from {{ ref('sim_obitos') }}", "utf-8-sig"
    )
    assert " 42 |" in suslake("dbt", "show", "--select", "minha")

    assert suslake("query", "select count(*) as n from typed.sim_obitos", "--format", "csv") == "n\n5\n"
    assert "model.suslake.sim_obitos" in (elsewhere / "site.html").read_text(encoding="utf-8")
    assert sorted(path.name for path in elsewhere.iterdir()) == ["analyses", "data", "site.html"]
    assert set(package.rglob("*")) == suslake.files


@pytest.mark.long
def test_the_demo_needs_no_source_and_leaves_the_users_lake_alone(workspace):
    workspace.source = "ftp://127.0.0.1:1"
    result = workspace.cli("demo", "--dir", workspace.folder / "demo")
    assert result.code == 0, result.text
    assert "sim_obitos: 4 published (3,100 rows)" in result.out
    assert not workspace.data.exists()
