import pytest

from loaders import Dataset, UsageError, read_dataset_file

CLEAN = """\
models:
  - name: meu_agravo
    description: Uma linha por notificação.
    config:
      meta:
        prefix: TUBE
        ftp_dir: /
        cadence: yearly
        coverage: {first: 2001}
        identity:
          columns: [nu_ano]
    columns:
      - name: nacionalidade
        description: País de nascimento
        config: {meta: {codes: {"010": Brasil, 2: Não informado}}}
"""


def load(tmp_path, content):
    path = tmp_path / "meu.yml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_dataset_file(path)[0]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("latin-1"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("  ", "\xa0 ").encode(),
        f"---\nversion: 2\n{CLEAN}\n\n...\n".encode(),
        CLEAN.replace("nacionalidade", "NACIONALIDADE").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    expected = load(tmp_path, CLEAN).definition()
    assert expected["columns"][0]["codes"] == {"010": "Brasil", "2": "Não informado"}
    assert load(tmp_path, saved).definition() == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"010"', "010", 'line 15: the code 010 is not quoted.*Write "010"'),
        ('"010"', "NO", "line 15: the code NO is not quoted"),
        ('"010"', "“010”", "line 15: .*curly quotes"),
        ("2: Não", '"010": Não', "line 15: '010' is given twice"),
        ("prefix:", "prefixo:", "line 6: unknown key 'prefixo'. Did you mean 'prefix'"),
        ("        prefix: TUBE\n", "", "line 2: meu_agravo needs 'prefix'"),
        ("yearly", "anual", "line 8: .*one of static, yearly, monthly"),
        ("2001", "01/2001", "line 9: .*coverage"),
        ("ftp_dir: /", "ftp_dir: /a/../b", "line 7: .*ftp_dir"),
        ("meu_agravo", "Meu Agravo; drop", "line 2: .*name"),
        ("cadence: yearly", "cadence: yearly\n        partition_by: [mes]", "line 9: .*uf, ano"),
        ("cadence: yearly", "cadence: yearly\n        encoding: klingon", "line 9: .*latin-1"),
        ("cadence: yearly", "cadence: yearly\n        includes: [nada]", "line 9: 'nada' is neither"),
        ("{codes:", "{type: date, codes:", "line 13: .*'format'"),
        ("{codes:", "{zero: 99, codes:", "line 13: 'zero' goes with a number"),
        ("{codes:", "{same_as: pais, codes:", "line 13: 'same_as' must name a column"),
        ("yearly", "yearly\n        unexplained: [NACIONALIDADE]", "line 9: .*listed twice"),
        ("yearly", "yearly\n        unexplained: a, _uf", "line 9: .*Remove '_uf'"),
        ("yearly", "yearly\n        unexplained: [a, no]", 'line 9: .*Write "no"'),
        ("yearly", "yearly\n        citation: {autor: Eu}", "line 9: .*Did you mean 'author'"),
        ("models:", "```yaml\nmodels:", "line 1: .*Delete the ```"),
        ("        prefix", "\tprefix", "line 6: .*not tabs"),
        ("columns: [nu_ano]", 'rows: {nu_ano: "{ANO}"}', "line 11: .*pattern, which knows only"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(UsageError, match=message):
        load(tmp_path, CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("models: " + "[" * 50 + "]" * 50, "nested deeper"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
            "expands to more",
        ),
        ("#" * 3_000_000, "larger than the limit"),
        ("", "holds 0 YAML documents"),
        (b"\x00\x01PK", "control characters"),
    ],
    ids=["deep", "aliases", "large", "empty", "binary"],
)
def test_input_past_a_limit_is_refused(tmp_path, content, message):
    with pytest.raises(UsageError, match=message):
        load(tmp_path, content)


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("Brasil", "Brasileira", True),
        ("País de", "Terra de", True),
        ("yearly", "yearly\n        encoding: ISO-8859-1", True),
        ("yearly", "yearly\n        encoding: cp850", False),
        ("[nu_ano]", "[nu_ano, sg_uf]", False),
    ],
)
def test_the_parser_version_covers_only_what_decides_the_rows(tmp_path, old, new, same):
    before = load(tmp_path, CLEAN).load_dictionary().parser_version
    assert (load(tmp_path, CLEAN.replace(old, new)).load_dictionary().parser_version == before) is same


def test_a_row_is_keyword_only_and_frozen():
    row = Dataset(name="x", prefix="X", ftp_dir="pasta\\dados/", cadence="monthly", coverage=((2008, 3), None))
    assert (row.ftp_dir, row.first) == ("/pasta/dados", (2008, 3))
    with pytest.raises(AttributeError):
        row.prefix = "Y"
    with pytest.raises(TypeError):
        Dataset("x", "X", "/", "yearly")
