"""Search, overlays and synthetic bundles."""

import json
import shutil
import unicodedata
import warnings

import pytest
from support.bundles import unchanged

import loaders as sus
from loaders.searching.overlays import Annotation, Overlay
from loaders.synthetic.bundles import Shape, synthetic_bundle

EXCLUDE, CONTEXT, SYNONYM = sus.SEARCH_ANNOTATION_TYPES
RACE = "sim_obitos.racacor"


@pytest.fixture(scope="module")
def opened(origin):
    with sus.open_bundle(origin.places.lake, access_mode="read_only") as opened:
        yield opened


def places(hits):
    return {(place, hit.name) for hit in hits for place in hit.found_in}


def test_datasets_columns_and_codes_are_found(opened):
    assert ("sinasc_nascidos_vivos", "peso") in places(opened.search("peso ao nascer", limit=3))
    assert "sinan_dengue" in [hit.name for hit in opened.search("dengue", limit=5)]
    assert (RACE, "5") in places(opened.search("indígena", kind="code"))


@pytest.mark.parametrize("typed", ["INTERNACAO", "internações", unicodedata.normalize("NFD", " Internação! ")])
def test_case_accents_and_endings_do_not_matter(opened, typed):
    assert opened.search(typed) == opened.search("internação") != []


def test_a_named_bundle_is_searched_whatever_the_lakes_settings(origin, monkeypatch):
    monkeypatch.setenv("SUSLAKE_CATALOG", "half a setting")
    assert "causabas" in [hit.name for hit in sus.search("causa basica", bundle=origin.places.lake)]


def test_a_question_stays_text(opened):
    assert opened.search("peso'); -- {{ %_\\ \0\udc80") == opened.search("peso")
    assert opened.search("de") == opened.search("zzzzzz") == opened.search("!!") == []
    for text, options in ((" ", {}), ("a " * 1000, {}), ("peso", {"limit": 0}), ("peso", {"language": "xx"})):
        with pytest.raises(sus.UsageError):
            opened.search(text, **options)


def test_a_lake_with_no_index_is_searched_without_writing_in_it(working):
    shutil.rmtree(working.places.lake / "search")
    with unchanged(working.data):
        found = working.cli("search", "peso", "ao", "nascer", "--json")
    assert "peso" in [hit["name"] for hit in found.json[:3]]
    assert all(word in found.err for word in ("suslake import", "aux_tabwin_sih", "ibge_municipios"))


@pytest.mark.filterwarnings("ignore:The bundle holds")
def test_folded_overlays_reach_search_only_on_request(bundle, workspace, tmp_path):
    entries = [
        {"codelist": RACE, "code": "5", "type": EXCLUDE},
        {"codelist": RACE.upper(), "code": "4", "type": SYNONYM, "text": "Cafuzo"},
        {"codelist": RACE, "code": "3", "type": CONTEXT, "text": "nipônica"},
        {"codelist": RACE, "code": "1", "type": SYNONYM, "text": "whitening", "language": "en-GB"},
    ]
    (tmp_path / "race.json").write_text(json.dumps({"entries": entries}, indent="\t"), encoding="utf-8")
    assert workspace.cli("bundle", "fold", bundle, "--overlay", tmp_path / "race.json").code == 0
    assert "stale" in workspace.cli("bundle", "publish", bundle).err
    assert [finding.message[:5] for finding in sus.check_bundle(bundle).findings] == ["stale"]
    with (
        warnings.catch_warnings(action="error"),
        pytest.raises(sus.StaleIndexWarning),
        sus.open_bundle(bundle),
    ):
        pass
    with pytest.warns(sus.StaleIndexWarning), sus.open_bundle(bundle) as opened:
        assert opened.search("cafuzo") == []
        assert opened.query("select count(dtobito) from sim_obitos").fetchall() == [(15,)]
        assert opened.build_index()["languages"]["en"] == {"rows": 1, "stemmer": "english"}
        assert places(opened.search("cafuzos")) == {(RACE, "4")}
        assert places(opened.search("amarela niponica", limit=1)) == {(RACE, "3")}
        assert places(opened.search("whitened", language="en")) == {(RACE, "1")}
        assert (RACE, "5") not in places(opened.search("indigena", limit=1000))
    sus.fold_overlays(bundle, Overlay((Annotation(RACE, "1", "display:colour", "red"),)))
    with warnings.catch_warnings(action="error"), sus.open_bundle(bundle) as opened:
        assert [each.text for each in opened.annotations(RACE, "1")] == ["red", "whitening"]
    sus.publish_bundle(bundle)
    assert sus.check_bundle(bundle).ok


