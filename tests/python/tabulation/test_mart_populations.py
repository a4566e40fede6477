"""Which population a mart of rates reads and divides by, where a year may borrow an earlier one."""

import json

import pytest

MARTS = ("mortalidade_geral", "mortalidade_geral_brasil", "indicadores_por_municipio")
# The deaths of 2020 are preliminary, and that year has no population.
POPULATION_YEAR = {2018: 2018, 2019: 2019, 2020: 2019}


def rows_scanned(node, table):
    if node.get("extra_info", {}).get("Table") == table:
        yield node["operator_cardinality"]
    for child in node["children"]:
        yield from rows_scanned(child, table)


@pytest.mark.parametrize("year", [2018, 2020])
@pytest.mark.parametrize("mart", MARTS)
def test_one_year_of_a_mart_reads_one_year_of_the_population(lake, mart, year):
    ((_, plan),) = lake.query(f"explain (analyze, format json) from marts.{mart} where ano = {year}")
    one_year = len(lake.population[POPULATION_YEAR[year]]["POP"])
    assert set(rows_scanned(json.loads(plan), "ibge_populacao_idade_sexo")) == {one_year}


def test_a_population_that_two_years_share_counts_once_in_each(lake):
    def people(year):
        columns = lake.population[year]
        return sum(int(n) for town, n in zip(columns["COD_MUN"], columns["POP"], strict=True) if town.startswith("12"))

    query = "select ano, populacao from marts.mortalidade_geral where uf = 'AC' and "
    assert dict(lake.query(f"{query} ano >= 2018")) == {year: people(own) for year, own in POPULATION_YEAR.items()}
    assert lake.query(f"{query} ano = 2020") == [(2020, people(2019))]


def test_brazil_names_a_state_that_its_rate_leaves_out_for_lack_of_a_population(copy):
    query = "select obitos > 0, taxa_bruta > 0, 'AC' in ufs_faltantes, 'RR' in ufs_faltantes"
    query += " from marts.mortalidade_geral_brasil where ano = 2020"
    make_final = "update manifest.publications set release = 'final' where dataset = 'sim_obitos' and uf = "
    assert copy.query(query) == [(True, True, False, False)]
    copy.write(f"{make_final} 'RR'")
    assert copy.query(query) == [(True, True, False, True)]
    copy.write(f"{make_final} 'AC'")
    assert copy.query(query) == [(True, None, False, False)]
