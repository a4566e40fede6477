"""The ZIP as someone with nothing installed uses it: two files to double-click."""

import json
import re
import shutil
import subprocess
import time

import httpx
import pytest
from support.ftp_server import FtpServer
from support.wine import DRIVE_C, windows_path

from loaders.synthetic.demo import write_demo_source

pytestmark = [pytest.mark.wine, pytest.mark.xdist_group("wine")]

MAP = "linha=municipio&conteudo=taxa_padronizada&uf=AC&de=2023&ate=2023&ver=mapa"


def until(found, seconds=240):
    deadline = time.monotonic() + seconds
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(2)
    return value


def test_the_explorer_takes_an_empty_lake_to_a_map_and_the_terminal_has_its_data(windows, folder):
    (data,) = (path / "AppData/Local/suslake" for path in DRIVE_C.glob("users/*") if path.name != "Public")
    shutil.rmtree(data, ignore_errors=True)
    write_demo_source(folder / "source")
    opened = folder / "opened.txt"
    (folder / "browser.cmd").write_text("@echo %1> opened.txt\r\n")
    assert "python" not in windows.run("cmd", "/c", "path", cwd=folder).out.lower()

    with FtpServer(folder / "source") as ftp:
        settings = {"SUSLAKE_SOURCE": ftp.address, "BROWSER": "cmd /c browser.cmd %s", "PYTHONHOME": "C:\\outro"}
        launcher = ["wine", "cmd", "/c", "call", windows_path(windows.home / "Abrir o explorador.cmd")]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(launcher, cwd=folder, env=windows.environment | settings, **pipes) as explorer:
            try:
                until(lambda: explorer.poll() is not None or (opened.exists() and opened.read_text().strip()))
                with httpx.Client(base_url=opened.read_text().strip(), timeout=240, trust_env=False) as client:
                    token = re.search(r'name="token" value="(.*?)"', client.get(f"/tabela?{MAP}").text)[1]
                    client.post("/acao", data={"token": token, "acao": "baixar", "pergunta": MAP})
                    until(lambda: 'data-running="true"' not in client.get("/importacao").text)
                    drawn = client.get(f"/figura?{MAP}").text
            finally:
                subprocess.run(["wine", "taskkill", "/f", "/im", "python.exe"], env=windows.environment)
                print(explorer.stdout.read().decode(errors="replace"))
    assert len(re.findall(r"<title>[^<]*: \d", drawn)) == 12, drawn
    assert (data / "dados/lake/lake.ducklake").is_file() and not (windows.home / "data").exists()

    typed = b"suslake tabulate obitos --ufs AC --year 2023 --json > obitos.json\r\nexit\r\n"
    windows.run("cmd", "/c", "call", windows.home / "Abrir o terminal.cmd", cwd=folder, stdin=typed)
    assert json.loads((data.parents[2] / "obitos.json").read_bytes())["total"]["obitos"] > 500


def test_a_launcher_that_is_opened_inside_the_zip_says_to_unzip_it(windows, folder):
    for launcher in windows.home.glob("*.cmd"):
        shutil.copy(launcher, folder)
        said = windows.run("cmd", "/c", "call", launcher.name, cwd=folder, stdin=b"\n", code=1)
        assert "extraia o ZIP" in said.out
