"""Marts and audit models on one made-up lake. They are built once, before most of the data arrives."""

import hashlib
import json

import pytest
from support.converting import zipped
from support.official import put_file, put_territory
from support.workspace import Workspace

from loaders import REGISTRY, LakeReader
from loaders.core.scope import UF_CODES
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes

pytestmark = [pytest.mark.dbt, pytest.mark.xdist_group("marts")]

SNAPSHOTS = "select count(*) from lake.snapshots()"


def population():
    """100 people of each sex and age, in one municipality of each state."""
    cells = [(f"{code}00401", sex, age) for code in UF_CODES.values() for sex in "12" for age in range(81)]
    columns = {
        "COD_MUN": [cell[0] for cell in cells],
        "ANO": ["2019"] * len(cells),
        "SEXO": [cell[1] for cell in cells],
        "IDADE": [f"{cell[2]:03}" for cell in cells],
        "POP": ["100"] * len(cells),
    }
    return zipped({"pop19.dbf": dbf_bytes(columns)})


def build(workspace, *arguments):
    result = workspace.dbt("build", "--write-json", *arguments)
    assert result.code == 0, result.text


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("marts"))
    lake.put("AC", 2018, rows=3, RACACOR=None, CODMUNRES=["1200401"] * 3)
    assert lake.cli("fetch", "sim_obitos").code == 0
    build(lake, "--select", "@sim_obitos", "--exclude-resource-type", "test")
    lake.deaths_alone = lake.query("select uf, ano, obitos, populacao, taxa_bruta from marts.mortalidade_geral")
    build(lake, "--exclude-resource-type", "test")

    ages = ["205", "430", "430", "485", "999"]
    lake.put("AC", 2019, IDADE=ages, CODMUNRES=["120040"] * 5, CAUSABAS=["I219"] * 5, NOVO=["x"] * 5)
    lake.put("RR", 2019, rows=0, release="prelim")
    lake.put(
        "AC",
        2019,
        dataset="sinasc_nascidos_vivos",
        rows=4,
        PESO=["2499", "2500", "9999", "3000"],
        CODANOMAL=["Q690Q662", "Q660", "", ""],
    )
    blank_last = {"N_AIH": ["1", "2", ""], "DT_INTER": ["20190101", "20190101", ""], "IDENT": ["1", "5", ""]}
    lake.put("AC", 2019, 1, rows=3, VAL_TOT=["0.10", "0.20", ""], **blank_last)
    lake.put("SP", 2019, 1, content=b"<html>")
    put_file(lake, "ibge_populacao_idade_sexo", "POPSBR19.zip", population())
    form = {"DT_NOTIFIC": ["20210105"], "NU_ANO": ["2021"], "SG_UF": ["12"], "CLASSI_FIN": ["2"]}
    form |= {name.upper(): [""] for name in REGISTRY["sinan_zika"].load_dictionary().identity.columns} | form
    put_territory(lake)
    put_file(lake, "sinan_zika", "ZIKABR21.dbc", dbc_bytes(form))
    datasets = ("sim_obitos", "sinasc_nascidos_vivos", "sih_aih_reduzida", "ibge_populacao_idade_sexo")
    lake.load(*datasets, "sinan_zika", "aux_territorio", code=1)  # the HTML page
    lake.load("ibge_populacao_idade_sexo", "sinasc_nascidos_vivos", "--policy", "append")
    return lake


def test_deaths_alone_build_and_have_no_rate(lake):
    assert lake.deaths_alone == [("AC", 2018, 3, None, None)]


def test_no_deaths_is_zero_and_no_file_is_null(lake):
    assert lake.query("""
        select uf, obitos, populacao, taxa_bruta, preliminar, publicacao_repetida from marts.mortalidade_geral
        where ano = 2019 and uf in ('AC', 'RR', 'SP') order by uf
    """) == [
        ("AC", 5, 16_200, pytest.approx(5e5 / 16_200), False, True),
        ("RR", 0, 16_200, 0, True, True),
        ("SP", None, 16_200, None, False, True),
    ]


