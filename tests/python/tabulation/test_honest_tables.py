"""What a table says when something is missing, young, doubled or too fine, and which questions it refuses."""

import re
import shutil

import pytest
from scipy.stats import gamma
from support.workspace import Workspace

from loaders import LakeReader, UsageError, tabulate
from loaders.marts.from_python import answer_in_process
from loaders.semantic.loading import load_subject


def figures(table, *names):
    return [tuple(cell[name] for name in names) for cell in table.cells]


def note(table, words):
    (found,) = [each for each in table.notes if words in each]
    return found


def test_no_events_is_zero_and_no_file_is_blank_with_its_command(ask):
    table = ask("obitos", "uf", "ano", ufs="RR", years="2018-2020")
    assert [(year, count and "some") for year, count in figures(table, "ano", "obitos")] == [
        (2018, None),
        (2019, "some"),
        (2020, 0),
    ]
    assert note(table, "RR em 2018").endswith("suslake import sim_obitos --ufs RR --year 2018")
    assert "Dados preliminares: 2020" in table.result.coverage


def test_a_question_with_no_file_at_all_is_blank(ask):
    table = ask("obitos", "uf", ufs="SP")
    assert (figures(table, "uf", "obitos"), table.total["obitos"]) == ([("SP", None)], None)
    assert "suslake import sim_obitos sim_obitos_cid9 --ufs SP" in note(table, "Faltam")


def test_no_command_is_offered_where_no_file_can_exist(ask):
    assert note(ask("obitos", ufs="RR", where="municipio=120040"), "se contradizem")
    assert ask("leitos", "ano", ufs="AC").notes[0].startswith("Nenhum arquivo")
    assert "suslake import" not in note(ask("obitos", ufs="RR", years=2100), "Faltam")


def test_a_field_that_the_files_lack_is_blank_and_loses_no_event(ask):
    assert ask("obitos", where="cid=I20-I25", years=1985, ufs="AC").total["obitos"] is None
    table = ask("obitos", "capitulo_cid10", "ano", where={"cid!": "C-H,J-Z"}, years=(1985, 2019), ufs="AC")
    assert [row for row in figures(table, "capitulo_cid10", "ano", "obitos") if row[1] == 1985] == [
        ("IX", 1985, None),
        (None, 1985, None),
    ]
    assert figures(ask("obitos", "capitulo_cid10", years=1985, ufs="AC"), "capitulo_cid10", "obitos") == [(None, 2)]
    assert "AC em 1985 não trazem o campo Causa básica na CID-10" in note(table, "não trazem")


def test_a_younger_municipality_has_no_rate_until_it_exists(ask):
    table = ask("obitos", "municipio", "ano", "taxa_bruta", ufs="AC", years="2018-2019")
    young = [cell for cell in table.cells if cell["municipio"] == "120060"]
    assert young[0]["taxa_bruta"] is None and young[1]["taxa_bruta"] > 0
    assert "Vila Nova/AC (2019)" in note(table, "alta demais")
    alone = ask("obitos", "ano", None, "taxa_bruta", {"municipio": "Vila Nova/AC"}, years="2018-2019")
    assert (alone.cells[0]["taxa_bruta"], alone.total["taxa_bruta"]) == (None, young[1]["taxa_bruta"])


def test_a_pooled_rate_takes_only_the_scopes_that_have_both_halves(ask):
    table = ask("obitos", "uf,ano", measures="mortalidade_infantil", years="2018-2019")
    rated = [cell for cell in table.cells if cell["mortalidade_infantil"] is not None]
    assert [(cell["uf"], cell["ano"]) for cell in rated] == [("AC", 2019), ("RR", 2019)]
    deaths = sum(cell["mortalidade_infantil_numerador"] for cell in rated)
    assert table.total["mortalidade_infantil"] == pytest.approx(1000 * deaths / 800)
    assert note(table, "nascidos vivos de").endswith("import sinasc_nascidos_vivos --ufs AC --year 2018")


