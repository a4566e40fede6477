"""A user's project, with a copy of suslake as its package that the tests may edit. It is built twice."""

import json
import shutil

import pytest
import yaml
from support.workspace import CHECKOUT, Workspace

from loaders import REGISTRY, LakeReader
from loaders.synthetic.dbc import dbc_bytes

pytestmark = [pytest.mark.long, pytest.mark.dbt, pytest.mark.xdist_group("dag")]

ONE_LINE = "select * from {{ source('staging', 'packages') }}\n"
ERA = """
models:
  - name: sim_obitos_antigos
    meta:
      {prefix: ANT, ftp_dir: /, cadence: yearly, event: {name: obitos, columns: {data_obito: dia, sexo: sx_rotulo}}}
    columns:
      - {name: dia, meta: {type: date, format: "%d/%m/%y"}}
      - {name: sx, meta: {codes: {H: Masculino}}}
"""
# Each name sorts before suslake's, so dbt would run these first if nothing held them back.
MODELS = {
    "a_zika": "select count(*) as n from {{ ref('sinan_zika') }}",
    "a_notificacoes": "select count(*) as n from {{ ref('notificacoes') }}",
    "a_sem_linhas": "select count(*) as n from {{ ref('cnes_leitos') }}",
}


def noting(word):
    return f"insert into hooks values ('{word} {{{{ this.identifier }}}}')"


def put_notifications(workspace, name, year):
    dataset = REGISTRY[name]
    form = {column.upper(): [""] for column in dataset.load_dictionary().identity.columns}
    folder = workspace.files / dataset.ftp_dir.lstrip("/")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{dataset.prefix}BR{year % 100}.dbc").write_bytes(dbc_bytes(form | {"NU_ANO": [str(year)]}))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def start_project(workspace):
    project = workspace.folder / "meu projeto é"
    assert workspace.cli("init", project).code == 0
    assert workspace.cli("init", project).code == 2
    package = project / "dbt_packages" / "suslake"
    package.unlink() if package.is_symlink() else shutil.rmtree(package)
    for folder in ("models", "macros", "seeds"):
        shutil.copytree(CHECKOUT / folder, package / folder)
    shutil.copy(CHECKOUT / "dbt_project.yml", package)

    (package / "models/datasets/sim/sim_obitos_antigos.yml").write_text(ERA, encoding="utf-8")
    (package / "models/datasets/sim/sim_obitos_antigos.sql").write_text(ONE_LINE)
    for name, sql in MODELS.items():
        (project / "models" / f"{name}.sql").write_text("{{ config(materialized='table') }}" + sql)
    (project / "analyses").mkdir()
    (project / "analyses" / "minha.sql").write_text("select 40 + count(*) as n from {{ ref('sinan_zika') }}")
    hooks = {"+pre-hook": noting("before"), "+post-hook": noting("after")}
    settings = yaml.safe_load((project / "dbt_project.yml").read_text(encoding="utf-8"))
    settings["vars"] |= {"policy": "da casa", "datasets": ["da_casa"]}
    settings["models"] = {
        "suslake": {
            "datasets": {"sim": {"sim_obitos": hooks}, "sinan": {"sinan_zika": hooks}},
            "subjects": {"obitos": {"obitos": hooks | {"+persist_docs": {"relation": True}}}},
        }
    }
    (project / "dbt_project.yml").write_text(yaml.safe_dump(settings), encoding="utf-8")
    return project, package


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("dag"))
    lake.project, package = start_project(lake)
    lake.write("create table hooks (word varchar)")

    (lake.files / "CASOAC20.dbc").write_bytes(dbc_bytes({"MUNIC": ["120040"] * 3}))
    own = lake.project / "models" / "meu_caso.yml"
    assert lake.cli("datasets", "scaffold", lake.files / "CASOAC20.dbc", "--output", own).code == 0
    own.with_suffix(".sql").write_text(ONE_LINE)
    edit(own, "scopes_match_manifest]", "scopes_match_manifest, suslake.scopes_need_no_attention]")
    (lake.files / "CASORR20.dbc").write_bytes(b"<html>")
    lake.load("--dataset-file", own, "--ufs", "RR", code=1)
    (lake.files / "CASORR20.dbc").unlink()
    births = shutil.copy(REGISTRY["sinasc_nascidos_vivos"].dictionary, lake.folder / "nascidos.yml")
    edit(births, '"1": Vaginal, "2": Cesáreo, "9": Ignorado}', '"1": Normal}, personal: true')
    (lake.files / "ANTAC1975.dbc").write_bytes(dbc_bytes({"DIA": ["31/01/75"], "SX": ["H"]}))
    lake.put("AC", 2019, rows=1, DTOBITO=["02032019"], SEXO=["1"])
    lake.put("AC", 2019, dataset="sinasc_nascidos_vivos", rows=1, PARTO=["1"])
    put_notifications(lake, "sinan_zika", 2021)
    put_notifications(lake, "sinan_raiva", 2021)
    files = [f"--dataset-file={path}" for path in (own, births, package / "models/datasets/sim/sim_obitos_antigos.yml")]
    assert lake.cli("fetch", "--all", *files).code == 0

    def build(*arguments):
        built = lake.dbt(*arguments, "--write-json", cwd=lake.project)
        assert built.code == 0, built.text
        built.counts = [lake.value(f"from {name}") for name in MODELS]
        built.deaths = lake.query("select data_obito::varchar, sexo from marts.obitos order by 1")
        built.hooks = [word for (word,) in lake.query("from hooks")]
        return built

    lake.first = build("build")
    edit(package / "models/datasets/sim/sim_obitos.yml", '"%d%m%Y", role: date', '"%m%d%Y", role: date')
    edit(package / "models/datasets/sim/sim_obitos.yml", '"1": Masculino', '"1": Homem')
    put_notifications(lake, "sinan_zika", 2022)
    assert lake.cli("fetch", "sinan_zika").code == 0
    lake.second = build("run", "--select", "obitos", "other_datasets", *MODELS)
    lake.manifest = json.loads((lake.project / "target" / "manifest.json").read_text(encoding="utf-8"))
    return lake


