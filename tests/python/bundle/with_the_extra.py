"""What test_embeddings.py does with the extra, in one process, since PyTorch and the model take seconds to load.

Arguments: the extra's packages, a model's folder, a bundle and a scratch folder. It prints JSON.
"""

import json
import shutil
import sys
from dataclasses import asdict
from pathlib import Path

from support.bundles import edit_database, small_catalogue
from support.workspace import Workspace

import loaders as sus
from loaders.searching.overlays import Annotation, Overlay


def run(model, bundle, scratch):
    cli = Workspace(scratch).cli
    ran = {"publish": cli("bundle", "publish", bundle, "--embedding-model", model)}
    for question in ("life expectancy", "suicídio"):
        ran[question] = cli("search", question, "--bundle", bundle, "--json")
    ran["words"] = cli("search", "life expectancy", "--bundle", bundle, "--json", "--no-embeddings")
    ran["measures"] = cli("search", "babies who died", "--bundle", bundle, "--json", "--kind", "measure")

    grown = shutil.copytree(bundle, Path(scratch, "grown"))
    sus.fold_overlays(grown, Overlay((Annotation("sim_obitos.racacor", "5", "skos:altLabel", "povos originários"),)))
    ran["grown"] = cli("bundle", "publish", grown, "--index", "--json")

    index = grown / "search" / "pt.duckdb"
    edit_database(index, "update model set name = 'moved/away'")
    ran["moved"] = cli("search", "peso", "--bundle", grown, "--json")
    ran["pointed"] = cli("search", "life expectancy", "--bundle", grown, "--json", "--embedding-model", model)
    edit_database(index, "update model set probe = list_reverse(probe)")
    ran["other model"] = cli("search", "peso", "--bundle", grown, "--embedding-model", model)
    ran["no model"] = cli("bundle", "index", grown, "--embedding-model", Path(scratch, "source"))
    return {name: asdict(result) for name, result in ran.items()}


if __name__ == "__main__":
    sys.path.append(sys.argv[1])
    with small_catalogue():
        print(json.dumps(run(*sys.argv[2:])))
