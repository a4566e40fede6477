"""The manual's subject of beds, added with nothing but its folder to a project that `suslake init` made."""

import json
import random
import shutil
from contextlib import chdir

import httpx
import pytest
from support.manual import code_blocks, write_example_indicator, write_example_subject
from support.official import put_file
from support.serving import serving
from support.workspace import CHECKOUT, Workspace

import loaders as sus
from loaders.synthetic.dbc import dbc_bytes

# Roraima lacks March, the last month of 2019.
MONTHS = [("AC", 2018, 12), ("AC", 2019, 1), ("AC", 2019, 2), ("AC", 2019, 3), ("RR", 2019, 1), ("RR", 2019, 2)]
TOWNS = {"AC": ("120040", "120020"), "RR": ("140010",)}
KINDS = {"1": "Cirúrgico", "2": "Clínico", "4": "Obstétrico"}


def draw_beds(uf, year, month):
    draw = random.Random(f"{uf} {year} {month}")
    return [
        {"uf": uf, "ano": year, "mes": month, "CODUFMUN": town, "CNES": f"{town}{hospital}", "TP_LEITO": kind}
        | {"QT_EXIST": (beds := draw.randint(5, 60)), "QT_SUS": draw.randint(0, beds), "COMPETEN": f"{year}{month:02}"}
        for town in TOWNS[uf]
        for hospital in draw.sample(range(9), draw.randint(3, 7))
        for kind in draw.sample(sorted(KINDS), draw.randint(1, 3))
    ]


BEDS = [row for scope in MONTHS for row in draw_beds(*scope)]


def rows(**wanted):
    return [row for row in BEDS if all(row[key] == value for key, value in wanted.items())]


def beds(column="QT_EXIST", **wanted):
    return sum(row[column] for row in rows(**wanted))


@pytest.fixture(scope="module")
def own(lake, tmp_path_factory):
    own = Workspace(tmp_path_factory.mktemp("subject"))
    shutil.copytree(lake.places.lake, own.places.lake)
    for uf, year, month in MONTHS:
        found = rows(uf=uf, ano=year, mes=month)
        fields = {key: [str(row[key]) for row in found] for key in found[0] if key.isupper()}
        put_file(
            own,
            "cnes_leitos",
            f"LT{uf}{year % 100}{month:02}.dbc",
            dbc_bytes(fields | {"CODLEITO": ["03"] * len(found), "CPF_CNPJ": fields["CNES"]}),
        )
    own.project = own.folder / "estudo"
    write_example_subject(own.project)
    with chdir(own.project):
        own.first = own.cli("tabulate", "meus_leitos", "--measures", "leitos_por_mil", "--fetch", "--json")
    own.load("cnes_leitos")
    return own


@pytest.fixture
def ask(own, monkeypatch):
    monkeypatch.chdir(own.project)
    return lambda *words, **named: sus.tabulate("meus_leitos", *words, **named, target=own.data)


def test_fetch_brings_the_last_month_of_the_dataset_that_the_subject_names(own):
    assert own.first.code == 0, own.first.text
    assert "events: cnes_leitos, 1 scope" in own.first.err


def test_a_stock_is_its_periods_last_month_in_every_cell_and_total(ask):
    table = ask("tipo", "ano", "leitos,leitos_privados", ufs="AC")
    last = {2018: 12, 2019: 3}
    for cell in table.cells:
        (kind,) = (code for code, name in KINDS.items() if name == cell["tipo"])
        wanted = {"uf": "AC", "ano": cell["ano"], "mes": last[cell["ano"]], "TP_LEITO": kind}
        assert (cell["leitos"], cell["leitos_privados"]) == (beds(**wanted), beds(**wanted) - beds("QT_SUS", **wanted))
    totals = table.to_dict()
    assert [each["leitos"] for each in totals["column_totals"]] == [
        beds(uf="AC", ano=y, mes=m) for y, m in last.items()
    ]
    assert [each["leitos"] for each in totals["row_totals"]] == [c["leitos"] for c in table.cells if c["ano"] == 2019]
    assert table.total["leitos"] == beds(uf="AC", ano=2019, mes=3)
    assert any("não se soma no tempo" in note for note in table.notes)


