"""Made-up lakes for the tables' tests: a small one that a question brings into being, and some of every subject."""

import os
import random
import shutil
from datetime import date, timedelta

import pytest
from support.converting import zipped
from support.kept_open import kept_open
from support.made_up import YEARS, files_of
from support.official import TOWNS, draw_population, put_file, put_territory
from support.workspace import Workspace

import loaders as sus
from loaders import REGISTRY
from loaders.semantic.loading import subjects
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes

CAUSES = ("I200", "I219", "I259", "I64", "C349", "X700", "X954", "R99", "O150")
AGES = (
    "105",
    "206",
    "215",
    "303",
    "400",
    "401",
    "404",
    "405",
    "417",
    "430",
    "444",
    "469",
    "470",
    "480",
    "485",
    "503",
    "999",
)
# RR lacks 2018, has no deaths in 2020, and there is no population for 2020.
DEATHS = {("AC", 2018): 300, ("AC", 2019): 400, ("AC", 2020): 50, ("RR", 2019): 200, ("RR", 2020): 0}
SEEDS = int(os.environ.get("SUSLAKE_TEST_SEEDS", "1"))
BIRTHS = {("AC", 2019): 500, ("RR", 2019): 300, ("RR", 2018): 100}


def draw_records(uf, year, rows, field):
    draw = random.Random(f"{uf} {year} {field}")
    state = {"AC": "12", "RR": "14"}[uf]
    towns = [code for code, (*_, since) in TOWNS.items() if code[:2] == state and int(since) <= year]
    return {
        field: [f"15{draw.randint(1, 12):02}{year}" for _ in range(rows)],
        "CODMUNRES": draw.choices([*towns * 5, f"{state}0000"], k=rows),
        "SEXO": draw.choices("1111222220", k=rows),
        "RACACOR": draw.choices(["1", "2", "4", ""], k=rows),
    } | (
        {
            "IDADE": draw.choices(AGES, k=rows),
            "CAUSABAS": draw.choices(CAUSES, k=rows),
            "TIPOBITO": draw.choices("1" + "2" * 19, k=rows),
        }
        if field == "DTOBITO"
        else {}
    )


def notifications(year, **columns):
    rows = len(next(iter(columns.values())))
    form = {"DT_NOTIFIC": f"{year}0105", "DT_SIN_PRI": f"{year}0101", "NU_ANO": str(year), "ID_MN_RESI": "120040"}
    return dbc_bytes({name: [value] * rows for name, value in form.items()} | columns)


@pytest.fixture(scope="session")
def lake(tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("tables"))
    lake.deaths = {scope: draw_records(*scope, rows, "DTOBITO") for scope, rows in DEATHS.items()}
    lake.population = {year: draw_population(year) for year in (2018, 2019)}
    for (uf, year), columns in lake.deaths.items():
        lake.put(uf, year, rows=DEATHS[uf, year], release="prelim" if year == 2020 else "final", **columns)
    for (uf, year), rows in BIRTHS.items():
        lake.put(uf, year, dataset="sinasc_nascidos_vivos", rows=rows, **draw_records(uf, year, rows, "DTNASC"))
    for year, columns in lake.population.items():
        put_file(lake, "ibge_populacao_idade_sexo", f"POPSBR{year % 100}.zip", zipped({"pop.dbf": dbf_bytes(columns)}))
    put_territory(lake)
    old = {"MUNIRES": ["1200401"] * 2, "DATAOBITO": ["850100"] * 2, "CAUSABAS": ["410"] * 2, "IDADE": ["450"] * 2}
    put_file(lake, "sim_obitos_cid9", "DORAC85.dbc", dbc_bytes(old))
    lake.put(
        "AC", 2019, 1, rows=4, IDENT=list("1115"), MUNIC_RES=["120040", "120020", "140010", "120040"], CEP=["1"] * 4
    )
    zika = {"CLASSI_FIN": list("11282"), "EVOLUCAO": list("12111"), "NDUPLIC_N": ["", "", "", "", "2"]}
    put_file(lake, "sinan_zika", "ZIKABR19.dbc", notifications(2019, ID_AGRAVO=["A928"] * 5, **zika))
    put_file(lake, "sinan_sifilis_gestante", "SIFGBR19.dbc", notifications(2019, ID_AGRAVO=["O981"] * 2))
    put_file(lake, "sinan_violencia", "VIOLBR19.dbc", notifications(2019, ID_AGRAVO=["Y09"] * 3))

    lake.load("sim_obitos", "--ufs", "AC", "--year", "2018")
    assert lake.cli("cite", "--pin", "antes").code == 0
    lake.first = lake.cli(
        *(
            "tabulate",
            "obitos",
            "--measures",
            "taxa_bruta",
            "--where",
            "municipio=rio branco",
            "--year",
            "2019",
            "--fetch",
            "--json",
        )
    )
    lake.first_held = lake.query("select dataset, uf, ano from manifest.publications order by all")
    lake.load("sim_obitos", "sim_obitos_cid9", "sinasc_nascidos_vivos", "sih_aih_reduzida", "ibge_populacao_idade_sexo")
    lake.load("sinan_zika", "sinan_sifilis_gestante", "sinan_violencia")
    with kept_open(lake):
        yield lake


