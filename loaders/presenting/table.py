"""The answer that `tabulate` returns."""

import json
import math
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb

from loaders.core.destination import drafts_beside, put_in_place, require_free
from loaders.core.errors import UsageError
from loaders.core.filters import Filters, Typed
from loaders.core.numbers import as_whole
from loaders.exporting.delimited import write_csv
from loaders.lake.extensions import OFFLINE_CONFIG
from loaders.presenting.layout import UNSTABLE, heading_lines
from loaders.presenting.pages import as_html, as_tabnet, as_text
from loaders.tabulating.note import for_readers
from loaders.tabulating.result import Cell, Result, ShownMeasure

if TYPE_CHECKING:
    import pandas
    import polars
    import pyarrow

    from loaders.presenting.charts.choosing import Opener
    from loaders.presenting.charts.style import Chart

# Each format, with the extension of its files.
FORMATS = {
    "table": "txt",
    "json": "json",
    "csv": "csv",
    "csv-br": "csv",
    "xlsx": "xlsx",
    "parquet": "parquet",
    "tabnet": "csv",
    "geojson": "geojson",
    "png": "png",
    "svg": "svg",
}
_WITHOUT_NOTES = ("csv", "csv-br", "parquet", "geojson")
_HEADING = "Tabulado com suslake:"


