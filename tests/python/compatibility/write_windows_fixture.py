"""Has release 0.1.0 write a lake on Windows, where it recorded absolute paths. Every row is synthetic.

Run it in an empty C:/saúde, with that release installed:  python write_windows_fixture.py ARCHIVE.tar.xz
"""

import random
import subprocess
import sys
import tarfile
from pathlib import Path

from loaders import Lake, ScopeKey
from loaders.synthetic.dbc import dbc_bytes

ROW = """
models:
  - name: {name}
    description: Uma linha inventada.
    config: {{meta: {{prefix: CASO, ftp_dir: /, cadence: yearly, partition_by: {parts}}}}}
    columns: [{{name: texto}}]
"""
# The first is large enough to be adopted, and the others are inserted.
ROWS = {"AC": 6500, "RR": 3, "AP": 4}


def suslake(*words):
    subprocess.run([sys.executable, "-m", "loaders", *words], check=True)


Path("source").mkdir()
for uf, rows in ROWS.items():
    draw = random.Random(uf)
    Path("source", f"CASO{uf}20.dbc").write_bytes(dbc_bytes({"TEXTO": [draw.randbytes(32).hex() for _ in range(rows)]}))
for name, parts in {"meu_caso": "[]", "meu_caso_por_uf": "[uf, ano]"}.items():
    Path(f"{name}.yml").write_text(ROW.format(name=name, parts=parts), encoding="utf-8")
    suslake("fetch", "--dataset-file", f"{name}.yml", "--source", "source")
suslake("dbt", "build", "--select", "other_datasets")
with Lake() as lake:  # leaves a file that records deleted rows, and files that wait for a cleanup
    lake.optimize("manifest.publications")
    lake.delete_scope("meu_caso", ScopeKey("AP", 2020))
with tarfile.open(sys.argv[1], "w:xz") as archive:
    archive.add("data/lake")