def test_served_overlays_never_reach_the_bundle(origin):
    synonym, hint = Annotation(RACE, "4", SYNONYM, "cafuzo"), Annotation(RACE, "4", "display:order", "1")
    overlays = [Overlay((synonym, hint)), Overlay((Annotation(RACE, "4", hint.type, remove=True),))]
    assert [sus.overlay_affects_search(overlay) for overlay in overlays] == [[synonym], []]
    with unchanged(origin.data), sus.open_bundle(origin.data, overlays=overlays) as opened:
        assert opened.annotations(RACE, "4") == [synonym]
        assert opened.search("cafuzo") == []


@pytest.mark.parametrize(
    ("codelist", "code", "message"),
    [
        ("sim_obitos.racacr", "1", f"Did you mean {RACE}"),
        ("aux_tabwin_sih/cid10.dbf", "I21", "suslake import"),
        ("cid10", "I21", "suslake import"),
        ("causa", "furto", "has no code"),
    ],
)
def test_an_overlay_with_an_unknown_code_is_not_folded(bundle, codelist, code, message):
    before = (bundle / "meta.duckdb").read_bytes()
    with pytest.raises(sus.UsageError, match=message):
        sus.fold_overlays(bundle, Overlay((Annotation(RACE, "1", EXCLUDE), Annotation(codelist, code, EXCLUDE))))
    assert (bundle / "meta.duckdb").read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_overlay_is_read_as_it_was_saved(tmp_path, encoding):
    text = "entries:\r\n  - {codelist: a.b, code: 010, type: AltLabel, text: ' coração ', language: pt-BR}\r\n"
    (tmp_path / "overlay.yml").write_bytes(text.encode(encoding))
    assert sus.read_overlay(tmp_path / "overlay.yml").entries == (Annotation("a.b", "010", SYNONYM, "coração", "pt"),)


def test_an_entry_may_list_its_texts(tmp_path):
    text = "format: 2\nentries:\n  - {codelist: a, code: b, type: altLabel, text: [AVC, derrame]}"
    (tmp_path / "overlay.yml").write_text(text, encoding="utf-8")
    assert [each.text for each in sus.read_overlay(tmp_path / "overlay.yml").entries] == ["AVC", "derrame"]


def test_a_type_that_is_only_part_of_one_of_ours_is_kept(tmp_path):
    (tmp_path / "overlay.yml").write_text("- {codelist: a, code: b, type: 'rdfs:label'}", encoding="utf-8")
    assert [each.type for each in sus.read_overlay(tmp_path / "overlay.yml").entries] == ["rdfs:label"]


def test_json_escapes_are_read(tmp_path):
    entry = {"codelist": "a.b", "code": "1", "type": SYNONYM, "text": "coração \N{ANATOMICAL HEART}"}
    (tmp_path / "overlay.json").write_text(json.dumps([entry]), encoding="ascii")
    assert sus.read_overlay(tmp_path / "overlay.json").entries == (Annotation(**entry),)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("type: skos:altLable, text: x", "Did you mean skos:altLabel"),
        ("type: skos:altLabel", "needs a 'text'"),
        ("type: skos:altLabel, text: []", "is empty"),
        ("type: x, txt: y", "Did you mean 'text'"),
        ("type: x, language: ../pt", "not a language"),
    ],
)
def test_a_wrong_entry_is_named_by_its_line(tmp_path, entry, message):
    (tmp_path / "overlay.yml").write_text(f"entries:\n  - {{codelist: a, code: b, {entry}}}", encoding="utf-8")
    with pytest.raises(sus.UsageError, match=f"line 2: .*{message}"):
        sus.read_overlay(tmp_path / "overlay.yml")


@pytest.mark.long
def test_a_synthetic_bundle_has_its_shape_and_follows_its_seed(tmp_path):
    shape = Shape(scopes=400, rows=2, codelists=2, codes=300, depth=150, width=1, languages=("pt", "en"))
    codes = "from meta.codes where codelist like 'synthetic%'"
    contents = []
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        with sus.open_bundle(synthetic_bundle(tmp_path / name, shape, seed=seed, index=name == "a")) as opened:
            contents.append((opened.rows(f"{codes} order by all"), opened.rows("from synthetic_0 order by all")))
    assert contents[0] == contents[1]
    assert contents[0][0] != contents[2][0] and contents[0][1] != contents[2][1]
    labels, rows = contents[0]
    assert (len(labels), len(rows), len({row["_publication_id"] for row in rows})) == (1200, 800, 400)
    assert {row["code"] for row in labels if row["parent"] is None} == {"C0", "C150"}
    assert sus.check_bundle(tmp_path / "a").ok
    english = next(row for row in labels if row["language"] == "en")
    with sus.open_bundle(tmp_path / "a") as opened:
        assert opened.search(english["label"], language="en")[0].label == english["label"]
