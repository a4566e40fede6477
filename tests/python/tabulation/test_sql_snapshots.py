"""The query of each kind of measure, kept so that a change can be read. SUSLAKE_TEST_UPDATE=1 writes them again."""

import os
import shlex
from pathlib import Path

import pytest
from support.manual import write_example_subject

QUESTIONS = {
    "count": "obitos --rows sexo --ufs AC --year 2019",
    "sum": "internacoes --rows mes --measures valor_total --ufs AC --year 2019",
    "share": "nascimentos --rows ano --measures pct_cesareos --ufs AC",
    "rate": "obitos --rows uf --measures mortalidade_infantil --year 2019",
    "standardised_rate": "obitos --rows ano --measures taxa_padronizada --where cid=I20-I25 --ufs AC",
    "life_table": "obitos --rows sexo --measures esperanca_de_vida --ufs AC --year 2019",
    "stock_over_population": "meus_leitos --rows ano --measures leitos_por_mil --ufs AC",
    "distinct_count": "meus_leitos --rows uf --measures hospitais --year 2019",
    "formula": "meus_leitos --rows ano --measures leitos_privados --ufs AC",
}


@pytest.mark.parametrize("kind", QUESTIONS)
def test_the_snapshot_is_the_query(copy, monkeypatch, kind):
    write_example_subject(copy.folder)
    monkeypatch.chdir(copy.folder)
    printed = copy.cli("tabulate", *shlex.split(QUESTIONS[kind]), "--sql")
    assert printed.code == 0, printed.text
    assert copy.query(f"select count(*) from ({printed.out})") == [
        (len(copy.cli("tabulate", *shlex.split(QUESTIONS[kind]), "--json").json["cells"]),)
    ]
    snapshot, text = (
        Path(__file__).with_name("snapshots") / f"{kind}.sql",
        f"-- suslake tabulate {QUESTIONS[kind]}\n{printed.out}",
    )
    if os.environ.get("SUSLAKE_TEST_UPDATE"):
        snapshot.write_text(text, encoding="utf-8", newline="\n")
    assert text == snapshot.read_text(encoding="utf-8")