def test_the_standardised_rate_and_the_intervals(lake):
    rate, low, high, crude_low, crude_high = lake.query("""
        select taxa_padronizada, taxa_padronizada_ic95_inf, taxa_padronizada_ic95_sup,
            taxa_bruta_ic95_inf * populacao / 1e5, taxa_bruta_ic95_sup * populacao / 1e5
        from marts.mortalidade_geral where uf = 'AC' and ano = 2019
    """)[0]
    assert rate == pytest.approx(1e5 * (8860 / 1000 + 7610 * 2 / 1000 + 1545 / 200) / 100_035)
    assert 0 < low < rate < high
    # The exact Poisson limits for 5 events.
    assert (crude_low, crude_high) == pytest.approx((1.623, 11.668), rel=0.01)


def test_brazil_counts_only_the_loaded_states_and_names_the_others(lake):
    assert lake.query(
        "select obitos, populacao, ufs_faltantes, completo from marts.mortalidade_geral_brasil where ano = 2019"
    ) == [(5, 32_400, sorted(set(UF_CODES) - {"AC", "RR"}), False)]


def test_every_chapter_has_a_row(lake):
    deaths = dict(
        lake.query("select capitulo_cid10, obitos from marts.mortalidade_por_capitulo where uf = 'AC' and ano = 2019")
    )
    assert (len(deaths), deaths["IX"], sum(deaths.values())) == (22, 5, 5)


def test_births_published_twice_are_flagged(lake):
    assert lake.query(
        "select nascidos_vivos, baixo_peso, pct_baixo_peso, publicacao_repetida from marts.nascimentos_por_ano"
    ) == [(8, 2, pytest.approx(100 / 3), True)]
    assert lake.query(
        "select uf, ano, obitos_infantis, taxa_por_mil, publicacao_repetida from marts.mortalidade_infantil "
        "where ano = 2019 order by uf"
    ) == [("AC", 2019, 1, 125, True), ("RR", 2019, 0, None, False)]


def test_a_long_stay_counts_in_cost_only_and_a_blank_row_in_the_audit_only(lake):
    assert lake.query(
        "select aihs, internacoes, valor_total::varchar, len(ufs_faltantes) from marts.internacoes_por_mes_brasil"
    ) == [(2, 1, "0.30", 26)]
    assert lake.query("select rows, blanks from audit.data_quality where column_name = 'n_aih'") == [(3, 1)]


def test_a_disease_imported_after_the_build_is_in_notificacoes(lake):
    assert lake.query(
        "select dataset, uf, data_notificacao::varchar, classificacao_final_rotulo from marts.notificacoes"
    ) == [("sinan_zika", "AC", "2021-01-05", "Descartado")]
    assert not lake.query("from manifest.datasets where dataset like 'sinan%' and dataset <> 'sinan_zika'")


def test_each_code_of_a_municipality_has_one_row_with_its_region(lake):
    assert lake.query("""
        select codigo, municipio, regiao_saude_nome, macrorregiao_saude, capital, latitude, ano_instalacao
        from marts.municipios where uf = 'AC' order by codigo
    """) == [
        ("120020", "120020", "Juruá", "1201", False, -7.5, 1904),
        ("120040", "120040", "Baixo Acre", "1201", True, -9.5, 1904),
        ("120060", "120060", "Juruá", "1201", False, None, 2019),
        ("120901", "120040", "Baixo Acre", "1201", True, -9.5, 1904),
        ("120902", "120040", "Baixo Acre", "1201", True, -9.5, 1904),
    ]


def test_a_death_has_its_regions_and_its_causes_groups(lake):
    assert lake.query("""
        select distinct regiao_saude_residencia_nome, capital_residencia, grupo_cid10, causa, cid_br_10, evitavel_5_74
        from marts.obitos where ano = 2019 and idade_anos = 30
    """) == [("Baixo Acre", "120040", "I20-I25", "dcnt", "068", "1.3")]


def test_the_model_of_codes_has_parents_and_years(lake):
    assert lake.query("""
        select lista, rotulo, lista_pai, pai, primeiro_ano from marts.codigos
        where (lista, codigo) in (('municipio', '120060'), ('grupo_cid10', 'A15-A19'), ('sim_obitos.sexo', 'F'))
        order by lista
    """) == [
        ("grupo_cid10", "Tuberculose", "capitulo_cid10", "I", None),
        ("municipio", "Vila Nova", "regiao_saude", "12003", 2019),
        ("sim_obitos.sexo", "Feminino", None, None, None),
    ]


