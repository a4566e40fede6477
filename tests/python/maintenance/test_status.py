from itertools import product

import pytest
from support.ftp_server import FtpServer

from loaders.cli.grid import grid_lines
from loaders.core.scope import UF_CODES
from loaders.formats import decoder_name
from loaders.reports.status import Cell

pytestmark = pytest.mark.xdist_group("maintenance")


def states(report):
    return {f"{cell['uf']} {cell['ano']}": cell["state"] for cell in report["datasets"][0]["scopes"]}


def test_every_state_and_finding_shows(loaded):
    loaded.put("AC", 2020, release="prelim")
    loaded.put("RR", 2020, content=b"not a table")
    withdrawn = loaded.put("AC", 2021)
    loaded.load("sim_obitos", code=1)
    loaded.load("sim_obitos", "--ufs", "AC", "--year", "2019", "--policy", "append")
    withdrawn.unlink()
    loaded.put("RR", 2019, seed=1)
    loaded.put("RR", 2021)
    loaded.put("AC", 2022)
    loaded.put("RR", 2022, content=b"not a table either")
    loaded.cli("fetch", "sim_obitos", "--year", "2022")

    result = loaded.cli("status", "sim_obitos")
    assert result.code == 0
    assert result.out.splitlines()[1:4] == [
        "    2019 2020 2021 2022",
        "AC     F    P    W    S",
        "RR     O    R    .    R",
    ]
    checked = loaded.cli("status", "sim_obitos", "--json", "--check")
    assert checked.code == 1
    assert {(each["kind"], each["scope"]) for each in checked.json["datasets"][0]["findings"]} == {
        ("published_twice", "AC 2019"),
        ("outdated", "RR 2019"),
        ("failure", "RR 2020"),
        ("withdrawn", "AC 2021"),
        ("waiting", "AC 2022"),
        ("failure", "RR 2022"),
    }
    assert loaded.counts()["AC 2021"] == 5
    narrowed = loaded.cli("status", "sim_obitos", "--uf", "ac", "--year", "2020", "--json", "--check")
    assert (narrowed.code, states(narrowed.json)) == (0, {"AC 2020": "preliminary"})


def test_the_source_is_asked_only_when_named_and_given_up_at_once(loaded):
    with FtpServer(loaded.files) as server:
        loaded.source = ""
        loaded.put("AC", 2020)
        named = ("status", "sim_obitos", "--source", server.address)
        assert states(loaded.cli(*named, "--json").json)["AC 2020"] == "missing"

        loaded.put("AC", 2021)
        commands = len(server.commands)
        for words in (("status", "sim_obitos"), (*named, "--offline")):
            report = loaded.cli(*words, "--json").json
            assert report["datasets"][0]["listing"] == "kept"
            assert set(states(report)) == {"AC 2019", "RR 2019", "AC 2020"}
        assert len(server.commands) == commands

        server.fail_login(times=99)
        connections = server.connections
        result = loaded.cli("status", "--source", server.address)
        assert server.connections == connections + 1
    assert result.code == 0
    assert "could not be listed" in result.out
    assert "kept listing" in result.out


def test_it_reports_before_there_is_a_lake(workspace):
    result = workspace.cli("status", "--check")
    assert result.code == 0
    assert "no lake yet" in result.out
    assert f"Decoder: {decoder_name()}" in result.out
    assert not workspace.data.exists()

    workspace.put("AC", 2019)
    workspace.cli("fetch", "sim_obitos")
    assert states(workspace.cli("status", "--json").json) == {"AC 2019": "waiting"}
    assert workspace.cli("status", "sim_obito").code == 2
    assert not workspace.places.catalog.exists()


@pytest.mark.parametrize("months", [[None], range(1, 13)])
def test_the_whole_country_fits_a_terminal(months):
    cells = [Cell(*scope, "outdated", 1) for scope in product(UF_CODES, range(1996, 2026), months)]
    lines = list(grid_lines(cells))
    assert max(map(len, lines)) <= 100
    assert sum(line[4:].count("O") for line in lines if line[:2] in UF_CODES) == len(cells)
