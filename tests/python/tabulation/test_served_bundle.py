"""Questions to a bundle, in a folder and on a loopback web server. All rows are made up."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import httpx
import pytest
from support.http_server import HttpServer
from support.serving import serving

import loaders as sus
from loaders.asking import session
from loaders.bundle.manifest import sealed

pytestmark = pytest.mark.filterwarnings("ignore:The bundle holds columns that identify people")

RATES = {"rows": "municipio", "measures": "obitos,taxa_padronizada", "ufs": "AC", "years": 2019}
COUNT = ("tabulate", "obitos", "--ufs", "AC", "--year", 2018, "--json")


@pytest.fixture(scope="module")
def published(lake, tmp_path_factory):
    """With today's marts, as a lake has after any question."""
    folder = tmp_path_factory.mktemp("published") / "pacote"
    shutil.copytree(lake.places.lake, folder)
    sus.publish_bundle(folder)
    return folder


@pytest.fixture
def web(published, workspace):
    workspace.extra_environment = {"SUSLAKE_CACHE_DIR": str(workspace.folder / "cache")}
    with HttpServer(workspace.folder) as server, workspace.activated():
        server.folder = shutil.copytree(published, server.public / "pacote de saúde")
        server.bundle = f"{server.address}/pacote de saúde"
        yield server


def publish_again(web, workspace):
    """A bundle of other files takes its place, with five deaths of 2018."""
    workspace.put("AC", 2018, rows=5, TIPOBITO=["2"] * 5)
    workspace.load("sim_obitos")
    sus.publish_bundle(workspace.places.lake)
    shutil.rmtree(web.folder)
    shutil.copytree(workspace.places.lake, web.folder)


def test_a_folder_and_an_address_answer_as_the_lake_does(ask, web, workspace, monkeypatch):
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:1")  # a department's proxy cannot reach loopback
    expected, token = ask("obitos", **RATES), json.loads((web.folder / "bundle.manifest.json").read_bytes())["token"]
    for bundle in (web.folder, web.bundle, f"{web.bundle}/bundle.manifest.json"):
        table = sus.tabulate("obitos", **RATES, bundle=bundle)
        named = f" do pacote {web.address}/pacote%20de%20sa%C3%BAde, publicação {token}" * (bundle != web.folder)
        assert named in table.citation
        assert (table.to_dict(), table.citation.replace(named, "")) == (expected.to_dict(), expected.citation)
    (lack,) = (each for each in sus.tabulate("obitos", ufs="AC,RR", years=2018, bundle=bundle).notes if "Falta" in each)
    assert "suslake import" not in lack and "quem publicou" in lack
    assert web.retrieved.count("lake.ducklake") == 1 and any(web.offsets)
    assert sus.check_bundle(web.folder).ok and not workspace.data.exists()


