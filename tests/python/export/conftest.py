"""One small synthetic lake, with its marts, for every test here. None of them writes to it."""

import pytest
from support.workspace import Workspace

from loaders.synthetic.dbc import dbc_bytes

OWN = """
models:
  - name: fichas
    config: {meta: {prefix: FICH, ftp_dir: /, cadence: yearly, geography: national}}
    columns:
      - {name: cidade, config: {meta: {role: municipality}}}
      - {name: paciente, config: {meta: {personal: true, codes: {"SEGREDO1": SEGREDO2}}}}
"""


@pytest.fixture(scope="session")
def export_lake(tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("export"))
    lake.put(
        "AC",
        2019,
        CONTADOR=["1", "2", "3", "4", "5"],
        CODMUNRES=["120040", "1200401", "120020", "120020", "120000"],
        CODMUNOCOR=["120020", "120020", "120020", "120040", "120040"],
        CAUSABAS=["I219", "I64", "I251", "I10", "C349"],
        DTOBITO=["01012019", "02022019", "03032019", "04042019", "05052019"],
        CRM=["SEGREDO1"] * 5,
    )
    lake.put("AC", 2017, rows=2, CONTADOR=["6", "7"], CAUSABAS=["X954"] * 2, DTOBITO=["01122017"] * 2)
    lake.put("RR", 2019, rows=1, release="prelim", CONTADOR=["8"], CAUSABAS=["J189"], DTOBITO=["01122019"])
    lake.put("AC", 2019, dataset="sinasc_nascidos_vivos")
    (lake.files / "FICH2020.dbc").write_bytes(
        dbc_bytes({"CIDADE": ["120040", "140010"], "PACIENTE": ["SEGREDO1"] * 2, "<B>X": ["a", "b"]})
    )
    (lake.folder / "own.yml").write_text(OWN, encoding="utf-8")
    for arguments in (["sim_obitos", "sinasc_nascidos_vivos"], ["--dataset-file", lake.folder / "own.yml"]):
        fetched = lake.cli("fetch", *arguments)
        assert fetched.code == 0, fetched.text
    lake.publish()
    lake.early_export = lake.cli("export", "audit.coverage", "-o", lake.folder / "early.csv")
    needed = ("+obitos", "+mortalidade_geral")
    built = lake.dbt("build", "--write-json", "--select", *needed, "--exclude", "resource_type:test", "tag:dataset")
    assert built.code == 0, built.text
    return lake