def test_deaths_of_a_state_that_the_population_lacks_inflate_no_total(lake, tmp_path):
    copy = Workspace(tmp_path)
    shutil.copytree(lake.places.lake, copy.places.lake)
    copy.write("delete from ibge_populacao_idade_sexo where cod_mun like '14%'")
    table = tabulate("obitos", "municipio", measures="taxa_bruta,taxa_padronizada", years=2019, target=copy.data)
    assert table.cells[0]["taxa_bruta"] > 0 and table.total["taxa_bruta"] is table.total["taxa_padronizada"] is None


def test_admissions_by_residence_name_the_states_that_are_missing(ask):
    table = ask("internacoes", "municipio", measures="internacoes,aihs,taxa_internacao", ufs="AC")
    counted = [row for row in figures(table, "municipio", "internacoes", "aihs") if row[1]]
    assert counted == [("120020", 1, 1), ("120040", 1, 2), ("140010", 1, 1)]
    people = ask("populacao", ufs="AC", years=2019).total["populacao"]
    assert table.total["taxa_internacao"] == pytest.approx(1e4 * 2 * 12 / people)  # of one month
    assert "só de Acre" in note(table, "só é completa com as 27")


def test_each_disease_has_its_rule_and_its_denominator(ask):
    table = ask("notificacoes", "agravo", measures="notificacoes,confirmados,provaveis,incidencia,letalidade", ufs="AC")
    people = ask("populacao", ufs="AC", years=2019).total["populacao"]
    assert figures(table, "agravo", "notificacoes", "confirmados", "provaveis", "incidencia", "letalidade") == [
        ("Sífilis em gestante", 2, 2, None, 4, None),
        ("Violência", 3, None, None, None, None),
        ("Zika", 4, 2, 3, pytest.approx(3e5 / people), 50),
    ]
    assert table.total["incidencia"] is None
    assert "Violência" in note(table, "regra de casos confirmados")


def test_a_disease_is_blank_in_a_year_when_only_others_are_loaded(ask):
    table = ask("notificacoes", "ano", where={"agravo": "dengue"}, years=2019)
    assert figures(table, "notificacoes") == [(None,)]
    assert note(table, "Faltam").endswith("suslake import sinan_dengue --year 2019")


def test_an_epidemic_curve_has_every_week(ask):
    table = ask("sinan_zika", "semana_epi_sintomas", measures="provaveis")
    assert figures(table, "semana_epi_sintomas", "provaveis") == [(1, 3), *((week, 0) for week in range(2, 53))]
    assert "use ano_epi_sintomas" in note(table, "anos vizinhos")


@pytest.mark.parametrize("events", [0, 1, 2, 3, 5, 10, 19, 100, 10_000])
def test_the_limits_are_the_exact_ones(lake, events):
    """A standardised rate's shape is any number from 1 up."""
    with LakeReader(lake.data) as reader:
        for shape in (events, events + 1, events + 1.37):
            limits = ", ".join(f"formulas.gamma_{side}({shape}::double, {shape}::double)" for side in ("low", "high"))
            exact = gamma.ppf([0.025, 0.975], shape) if shape else [0, 0]
            assert reader.query(f"select {limits}").fetchall()[0] == pytest.approx(exact, rel=0.0005)


def test_a_rates_interval_is_poissons_and_few_events_are_marked(ask):
    cells = ask("obitos", "municipio,mes", None, "taxa_bruta", "cid=I", ufs="AC", years=2019).cells
    for cell in filter(lambda cell: cell["taxa_bruta"] is not None, cells):
        events, scale = cell["taxa_bruta_numerador"], 1e5 / cell["taxa_bruta_denominador"]
        exact = gamma.ppf(0.025, events) if events else 0, gamma.ppf(0.975, events + 1)
        assert (cell["taxa_bruta_ic95_inf"] / scale, cell["taxa_bruta_ic95_sup"] / scale) == pytest.approx(
            exact, rel=0.001
        )
        assert cell["taxa_bruta_instavel"]
    assert len(cells) >= 36


