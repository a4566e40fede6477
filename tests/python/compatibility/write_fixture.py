"""Has a release write the files that later versions must open. Every row in them is synthetic.

Run it with that release installed from its checkout, whose manual it reads:  python write_fixture.py NEW_FOLDER
"""

import json
import lzma
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from itertools import product
from pathlib import Path
from types import SimpleNamespace

sys.path.append(str(Path(__file__).parents[1]))

from support.official import put_territory  # noqa: E402
from support.surface import promised  # noqa: E402

from loaders import REGISTRY, LakeReader, ScopeKey, __version__, tabulate  # noqa: E402
from loaders.core.places import PROJECT_DIR  # noqa: E402
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes  # noqa: E402
from loaders.synthetic.samples import GENERATORS, source_path  # noqa: E402

OWN = """
models:
  - name: meu_agravo
    description: Uma linha por notificação inventada.
    config: {meta: {prefix: MEU, ftp_dir: /meu, cadence: yearly, includes: [sinan_notificacao]}}
"""
OVERLAY = {"entries": [{"codelist": "sim_obitos.sexo", "code": "2", "type": "skos:altLabel", "text": "senhoras"}]}
TOWNS = {"AC": ("120040", "120020"), "RR": ("140010",)}
QUESTIONS = [
    {"subject": "obitos", "rows": "municipio", "columns": "sexo"},
    {"subject": "obitos", "rows": "regiao_saude", "measures": ["taxa_bruta", "taxa_padronizada"], "ufs": "AC"},
    {"subject": "obitos", "rows": "idade:0,60", "where": {"cid": "I00-J99", "sexo!": "Masculino"}},
    {"subject": "obitos", "rows": ["uf", "ano"], "measures": ["obitos", "mortalidade_infantil"], "years": "2018-2019"},
    {"subject": "nascimentos", "rows": "municipio", "measures": ["nascidos_vivos", "pct_cesareos"]},
    {"subject": "internacoes", "rows": "mes", "measures": ["internacoes", "valor_total", "permanencia_media"]},
    {"subject": "notificacoes", "rows": "agravo", "measures": ["notificacoes", "provaveis"]},
    {"subject": "sih_aih_reduzida", "rows": "sexo", "measures": ["registros", "soma_val_tot"]},
    {"subject": "meu_sim", "rows": "municipio", "columns": "ano", "measures": ["obitos", "taxa_bruta"]},
]
# The lake, its pin and its bundle. `target` takes a bundle as the `lake` of a folder.
PLACES = [{"target": "data"}, {"target": "data", "at": "tese"}, {"target": "recebido"}]


def suslake(*words, code=0):
    assert subprocess.run([sys.executable, "-m", "loaders", *words]).returncode == code, words


def records(dataset, scope, rows):
    """They take turns among the state's municipalities."""
    towns = (TOWNS[scope.uf] * rows)[:rows]
    columns = GENERATORS[dataset](scope, rows, 0)
    return columns | {name: list(towns) for name in columns if name.startswith(("CODMUN", "MUNIC_"))}


def put(dataset, uf, ano, mes=None, rows=5, release="final"):
    scope = ScopeKey(uf, ano, mes)
    path = source_path(Path("source"), REGISTRY[dataset], scope, release)
    path.write_bytes(dbc_bytes(records(dataset, scope, rows)))
    return path


