"""A target of profiles.yml that names one kind of lake never opens the other."""

import duckdb
import pytest
import yaml
from dbt_common.exceptions import DbtRuntimeError
from support.workspace import CHECKOUT

from loaders.lake.dbt_plugin import Plugin


@pytest.mark.dbt
def test_the_shared_target_needs_its_variables(workspace):
    result = workspace.dbt("debug", "--connection", "--target", "shared")
    assert result.code != 0 and "The target `shared` needs SUSLAKE_CATALOG" in result.text
    assert not workspace.places.lake.exists()


def test_the_local_target_refuses_them(workspace):
    profile = yaml.safe_load((CHECKOUT / "profiles.yml").read_text(encoding="utf-8"))
    [plugin] = profile["suslake"]["outputs"]["local"]["plugins"]
    workspace.extra_environment = {
        "SUSLAKE_CATALOG": "postgresql://127.0.0.1:1/lago",
        "SUSLAKE_DATA_PATH": "s3://bucket/lake",
    }
    with workspace.activated(), pytest.raises(DbtRuntimeError, match="The target is `local`, but"):
        Plugin("lake", plugin["config"]).configure_connection(duckdb.connect())