def test_the_standardised_ratio_of_one_age_is_the_ratio_of_the_rates(ask):
    table = ask("obitos", "uf", None, "razao_padronizada,taxa_bruta,taxa_padronizada_brasil", "idade=30-34", years=2019)
    for cell in table.cells:
        assert cell["razao_padronizada"] == pytest.approx(cell["taxa_bruta"] / table.total["taxa_bruta"])
        assert cell["taxa_padronizada_brasil"] == pytest.approx(cell["taxa_bruta"])


def test_the_standardised_ratio_compares_the_sexes_where_there_are_no_places(ask):
    table = ask("obitos", "sexo", None, "razao_padronizada,taxa_bruta", ["idade=30-34", "sexo=masc,fem"], years=2019)
    ratios = [rate / table.total["taxa_bruta"] for (rate,) in figures(table, "taxa_bruta")]
    assert [ratio for (ratio,) in figures(table, "razao_padronizada")] == pytest.approx(ratios) != [1, 1]


def test_a_life_expectancy_is_as_stable_as_its_last_group(ask):
    cells = ask("obitos", "municipio,sexo", None, "esperanca_de_vida", ufs="AC", years=2019).cells
    oldest = ask("obitos", "municipio,sexo", where="idade=80-", ufs="AC", years=2019).cells
    few = {(cell["municipio"], cell["sexo"]): cell["obitos"] < 20 for cell in oldest}
    marked = [cell for cell in cells if cell["esperanca_de_vida"]]
    assert all(cell["esperanca_de_vida_instavel"] == few[cell["municipio"], cell["sexo"]] for cell in marked)
    assert any(cell["esperanca_de_vida_instavel"] and cell["esperanca_de_vida_numerador"] >= 20 for cell in marked)


def test_suppression_hides_what_is_computed_from_a_small_count(ask):
    table = ask("obitos", "municipio", "mes", "obitos,taxa_bruta", "cid=I", ufs="AC", years=2019, suppress=3)
    hidden = [cell for cell in table.cells if cell["suprimido"]]
    assert {value for cell in hidden for key, value in cell.items() if key.startswith(("obitos", "taxa"))} == {None}
    assert not any(cell["obitos"] in (1, 2) for cell in table.cells)
    assert not any(key.startswith("_") for key in table.cells[0])


