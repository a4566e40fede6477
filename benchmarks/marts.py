"""Time `dbt build` and three questions to the marts, over many deaths and admissions."""

from collections.abc import Iterator
from dataclasses import asdict

from benchmarks.corpora import Corpora
from benchmarks.errors import BenchmarkError
from benchmarks.imports import describe, load
from benchmarks.measure import Usage, size_of
from benchmarks.results import CaseResult, Run
from benchmarks.sides import Suslake
from benchmarks.verify import fingerprint
from benchmarks.workloads import mart_corpora
from loaders.cli.printing import say

_REFERENCES = ("ibge_populacao_idade_sexo", "ibge_municipios")
# By mart: the dataset that it reads, and the question.
_QUERIES = {
    "obitos": ("sim_obitos", "select ano, uf, sexo, count(*) from marts.obitos group by all"),
    "mortalidade_geral": ("sim_obitos", "from marts.mortalidade_geral"),
    "internacoes_por_mes": ("sih_aih_reduzida", "from marts.internacoes_por_mes"),
}


def time_marts(side: Suslake, corpora: Corpora, scale: float, repeats: int) -> Iterator[CaseResult]:
    loaded = {corpus.dataset.name: corpus for corpus in mart_corpora(corpora, scale)}
    side.clear()
    for name, corpus in loaded.items():
        say(f"marts: importing {sum(corpus.scope_rows.values()):,} rows of {name}")
        load(side, corpus)
        fingerprint(side, name, corpus.scope_rows)
    if corpora.mirror:
        side.cli("import", *_REFERENCES, "--source", str(corpora.mirror))

    def timed(result: CaseResult, usages: list[Usage]) -> CaseResult:
        result.runs[side.name] = [Run(**asdict(usage), lake_bytes=size_of(side.lake)) for usage in usages]
        say(f"{result.name}: {result.median(side.name, 'seconds'):.2f} s")
        return result

    side.dbt("parse")
    parts = [describe(name, corpus) for name, corpus in loaded.items()]
    files, size, rows = (sum(getattr(part, total) for part in parts) for total in ("files", "bytes", "rows"))
    both = CaseResult("marts: dbt build", ", ".join(loaded), "", files, size, rows, sha256="")
    yield timed(both, [side.dbt("build")])
    for mart, (dataset, sql) in _QUERIES.items():
        side.cli("query", sql, "--format", "csv")  # the warm-up
        if len(side.log.read_bytes().splitlines()) < 2:
            raise BenchmarkError(f"marts.{mart} gave no rows, so its time means nothing. See {side.lake}.")
        usages = [side.cli("query", sql, "--format", "csv") for _ in range(repeats)]
        yield timed(describe(f"marts: {mart}", loaded[dataset]), usages)
