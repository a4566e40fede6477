"""What `fetch` chooses, refuses and spares."""

import errno
import struct

import pytest
from support.ftp_server import FtpServer
from support.http_server import HttpServer

from loaders import ScopeKey
from loaders.core.filters import Filters
from loaders.staging.packages import Staging
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes
from loaders.synthetic.samples import births, deaths


@pytest.fixture
def server(workspace):
    with FtpServer(workspace.files) as running:
        workspace.source = running.address
        yield running


def outcomes(result):
    return {str(ScopeKey(o["uf"], o["ano"], o["mes"])): o for o in result.json["outcomes"]}


@pytest.mark.parametrize("typed", [["rr,ac"], ["RR", "AC"], ["ac; rr,"], ["12", "14"], ["AC RR"]])
def test_states_as_people_type_them(typed):
    assert Filters.parse(ufs=typed).ufs == ("AC", "RR")


@pytest.mark.parametrize(
    "typed", ["2015-2017", "2015 – 2017", "2015..2016,2017", [2015, "2016", 2017], range(2015, 2018)]
)
def test_years_as_people_type_them(typed):
    assert Filters.parse(years=typed).years == (2015, 2016, 2017)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--year", "19"], "four-digit year"),
        (["--year", "2019-2015"], "Write 2015-2019"),
        (["--year", "1-99999999999"], "not a year"),
        (["--ufs", "XX"], "not a state"),
        (["--ufs", ""], "filter is empty"),
        (["--months", "13"], "not a month"),
        (["--policy", "overwrite"], "Unknown policy"),
        (["--max-inflight-bytes", "10"], "must be at least"),
        (["--max-payload-bytes", "0"], "positive"),
        (["--all"], "not both"),
        (["--source", "no such folder"], "no such folder"),
    ],
)
def test_wrong_usage_exits_2(workspace, flags, message):
    result = workspace.cli("fetch", "sim_obitos", *flags)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_a_dry_run_shows_the_size_and_touches_nothing(workspace):
    size = sum(workspace.put("AC", 2020, month).stat().st_size for month in (1, 2))
    workspace.put("AC", 2021, 1)
    result = workspace.cli("import", "sih_aih_reduzida", "--year", 2020, "--ufs", "ac,rr", "--dry-run", "--json")
    assert sum(o["source_bytes"] for o in outcomes(result).values()) == size
    assert "does not list RR 2020" in result.err
    assert not workspace.data.exists()


def test_filters_that_match_nothing_fail_and_say_what_there_is(workspace):
    workspace.put("AC", 2019)
    result = workspace.cli("fetch", "sim_obitos", "--year", 2001)
    assert result.code == 1
    assert "The source has 2019" in result.err


def test_a_bare_fetch_takes_the_declared_selection(workspace, monkeypatch):
    for year in (2018, 2019):
        workspace.put("AC", year)
    project, entries = workspace.folder / "dbt_project.yml", "[{dataset: sim_obitos, years: 2018}]"
    monkeypatch.chdir(workspace.folder)
    project.write_text(f"vars: {{selection: {entries}}}")
    refused = workspace.cli("fetch")
    assert refused.code == 2 and "line 1: suslake reads 'suslake_selection'" in refused.err
    project.write_text(f"vars: {{suslake_selection: {entries}}}")
    assert list(outcomes(workspace.cli("fetch", "--json"))) == ["AC 2018"]


@pytest.mark.dbt
def test_bad_files_are_refused_with_their_cause_beside_good_ones(workspace, server):
    good = dbc_bytes(deaths(ScopeKey("AL", 2019), 300))
    crc_at = struct.unpack_from("<H", good, 8)[0]
    bad = {
        "AL": (good[:crc_at] + bytes([good[crc_at] ^ 1]) + good[crc_at + 1 :], "corrupt_file", "CRC"),
        "AM": (good[:-200], "corrupt_file", "DOAM2019.dbc"),
        "AP": (dbc_bytes(births(ScopeKey("AP", 2019), 5)), "wrong_dataset", "dtobito"),
        "BA": (good, "wrong_scope", "AL"),
        "CE": (b"<!DOCTYPE html><html><body>404</body></html>", "not_a_table", "HTML"),
        "DF": (b"", "not_a_table", "empty"),
    }
    for uf, (content, _, _) in bad.items():
        workspace.put(uf, 2019, content=content)
    workspace.put("AC", 2019, rows=10, CODMUNRES=["120040"] * 9 + ["140010"])
    workspace.put("RO", 2019, rows=0)
    workspace.put("RR", 2019, content=dbf_bytes(deaths(ScopeKey("RR", 2019), 3)))

    result = workspace.cli("import", "sim_obitos", "--run-id", "mixed")

    assert result.code == 1
    assert workspace.counts() == {"AC 2019": 10, "RR 2019": 3}
    assert workspace.query("select uf, rows, stray_rows from manifest.publications order by 1") == [
        ("AC", 10, 1),
        ("RO", 0, 0),
        ("RR", 3, 0),
    ]
    recorded = workspace.query("select uf, code, reason from manifest.attempts where run_id = 'mixed' order by 1")
    assert [row[:2] for row in recorded] == [(uf, code) for uf, (_, code, _) in bad.items()]
    for uf, code, reason in recorded:
        assert bad[uf][2] in reason
        assert f"sim_obitos {uf} 2019 [{code}]: {reason}" in result.out
    assert server.retrieved.count("DOAL2019.dbc") == 2