@pytest.mark.parametrize(
    ("subject", "words", "message"),
    [
        ("obito", {}, "nearest: obitos"),
        ("obitos", {"rows": "munic"}, "nearest: municipio"),
        ("obitos", {"measures": "taxa"}, "nearest: taxa_bruta"),
        ("obitos", {"rows": "ano", "columns": "ano"}, "twice"),
        ("obitos", {"columns": "ano,sexo"}, "one dimension"),
        ("obitos", {"rows": "sexo:0,1"}, "cannot be cut"),
        ("obitos", {"rows": "idade:60,15"}, "rising order"),
        ("obitos", {"where": "sexo"}, "is no condition"),
        ("obitos", {"where": "sexo="}, "has no value"),
        ("obitos", {"where": "idade>=60"}, "idade=60-"),
        ("obitos", {"where": "idade=69-30"}, "runs backwards"),
        ("obitos", {"where": "mes=13"}, "from 1 to 12"),
        ("obitos", {"where": "data_obito=31/02/2019"}, "no such day"),
        ("obitos", {"where": "municipio=Rio Brnco"}, "nearest: 120040 Rio Branco"),
        ("obitos", {"where": "municipio=vila nova"}, "120060 Vila Nova/AC; 140020 Vila Nova/RR"),
        (
            "obitos",
            {"where": "sexo=x'); drop table sim_obitos; --{{ 1 }}"},
            r"drop table sim_obitos; --\{\{ 1 \}\}' names no",
        ),
        ("obitos", {"where": {"sexo": "x" * 301}}, "300 characters"),
        ("obitos", {"measures": "taxa_bruta", "rows": "escolaridade"}, "divides by the population"),
        ("obitos", {"measures": "taxa_bruta", "where": "municipio_ocorrencia=120040"}, "Use municipio_residencia"),
        ("obitos", {"measures": "taxa_bruta", "where": "idade=70-80"}, "80 and over"),
        ("obitos", {"measures": "taxa_bruta", "rows": "idade:0,85"}, "80 and over"),
        ("populacao", {"where": "idade=90-"}, "80 and over"),
        ("obitos", {"measures": "esperanca_de_vida", "where": "causa=dcnt"}, "cannot be given by causa"),
        ("obitos", {"measures": "probabilidade_30_69", "where": "idade=40-69"}, "every age from 30 to 69"),
        ("notificacoes", {"measures": "incidencia"}, "of one disease"),
        ("populacao", {"months": 1}, "--months does not apply"),
        ("sih_aih_reduzida", {"rows": "cep"}, "identifies people"),
        (
            "obitos",
            {"rows": "municipio,idade,mes,ano", "measures": "taxa_bruta", "years": "1979-2100"},
            "500,000 cells",
        ),
        ("obitos", {"rows": "mes,idade,sexo,causa,raca_cor", "columns": "ano", "years": "1979-2100"}, "500,000 cells"),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(ask, subject, words, message):
    with pytest.raises(UsageError, match=message):
        ask(subject, **words)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ({"Município": "RIO  BRANCO"}, "municipio=120040"),
        ({"municipio": 1200401}, "municipio=120040"),
        ({"municipio": "vila nova", "uf": 12}, "municipio=120060"),
        ({"idade": range(30, 70), "sexo": ["F", None]}, ["idade=30-69", "sexo!=Masculino"]),
        ({"capitulo_cid10": "neoplasias,IX-X"}, "cid=C,I"),
        (
            {"evitavel_0_4": "Reduzíveis por promoção da saúde, ligada à atenção,2"},
            ["cid=X95", "idade=0-4"],
        ),
        ({"faixa_etaria": "00-04,80+"}, "idade=0-4,80-"),
        ({"data_obito": "01/01/2019-31/03/2019"}, ["mes=janeiro,2-3", "ano=2019"]),
    ],
)
def test_a_value_may_be_a_code_a_label_or_a_range(ask, typed, plain):
    assert ask("obitos", where=typed).total["obitos"] == ask("obitos", where=plain).total["obitos"] > 0


@pytest.mark.parametrize("subject", ["obitos", "nascimentos", "internacoes", "notificacoes", "populacao"])
def test_every_declared_word_makes_a_query(lake, subject):
    dimensions = list(load_subject(subject).dimensions)
    with LakeReader(lake.data) as reader:
        questions = [{"rows": dimensions[at : at + 6]} for at in range(0, len(dimensions), 6)]
        for words in (
            *questions,
            {"rows": ["agravo"] * (subject == "notificacoes"), "measures": list(load_subject(subject).measures)},
        ):
            columns = reader.query(answer_in_process(reader.macros).tabulate(subject, **words)).columns
            assert {*words["rows"], *words.get("measures", ())} <= set(columns)


def test_conditions_in_sql_tell_no_deaths_from_no_answer(lake):
    with LakeReader(lake.data) as reader:

        def rows(columns, **words):
            return reader.query(
                f"select {columns} from ({answer_in_process(reader.macros).mortality_rates(**words)}) order by 1"
            ).fetchall()

        assert rows("obitos", where="ano = 1985", icd9=True) == [(2,)]
        assert (0,) not in rows("obitos", where="ano = 1985", icd9=True, deaths_where="cid10 like 'I%'")
        assert rows("ano, obitos, ufs_faltantes", by=[], where="uf = 'RR' and ano = 2018") == [(2018, None, ["RR"])]
        assert rows("ano, list_contains(ufs_faltantes, 'TO')", by=[], icd9=True)[:2] == [(1985, False), (2018, True)]


def test_a_note_names_the_towns_that_are_younger_than_the_period(ask):
    def named(years):
        notes = ask("obitos", "municipio", measures="taxa_bruta", ufs="AC", years=years).notes
        return [re.findall(r"período: (.*?)\. ", note) for note in notes if note.startswith("Municípios instalados")]

    assert (named("2018-2019"), named(2019)) == ([["Vila Nova/AC (2019)"]], [])