@pytest.fixture(scope="session")
def ask(lake):
    return lambda *words, **named: sus.tabulate(*words, **named, target=lake.data)


@pytest.fixture
def copy(lake, tmp_path):
    copy = Workspace(tmp_path)
    shutil.copytree(lake.places.lake, copy.places.lake)
    return copy


@pytest.fixture(scope="session")
def made_up_files():
    return [file for subject in subjects() if not subject.is_population for file in files_of(subject, YEARS)]


def loaded(lake, population_years):
    put_territory(lake)
    for year in population_years:
        people = zipped({"pop.dbf": dbf_bytes(draw_population(year))})
        put_file(lake, "ibge_populacao_idade_sexo", f"POPSBR{year % 100}.zip", people)
    lake.load("--all")
    return lake


@pytest.fixture(scope="session")
def complete(made_up_files, tmp_path_factory):
    lake = Workspace(tmp_path_factory.mktemp("complete"))
    for file in made_up_files:
        file.write(lake.files)
    with kept_open(loaded(lake, YEARS)):
        yield lake


@pytest.fixture(scope="session", params=range(SEEDS))
def thinned(request, made_up_files, tmp_path_factory):
    """It lacks some states, months and populations, and has some years only as far as an early edition had them."""
    lake, draw = Workspace(tmp_path_factory.mktemp("thinned")), random.Random(request.param)
    for file in made_up_files:
        chance = draw.random()
        if chance < (0.04 if file.scope.mes else 0.15):
            continue
        dataset = REGISTRY[file.dataset]
        if chance < 0.6 and file.scope.ano == YEARS[-1] and (dataset.prelim_dir or dataset.origin == "portal"):
            until = date(YEARS[-1], draw.randint(3, 10), 1) - timedelta(1)
            is_weekly = file.dataset.startswith(("sinan", "sivep"))
            until -= timedelta((until.weekday() + 2) % 7 * is_weekly)  # weeks end on Saturdays
            thin = [
                at for at, day in enumerate(file.days) if draw.random() < (0.15 if (day - until).days < 7 else 0.001)
            ]
            file.write(lake.files, until, set(thin))
        else:
            file.write(lake.files)
    lake.draw = draw
    with kept_open(loaded(lake, draw.sample(YEARS, 2))):
        yield lake


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "tabulation" and item.path.name not in ("test_tabwin.py", "test_suppression.py"):
            item.add_marker(pytest.mark.xdist_group("tables" if "complete" not in item.fixturenames else "thinned"))
