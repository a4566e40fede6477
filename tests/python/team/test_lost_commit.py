"""The connection to PostgreSQL is really cut, on either side of COMMIT."""

import pytest
from support.catalog_relay import commit_cut
from support.services import secrets, workspace_on

from loaders import Lake

pytestmark = [pytest.mark.services, pytest.mark.xdist_group("lost_commit")]


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    lake = workspace_on("s3", tmp_path_factory.mktemp("lost"))
    lake.put("AC", 2019)
    lake.put("AL", 2019)
    lake.load("sim_obitos")
    return lake


def state(lake, uf):
    """Rows read from the files, and not from the catalog's counts, and active publications."""
    return lake.query(f"""
        select count(dtobito || 'x'), (select count(*) from manifest.publications where active and uf = '{uf}')
        from sim_obitos where _uf = '{uf}'
    """)[0]


@pytest.mark.parametrize(("when", "uf"), [("before", "AM"), ("after", "AP")])
def test_an_append_is_published_once(lake, when, uf):
    lake.put(uf, 2019, rows=7)
    lake.cli("fetch", "sim_obitos", "--ufs", uf, "--policy", "append")
    with commit_cut(lake, when, "sim_obitos, run"):
        lake.publish()
    assert state(lake, uf) == (7, 1)
    assert not list(lake.places.staging.glob("*/*/manifest.json"))


def test_a_compaction_keeps_its_files(lake):
    lake.put("BA", 2019)
    lake.load("sim_obitos", "--ufs", "BA")
    with commit_cut(lake, "after", ""), lake.activated(), Lake() as handle:
        [result] = handle.optimize("sim_obitos")
    assert result["files_after"] < result["files_before"]
    assert state(lake, "BA") == (5, 1)


@pytest.mark.dbt
def test_when_the_server_stays_away_the_import_says_so_and_the_next_one_settles_it(lake):
    lake.put("AC", 2019, rows=9, seed=1)
    command = ("import", "sim_obitos", "--ufs", "AC", "--policy", "append")
    with commit_cut(lake, "after", "sim_obitos, run", stay_down=True):
        cut = lake.cli(*command, "--json")
    assert (cut.code, cut.json["unresolved"]) == (1, [0]), cut.text
    assert not any(secret in cut.text for secret in secrets())

    again = lake.cli(*command)
    assert again.code == 0, again.text
    assert state(lake, "AC") == (5 + 9, 2)