def put_named(folder, name, content):
    path = Path("source", folder.lstrip("/"), name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        with zipfile.ZipFile(path, "w") as archive:
            for member, data in content.items():
                archive.writestr(member, data)


def write_source():
    put("sim_obitos", "AC", 2019)
    put("sim_obitos", "RR", 2019, release="prelim")
    put("sinasc_nascidos_vivos", "AC", 2019)
    put("sih_aih_reduzida", "AC", 2019, 1)
    form = {"DT_NOTIFIC": ["20210105"], "NU_ANO": ["2021"], "SG_UF": ["12"], "CS_SEXO": ["F"], "NU_IDADE_N": ["4025"]}
    put_named(REGISTRY["sinan_zika"].ftp_dir, "ZIKABR21.dbc", dbc_bytes(form | {"CLASSI_FIN": ["2"]}))
    put_named("meu", "MEUAC21.dbc", dbc_bytes(form))
    cells = [
        (town, "2019", sex, f"{age:03}", str(size - age))
        for (town, size), sex, age in product({"1200401": 300, "1200203": 100}.items(), "12", range(81))
    ]
    people = dict(zip(("COD_MUN", "ANO", "SEXO", "IDADE", "POP"), map(list, zip(*cells, strict=True)), strict=True))
    put_named(REGISTRY["ibge_populacao_idade_sexo"].ftp_dir, "POPSBR19.zip", {"pop19.dbf": dbf_bytes(people)})
    causes = dbf_bytes({"CD_COD": ["I219", "I64"], "DS_NOME": ["Rótulo inventado", "Outro rótulo"]})
    cnv = f"1 1\r\n{1:>7}  {'Um':<51}1".encode()
    put_named(REGISTRY["aux_tabwin_sih"].ftp_dir, "TAB_SIH.zip", {"CID10.DBF": causes, "UM.CNV": cnv})
    put_territory(SimpleNamespace(files=Path("source")))
    Path("export.dbf").write_bytes(dbf_bytes(records("sim_obitos", ScopeKey("AC", 2019), 9)))
    Path("meu.yml").write_text(OWN, encoding="utf-8")
    Path("overlay.json").write_text(json.dumps(OVERLAY), encoding="utf-8")


def write_lake():
    suslake("fetch", "--all", "--dataset-file", "meu.yml", "--run-id", "primeira")
    suslake("dbt", "build", "--quiet")
    suslake("import", "export.dbf", "--like", "sim_obitos", "--name", "meu_sim", "--covers", "120040,2019")
    suslake("cite", "--pin", "tese")
    put("sim_obitos", "AC", 2019, rows=7)
    suslake("import", "sim_obitos", "--ufs", "AC", "--policy", "replace")
    suslake("bundle", "publish", "--to", "bundle")
    suslake("bundle", "fold", "bundle", "--overlay", "overlay.json")
    suslake("bundle", "publish", "bundle", "--index")
    put("sim_obitos", "AC", 2020, rows=3)
    put("sim_obitos", "RR", 2020).write_bytes(b"<html>")
    suslake("fetch", "sim_obitos", "--year", "2020", "--run-id", "pendente", code=1)


def answers():
    with LakeReader() as lake:
        relations = lake.query(
            "select table_schema || '.' || table_name from information_schema.tables where table_catalog = 'lake'"
        ).fetchall()
        return {
            name: {
                "columns": dict(zip(found.columns, map(str, found.types), strict=True)),
                "rows": sorted(found.project("columns(*)::varchar").fetchall(), key=repr),
            }
            for (name,) in sorted(relations)
            for found in [lake.query(f"from {name}")]
        }


def tables():
    shutil.copytree("bundle", "recebido/lake")
    return [
        {"words": words, "answer": {key: answer[key] for key in ("cells", "total", "row_totals", "column_totals")}}
        for words in (question | place for place, question in product(PLACES, QUESTIONS))
        for answer in [json.loads(tabulate(**words).to_bytes("json"))]
    ]


def anonymous(member):
    kept = "cache" not in Path(member.name).parts and not member.name.endswith(".lock")
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False) if kept else None


if __name__ == "__main__":
    print(f"Writing with suslake {__version__}, from {PROJECT_DIR}.")
    target = Path(sys.argv[1]).resolve()
    target.mkdir(parents=True, exist_ok=True)
    (target / "surface.txt.xz").write_bytes(lzma.compress("\n".join(sorted(promised(PROJECT_DIR))).encode()))
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ.update(SUSLAKE_DIR="data", SUSLAKE_SOURCE="source", SUSLAKE_CACHE_DIR="cache", TZ="UTC")
        write_source()
        write_lake()
        Path("tables.json").write_text(json.dumps(tables()), encoding="utf-8")
        Path("answers.json").write_text(json.dumps(answers()), encoding="utf-8")
        with tarfile.open(target / "synthetic.tar.xz", "w:xz") as archive:
            for name in ("data", "bundle", "source", "meu.yml", "answers.json", "tables.json"):
                archive.add(name, filter=anonymous)
        os.chdir(target)
