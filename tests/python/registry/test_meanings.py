"""What the catalogue's dictionaries make of made-up files, in the views and in a citation."""

import pytest
from support.workspace import Workspace

from loaders import REGISTRY
from loaders.registry.credit import credit_of
from loaders.registry.dataset_keys import RULES
from loaders.synthetic.dbc import dbc_bytes


def notifications(year, **columns):
    rows = max(map(len, columns.values()))
    return {"DT_NOTIFIC": [f"{year}0310"] * rows, "NU_ANO": [str(year)] * rows} | columns


FILES = {
    ("sinan_violencia", "VIOLBR19"): notifications(2019, NUM_ENVOLV=["1", "2"], NDUPLIC=["1", "2"]),
    ("sinan_dengue_2000_2012", "DENGBR05"): notifications(2005, CON_CLASSI=["1", "5"], CON_EVOLUC=["2", "1"]),
    ("sinan_zika", "ZIKABR21"): notifications(2021, CRITERIO=["1", "2"], EVOLUCAO=["1", "2"]),
    ("sinan_dengue_2013", "DENGBR13"): notifications(
        2013, CLASSI_FIN=["", "01", "05", "2", "5", "8"], EVOLUCAO=["", "1", "3", "2", "1", "4"]
    ),
    ("sinan_dengue", "DENGBR19"): notifications(2019, CLASSI_FIN=["12", "13"]),
    ("sinan_tuberculose", "TUBEBR06"): notifications(2006, SITUA_ENCE=["1", "4"]),
    ("sinan_tuberculose", "TUBEBR07"): notifications(2007, SITUA_ENCE=["", "03", "06", "3", "4", "6"]),
    ("sinan_acidente_trabalho", "ACGRBR06"): notifications(
        2006, EVOLUCAO=["2", "5"], DT_ACID=["20060301", "20060103"], SEM_ACID=["200609", "200609"]
    ),
    ("cnes_leitos", "LTAC2401"): {
        "CNES": ["0000001"] * 2,
        "CODUFMUN": ["120040"] * 2,
        "COMPETEN": ["202401"] * 2,
        "TPGESTAO": ["M", "E"],
        "TP_UNID": ["05", "07"],
        "TP_LEITO": ["1", "3"],
        "CODLEITO": ["02", "75"],
    },
    ("sim_obitos_cid9", "DORAC90"): {
        "MUNIRES": ["1200401"] * 2,
        "DATAOBITO": ["900100"] * 2,
        "CAUSABAS": ["9654"] * 2,
        "ESTCIVIL": ["3", "5"],
        "NECROPSIA": ["1", "0"],
    },
    ("sinasc_1994_1995", "DNRAC1994"): {
        "MUNI_MAE": ["1200401"] * 3,
        "DATA_NASC": ["19940101"] * 3,
        "FIL_VIVOS": ["99", "03", ""],
    },
}
OWN = """
models:
  - name: fichas
    config: {meta: {prefix: FICH, ftp_dir: /, cadence: yearly, geography: national}}
  - name: inquerito
    config:
      meta:
        prefix: INQ
        ftp_dir: /
        cadence: static
        geography: national
        citation: {title: Inquérito de saúde & renda, author: ["Autoria, Sintética", Acre. Secretaria de Saúde]}
"""


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("meanings"))
    for (dataset, name), columns in FILES.items():
        folder = lake.files / REGISTRY[dataset].ftp_dir.lstrip("/")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.dbc").write_bytes(dbc_bytes(columns))
    for name in ("FICH2020", "INQ"):
        (lake.files / f"{name}.dbc").write_bytes(dbc_bytes({"A": ["1"]}))
    (lake.folder / "own.yml").write_text(OWN, encoding="utf-8")
    lake.load(
        *sorted({dataset for dataset, _ in FILES}), "fichas", "inquerito", "--dataset-file", lake.folder / "own.yml"
    )
    return lake


def test_a_column_has_its_name_in_the_files_and_the_one_that_its_event_reads(lake):
    assert lake.query("select num_envolv, num_envolv_rotulo, nduplic_n from typed.sinan_violencia order by 1") == [
        ("1", "Um", "1"),
        ("2", "Dois ou mais", "2"),
    ]