def test_a_stock_by_month_shows_each_month(ask):
    table = ask("mes", ufs="AC", years=2019)
    assert [cell["leitos"] for cell in table.cells] == [beds(uf="AC", ano=2019, mes=month) for month in (1, 2, 3)]
    assert ask(ufs="AC", years=2019, months="1-2").total["leitos"] == beds(uf="AC", ano=2019, mes=2)


def test_a_state_without_the_last_month_is_blank_and_the_total_is_incomplete(ask):
    table = ask("uf", ufs="AC,RR", years=2019)
    assert [(cell["uf"], cell["leitos"]) for cell in table.cells] == [("AC", beds(ano=2019, mes=3)), ("RR", None)]
    assert not table.total["completo"] and any("Faltam os arquivos de RR" in note for note in table.notes)


def test_a_distinct_count_is_counted_again_in_its_total(ask):
    table = ask("tipo", measures="hospitais", ufs="AC", years=2019)
    march = rows(ano=2019, mes=3)
    assert [cell["hospitais"] for cell in table.cells] == [
        sum(row["TP_LEITO"] == kind for row in march) for kind in KINDS
    ]
    assert table.total["hospitais"] == len({row["CNES"] for row in march}) < len(march)


def test_a_stock_divides_by_the_whole_population_of_its_year(ask, lake):
    people = lake.population[2019]
    for cell in ask("municipio", "tipo", "leitos_por_mil", where="municipio=120040,120020", ufs="AC").to_dict()[
        "row_totals"
    ]:
        town = cell["municipio"]
        residents = sum(int(n) for code, n in zip(people["COD_MUN"], people["POP"], strict=True) if code[:6] == town)
        assert cell["leitos_por_mil"] == pytest.approx(1000 * beds(ano=2019, mes=3, CODUFMUN=town) / residents)


def test_the_dataset_of_a_register_is_a_stock_too(own):
    table = sus.tabulate("cnes_leitos", "ano", None, "soma_qt_exist,registros", ufs="AC", target=own.data)
    assert [(cell["soma_qt_exist"], cell["registros"]) for cell in table.cells] == [
        (beds(ano=year, mes=month), len(rows(ano=year, mes=month))) for year, month in ((2018, 12), (2019, 3))
    ]
    assert not any("Faltam" in note and "de AC" in note for note in table.notes)


def test_a_column_of_its_dataset_works_beside_its_measures(ask):
    (cell,) = ask("cnes_leitos.codleito", ufs="AC").cells
    assert (cell["cnes_leitos.codleito_rotulo"], cell["leitos"]) == ("Cirurgia geral", beds(ano=2019, mes=3))


def test_search_and_the_explorer_have_it(own, ask):
    hit = sus.search("leitos fora do SUS", kind="measure", target=own.data)[0]
    assert hit.name == "leitos_privados" and "tabulate meus_leitos" in hit.usage
    with serving(own.data) as server, httpx.Client(base_url=server.address, timeout=120, trust_env=False) as client:
        assert "Leitos hospitalares" in client.get("/tabela").text
        page = client.get("/tabela?assunto=meus_leitos&linha=tipo&conteudo=leitos&uf=AC").text
    assert "Obstétrico" in page and f">{beds(ano=2019, mes=3):,}†<".replace(",", ".") in page


@pytest.fixture
def edited(own, tmp_path, monkeypatch):
    """A copy of the lake, and a project whose subject has these changes."""

    def edited(*changes):
        copy = Workspace(tmp_path)
        shutil.copytree(own.places.lake, copy.places.lake)
        assert "nothing called 'meus_leitos'" in copy.cli("tabulate", "meus_leitos").err
        files = sorted(write_example_subject(tmp_path).parent.iterdir())
        for old, new in changes:
            file = next(each for each in files if old in each.read_text(encoding="utf-8"))
            file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
        monkeypatch.chdir(tmp_path)
        return copy

    return edited