class Table:
    """`cells` has a dict for each combination of the dimensions, and `total` has the measures of the whole.

    Each statistic asks the lake again, and gives a new table. Its `finding` says what was found, and its `method` how.
    """

    def __init__(
        self, result: Result, lake_folder: Path, open_lake: "Opener", again: "Callable[..., Table] | None" = None
    ) -> None:
        self.result, self._again = result, again
        self.finding, self.method = " ".join(result.findings), " ".join(result.methods)
        self._lake_folder, self._open_lake = lake_folder, open_lake
        self.title, self.sql, self.citation = result.title, result.sql, result.citation
        self.extent = result.extent
        self._hidden = [key for key in result.counts if key.startswith("_")] + ["_extent", *result.private]
        typed = [each for each in result.dimensions if each.typed]
        self._short_names = [
            pair for each in typed for pair in ((f"{each.typed}", each.name), (f"{each.typed}_rotulo", each.label))
        ]
        self.cells = [self._public(cell) for cell in result.cells]
        self.total = self._public(result.total)
        figures = result.all_cells
        unstable = [
            each.rests_on for each in result.measures if any(cell.get(f"{each.name}_instavel") for cell in figures)
        ]
        self.notes = [
            *([result.caveat] if result.caveat else []),
            *(
                [f"{UNSTABLE} Instável, por vir de menos de 20 {' ou '.join(dict.fromkeys(unstable))}."]
                if unstable
                else []
            ),
            *map(str, result.notes),
            *([f"Fonte: {result.source}."] if result.source else []),
        ]

    def as_shown(self, result: Result) -> "Table":
        """With its figures as a page has arranged them, and its notes as the page has them."""
        notes = tuple(map(for_readers, result.notes))
        return Table(replace(result, notes=notes), self._lake_folder, self._open_lake)

    def __len__(self) -> int:
        return len(self.cells)

    def __repr__(self) -> str:
        return as_text(self.result, self.notes)

    def _repr_html_(self) -> str:
        return as_html(self.result, self.notes)

    def percent(self, of: str = "total") -> "Table":
        """Each count or sum as a share of its `row`, its `column` or the `total`."""
        return self._with(percent=of)

    def sort(self, measure: str | None = None) -> "Table":
        """The rows from the largest down, by default of the first measure."""
        return self._with(sort=measure or self.result.measures[0].name)

    def top(self, rows: int, measure: str | None = None) -> "Table":
        """The largest rows, and one for the rest."""
        return self._with(top=as_whole(rows), **{"sort": measure} if measure else {})

    def compare(self, dimension: str, value: object = None) -> "Table":
        """Ratios and differences against one category, as `compare("sexo", "Feminino")` or `compare("sexo=F")`."""
        return self._with(compare=dimension if value is None else f"{dimension}={as_whole(value)}")

    def trend(self) -> "Table":
        """The annual change in per cent, in place of the years."""
        return self._with(trend=True)

    def control(self, years: Typed, method: str = "median") -> "Table":
        """Each week's or month's limits, from the `median` and quartiles or the `mean` of those years."""
        return self._with(control=Filters.parse(years or "").years, control_method=method)

    def excess(self, years: Typed) -> "Table":
        """The events beyond those that the rates of those years give."""
        return self._with(excess=Filters.parse(years or "").years)

    def smooth(self, toward: str = "global") -> "Table":
        """Empirical Bayes rates, `global` or `local`."""
        return self._with(smooth=toward)

    def clusters(self) -> "Table":
        """Moran's I, and the places that stand out with their neighbours."""
        return self._with(clusters=True)

    def prices(self, month: str) -> "Table":
        """Money in the reais of that month, as `2024-12`, by the IPCA."""
        return self._with(prices=month)

    def to_arrow(self) -> "pyarrow.Table":
        """One row per cell, without the totals."""
        import pyarrow

        dimensions = [key for each in self.result.dimensions for key in (each.name, each.label)]
        short = {key for each in self.result.dimensions if each.typed for key in (each.typed, f"{each.typed}_rotulo")}
        keys = [key for key in (self.cells[0] if self.cells else [*dimensions, *self.total]) if key not in short]
        columns = {key: pyarrow.array([cell[key] for cell in self.cells]) for key in keys}
        # A column that is all blank would have no type.
        texts = {*dimensions, *(each.name + end for each in self.result.measures for end in ("_ressalva", "_motivo"))}
        worded = {each.name: "sim" in each.categories for each in self.result.measures if each.categories}
        blank = {key: pyarrow.string() if key in texts else pyarrow.float64() for key in keys}
        blank |= {key: pyarrow.bool_() if is_boolean else pyarrow.string() for key, is_boolean in worded.items()}
        return pyarrow.table(
            {
                key: values.cast(blank[key]) if values.type == pyarrow.null() else values
                for key, values in columns.items()
            }
        )

    def to_pandas(self) -> "pandas.DataFrame":
        return self.to_arrow().to_pandas()

    def to_polars(self) -> "polars.DataFrame":
        import polars

        return polars.DataFrame(self.to_arrow())

    # As a DuckDB relation, which `LakeReader.query` returns, names them.
    arrow, df, pl = to_arrow, to_pandas, to_polars

    def chart(self, measure: str | None = None, kind: str | None = None) -> "Chart":
        """An Altair chart of one measure, by default the statistic or the first. `kind` is map or chart."""
        from loaders.presenting.charts import choosing

        chosen = self._measure(measure)
        return choosing.titled_figure(self.result, chosen, kind, self._open_lake)

    def svg(self, measure: str | None, kind: str | None, width: int, marked: str | None = None) -> str:
        """The figure without its titles, for a page that has them. On a map, the place `marked` is outlined."""
        from loaders.presenting.charts import choosing, style

        figure = choosing.figure_of(self.result, self._measure(measure), kind, self._open_lake, width, marked)
        return style.to_svg(figure, f"{'Mapa' if kind == 'map' else 'Gráfico'}: {self.title}")

    def to_dict(self) -> dict[str, Any]:
        result = self.result
        return {
            "title": self.title,
            "filters": heading_lines(result),
            "cells": self.cells,
            "total": self.total,
            "row_totals": [self._public(cell) for cell in result.row_totals],
            "column_totals": [self._public(cell) for cell in result.column_totals],
            "notes": self.notes,
        } | ({"finding": self.finding, "method": self.method} if result.findings or result.methods else {})

    def to_bytes(self, format: str, measure: str | None = None, kind: str | None = None) -> bytes:
        """The contents of a file in one of `FORMATS`. An image takes the arguments of `chart`."""
        if format in ("png", "svg"):
            from loaders.presenting.charts import style

            chart = self.chart(measure, kind)
            return style.to_png(chart) if format == "png" else style.to_svg(chart, self.title).encode()
        if format == "geojson":
            from loaders.presenting.geojson import as_geojson

            return as_geojson(self.result, self._public, self._about(), self._open_lake)
        if format == "table":
            return repr(self).encode()
        if format == "json":
            return json.dumps(self.to_dict(), ensure_ascii=False, indent=2, default=str).encode() + b"\n"
        if format == "tabnet":
            return as_tabnet(self.result, self.result.source.partition(";")[0].partition(". Versão")[0] or "suslake")
        with tempfile.TemporaryDirectory() as folder, duckdb.connect(config=OFFLINE_CONFIG) as connection:
            path = Path(folder, "table")
            if format == "xlsx":
                from loaders.presenting.workbook import write_workbook

                write_workbook(self.result, self.notes, path)
            elif format == "parquet":
                connection.from_arrow(self.to_arrow()).to_parquet(str(path))
            else:
                connection.register("cells", self.to_arrow())
                write_csv(connection, "from cells", path, brazilian=chosen_format(None, format) == "csv-br")
            return path.read_bytes()

    def write(
        self, output: str | Path, format: str | None = None, *, force: bool = False, kind: str | None = None
    ) -> Path:
        """A format with no room for the notes and the citation gets them in a second file, `<output>.citation.txt`."""
        path = Path(output).expanduser()
        style = chosen_format(path, format)
        files = {path: self.to_bytes(style, kind=kind)}
        require_free(path, force, self._lake_folder)
        if style in _WITHOUT_NOTES:
            files[beside := path.with_name(f"{path.name}.citation.txt")] = (
                f"{self._about()}\n\n{self.citation}\n".encode()
            )
            require_free(beside, force, self._lake_folder, ours=_HEADING)
        with drafts_beside(path) as folder:
            for file, contents in files.items():
                (folder / "draft").write_bytes(contents)
                put_in_place(folder / "draft", file)
        return path

    def _about(self) -> str:
        lines = [f"{_HEADING} {self.title}", *heading_lines(self.result), "", *self.result.findings, *self.notes]
        return "\n".join(lines)

    def _measure(self, name: str | None) -> ShownMeasure:
        measures = {each.name: each for each in self.result.measures}
        if name not in (None, *measures):
            raise UsageError(f"The table has no measure {name!r}. It has {', '.join(measures)}.")
        return measures[name or self.result.pictured or next(iter(measures))]

    def _with(self, **statistics: object) -> "Table":
        if not self._again:
            raise UsageError("This table is not the answer to one question, so it takes no statistic.")
        return self._again(**statistics)

    def _public(self, cell: Cell) -> Cell:
        """A dimension that was asked for by its short name is under that one too."""
        public = dict(cell)
        for key in self._hidden:
            public.pop(key, None)
        if not math.isfinite(sum([value for value in cell.values() if type(value) is float])):
            public |= {key: None for key, value in public.items() if type(value) is float and not math.isfinite(value)}
        if cell.get("demais"):
            public |= {each.name: None for each in self.result.rows}
        for short, name in self._short_names:
            if name in cell:
                public[short] = public[name]
        return public


def chosen_format(path: Path | None, format: str | None) -> str:
    """The one named, or else that of the file's extension."""
    extension = path.suffix.lower().lstrip(".") if path else "txt"
    by_extension = next((name for name, own in FORMATS.items() if own == extension), None)
    style = format or by_extension
    if style not in FORMATS:
        problem = f"{format!r} is not a format" if format else f"The extension of {path} names no format"
        raise UsageError(f"{problem}. Use --format with {', '.join(FORMATS)}.")
    if path and by_extension not in (None, "table") and FORMATS[style] != extension:
        raise UsageError(f"--format {style} does not go in a .{extension} file. Change one of them.")
    return style
