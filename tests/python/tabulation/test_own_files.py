"""A user's own export in the event's words: counted whole, and rated only where and when it is complete."""

import shutil

import pytest
from support.workspace import Workspace

import loaders as sus
from loaders.presenting.layout import brazilian
from loaders.synthetic.dbc import dbf_bytes

# Rio Branco's own system until June: its residents, visitors who died there, and a mistyped year.
TOWN = [("120040", f"15{month:02}2019") for month in range(1, 7)] * 3
TOWN += [("120020", "10012019"), ("140010", "10012019"), ("120040", "10012018")]
UNTIL_MID_JUNE = 5.5 / 12


@pytest.fixture(scope="module")
def own(lake, tmp_path_factory):
    own = Workspace(tmp_path_factory.mktemp("own"))
    shutil.copytree(lake.places.lake, own.places.lake)

    def take(name, columns, like="sim_obitos", **options):
        (own.folder / f"{name}.dbf").write_bytes(dbf_bytes(columns))
        assert sus.import_files(own.folder / f"{name}.dbf", like=like, name=name, target=own.data, **options).ok

    scopes = [lake.deaths[scope] for scope in (("AC", 2018), ("AC", 2019), ("RR", 2019))]
    take("estados", {name: [value for each in scopes for value in each[name]] for name in scopes[0]})
    homes, days = map(list, zip(*TOWN, strict=True))
    town = {"CODMUNRES": homes, "DTOBITO": days, "CODMUNOCOR": ["120040"] * len(TOWN), "CAUSABAS": ["I219"] * len(TOWN)}
    take("cidade", town)
    take("declarado", town, covers=["AC", 2019])
    zika = {
        "DT_NOTIFIC": ["20190105", "20190120", "20060105"],
        "NU_ANO": ["2019", "", "2006"],
        "CLASSI_FIN": list("121"),
    }
    take("zika", zika | {"ID_MN_RESI": ["120040"] * 3}, like="sinan_zika")
    own.ask = lambda *words, **named: sus.tabulate(*words, **named, target=own.data)
    return own


def people(lake, *towns):
    census = lake.population[2019]
    return sum(int(count) for town, count in zip(census["COD_MUN"], census["POP"], strict=True) if town[:6] in towns)


def by(table, dimension, measure):
    return {cell[dimension]: cell[measure] for cell in table.cells}


def test_a_file_of_several_states_and_years_gives_the_official_files_table(own):
    question = {"rows": "municipio", "columns": "ano", "measures": "obitos,taxa_bruta,taxa_padronizada"}
    question |= {"years": "2018-2019", "ufs": "AC"}
    mine, official = own.ask("estados", **question), own.ask("obitos", **question)
    for cell, expected in zip([*mine.cells, mine.total], [*official.cells, official.total], strict=True):
        measures = [
            name for name in expected if name.endswith(("obitos", "bruta", "padronizada", "_sup", "denominador"))
        ]
        assert {name: cell[name] for name in measures} == pytest.approx({name: expected[name] for name in measures})
    assert "Sistema de Informações sobre Mortalidade" not in mine.citation


def test_it_reaches_no_mart_and_no_table_unasked(lake, own):
    for mart in ("obitos", "notificacoes"):
        assert own.query(f"select count(*) from marts.{mart}") == lake.query(f"select count(*) from marts.{mart}")
    assert own.ask("obitos").total == sus.tabulate("obitos", target=lake.data).total
    assert own.ask("obitos", where="dataset=cidade").total["obitos"] == len(TOWN)


def test_a_towns_file_has_that_towns_rate_and_no_zero_elsewhere(lake, own):
    table = own.ask("cidade", "municipio", measures="obitos,taxa_bruta")
    counts = {"120020": 1, "120040": 19, "120060": None, "140010": 1}
    assert by(table, "municipio_residencia", "obitos") == counts
    rate = pytest.approx(18e5 / round(people(lake, "120040") * UNTIL_MID_JUNE))
    assert by(table, "municipio_residencia", "taxa_bruta") == dict.fromkeys(counts) | {"120040": rate}
    assert table.total["taxa_bruta"] == rate and not table.total["completo"]
    notes = " ".join(table.notes)
    assert (
        "completo só em Rio Branco/AC" in notes
        and "1º de janeiro a 15 de junho de 2019" in notes
        and "de 2018" in notes
    )

    months = own.ask("obitos", "mes", where=["dataset=cidade", "cid=C34"], years=2019)
    assert by(months, "mes", "obitos") == {month: 0 if month <= 6 else None for month in range(1, 13)}
    assert own.ask("obitos", where=["dataset=cidade", "municipio=120060"]).total["obitos"] is None
    assert by(own.ask("cidade", "ano", years="2019-2020"), "ano", "registros") == {2019: 20, 2020: None}


def test_its_owner_can_say_what_it_covers(lake, own):
    table = own.ask("declarado", "municipio", measures="obitos,taxa_bruta", ufs="AC", years=2019)
    assert by(table, "municipio_residencia", "obitos")["120060"] == 0 and table.total["completo"]
    assert table.total["taxa_bruta"] == pytest.approx(19e5 / people(lake, "120040", "120020", "120060"))


def test_beside_the_official_rows_each_has_its_own_denominator(lake, own):
    table = own.ask("obitos", "dataset", measures="taxa_bruta", where="dataset=cidade,sim_obitos", ufs="AC", years=2019)
    expected = {
        "cidade": round(people(lake, "120040") * UNTIL_MID_JUNE),
        "sim_obitos": people(lake, "120040", "120020", "120060"),
    }
    assert by(table, "dataset", "taxa_bruta_denominador") == expected


def test_case_rules_and_weeks_follow_each_records_year(own):
    assert by(own.ask("zika", "ano", measures="confirmados"), "ano", "confirmados") == {2006: None, 2019: 1}
    weeks = by(own.ask("zika", "semana_epi_notificacao", years=2019), "semana_epi_notificacao", "notificacoes")
    assert [weeks[week] for week in range(1, 6)] == [1, 0, 0, 1, None]


def test_a_real_export_has_its_records_in_the_events_dimensions(own, shared):
    files = [shared / "datasus" / "unlisted" / "CHAGMG18.DBC"]
    assert sus.import_files(files, like="sinan_chagas", name="chagas_mg", target=own.data).ok
    rows = [row for row in sus.read_dbc(files[0]).to_pylist() if row["nduplic_n"] != "2"]
    table = own.ask("notificacoes", "sexo", where="dataset=chagas_mg")
    assert by(table, "sexo", "notificacoes")["Feminino"] == sum(row["cs_sexo"] == "F" for row in rows)
    assert table.total["notificacoes"] == len(rows)


def test_a_reports_headline_has_its_files_rate_and_says_what_it_leaves_out(own, tmp_path):
    (kind := tmp_path / "meu.yml").write_text(
        "{title: Meu, sections: [{name: a, blocks: [{show: figure, subject: cidade, measures: taxa_bruta}, "
        "{show: figure, subject: cidade}, {show: figure, subject: obitos, place: ocorrencia}]}]}"
    )
    page = sus.report(tmp_path / "a.html", kind=kind, ufs="AC", year=2019, target=own.data).file.read_text("utf-8")
    rate = own.ask("cidade", measures="taxa_bruta", ufs="AC", years=2019).total["taxa_bruta"]
    assert f"<strong>{brazilian(rate, 1)}" in page
    assert "cidade é um arquivo próprio" in page and "só é completa com as 27" in page
    assert "† Só registros com residência em Acre" in page
