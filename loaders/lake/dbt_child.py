"""The dbt process of an import. It parses while the files download, then builds when told which datasets."""

import gc
import json
import os
import queue
import sys
import threading
from typing import Any

REPORT_MARK = "suslake report: "


def main() -> None:
    orders: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_follow_parent, args=(orders,), daemon=True).start()
    _trim_start_up()
    from dbt.cli.main import dbtRunner

    place = ["--project-dir", sys.argv[1], "--profiles-dir", sys.argv[2]]
    flags = [
        *place,
        "--log-level",
        "none",
        "--log-level-file",
        "info",
        "--no-write-json",
        "--no-populate-cache",
        "--no-use-colors",
    ]
    result = dbtRunner().invoke(["parse", *flags])
    gc.freeze()
    gc.enable()
    if result.success:
        variables = orders.get().decode()
        manifest: Any = result.result
        result = dbtRunner(manifest).invoke(["build", *flags, "--vars", variables])
    nodes = getattr(result.result, "results", [])
    report = {
        "error": str(result.exception) if result.exception else None,
        "nodes": [[str(node.node.resource_type), str(node.status), node.message] for node in nodes],
    }
    print(f"\n{REPORT_MARK}{json.dumps(report)}", flush=True)
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager

    DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]
    os._exit(0)


def _trim_start_up() -> None:
    gc.disable()  # start-up makes much and frees little
    sys.modules["pandas"] = None  # type: ignore[assignment]  # DuckDB imports it if it can, and nothing here uses it
    from mashumaro.config import BaseConfig

    BaseConfig.lazy_compilation = True  # dbt defines hundreds of serialisers, and a build calls few


def _follow_parent(orders: queue.Queue[bytes]) -> None:
    """The pipe closes when the import dies. A transaction cut here is simply not committed."""
    line = b""
    while received := os.read(0, 65536):
        line += received
        if line.endswith(b"\n"):
            orders.put(line)
    os._exit(1)
