"""A mistake in a subject's YAML is refused on loading, with its file and line."""

import pytest
from support.manual import write_example_subject

from loaders.core.errors import UsageError
from loaders.semantic.loading import load_subject

# What is changed in the manual's example, and what the error says. The error's line is that of the change.
MISTAKES = [
    ("sum: existentes}", "summ: existentes}", "unknown key 'summ'. Did you mean 'sum'?"),
    ("sum: existentes}", "sum: existentes, count: all}", "a measure has one of"),
    (
        "sum: existentes}",
        "sum: existentes, denominator: habitantes.populacao}",
        "'denominator' does not go beside 'sum'",
    ),
    ("sum: existentes}", "sum: existents}", "no column 'existents'. Did you mean existentes?"),
    ("sum: existentes}", 'sum: "1); drop table x; select (1"}', "not an expression"),
    ("distinct: cnes}", "distinct: cnes, over_time: person_years}", "for all of a subject's measures"),
    ("over_time: last", "over_time: stock", "'adds', 'last' or 'person_years'"),
    ("leitos - leitos_sus", "leitos - leitos_suss", "no measure 'leitos_suss'. Did you mean leitos_sus"),
    ("leitos - leitos_sus", "leitos_privados + 1", "defined through itself"),
    ("leitos - leitos_sus", "sqrt(leitos)", "a formula has only"),
    (
        "formula: leitos - leitos_sus",
        "numerator: {count: all, over_time: adds}, denominator: leitos",
        "mixes what adds up",
    ),
    ("denominator: habitantes.populacao", "denominator: gente.populacao", "'gente' is not under 'related'"),
    ("subject: populacao", "subject: populacoa", "Did you mean populacao?"),
    ("subject: populacao", "subject: notificacoes", "no measure can divide by it"),
    ("[estado, ocorrencia, ano]", "[estado, ocorrencia]", "Add it to 'shares'"),
    ("[estado, ocorrencia, ano]", "[estado, ocorrencia, ano, tipo]", "populacao has no dimension 'tipo'"),
    ("splits: [mes, tipo]", "splits: [mes, municipio_ocorrencia]", "would get the denominator of them all"),
    ("existentes: qt_exist,", "existentes: qt_exists,", "Did you mean 'qt_exist'?"),
    ("existentes: qt_exist,", "existente: qt_exist,", "there is no input 'existente'"),
    ("cnes_leitos: {", "cnes_leito: {", "Did you mean cnes_leitos?"),
    ("per: 1000", "per: 1.000", "Write it as 100000"),
    (
        "formula: leitos - leitos_sus",
        "numerator: {distinct: cnes, over_time: adds}, denominator: habitantes.populacao",
        "does not grow with time",
    ),
    ("needs: tipo,", "needs: tip,", "there is no input 'tip'"),
    ("scope: [uf, ano, mes]", "scope: [uf, mes]", "its 'scope' has ano"),
]


@pytest.mark.parametrize(("right", "wrong", "said"), MISTAKES)
def test_a_mistake_names_its_file_and_line(tmp_path, monkeypatch, right, wrong, said):
    file = write_example_subject(tmp_path)
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError) as refused:
        load_subject("meus_leitos")
    line = text[: text.index(right)].count("\n") + 1
    assert str(refused.value).startswith(f"{file}, line {line}: ") and said in str(refused.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_is_the_same_subject(tmp_path, monkeypatch, encoding):
    file = write_example_subject(tmp_path)
    monkeypatch.chdir(tmp_path)
    clean = load_subject("meus_leitos")
    file.write_bytes(file.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    saved = load_subject("meus_leitos")
    assert saved is not clean and (saved.dimensions, saved.measures) == (clean.dimensions, clean.measures)


def test_a_folder_that_lacks_its_sql_says_so(tmp_path, monkeypatch):
    write_example_subject(tmp_path).with_name("int_meus_leitos.sql").unlink()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match="lacks int_meus_leitos.sql"):
        load_subject("meus_leitos")
