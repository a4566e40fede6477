import re
from dataclasses import replace

import pytest
from support.archives import cnv_text, one_row_file
from support.listings import read_table
from support.origins import save_census, save_ipca
from support.workspace import CHECKOUT

import loaders as sus
from loaders import REGISTRY, ScopeKey
from loaders.listing.names import classify
from loaders.registry.declared import code_lists
from loaders.sources import RemoteFile
from loaders.synthetic.dbc import dbf_bytes


def test_the_page_of_datasets_is_current(workspace):
    page = (CHECKOUT / "docs" / "datasets.md").read_text(encoding="utf-8")
    assert workspace.cli("datasets", "--markdown").out == page, "run `make docs`"


def test_every_dictionary_says_what_it_rests_on_and_describes_its_columns():
    for name, dataset in REGISTRY.items():
        dictionary = dataset.load_dictionary()
        assert dataset.name == name
        assert dictionary.description and dictionary.meta["basis"], name
        for column in dictionary.columns:
            assert column.description, (name, column.name)
            assert column.meta.get("labels", name).split("/")[0] in {*REGISTRY, *code_lists()}, (name, column.name)


def test_the_catalogue_has_every_known_microdata_series(shared):
    rows = read_table(shared / "datasus" / "datasets.tsv")
    microdata = [row for row in rows if not row["name"].startswith(("aux_", "ibge_", "pni_", "territorio_"))]
    assert len(microdata) == 118
    for row in microdata:
        dataset = REGISTRY[row["name"]]
        assert (
            dataset.prefix,
            dataset.ftp_dir,
            dataset.prelim_dir or "",
            dataset.cadence,
            dataset.geography,
        ) == tuple(row[key] for key in ("prefix", "ftp_dir", "prelim_dir", "cadence", "geography"))


def test_columns_that_were_masked_in_the_real_files_are_marked_personal(shared):
    checked = 0
    for row in read_table(shared / "datasus" / "expected.tsv"):
        folder, _, name = row["file"].removeprefix("mirror").rpartition("/")
        for dataset in REGISTRY.values() if row["masked_columns"] else ():
            if dataset.ftp_dir == folder and classify(dataset, {"final": [RemoteFile(f"/{name}", 1, None)]}).scopes:
                personal = {column.name for column in dataset.load_dictionary().columns if column.personal}
                assert set(row["masked_columns"].lower().split(",")) <= personal, name
                checked += 1
    assert checked > 50


def write_first_file(root, dataset):
    """A one-row synthetic file for the dataset's first period, which fits its identity rule."""
    year, month = dataset.first if dataset.coverage[0] else (2020, 1)
    parts = dataset.scope_parts
    scope = ScopeKey(
        *(value if part in parts else None for part, value in (("uf", "AC"), ("ano", year), ("mes", month)))
    )
    tokens = {"UF": "12", "YYYY": year, "YY": str(year)[2:], "MM": f"{month:02}", "M": month}
    identity = dataset.load_dictionary().identity
    columns = {"origem": ["SINTETICO"]} | {name: ["1"] for name in identity.columns}
    columns |= {name: [re.sub(r"[*?]", "0", rule.split("|")[0].format(**tokens))] for name, rule in identity.rows}
    period = "".join(f"{value % 100:02}" for value in (scope.ano, scope.mes) if value)
    folder = root / dataset.ftp_dir.lstrip("/")
    folder.mkdir(parents=True, exist_ok=True)
    if dataset.origin == "ibge":
        save_census(root, "AC", year, {"1200401": {}}) if parts else save_ipca(root, {202001: 100})
    elif dataset.finder == "members":
        for name in dataset.load_dictionary().members:
            table = dbf_bytes({"IMUNO": ["1"], "NOME": ["SINTETICO"]})
            content = cnv_text("1 1", (1, "SINTETICO", "1")).encode() if "CNV" in name else table
            (folder / name).write_bytes(content)
    else:
        content = one_row_file(dataset, columns)
        (folder / f"{dataset.prefix}{scope.uf or ''}{period}.{dataset.extension}").write_bytes(content)
    return scope