def test_transfers_that_go_wrong_end_right_or_named(workspace, server, monkeypatch):
    monkeypatch.setenv("SUSLAKE_TIMEOUT", "0.5")
    paths = {uf: workspace.put(uf, 2019, rows=3000) for uf in ("AC", "AL", "AM", "AP", "BA", "CE")}
    server.fail_login(times=2)
    server.fail("DOAC2019.dbc", drop=20_000)
    server.fail("DOAL2019.dbc", stall=20_000)
    server.fail("DOAM2019.dbc", short=20_000)
    server.fail("DOAP2019.dbc", reply="550 busy", times=2)
    server.fail("DOCE2019.dbc", reply="550 gone", times=None)
    edition = dbc_bytes(deaths(ScopeKey("BA", 2019), 3100, seed=1))
    server.fail("DOBA2019.dbc", drop=20_000, callback=lambda: paths["BA"].write_bytes(edition))

    result = workspace.load("sim_obitos", code=1)

    assert "CE 2019 [fetch_failed]" in result.out
    assert workspace.counts() == {f"{uf} 2019": 3000 for uf in ("AC", "AL", "AM", "AP")} | {"BA 2019": 3100}
    assert len(edition) == workspace.value("select bytes from manifest.publication_files where path like '%DOBA%'")


def test_a_folder_that_cannot_be_listed_is_an_error_and_not_no_data(workspace, server):
    workspace.put("AC", 2019)
    server.fail_listing("/dissemin/publicos/SIM/CID10/DORES", reply="550 busy", times=None)
    result = workspace.cli("fetch", "sim_obitos")
    assert result.code == 1
    assert "Cannot list" in result.err


def test_a_full_disk_fails_the_scope_and_the_next_run_mends_it(workspace, monkeypatch):
    workspace.put("AC", 2019)

    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("loaders.staging.packages.rename", full)
        result = workspace.cli("fetch", "sim_obitos")
    assert result.code == 1
    assert "AC 2019 [write_failed]" in result.out and "No space left" in result.out
    assert workspace.load("sim_obitos").code == 0
    assert workspace.counts() == {"AC 2019": 5}


def write_parts(workspace, month, parts):
    folder = workspace.files / "dissemin/publicos/SIASUS/200801_/Dados"
    folder.mkdir(parents=True, exist_ok=True)
    identity = {
        "PA_UFMUN": "350000",
        "PA_MVM": f"2024{month:02}",
        "PA_PROC_ID": "SINTETICO",
        "PA_CODUNI": "1",
    }
    for part in parts:
        columns = identity | {"PA_CMP": "202401", "PA_QTDAPR": "1", f"SO_{part.upper()}": "x"}
        (folder / f"PASP24{month:02}{part}.dbc").write_bytes(dbc_bytes({k: [v] * 4 for k, v in columns.items()}))
    return folder


def test_a_split_month_is_all_of_its_parts_or_none(workspace):
    write_parts(workspace, 1, ["", "a", "b", "c"])
    write_parts(workspace, 2, "ac")
    (write_parts(workspace, 3, "ab") / "PASP2403b.dbc").write_bytes(b"")

    result = workspace.load("sia_producao_ambulatorial", code=1)

    assert "PASP2401.dbc is left out" in result.err
    assert workspace.counts("sia_producao_ambulatorial") == {"SP 2024-01": 12}
    assert workspace.query("select part, rows from manifest.publication_files order by 1") == [
        (1, 4),
        (2, 4),
        (3, 4),
    ]
    assert workspace.query("select mes, code from manifest.attempts order by 1") == [
        (2, "incomplete_parts"),
        (3, "not_a_table"),
    ]


