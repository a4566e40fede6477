"""The benchmark runs from end to end on synthetic files, and its checks can fail."""

import pytest

from benchmarks.__main__ import main
from benchmarks.errors import BenchmarkError
from benchmarks.results import Results
from benchmarks.sides import Suslake
from benchmarks.verify import fingerprint, require_same_rows
from loaders.core.scope import ScopeKey
from loaders.formats.decoders import decoder_name
from loaders.lake.writer import Lake


@pytest.mark.dbt
def test_a_tiny_benchmark_is_measured_and_verified(tmp_path, capsys):
    options = ["tiny", "--synthetic", "--no-peer", "--cold", "--scale", "0.002", "--repeats", "1"]
    assert main([*options, "--work", str(tmp_path), "--json", str(tmp_path / "runs.json")]) == 0

    side = Suslake(decoder_name(), tmp_path)
    (case,) = Results.read(tmp_path / "runs.json").cases
    (run,) = case.runs[side.name]
    assert (case.files, case.origin) == (4, "synthetic records")
    assert min(run.seconds, run.cpu_seconds, run.memory_bytes, run.lake_bytes) > 0
    assert f"| tiny | {side.name} | 1 | {run.seconds:.2f} |" in capsys.readouterr().out

    with Lake(side.folder) as lake:
        counts = lake.query(f"select _uf, _ano, _mes, count(*) from {case.dataset} group by all").fetchall()
        lake.connection.execute(f"update {case.dataset} set diag_princ = 'Z000' where _uf = 'AC'")
    promised = {ScopeKey(*scope): rows for *scope, rows in counts}
    assert sum(promised.values()) == case.rows
    changed = fingerprint(side, case.dataset, promised)
    with pytest.raises(BenchmarkError, match="other values"):
        require_same_rows("tiny", {"before": {run.fingerprint}, "after": {changed}})
    with pytest.raises(BenchmarkError, match="has 0 rows of sih_aih_reduzida SP 2020-01"):
        fingerprint(side, case.dataset, promised | {ScopeKey("SP", 2020, 1): 5})