def test_an_edit_shows_in_the_next_question_and_its_condition_keeps_the_filters(edited):
    doubled = ("coded.existentes,", "2 * coded.existentes as existentes,")
    copy = edited(
        doubled, ("over_time: last", "over_time: last\n        where: tipo = 'Clínico' or tipo = 'Cirúrgico'")
    )
    found = sus.tabulate("meus_leitos", where="municipio=120020", target=copy.data).total["leitos"]
    assert found == 2 * sum(beds(ano=2019, mes=3, CODUFMUN="120020", TP_LEITO=kind) for kind in "12")
    assert sus.export("marts.meus_leitos", copy.folder / "a.csv", ufs="RR", target=copy.data).rows == len(rows(uf="RR"))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("coded.cnes,", "coded.nada as cnes,", "int_meus_leitos.sql: Binder Error"),
        ("    coded._mes as mes,\n", "", "int_meus_leitos.sql: it gives no column 'mes'"),
        ("coded._mes as", "coded._mes::varchar as", "must be a whole number"),
        ("coded._uf as", "left(coded.municipio, 2) as", "a state's two letters"),
        ("coded._uf as", "null::varchar as", "a state's two letters"),
        ('{{ suslake.municipality_code("coded.municipio") }}', "coded.municipio || '1'", "no code of six digits"),
        ("existentes: {type: bigint}", "existentes: {}", "which is text"),
        (", do_sus: qt_sus", "", "no dataset gives the input 'do_sus'"),
        ("subject: populacao", "subject: nada", "there is no subject 'nada'"),
    ],
)
@pytest.mark.sampled(2)
def test_a_slip_stops_its_own_subject_and_no_other(edited, old, new, said):
    copy = edited((old, new))
    refused = copy.cli("tabulate", "meus_leitos")
    assert refused.code == 2 and said in refused.err, refused.text
    assert copy.cli("tabulate", "obitos", "--ufs", "AC").code == 0


def test_a_lookup_that_repeats_a_code_is_refused(edited):
    lookup = ("        related:", "        lookups: {grupos: {model: grupos, key: coded.tipo}}\n        related:")
    column = ("    columns:", "    columns:\n      - {name: grupo, config: {meta: {title: Grupo, lookup: grupos}}}")
    copy = edited(lookup, column)
    assert "run: suslake dbt build" in copy.cli("tabulate", "meus_leitos").err
    copy.write("create table grupos as select 'Clínico' as codigo, 'A' as grupo")
    cells = sus.tabulate("meus_leitos", "grupo", ufs="AC", target=copy.data).cells
    assert cells[0]["leitos"] == beds(ano=2019, mes=3, TP_LEITO="2")
    copy.write("insert into grupos values ('Clínico', 'B')")
    assert "has the codigo Clínico twice" in copy.cli("tabulate", "meus_leitos", "--rows", "grupo").err


def test_a_personal_column_may_be_counted_and_not_shown_under_any_name(edited):
    titled = ("{name: cnes, description", "{name: cnes, config: {meta: {title: Código}}, description")
    copy = edited(("cnes: cnes,", "cnes: cpf_cnpj,"), titled)
    assert copy.cli("tabulate", "meus_leitos", "--measures", "hospitais", "--rows", "tipo").code == 0
    for words in (("--rows", "cnes"), ("--where", "cnes=1")):
        assert "cnes_leitos.cpf_cnpj, which may identify people" in copy.cli("tabulate", "meus_leitos", *words).err
    assert copy.cli("tabulate", "meus_leitos", "--rows", "cnes", "--include-personal").code == 0


