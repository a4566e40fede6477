"""`suslake mcp`, through the official SDK's client. All rows are made up."""

import asyncio
import os
import sys

import pytest
from mcp import Client, StdioServerParameters
from support.bundles import unchanged

RATES = {"subject": "obitos", "rows": ["municipio"], "measures": ["taxa_bruta"], "ufs": ["AC", "RR"], "years": 2018}
ASKED = {
    "search": ("search", {"words": "mortalidade infantil"}),
    "search of a column": ("search", {"words": "crm do médico"}),
    "card": ("indicator", {"words": "ripsa:MRT.1.01"}),
    "words": ("describe", {"subject": "obitos"}),
    "crossed": ("tabulate", {"subject": "obitos", "rows": ["capitulo_cid10"], "column": "sexo", "years": 2019}),
    "rates": ("tabulate", RATES),
    "indicator": ("tabulate", {"subject": "ripsa:MRT.1.01", "ufs": ["AC"], "years": "2019"}),
}
REFUSED = {
    "a dataset": {"subject": "sim_obitos", "rows": ["dtnasc"]},
    "a view": {"subject": "marts.obitos"},
    "a personal column": {"subject": "obitos", "rows": ["sim_obitos.crm"]},
    "one as a filter": {"subject": "obitos", "where": ["sim_obitos.crm=1"]},
    "a raw column": {"subject": "internacoes", "rows": ["sih_aih_reduzida.n_aih"]},
    "one to compare by": {"subject": "obitos", "compare": "sim_obitos.dtnasc=2000-01-01"},
    "a day": {"subject": "obitos", "rows": ["data_obito", "cid10"]},
    "one day": {"subject": "obitos", "where": ["data_obito=15/01/2019"]},
    "four dimensions": {"subject": "obitos", "rows": ["sexo,cid10,municipio,idade"]},
    "a list of people": {"subject": "obitos", "rows": ["idade", "cid"], "column": "raca_cor", "years": 2020},
    "an unknown argument": {"subject": "obitos", "year": 2019},
    "SQL": {"subject": "obitos", "where": ["sexo=F'; drop table sim_obitos; --"]},
    "a slip": {"subject": "obitos", "measures": ["taxa"]},
}


@pytest.fixture(scope="module")
def heard(lake):
    """One conversation, since the server takes seconds to start."""

    async def talk():
        words = ["-m", "loaders", "mcp", "--dir", str(lake.data), "--suppress", "3"]
        async with Client(StdioServerParameters(command=sys.executable, args=words, env=dict(os.environ))) as client:
            calls = ASKED | {name: ("tabulate", each) for name, each in REFUSED.items()}
            answers = {name: await client.call_tool(*call) for name, call in calls.items()}
            return answers | {"tools": (await client.list_tools()).tools}

    with unchanged(lake.places.lake / "parquet"):
        return asyncio.run(talk())


def test_its_tools_only_read_and_none_takes_sql_or_a_file(heard):
    assert {each.name: each.annotations.read_only_hint for each in heard["tools"]} == dict.fromkeys(
        ("search", "indicator", "describe", "tabulate"), True
    )
    taken = {name for each in heard["tools"] for name in each.input_schema["properties"]}
    assert not taken & {"sql", "def_file", "output", "fetch", "include_personal", "suppress", "self"}


def test_search_leads_to_a_card_and_to_its_figure(heard, ask):
    assert {"mortalidade_infantil", "ripsa:MRT.1.01"} <= {
        each["name"] for each in heard["search"].structured_content["hits"]
    }
    assert "crm" not in str(heard["search of a column"].structured_content)
    (card,) = heard["card"].structured_content["cards"]
    assert (card["denominator"], card["basis"]) == ("Nascidos vivos", "third_party")
    assert (
        heard["indicator"].structured_content["total"] == ask("ripsa:MRT.1.01", ufs="AC", years=2019, suppress=3).total
    )
    described = heard["words"].structured_content
    assert described["loaded"]["RR"] == [2019, 2020]
    assert {each["name"] for each in described["words"]} & {"taxa_bruta", "data_obito"} == {"taxa_bruta"}


def test_a_table_comes_with_its_marks_notes_and_citation(heard, ask):
    answer, table = heard["rates"].structured_content, ask(**RATES, suppress=3)
    assert (answer["cells"], answer["notes"], answer["text"]) == (table.cells, table.notes, repr(table))
    assert "†" in answer["text"] and "Acre" in answer["total"]["taxa_bruta_ressalva"]
    assert len(heard["crossed"].structured_content["cells"]) > 8
    assert answer["citation"] and all(each in table.citation for each in answer["citation"])


@pytest.mark.parametrize("name", REFUSED)
def test_what_could_show_a_record_is_refused_with_the_reason(heard, name):
    (said,) = heard[name].content
    assert heard[name].is_error and len(said.text.removeprefix("Error executing tool tabulate: ")) > 40, said.text
