"""Fixtures for every test, and the guard that keeps tests off the network."""

import os
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def shared():
    folder = CHECKOUT.parent / "shared"
    if not (folder / "datasus" / "mirror").is_dir():
        reason = "the real DATASUS files are not in ../shared"
        if os.environ.get("SUSLAKE_TEST_REQUIRE_ALL"):
            pytest.fail(reason)
        pytest.skip(reason)
    return folder


@pytest.fixture(scope="session")
def mirror(shared):
    return shared / "datasus" / "mirror"
