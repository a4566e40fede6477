"""DuckDB's extensions come from wheels, so nothing is downloaded at run time. DuckDB checks their signatures."""

import importlib.util
from pathlib import Path

import duckdb

from loaders.core.errors import SuslakeError
from loaders.core.sql import literal

OFFLINE_CONFIG: dict[str, str | bool | int | float | list[str]] = {"autoinstall_known_extensions": False}


def extension_file(name: str) -> Path:
    package = importlib.util.find_spec(f"duckdb_extension_{name}")
    if package and package.origin:
        path = Path(package.origin).parent / "extensions" / f"v{duckdb.__version__}" / f"{name}.duckdb_extension"
        if path.is_file():
            return path
    wheel = f"duckdb-extension-{name.replace('_', '-')}=={duckdb.__version__}"
    raise SuslakeError(f"DuckDB's {name} extension is not installed. Run: pip install {wheel}")


def load_extensions(connection: duckdb.DuckDBPyConnection, *names: str) -> None:
    for name in names:
        connection.execute(f"load {literal(extension_file(name))}")