def test_the_windows_era_gives_its_class_and_outcome_to_the_event(lake):
    assert lake.query(
        "select classificacao_antiga, classificacao_antiga_rotulo, evolucao_antiga "
        "from decoded.sinan_dengue_2000_2012 order by 1"
    ) == [("1", "Dengue clássico", "2"), ("5", "Descartado", "1")]


def test_diseases_on_the_general_form_have_its_labels(lake):
    assert lake.query("select criterio_rotulo, evolucao_rotulo from typed.sinan_zika order by criterio") == [
        ("Laboratorial", "Cura"),
        ("Clínico-epidemiológico", "Óbito pelo agravo notificado"),
    ]
    for name in ("sinan_toxoplasmose_congenita", "sinan_toxoplasmose_gestacional"):
        for column in ("criterio", "evolucao"):
            assert column_of(name, column) == column_of("sinan_zika", column)


def column_of(dataset, name):
    return next(column for column in REGISTRY[dataset].load_dictionary().columns if column.name == name)


def test_a_tuberculosis_death_has_no_cause_until_2006(lake):
    assert lake.query(
        "select _ano, situa_ence_rotulo from typed.sinan_tuberculose where situa_ence in ('1', '4') order by all"
    ) == [(2006, "Cura"), (2006, "Óbito por qualquer causa"), (2007, "Óbito por outras causas")]


def test_tuberculosis_is_confirmed_unless_the_diagnosis_changed(lake):
    assert lake.query(
        "select _ano, count(*), sum(confirmado::int), sum(obito::int) "
        "from decoded.sinan_tuberculose group by 1 order by 1"
    ) == [(2006, 2, None, None), (2007, 6, 4, 2)]


def test_dengue_is_probable_until_it_is_discarded(lake):
    assert lake.query(
        "select classificacao_final, confirmado, provavel, obito from decoded.sinan_dengue_2013 order by 1"
    ) == [
        ("01", True, True, False),
        ("05", False, False, False),
        ("2", True, True, True),
        ("5", False, False, False),
        ("8", False, True, False),
        (None, False, True, False),
    ]


def test_chikungunya_in_a_dengue_file_is_no_case_of_dengue(lake):
    assert lake.query("select classificacao_final, confirmado, provavel from decoded.sinan_dengue order by 1") == [
        ("12", True, True),
        ("13", False, False),
    ]


def test_every_accident_at_work_is_a_case(lake):
    assert lake.query("select agravo, confirmado, obito from decoded.sinan_acidente_trabalho order by evolucao") == [
        ("Acidente de trabalho", True, False),
        ("Acidente de trabalho", True, True),
    ]


def test_an_accidents_date_is_checked_against_its_week(lake):
    assert lake.value("select against_week from quality.sinan_acidente_trabalho where column_name = 'dt_acid'") == 1


@pytest.fixture(scope="module")
def diseases():
    """The `cases` of each dataset that feeds notificacoes."""
    rows = {name: dataset.load_dictionary().row for name, dataset in REGISTRY.items()}
    return {name: row.get("cases") for name, row in rows.items() if row.get("event", {}).get("name") == "notificacoes"}


def test_every_disease_has_a_name_that_only_its_eras_share(diseases):
    assert [name for name, cases in diseases.items() if not cases] == []
    names = [cases["disease"] for cases in diseases.values()]
    assert [name for name in names if names.count(name) > 1] == ["Dengue"] * 3


def test_a_rule_has_a_source_and_names_labelled_codes_in_each_spelling(diseases):
    checked = 0
    for name, cases in diseases.items():
        rules = [cases[key] for key in RULES if key in cases]
        assert bool(rules) == ("source" in cases), name
        for rule in (rule for rule in rules if rule != "all"):
            for column, codes in rule.get("except", rule).items():
                if column == "nu_idade_n":  # a range of ages has no labels
                    continue
                labels = column_of(name, column).meta["codes"]
                assert set(codes) <= labels.keys(), (name, column)
                meant = {labels[code] for code in codes}
                assert set(codes) == {code for code, label in labels.items() if label in meant}, (name, column)
                checked += 1
    assert checked > 70


