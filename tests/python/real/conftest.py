from pathlib import Path

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """These tests share one lake of the whole mirror, so they run in one process."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.dbt)
            item.add_marker(pytest.mark.xdist_group("mirror"))
