"""Running dbt, and starting a project of one's own."""

from loaders.dbt.project import run_dbt, serve_docs, start_project, write_docs

__all__ = ["run_dbt", "serve_docs", "start_project", "write_docs"]