def test_a_bed_has_its_kind_its_unit_and_its_management(lake):
    assert lake.query(
        "select tp_leito_rotulo, codleito_rotulo, tp_unid_rotulo, tpgestao_rotulo "
        "from typed.cnes_leitos order by codleito"
    ) == [
        ("Cirúrgico", "Cardiologia (cirúrgico)", "Hospital geral", "Municipal"),
        ("Complementar", "UTI adulto tipo II", "Hospital especializado", "Estadual"),
    ]


def test_icd9_deaths_have_the_labels_that_their_era_shares_with_later_ones(lake):
    assert lake.query("select necropsia_rotulo from typed.sim_obitos_cid9 order by 1") == [("Ignorado",), ("Sim",)]
    assert lake.query("select estado_civil from decoded.sim_obitos_cid9 order by 1") == [("Viúvo",), (None,)]
    old, new = column_of("sim_obitos_cid9", "estcivil"), column_of("sim_obitos", "estciv")
    assert old.meta["codes"].items() <= new.meta["codes"].items()
    for kind in ("externos", "fetais", "infantis"):
        assert column_of(f"sim_obitos_{kind}_cid9", "causabas").meta["labels"] == "cid9"


def test_robson_has_every_code_of_the_official_table(shared):
    lines = (shared / "datasus/reference/lists/ROBSON.CNV").read_text(encoding="latin-1").strip().splitlines()[1:]
    assert list(column_of("sinasc_nascidos_vivos", "tprobson").meta["codes"]) == [line.split()[-1] for line in lines]


def test_99_children_is_none_in_1994(lake):
    assert lake.query("select fil_vivos from typed.sinasc_1994_1995 order by 1") == [(0,), (3,), (None,)]
    assert lake.value("select failed_casts from quality.sinasc_1994_1995 where column_name = 'fil_vivos'") == 0


def test_a_births_race_is_said_to_be_the_mothers_from_2011(workspace):
    (line,) = [
        each
        for each in workspace.cli("datasets", "sinasc_nascidos_vivos").out.splitlines()
        if each.split()[:1] == ["racacor"]
    ]
    assert "2011" in line and "mãe" in line


def test_a_citation_names_the_system_and_its_producer(lake):
    zika = lake.cli("cite", "sinan_zika", "--json").json
    assert zika["abnt"].startswith(
        "BRASIL. Ministério da Saúde. Secretaria de Vigilância em Saúde e Ambiente. "
        "Sistema de Informação de Agravos de Notificação (SINAN): sinan_zika (2021). Brasília, DF: DATASUS, ["
    )
    assert "author = {{Brasil. Ministério da Saúde. Secretaria" in zika["bibtex"]


def test_files_of_your_own_are_not_the_ministrys(lake):
    unknown, credited = (lake.cli("cite", name, "--json").json for name in ("fichas", "inquerito"))
    assert unknown["abnt"].startswith("fichas (2020). [S. l.]: [s. n.], [")
    assert "author" not in unknown["bibtex"] and "Minist" not in unknown["abnt"] + unknown["bibtex"]
    assert credited["abnt"].startswith(
        "AUTORIA, Sintética; ACRE. Secretaria de Saúde. Inquérito de saúde & renda: inquerito."
    )
    assert "author = {{Autoria, Sintética} and {Acre. Secretaria de Saúde}}" in credited["bibtex"]
    assert r"saúde \& renda" in credited["bibtex"]


def test_every_dataset_of_the_catalogue_has_a_system_and_a_producer():
    credits = {name: credit_of(dataset.load_dictionary().row) for name, dataset in REGISTRY.items()}
    assert [name for name, credit in credits.items() if not (credit.title and credit.authors)] == []
    assert any("IBGE" in author for author in credits["ibge_populacao_idade_sexo"].authors)
    assert "Mortalidade" in credits["sim_obitos"].title and "Mortalidade" not in credits["ibge_municipios"].title
