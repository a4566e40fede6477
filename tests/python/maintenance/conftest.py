import shutil

import pytest
from support.workspace import Workspace


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """Deaths of AC and RR in 2019, five rows each, and four months of admissions. Tests take a copy."""
    workspace = Workspace(tmp_path_factory.mktemp("template"))
    for scope in (
        ("AC", 2019),
        ("RR", 2019),
        ("RR", 2022, 12),
        ("RR", 2023, 1),
        ("RR", 2023, 2),
        ("AC", 2023, 1),
    ):
        workspace.put(*scope)
    assert workspace.load("sim_obitos", "sih_aih_reduzida", "--run-id", "first").code == 0
    return workspace


@pytest.fixture
def loaded(workspace, template):
    shutil.copytree(template.folder, workspace.folder, dirs_exist_ok=True)
    workspace._minutes = 100
    return workspace
