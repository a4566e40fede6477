"""Embeddings, by a real model on a small index. Only the process of with_the_extra.py has the extra."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.bundles import edit_database, edited_manifest, small_catalogue, unchanged
from support.needs import require
from support.workspace import CHECKOUT, Result

import loaders as sus
from loaders.searching.overlays import Annotation, Overlay

pytestmark = [pytest.mark.embeddings, pytest.mark.filterwarnings("ignore:The bundle holds")]

HOME = CHECKOUT / ".ci" / "embeddings"
INDEX = "search/pt.duckdb"


@pytest.fixture(scope="module")
def built(origin, tmp_path_factory):
    """The bundle, and the results of the commands that ran with the extra."""
    require(
        (HOME / "ready").is_file(),
        "sentence-transformers and its model are not in .ci/embeddings. Run: bash .ci/embeddings.sh",
    )
    scratch = tmp_path_factory.mktemp("embedded")
    folder = shutil.copytree(origin.places.lake, scratch / "bundle", ignore=shutil.ignore_patterns("*.lock"))
    (packages,) = HOME.glob("venv/lib/*/site-packages")
    paths = os.pathsep.join([os.environ["PYTHONPATH"], str(CHECKOUT), str(CHECKOUT / "tests" / "python")])
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("with_the_extra.py"), packages, HOME / "model", folder, scratch],
        env=os.environ | {"PYTHONPATH": paths, "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return folder, {name: Result(**each) for name, each in json.loads(done.stdout).items()}


@pytest.fixture
def ran(built):
    return built[1]


@pytest.fixture
def embedded(built, tmp_path):
    return shutil.copytree(built[0], tmp_path / "embedded")


@pytest.fixture(autouse=True)
def without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with small_catalogue():
        yield


def declared(folder):
    return json.loads((folder / "bundle.manifest.json").read_bytes())["suslake"]["search"]


def names(result):
    assert result.code == 0, result.text
    return [hit["name"] for hit in result.json[:5]]


def test_the_manifest_names_the_model_and_check_needs_none(built, ran):
    assert ran["publish"].code == 0, ran["publish"].text
    search = declared(built[0])
    assert search["embedding_model"] == str((HOME / "model").resolve())
    assert search["languages"]["pt"]["dimensions"] == 384
    assert 0 < search["languages"]["pt"]["vectors"] < search["languages"]["pt"]["rows"]
    assert sus.check_bundle(built[0]).ok


def test_meaning_finds_what_words_miss_and_words_still_come_first(ran):
    assert "esperanca_de_vida" not in names(ran["words"])
    assert "esperanca_de_vida" in names(ran["life expectancy"])
    assert names(ran["suicídio"])[0] == "suicidio"
    assert "mortalidade_infantil" in names(ran["measures"])
    assert {hit["kind"] for hit in ran["measures"].json} == {"measure"}


def test_a_rebuilt_index_keeps_its_model_and_embeds_what_is_new(built, ran):
    before, after = declared(built[0]), ran["grown"].json["suslake"]["search"]
    assert after["embedding_model"] == before["embedding_model"]
    assert after["languages"]["pt"]["vectors"] == before["languages"]["pt"]["vectors"] + 1


def test_a_model_that_is_elsewhere_can_be_pointed_at_and_another_is_refused(ran):
    assert "peso" in names(ran["moved"])
    assert all(words in ran["moved"].err for words in ("by words alone", "moved/away", "--embedding-model"))
    assert "esperanca_de_vida" in names(ran["pointed"])
    assert ran["other model"].code != 0 and "not the model that made" in ran["other model"].err
    assert ran["no model"].code != 0 and "Cannot load the embedding model" in ran["no model"].err


def test_without_the_extra_it_searches_by_words(built):
    with unchanged(built[0]), pytest.warns(sus.WordsOnlyWarning, match=r"pip install sentence-transformers"):
        found = sus.search("homicídio", bundle=built[0])
    assert found == sus.search("homicídio", bundle=built[0], embedding_model=False)
    assert found[0].name == "homicidio"


def test_without_the_extra_vectors_are_kept_until_they_are_dropped(embedded, workspace):
    before = declared(embedded)
    assert sus.publish_bundle(embedded, index=True)["suslake"]["search"] == before
    sus.fold_overlays(embedded, Overlay((Annotation("sim_obitos.racacor", "4", "skos:altLabel", "cafuzo"),)))
    with unchanged(embedded / "search"):
        refused = workspace.cli("bundle", "publish", embedded, "--index")
    assert refused.code != 0 and "--no-embeddings" in refused.err
    assert workspace.cli("bundle", "publish", embedded, "--no-embeddings").code == 0
    assert declared(embedded)["embedding_model"] is None
    assert sus.check_bundle(embedded).ok


def test_check_verifies_the_vectors(embedded):
    edit_database(
        embedded / INDEX,
        """
        delete from vectors where meaning = 'homicídios';
        insert into vectors select 'no such text', vector from vectors limit 1;
        insert into vectors from vectors where meaning = 'suicídios';
        update vectors set vector = list_transform(vector, lambda each: 'nan') where meaning = 'sexo';
        update vectors set vector = list_transform(vector, lambda each: 0) where meaning = 'ano'
        """,
    )
    with edited_manifest(embedded) as manifest:
        manifest["suslake"]["search"]["embedding_model"] = "another"
    found = "\n".join(str(each) for each in sus.check_bundle(embedded).findings if each.check == "search")
    for expected in ("no vector: 1", "of no text: 1", "several vectors: 1", "not of length 1: 2", '"another"'):
        assert expected in found