def test_a_model_is_built_after_the_datasets_that_it_reads(lake):
    assert (lake.first.counts, lake.second.counts) == ([1, 2, 0], [2, 3, 0])


def test_datasets_without_rows_and_unit_tests_stay_out_of_the_build(lake):
    assert "sinan_botulismo" not in lake.first.out and "unit_test" not in lake.first.out
    with LakeReader(lake.data) as reader:
        assert "sinan_botulismo" not in reader.tables()


def test_an_era_is_one_yaml_and_its_model(lake):
    assert lake.first.deaths == [("1975-01-31", "Masculino"), ("2019-03-02", "Masculino")]
    # The installed catalogue lacks this era, so a table counts it only when it is asked for.
    cells = lake.cli("tabulate", "obitos", "--rows", "dataset,ano", "--json").json["cells"]
    assert [(cell["ano"], cell["obitos"]) for cell in cells if cell["obitos"]] == [(2019, 1), (1975, 1)]
    assert lake.query("select distinct ano from marts.mortalidade_por_capitulo") == [(2019,)]
    assert sorted(lake.manifest["parent_map"]["model.suslake.int_obitos"]) == [
        f"model.suslake.{name}" for name in ("sim_obitos", "sim_obitos_antigos", "sim_obitos_cid9")
    ]


def test_correcting_a_dictionary_corrects_the_mart(lake):
    assert lake.second.deaths == [("1975-01-31", "Masculino"), ("2019-02-03", "Homem")]


def test_hooks_run_whichever_node_publishes(lake):
    names = ("sinan_zika", "sim_obitos", "obitos")
    assert sorted(lake.first.hooks) == sorted(f"{word} {name}" for name in names for word in ("before", "after"))
    assert "declaração de óbito" in lake.value("select comment from duckdb_views() where view_name = 'obitos'")


def test_a_replaced_dictionary_outlasts_a_build(lake):
    assert lake.query("select parto_rotulo from typed.sinasc_nascidos_vivos") == [("Normal",)]
    exported = lake.cli("export", "sinasc_nascidos_vivos", "-o", lake.folder / "n.csv", "--json")
    assert "parto" in exported.json["personal_left_out"]


def test_the_projects_own_variables_are_not_taken_for_ours(lake):
    assert lake.query("select distinct policy from manifest.publications") == [("default",)]
    assert lake.counts("sinan_raiva") == {"2021": 1}


def test_the_projects_own_dataset_and_starter_model_are_built(lake):
    for test in ("scopes_match_manifest", "scopes_need_no_attention"):
        assert f"WARN 1 suslake_{test}_meu_caso" in lake.first.out
    assert lake.query("from obitos_por_ano") == [("AC", 2019, 1)]
    assert lake.counts("typed.meu_caso") == {"AC 2020": 3}


def test_suslake_dbt_runs_the_project_that_it_is_in(lake, monkeypatch, capfd):
    monkeypatch.chdir(lake.project)
    monkeypatch.delenv("DBT_TARGET_PATH")
    assert lake.cli("dbt", "show", "--select", "minha").code == 0
    assert "| 42 |" in capfd.readouterr().out
