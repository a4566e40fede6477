import os
from dataclasses import replace
from datetime import UTC

import pytest
from support.listings import read_listing

import loaders as sus
from loaders import REGISTRY
from loaders.lake.freshness import load_listed
from loaders.listing.lister import Lister
from loaders.sources import open_source


@pytest.mark.dbt
def test_each_kind_of_change_is_found_and_brought_up_to_date(workspace):
    paths = {uf: workspace.put(uf, 2019) for uf in ("AC", "AL", "AM", "AP", "BA")}
    preliminary = workspace.put("RR", 2024, release="prelim")
    workspace.load("sim_obitos")
    preliminary.rename(paths["AC"].with_name(preliminary.name))
    workspace.put("AL", 2019, rows=9)
    workspace.touch(paths["AM"])
    workspace.write("delete from manifest.publication_files where path like '%DOAP%'")
    paths["BA"].unlink()
    workspace.put("CE", 2019)
    snapshot = workspace.value("from lake.current_snapshot()")

    assert {row["uf"]: row["change"] for row in workspace.cli("outdated", "--json").json} == {
        "AL": "republished",
        "AM": "republished",
        "AP": "no_recorded_source",
        "RR": "became_final",
    }
    assert workspace.cli("outdated", "--check").code == 1
    assert workspace.value("from lake.current_snapshot()") == snapshot

    assert workspace.cli("import", "--outdated", "--policy", "replace").code == 0

    assert workspace.cli("outdated", "--check").out == "Nothing is outdated.\n"
    assert workspace.counts() == {f"{uf} 2019": 5 for uf in paths} | {"AL 2019": 9, "RR 2024": 5}
    assert workspace.query("select distinct _source_release from sim_obitos") == [("final",)]


def test_a_moved_folder_is_outdated_though_no_byte_changed(workspace):
    folder = workspace.put("AC", 2019).parent
    workspace.load("sim_obitos")
    folder.rename(folder.with_name("NOVA"))
    moved = replace(REGISTRY["sim_obitos"], ftp_dir="/dissemin/publicos/SIM/CID10/NOVA")
    with workspace.activated():
        assert sus.outdated(moved) == [sus.ScopeKey("AC", 2019)]


def lay_out(workspace, shared, day, datasets):
    """The day's listing as a folder of empty files with the listed sizes and times."""
    workspace.source = workspace.folder / day
    listing = read_listing(shared, day)
    for folder in (folder for dataset in datasets for folder in dataset.folders.values()):
        (workspace.source / folder[1:]).mkdir(parents=True)
        for file in listing[folder.lower()]:
            with (path := workspace.source / folder[1:] / file.name).open("wb") as sparse:
                sparse.truncate(file.size)
            os.utime(path, (file.modified.replace(tzinfo=UTC).timestamp(),) * 2)


def test_between_two_real_listings(workspace, shared):
    datasets = [REGISTRY[name] for name in ("sim_obitos", "sih_aih_reduzida")]
    lay_out(workspace, shared, "2025-12-01", datasets)
    # Only the listings are at hand, so the manifest is written as an import of that day would have left it.
    with sus.Lake(workspace.data) as lake, open_source(workspace.source) as source:
        for dataset in datasets:
            scopes = Lister(source, workspace.places).list_dataset(dataset).scopes
            load_listed(lake, dataset, source.kind, list(scopes.values()))
            lake.connection.execute(f"""
                insert into manifest.publications by name
                select '{dataset.name}' as dataset, dataset || position as publication_id, uf, ano, mes, release,
                    true as active
                from temp.listed;
                insert into manifest.publication_files by name
                select '{dataset.name}' || position as publication_id, source_kind, 'x' as uri,
                    unnest(files, max_depth := 2)
                from temp.listed
            """)
    assert workspace.cli("outdated", "--json").json == []

    lay_out(workspace, shared, "2026-01-10", datasets)
    found = workspace.cli("outdated", "--json").json

    deaths = [row for row in found if row["dataset"] == "sim_obitos"]
    assert {(row["ano"], row["change"]) for row in deaths} == {(2024, "became_final")}
    assert (len(deaths), len(found) - len(deaths)) == (27, 295)