def test_limits_refuse_without_downloading(workspace, server):
    part = (write_parts(workspace, 1, "ab") / "PASP2401a.dbc").stat().st_size
    for payload, inflight, needed, flag in (
        (part - 1, 9999, part, "payload"),
        (part, part, 2 * part, "inflight"),
    ):
        limits = ["--max-payload-bytes", payload, "--max-inflight-bytes", inflight]
        (outcome,) = outcomes(workspace.cli("fetch", "sia_producao_ambulatorial", *limits, "--json")).values()
        assert outcome["code"] == "fetch_failed"
        assert f"{needed} bytes" in outcome["reason"] and f"--max-{flag}-bytes" in outcome["reason"]
    assert server.retrieved == []
    assert "[too_large]" in workspace.cli("fetch", "sia_producao_ambulatorial", "--max-decompressed-bytes", 99).out


def test_scopes_wait_for_room_in_the_budget(workspace, server):
    size = max(workspace.put(uf, 2019).stat().st_size for uf in ("AC", "AL", "AM"))
    server.fail("*", delay=0.1, times=None)
    assert workspace.cli("fetch", "sim_obitos", "--max-payload-bytes", size, "--max-inflight-bytes", size).code == 0
    assert server.peak_connections == 1


def test_skip_same_downloads_only_what_may_have_changed(workspace, server):
    def downloads(code=0):
        server.retrieved.clear()
        workspace.load("sim_obitos", "--policy", "skip_same", code=code)
        return server.retrieved

    path = workspace.put("AC", 2019)
    assert downloads() == ["DOAC2019.dbc"]
    assert downloads() == []
    workspace.touch(path)
    assert downloads() == ["DOAC2019.dbc"]
    assert downloads() == []
    assert workspace.cli("outdated", "--json").json == []
    workspace.write("update manifest.publications set parser_version = 'older'")
    assert downloads(code=1) == ["DOAC2019.dbc"]
    assert workspace.query("select code from manifest.attempts") == [("source_differs",)]
    assert workspace.counts() == {"AC 2019": 5}


def test_a_waiting_package_is_reused_or_superseded_unless_append_was_named(workspace, server):
    workspace.put("AC", 2019)
    workspace.put("AL", 2019)
    workspace.cli("fetch", "sim_obitos")
    workspace.put("AL", 2019, rows=7)
    workspace.cli("fetch", "sim_obitos", "--policy", "replace", "--run-id", "second")
    assert sorted(server.retrieved) == ["DOAC2019.dbc", "DOAL2019.dbc", "DOAL2019.dbc"]
    workspace.put("AM", 2019)
    for _ in range(2):
        workspace.cli("fetch", "sim_obitos", "--ufs", "AM", "--policy", "append")

    workspace.publish()

    assert workspace.counts() == {"AC 2019": 5, "AL 2019": 7, "AM 2019": 10}
    assert workspace.query("select run_id from manifest.publications where uf <> 'AM'") == [("second",)] * 2
    assert not list(workspace.places.staging.rglob("*.parquet"))


def test_switching_source_neither_doubles_nor_replaces(workspace, server):
    workspace.put("AC", 2019)
    workspace.load("sim_obitos")
    with HttpServer(workspace.files) as mirror:
        workspace.put("AL", 2019)
        for source in (mirror.address, workspace.files):
            workspace.source = source
            assert workspace.cli("outdated", "--json").json == []
            assert workspace.load("sim_obitos", "--policy", "skip_same").code == 0
    assert workspace.counts() == {"AC 2019": 5, "AL 2019": 5}
    uris = workspace.query("select uri from manifest.publication_files order by path")
    assert [uri for (uri,) in uris] == [
        f"{server.address}/dissemin/publicos/SIM/CID10/DORES/DOAC2019.dbc",
        f"{mirror.address}/SIM/CID10/DORES/DOAL2019.dbc",
    ]


def test_a_package_that_a_build_takes_while_it_is_being_reused_is_downloaded_again(workspace, server, monkeypatch):
    workspace.put("AC", 2019)
    workspace.cli("fetch", "sim_obitos")
    drafting = Staging.draft

    def after_a_build(staging):
        monkeypatch.setattr(Staging, "draft", drafting)
        workspace.publish()
        return drafting(staging)

    monkeypatch.setattr(Staging, "draft", after_a_build)
    assert workspace.cli("fetch", "sim_obitos", "--policy", "replace", "--run-id", "second").code == 0
    workspace.publish()
    assert workspace.query("select run_id, rows from manifest.publications where active") == [("second", 5)]
