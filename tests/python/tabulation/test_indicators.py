"""Listing the indicators, asking for one, and adding one's own. tests/python/indicators checks their figures."""

import pytest
from support.manual import write_example_indicator

import loaders as sus


def test_every_set_is_listed_and_a_shared_indicator_is_defined_once(workspace):
    cards = {each["id"]: each for each in workspace.cli("indicators", "--format", "json").json}
    assert {each["set"] for each in cards.values()} == {"ripsa", "pactuacao", "pqavs", "ods", "ms"}
    definitions = {frozenset([name, *each["also"]]) for name, each in cards.items()}
    assert len(definitions) >= 90 and len({each["title"] for each in cards.values()}) == len(definitions)
    assert cards["pactuacao:15"]["also"] == ["ripsa:MRT.1.01"]


@pytest.mark.parametrize("words", ["ripsa:MRT.4.01", "mrt.4.01", "RIPSA MRT.4.01", "mortalidade por agressao"])
def test_an_id_a_code_or_a_name_shows_the_card(workspace, words):
    shown = workspace.cli("indicators", *words.split()).out
    assert shown.startswith("ripsa:MRT.4.01 · ") and "Códigos: X85-Y09" in shown and "Base da definição: " in shown


def test_a_set_is_named_as_people_write_it_and_a_wrong_one_is_refused(workspace):
    assert {each.id for each in sus.indicators(set="PQA-VS")} == {"pqavs:4", "pqavs:9", "pqavs:10", "pqavs:14"}
    assert [each.id for each in sus.indicators("Pactuação 1")] == ["pactuacao:1"]
    assert "Use ms, ods, pactuacao" in workspace.cli("indicators", "--set", "idb").err
    assert "The nearest: ripsa:MRT.4.01" in workspace.cli("tabulate", "ripsa:MRT.4.1").err


def test_an_indicator_is_its_saved_question_and_takes_more_filters(ask):
    words = {"rows": "regiao_saude", "columns": "sexo", "ufs": "AC", "years": 2019}
    table = ask("ripsa:MRT.4.01", **words, where="idade=15-")
    plain = ask("obitos", **words, measures="taxa_bruta", where=["cid=X85-Y09", "idade=15-"])
    assert [cell["valor"] for cell in table.cells] == [cell["taxa_bruta"] for cell in plain.cells]
    assert table.total["valor_ic95_sup"] == plain.total["taxa_bruta_ic95_sup"] > 0
    assert "Indicador: ripsa:MRT.4.01" in repr(table) and any("Base da definição" in note for note in table.notes)
    with pytest.raises(sus.UsageError, match="cannot be given by escolaridade"):
        ask("ripsa:MRT.4.01", "escolaridade")
    with pytest.raises(sus.UsageError, match="has no measure 'obitos'. The nearest: valor"):
        ask("ripsa:MRT.4.01", measures="obitos")


def test_the_state_of_a_rate_of_admissions_is_that_of_residence(ask):
    cells = ask("ripsa:COB.2.01", "uf", ufs="AC").cells
    assert [(cell["uf"], cell["uf_residencia"], cell["valor_numerador"]) for cell in cells] == [("AC", "AC", 2)]


def test_a_measure_is_blank_over_files_that_lack_a_field_that_it_reads(ask):
    assert ask("ods:3.1.2", ufs="AC").total["valor"] is None
    cells = ask("ripsa:MRT.3.02", "ano", ufs="AC", years="1985,2019").cells
    assert [cell["valor"] is None for cell in cells] == [True, False]


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_manuals_indicator_is_listed_found_and_answered(lake, ask, project):
    write_example_indicator(project)
    assert [each.id for each in sus.indicators(set="pms")] == ["pms:1.2"]
    assert sus.search("pms 1.2", target=lake.data)[0].usage == "suslake tabulate pms:1.2 --rows ano"
    plain = ask("obitos", measures="taxa_bruta", where=["cid=I21-I22", "idade=30-69"], ufs="AC")
    assert ask("pms:1.2", ufs="AC").total["valor"] == plain.total["taxa_bruta"] > 0


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("taxa_bruta", "taxa_brutta", "line 6: obitos has no measure 'taxa_brutta'"),
        ("subject: obitos", "subject: mortes", "line 5: there is no subject 'mortes'"),
        ("idade: 30", "idades: 30", "line 7: obitos has no dimension 'idades'"),
        ("where:", "were:", "line 7: "),
        ("better: lower", "better: menor", "line 11: "),
        ("taxa_bruta", "{count: idde < 5}", "line 6: the subject has no column 'idde'"),
        ("pms:1.2:", "pactuacao:1:", "pactuacao:1 is the id of another indicator"),
        ("pms:1.2:", "meta 1:", "cannot be an id"),
        ("anchors:\n  - indicators:", "indicators:", "go under 'anchors:'"),
        ("- indicators:", "- indicadores:", "indicadores"),
        ("        denominator: Residentes de 30 a 69 anos\n", "", "'denominator' is missing"),
        ("        codes:", "        year: ano_diagnostico\n        codes:", "obitos has no such year"),
    ],
)
@pytest.mark.sampled(4)
def test_a_slip_in_an_own_indicator_names_its_file_and_line(lake, project, old, new, said):
    write_example_indicator(project, old, new)
    refused = lake.cli("tabulate", "pms:1.2")
    assert refused.code == 2 and "plano.yml" in refused.err and said in refused.err, refused.text
    assert lake.cli("tabulate", "obitos", "--ufs", "AC").code == 0


def test_an_own_indicator_cannot_read_a_personal_column_unasked(lake, project):
    write_example_indicator(project, "taxa_bruta", """{count: '"sim_obitos.crm" is not null'}""")
    assert "Add --include-personal" in lake.cli("tabulate", "pms:1.2").err


def test_an_indicators_own_limits_clip_its_age_groups_and_refuse_other_causes(ask):
    cells = ask("pactuacao:1", "idade:0,50,60", ufs="AC", years=2019).cells
    assert [cell["idade_rotulo"] for cell in cells] == ["30-49", "50-59", "60-69"]
    assert ask("MRT.5.01", where="cid=I21", ufs="AC").total["valor"] > 0
    with pytest.raises(sus.UsageError, match="leaves none of those"):
        ask("ripsa:MRT.5.01", where="cid=X60-X84")
    with pytest.raises(sus.UsageError, match="has no dimension 'sexo'"):
        ask("ripsa:DEM.1.02", "sexo")


def test_the_unknown_of_one_subject_is_not_divided_by_that_of_another(ask):
    cells = ask("ripsa:MRT.1.01", "sexo", ufs="AC", years=2019).cells
    assert [cell["valor"] is None for cell in cells] == [False, False, True] and cells[2]["valor_denominador"] > 0
