"""Fixtures for every test, and the guard that keeps tests off the network."""

import os
import shutil
import tarfile
from itertools import groupby
from pathlib import Path

import pytest
from support import origins, sidra
from support.kept_open import kept_open
from support.loopback import sitecustomize
from support.needs import require
from support.workspace import CHECKOUT, Workspace

from loaders import REGISTRY, Lake
from loaders.lake.extensions import OFFLINE_CONFIG
from loaders.synthetic.archives import zipped

# Set here and not in each call, since Debian's Python 3.11.2 has no filters.
if hasattr(tarfile, "data_filter"):
    tarfile.TarFile.extraction_filter = staticmethod(tarfile.data_filter)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of a test that is `sampled(n)`, all but n cases are `long`. Those that stay are spread evenly from the first."""
    sampled = (item for item in items if item.get_closest_marker("sampled"))
    for _, group in groupby(sampled, key=lambda item: (item.path, item.originalname)):
        cases = list(group)
        (kept,) = cases[0].get_closest_marker("sampled").args
        for item in set(cases) - {cases[at * len(cases) // kept] for at in range(kept)}:
            item.add_marker(pytest.mark.long)


@pytest.fixture(scope="session", autouse=True)
def sealed_environment(tmp_path_factory):
    """No test, nor a process it starts, can reach DATASUS or the developer's own lake."""
    scratch = tmp_path_factory.mktemp("session")
    # dbt checks an earlier parse against the files, and so this one can only save time.
    (scratch / "target").mkdir()
    for parsed in CHECKOUT.glob("target/partial_parse.msgpack"):
        shutil.copy(parsed, scratch / "target")
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("SUSLAKE_") and not name.startswith(("SUSLAKE_TEST_", "SUSLAKE_DECODER")):
                patch.delenv(name)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # each process would compile suslake again
        patch.delenv("LD_PRELOAD", raising=False)  # Chromium and the sanitizer need their own allocators
        patch.setenv("PYTHONPATH", str(Path(sitecustomize.__file__).parent), prepend=os.pathsep)
        patch.setenv("SUSLAKE_SOURCE", str(scratch))
        patch.setenv("SUSLAKE_DIR", str(scratch / "data"))
        patch.setenv("SUSLAKE_CACHE_DIR", str(scratch / "cache"))
        patch.setenv("SUSLAKE_RETRY_WAIT", "0.01")
        patch.setenv("DBT_TARGET_PATH", os.environ.get("DBT_TARGET_PATH", str(scratch / "target")))
        patch.setenv("DBT_LOG_PATH", str(scratch / "logs"))
        patch.setenv("DBT_USE_COLORS", "false")
        patch.setenv("DBT_WRITE_JSON", "false")  # a second a run; `dbt docs` writes its own
        patch.setenv("DBT_POPULATE_CACHE", "false")
        # Checking the extensions' signatures is most of the time it takes to open a lake. Processes that a test
        # starts still check them.
        patch.setitem(OFFLINE_CONFIG, "allow_unsigned_extensions", True)
        # Each core has a test process already. DuckDB takes its number of threads from this, in every process.
        patch.setenv("SLURM_CPUS_ON_NODE", "1")
        yield


@pytest.fixture(scope="session")
def shared():
    folder = CHECKOUT.parent / "shared"
    require((folder / "datasus" / "mirror").is_dir(), "the real DATASUS files are not in ../shared")
    return folder


@pytest.fixture(scope="session")
def mirror(shared):
    return shared / "datasus" / "mirror"


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture(scope="session")
def real_files(tmp_path_factory, shared):
    """The mirror, with the official tables of extra/ laid over it, and the systems that only more/ has.

    IBGE's replies are made from the figures of SIDRA's exports.
    """
    folder = tmp_path_factory.mktemp("real")
    for layer in ("mirror", "extra"):
        shutil.copytree(shared / "datasus" / layer, folder, dirs_exist_ok=True)
    more, public = shared / "datasus" / "more", Path("dissemin", "publicos")
    for path in (public / "CNES", public / "SIM", public / "PNI", Path("opendatasus", "SRAG", "2009-2012")):
        shutil.copytree(more / path, folder / path, dirs_exist_ok=True)
    shutil.copy(more / "opendatasus/SRAG/2020/INFLUD20_52_rows.csv", folder / "opendatasus/SRAG/INFLUD20.csv")
    (folder / public / "IBGE/POP").mkdir()
    population = zipped({"POPBR81.DBF": (more / "unlisted/POPBR81.DBF").read_bytes()})
    (folder / public / "IBGE/POP/POPBR81.zip").write_bytes(population)
    towns, others = sidra.rio_by_code(shared)
    origins.save_census(folder, "RJ", 2022, towns | others)
    origins.save_ipca(folder, sidra.ipca(shared))
    return folder


@pytest.fixture(scope="session")
def mirror_lake(tmp_path_factory, real_files):
    """All the real files, imported and built once. Only tests/python/real/ uses it, and none of them writes to it.

    dbt publishes the datasets that feed an event, and the quicker way the others. SUSLAKE_TEST_MIRROR_BY=fetch leaves
    them all to dbt, and SUSLAKE_TEST_MIRROR_BY=import none.
    """
    lake = Workspace(tmp_path_factory.mktemp("mirror"), source=real_files)
    lake.fetched = lake.cli(os.environ.get("SUSLAKE_TEST_MIRROR_BY", "fetch"), "--all")
    assert lake.fetched.code == 0, lake.fetched.text
    if "SUSLAKE_TEST_MIRROR_BY" not in os.environ:
        others = [name for name, dataset in REGISTRY.items() if "event" not in dataset.load_dictionary().row]
        with Lake(lake.data) as writer:
            assert writer.publish(name for name in others if (lake.places.staging / name).is_dir()) == []
            assert writer.attempts() == []
    lake.built = lake.dbt("build")
    assert lake.built.code == 0, lake.built.text
    with kept_open(lake):
        yield lake