@pytest.mark.dbt
@pytest.mark.long
def test_every_dataset_is_reachable_from_the_command_line_python_and_dbt(workspace):
    """A table in DuckLake costs a second, so dbt publishes one dataset of each system. The views of all are read in
    plain DuckDB, and test_marts.py shows that dbt makes the same ones."""
    scopes = {name: write_first_file(workspace.files, dataset) for name, dataset in REGISTRY.items()}
    with workspace.activated():
        assert {name: sus.available(name) for name in REGISTRY} == {name: [scope] for name, scope in scopes.items()}
    assert workspace.cli("fetch", *REGISTRY).code == 0

    with sus.LakeReader(workspace.data, missing_ok=True) as memory:
        for name, dataset in REGISTRY.items():
            files = workspace.places.staging / name / "*" / "*.parquet"
            memory.query(f"create table {name} as from '{files}'")
            memory.query(memory.macros.dataset_views(dataset.definition(), memory.macros.table_columns(name)))
            # The hospitals' zip has no list, PNI has four tables, and a census has each race, sex and age.
            rows = {"aux_hospitais": 0, "aux_pni": 4, "ibge_censo_raca": 210}.get(name, 1)
            assert memory.query(f"select count(*) from typed.{name}").fetchall() == [(rows,)], name

    chosen = {each.dictionary.parent: name for name, each in REGISTRY.items() if name != "ibge_censo_raca"}.values()
    built = workspace.dbt("run", "--select", *chosen)
    assert built.code == 0, built.text
    counts = " union all ".join(f"select '{name}', count(*) from typed.{name}" for name in chosen)
    assert dict(workspace.query(counts)) == dict.fromkeys(chosen, 1)


def test_a_mistyped_name_suggests_the_right_one(workspace):
    for typed, meant in (
        ("sim_obito", "sim_obitos"),
        ("sinasc", "sinasc_nascidos_vivos"),
        ("dengue", "sinan_dengue"),
    ):
        result = workspace.cli("fetch", typed)
        assert result.code == 2
        assert meant in result.err


def test_commands_that_read_no_dictionary_do_not_load_pydantic(workspace):
    workspace.put("AC", 2019)
    workspace.load("sim_obitos")
    workspace.extra_environment["PYTHONPROFILEIMPORTTIME"] = "1"
    for words in (["--help"], ["query", "select count(*) from sim_obitos"]):
        with workspace.spawn(*words) as process:
            imports = process.communicate()[1]
        assert process.returncode == 0 and "loaders.cli" in imports and "pydantic" not in imports, words


def test_check_finds_a_wrong_folder_and_a_wrong_coverage(workspace):
    workspace.put("AC", 1996)
    assert workspace.cli("datasets", "check", "sim_obitos").code == 0
    workspace.put("AC", 1995)
    result = workspace.cli("datasets", "check", "sim_obitos", "sinan_zika", "--json")
    assert result.code == 1
    assert "DOAC1995.dbc, are outside its coverage" in result.json[0]["finding"]
    assert "no folder /dissemin/publicos/SINAN/DADOS/FINAIS" in result.json[1]["finding"]


def test_listings_are_kept_until_refreshed_and_show_gaps(workspace):
    sizes = [workspace.put(uf, year).stat().st_size for uf, year in (("AC", 2018), ("AC", 2020), ("RR", 2020))]
    first = workspace.cli("available", "sim_obitos", "--json").json[0]
    assert [scope["bytes"] for scope in first["scopes"]] == sizes
    assert [(gap["uf"], gap["ano"]) for gap in first["gaps"]] == [("RR", 2018), ("AC", 2019), ("RR", 2019)]

    workspace.put("AC", 2019)
    assert "sim_obitos: 3 scopes" in workspace.cli("available", "sim_obitos").out
    summary = {row["name"]: row for row in workspace.cli("datasets", "--json").json}["sim_obitos"]
    assert (summary["scopes"], summary["bytes"], summary["gaps"]) == (3, sum(sizes), 3)
    assert "sim_obitos: 4 scopes" in workspace.cli("available", "sim_obitos", "--refresh").out


def test_a_dataset_without_a_dictionary_fails_before_anything_is_touched(workspace):
    with workspace.activated(), pytest.raises(sus.UsageError, match="datasets scaffold"):
        sus.import_dataset(replace(REGISTRY["sim_obitos"], name="sem_dicionario", dictionary=None))
    assert not workspace.data.exists()