@pytest.mark.dbt
@pytest.mark.long
def test_the_manuals_dbt_examples_and_the_subject_build_in_a_new_project(own, tmp_path, monkeypatch):
    """The lake starts with no marts, and dbt makes them all."""
    lake, project = Workspace(tmp_path, source=own.source), tmp_path / "estudo"
    shutil.copytree(own.places.lake, lake.places.lake)
    made_in_process = dict(lake.query("select view_name, comment from duckdb_views() where comment like 'suslake %'"))
    lake.write("drop schema marts cascade; drop schema intermediate cascade; drop schema reference cascade")
    lake.write("drop schema formulas cascade; drop view meus_leitos; drop view int_meus_leitos")
    assert lake.cli("init", project).code == 0
    write_example_subject(project)
    examples = {
        page.name: blocks
        for page in (CHECKOUT / "docs").glob("*.md")
        if (blocks := [each for each in code_blocks(page.name, "sql") if "{{" in each])
    }
    assert examples.keys() == {"indicators.md", "measures.md", "own-datasets.md", "subjects.md", "tables.md"}
    ((by_words,), (by_sql,), (publishing,), (by_id,)) = (
        examples[f"{page}.md"] for page in ("tables", "measures", "own-datasets", "indicators")
    )
    models = {"dcnt": by_words, "taxas": by_sql, "meu_caso": publishing, "infarto": by_id}
    models["perinatal"] = "{{ suslake.tabulate('MS:fet.2', 'ano') }}"
    models["sexos"] = "{{ suslake.tabulate('sim_obitos', 'sexo', where='uf=AC') }}"
    write_example_indicator(project)
    models["oferta"] = "{{ suslake.tabulate('meus_leitos', 'uf', measures='leitos_por_mil', where='uf=Acre') }}"
    for name, sql in models.items():
        (project / "models" / f"{name}.sql").write_text(sql)
    (tmp_path / "CASOAC20.dbc").write_bytes(dbc_bytes({"MUNIC": ["120040"] * 3}))
    described = project / "models" / "meu_caso.yml"
    assert lake.cli("datasets", "scaffold", tmp_path / "CASOAC20.dbc", "--output", described).code == 0
    assert lake.cli("fetch", "--dataset-file", described, "--source", tmp_path).code == 0

    built = lake.dbt("build", cwd=project)
    assert built.code == 0 and "Deprecat" not in built.text, built.text
    monkeypatch.chdir(project)
    stamps = dict(lake.query("select view_name, comment from duckdb_views() where comment like 'suslake %'"))
    assert len(made_in_process) > 25 and made_in_process.items() <= stamps.items()
    assert lake.counts("meu_caso") == {"AC 2020": 3}
    words = {"rows": "municipio,ano", "measures": "taxa_padronizada", "where": {"causa": "dcnt"}, "target": lake.data}
    assert [rate for (rate,) in lake.query("select taxa_padronizada from dcnt") if rate] == pytest.approx(
        [cell["taxa_padronizada"] for cell in sus.tabulate("obitos", **words).cells if cell["taxa_padronizada"]]
    )
    deaths = sus.tabulate("obitos", where=["idade=30-69", "cid=I2", "sexo=M,F"], target=lake.data).total["obitos"]
    assert lake.value("select sum(obitos) from taxas where sexo is not null") == deaths > 0
    rate = sus.tabulate("meus_leitos", measures="leitos_por_mil", ufs="AC", target=lake.data).total["leitos_por_mil"]
    assert lake.value("select leitos_por_mil from oferta") == pytest.approx(rate)
    cells = sus.tabulate("pms:1.2", "regiao_saude,ano", target=lake.data).cells
    assert [rate for (rate,) in lake.query("select valor from infarto") if rate] == pytest.approx(
        [cell["valor"] for cell in cells if cell["valor"]]
    )
    assert any(cell["valor"] for cell in cells)

    again = lake.dbt("run", "--select", "meus_leitos", "oferta", cwd=project)
    assert again.code == 0, again.text

    monkeypatch.delenv("DBT_TARGET_PATH")
    assert lake.cli("docs", "--output", tmp_path / "site.html").code == 0
    site = json.loads((project / "target" / "manifest.json").read_text(encoding="utf-8"))
    parents = {
        node.rpartition(".")[2]: {each.rpartition(".")[2] for each in found}
        for node, found in site["parent_map"].items()
    }
    assert {"obitos", "populacao", "populacao_padrao"} <= parents["dcnt"] and "sim_obitos" in parents["sexos"]
    assert lake.value("select sum(registros) from sexos") == lake.value(
        "select count(*) from sim_obitos where _uf = 'AC'"
    )
    assert parents["int_meus_leitos"] == {"cnes_leitos"}
    assert parents["meus_leitos"] == {"int_meus_leitos", "municipios", "ufs"}
    assert {"meus_leitos", "populacao"} <= parents["oferta"] and "nascimentos" not in parents["dcnt"]
    assert {"obitos", "obitos_fetais", "nascimentos", "sim_obitos_infantis"} <= parents["perinatal"]
    assert parents["pms_1_2"] == {"obitos", "populacao"} <= parents["infarto"]
    cards = {each["label"].split()[0]: each["description"] for each in site["exposures"].values()}
    assert all(card.numerator[:15] in cards[card.id] for card in sus.indicators())
    marts = [node for node in site["nodes"].values() if node["resource_type"] == "model" and node["schema"] == "marts"]
    assert len(marts) == 32
    for node in (*marts, site["nodes"]["model.my_lake.meus_leitos"]):
        shown = [name for name, column in node["columns"].items() if column["description"]]
        assert shown == [row[0] for row in lake.query(f"describe {node['schema']}.{node['name']}")], node["name"]
