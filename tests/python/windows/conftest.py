import shutil
import subprocess

import pytest
from support.needs import require
from support.wine import HOME, Windows
from support.workspace import CHECKOUT


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    """With this checkout's ZIP unzipped in a path that has spaces and accents."""
    require(
        shutil.which("wine") and (HOME / "ready").is_file(),
        "Wine and Windows Python are not installed: run `bash .ci/wine.sh`",
    )
    home = tmp_path_factory.mktemp("windows") / "João da Conceição" / "Área de Trabalho (cópia)"
    build = [CHECKOUT / ".ci/toolchain/bin/python", CHECKOUT / ".ci/portable.py", "--level", "0"]
    subprocess.run([*build, "--output", home], check=True)
    shutil.unpack_archive(home / "suslake-windows.zip", home)
    (home / "suslake-windows.zip").unlink()
    with Windows(home / "suslake").booted() as windows:
        yield windows
    shutil.rmtree(home)


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "Área de Trabalho" / "análise nº 1"
    path.mkdir(parents=True)
    return path