def test_the_other_commands_take_an_address_too(web, workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    place, where = ("--bundle", web.bundle), ("--ufs", "AC", "--year", 2019)
    exported = workspace.cli("export", "sim_obitos", *where, *place, "-o", workspace.folder / "a.csv", "--json")
    assert exported.json["rows"] == 400 and "no file of" not in exported.err
    more = workspace.cli("export", "sim_obitos", "--ufs", "AC,RR", "--year", "2017-2019", *place, "-o", "b.csv")
    assert re.findall("no file of (.*?), so", more.err) == ["AC 2017", "RR 2017-2018"]
    assert "faltam os arquivos de RR 2017-2018" in Path("b.csv.citation.txt").read_text(encoding="utf-8")
    (kind := workspace.folder / "curto.yml").write_text(
        "{title: Curto, sections: [{name: a, blocks: [{show: figure, subject: nascimentos}]}]}"
    )
    assert workspace.cli("report", "--kind", kind, *where, *place, "-o", workspace.folder / "a.html").code == 0
    assert "<strong>500</strong>" in (workspace.folder / "a.html").read_text(encoding="utf-8")
    assert "sim_obitos" in workspace.cli("tabulate", "--list", *place).out
    cited = workspace.cli("cite", "sim_obitos", *where, *place).out
    assert f"do pacote {web.address}" in cited and cited in Path("a.csv.citation.txt").read_text(encoding="utf-8")
    assert "A pin would change the bundle" in workspace.cli("cite", "--pin", "tese", *place).err
    counting = "select count(*) as n from sim_obitos where _uf = 'RR'"
    assert workspace.cli("query", counting, *place, "--json").json == [{"n": 200}]
    assert "--fetch does not go with a bundle" in workspace.cli(*COUNT, *place, "--fetch").err


def test_a_server_without_ranges_sends_whole_files(web, workspace, ask):
    web.honours_range = False
    assert workspace.cli(*COUNT, "--bundle", web.bundle).json["total"] == ask("obitos", ufs="AC", years=2018).total


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_https_needs_a_trusted_certificate(web, workspace, monkeypatch):
    pem = workspace.folder / "own.pem"
    named = ("-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem)
    subprocess.run(
        ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *named], check=True, capture_output=True
    )
    with HttpServer(web.root, certificate=pem) as server:
        words = (*COUNT, "--bundle", f"{server.address}/pacote de saúde")
        assert "not trusted" in workspace.cli(*words).err
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert workspace.cli(*words).json["total"]["obitos"] > 200


def test_a_changed_catalog_or_manifest_is_refused_and_a_damaged_copy_is_fetched_again(web, workspace):
    catalog, manifest = web.folder / "lake.ducklake", web.folder / "bundle.manifest.json"
    whole, listed = catalog.read_bytes(), manifest.read_bytes()
    for file, content, said in (
        (catalog, whole.replace(b"sim_obitos", b"sim_obitoz", 1), "is not the file that"),
        (catalog, whole + bytes(300_000), "is not the file that"),
        (catalog, whole[:-1], "is not the file that"),
        (manifest, listed.replace(b'"rows": ', b'"rows": 1', 1), "changed after it was published"),
        (manifest, sealed(json.loads(listed) | {"token": "../../fora"}), "changed after it was published"),
        (manifest, b"<html>Entre com a sua senha</html>", "cannot be read"),
    ):
        file.write_bytes(content)
        refused = workspace.cli(*COUNT, "--bundle", web.bundle)
        assert (refused.code, refused.out) == (1, "") and said in refused.err, refused.text
        assert not list(workspace.folder.glob("cache/**/lake.ducklake"))
        catalog.write_bytes(whole)
        manifest.write_bytes(listed)
    first = workspace.cli(*COUNT, "--bundle", web.bundle).json
    next(workspace.folder.glob("cache/**/lake.ducklake")).write_bytes(whole[::-1])
    assert workspace.cli(*COUNT, "--bundle", web.bundle).json == first


def test_a_wrong_address_or_a_missing_file_is_told_plainly(web, workspace):
    for bundle, code, said in (
        (f"{web.address}/outro", 1, "404"),
        ("http://127.0.0.1:1/pacote", 1, "no connection"),
        (web.bundle.replace("//", "//ana:segredo@"), 2, "no password"),
        (web.bundle.removeprefix("http://"), 2, "start it with https://"),
        (web.bundle.replace("http", "ftp"), 2, "a folder, or an address"),
    ):
        refused = workspace.cli(*COUNT, "--bundle", bundle)
        assert refused.code == code and said in refused.err and "segredo" not in refused.err, refused.text
    shutil.rmtree(web.folder / "parquet/main/sim_obitos")
    refused = workspace.cli(*COUNT, "--bundle", web.bundle)
    assert (refused.code, refused.out) == (1, "") and "suslake bundle check" in refused.err
    assert "S3" not in refused.err
    refused = workspace.cli(*COUNT, "--bundle", web.folder)
    assert f'is missing. Copy the bundle again. `suslake bundle check "{web.folder}"`' in refused.err


def test_a_missing_file_is_named_in_a_bundle_whose_marts_are_made_in_memory(web, workspace):
    with sus.open_bundle(web.folder) as bundle:
        bundle.query("drop view marts.obitos")
    shutil.rmtree(web.folder / "parquet/main/sim_obitos")
    refused = workspace.cli(*COUNT, "--bundle", web.folder).err
    # DuckDB's threads may come upon any of the missing files first.
    assert re.match(
        r"error: sim_obitos [A-Z]{2} 20\d\d.*: the data file .* is missing\. Copy the bundle again", refused
    )


def test_a_folder_that_duckdb_cannot_write_in_is_refused(lake, tmp_path):
    refused = lake.cli("bundle", "publish", "--to", tmp_path / "a?b", "--dataset", "sim_obitos_cid9")
    assert refused.code == 2 and "with ? in its path" in refused.err and not list(tmp_path.iterdir())


def test_a_bundle_that_is_published_again_is_noticed_and_never_mixed_with_the_old(web, workspace, monkeypatch):
    monkeypatch.setattr(session, "_LOOK_SECONDS", 0)
    old, page = (
        sus.tabulate("obitos", "sexo", ufs="AC", years=2018, bundle=web.bundle),
        "/tabela?linha=ano&de=2018&ate=2018",
    )
    places = [sus.api.lake.location_of(None, each) for each in (web.bundle, web.folder)]
    with serving(places[0]) as by_address, serving(places[1]) as by_folder:
        for server in (by_address, by_folder):
            text = httpx.get(server.address + page, timeout=60, trust_env=False).text
            assert f"<td>{old.total['obitos']}" in text and "Somente leitura" in text
        publish_again(web, workspace)
        for server in (by_address, by_folder):
            assert "<td>5" in httpx.get(server.address + page, timeout=60, trust_env=False).text
        web.fail("*", reply=500, times=None)
        assert 'data-kind="bundle"' in httpx.get(by_address.address + page, timeout=60, trust_env=False).text
        web.heal()
    with pytest.raises(sus.SuslakeError, match="published again"):
        old.percent()
    assert workspace.cli(*COUNT, "--bundle", web.bundle).json["total"]["obitos"] == 5