def test_a_birth_is_filtered_by_all_its_anomalies(lake):
    exported = lake.cli("export", "marts.nascimentos", "--cid", "Q66", "-o", lake.folder / "q66.csv", "--json")
    assert exported.json["rows"] == 4  # two births, published twice


def test_the_audit_models(lake):
    assert lake.query(
        "select ano, added_fields, changed_fields[2], partial_fields, undocumented_fields from audit.layout_drift "
        "where dataset = 'sim_obitos' and ano = 2019"
    ) == [(2019, ["novo", "racacor"], "codmunocor: C6 -> C1/C6", ["novo"], ["novo"])]
    assert lake.query(
        "select scopes, rows, ufs_missing_months, len(missing_ufs), failed_scopes from audit.coverage "
        "where dataset = 'sih_aih_reduzida'"
    ) == [(1, 3, ["AC"], 26, 1)]
    assert lake.query(
        "select dataset, uf, ano, rows, blanks, unlabelled from audit.data_quality "
        "where (column_name = 'racacor' and ano = 2018) or column_name = 'classi_fin' order by 1"
    ) == [("sim_obitos", "AC", 2018, 3, 3, 0), ("sinan_zika", None, 2021, 1, 0, 0)]


@pytest.mark.long
def test_a_build_after_an_import_adds_no_snapshot(lake):
    before = lake.value(SNAPSHOTS)
    build(lake, "--exclude-resource-type", "test")
    assert lake.value(SNAPSHOTS) == before


@pytest.mark.long
def test_dbt_and_python_read_every_dictionary_alike(lake):
    listing = (
        "{% for node in graph.nodes.values() if 'dataset' in node.tags and node.resource_type == 'model' %}"
        "{% set definition = suslake.dataset_definition(node.name) %}"
        "{% set columns = definition.columns | map(attribute='name') | list %}"
        "{% set views = suslake.dataset_views(definition, columns) %}"
        "{{ node.name }} {{ local_md5(tojson(definition, sort_keys=true) ~ views) }} "
        "{% endfor %}"
    )
    result = lake.dbt("--quiet", "compile", "--inline", "{% if execute %}" + listing + "{% endif %}")
    assert result.code == 0, result.text
    words = result.out.split()
    with LakeReader(lake.data) as reader:
        assert dict(zip(words[::2], words[1::2], strict=True)) == {
            name: fingerprint(reader.macros, REGISTRY[name].definition()) for name in REGISTRY
        }


def fingerprint(macros, definition):
    views = macros.dataset_views(definition, [column["name"] for column in definition["columns"]])
    return hashlib.md5((json.dumps(definition, sort_keys=True) + views).encode()).hexdigest()


def test_notificacoes_descends_from_every_dataset_with_the_common_fields(lake):
    manifest = json.loads((lake.dbt_target() / "manifest.json").read_text(encoding="utf-8"))
    assert set(manifest["parent_map"]["model.suslake.int_notificacoes"]) - {"seed.suslake.ufs"} == {
        f"model.suslake.{name}"
        for name in REGISTRY
        if "sinan_notificacao" in REGISTRY[name].load_dictionary().meta.get("includes", [])
    }


@pytest.mark.long
def test_the_docs_site_has_lineage_and_column_descriptions(lake):
    assert lake.dbt("docs", "generate").code == 0
    manifest = json.loads((lake.dbt_target() / "manifest.json").read_text(encoding="utf-8"))
    catalog = json.loads((lake.dbt_target() / "catalog.json").read_text(encoding="utf-8"))
    assert {f"model.suslake.{name}" for name in REGISTRY} <= set(
        manifest["child_map"]["source.suslake.staging.packages"]
    )
    assert "óbito" in manifest["nodes"]["model.suslake.sim_obitos"]["columns"]["dtobito"]["description"]
    for name, dataset in REGISTRY.items():
        shown = {
            column: each["description"]
            for column, each in manifest["nodes"][f"model.suslake.{name}"]["columns"].items()
        }
        assert shown == {column.name: column.description for column in dataset.load_dictionary().columns}, name
    assert "dtobito" in catalog["nodes"]["model.suslake.sim_obitos"]["columns"]


def test_the_unit_tests(lake, monkeypatch):
    monkeypatch.setenv("SUSLAKE_UNIT_TESTS", "1")
    result = lake.dbt("test", "--select", "test_type:unit")
    assert result.code == 0, result.text
    assert "5 unit tests in" in result.out
