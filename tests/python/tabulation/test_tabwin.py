"""DEF and CNV files over a lake. Every file and record here is synthetic."""

import random
from collections import Counter

import pytest
from support.archives import cnv_line, cnv_text
from support.converting import zipped
from support.workspace import Workspace

from loaders import REGISTRY, LakeReader
from loaders.core.errors import UsageError
from loaders.core.filters import Filters
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes
from loaders.tabwin.tabulating import def_categories, def_files, def_options, tabulate_def

DATASET = "sih_aih_reduzida"
# Each field has its type, its width and its values. February moves and widens fields, and has no RACA_COR.
JANUARY = {
    "IDENT": ("C", 1, ["1", "1", "5", "1", "1", "1"]),
    "CEP": ("C", 8, ["00000001"] * 6),
    "SEXO": ("C", 1, ["1", "3", "3", "1", "", "3"]),
    "COD_IDADE": ("C", 1, ["4", "4", "3", "4", "4", "5"]),
    "IDADE": ("N", 2, ["5", "50", "11", "14", "15", "1"]),
    "DIAG_PRINC": ("C", 4, ["N39", "N390", "Q02X", "A09", "A419", "Z00"]),
    "VAL_TOT": ("N", 8, ["0.10", "0.20", "99.99", "100.00", "5000.50", ""]),
    "MORTE": ("N", 1, ["0", "0", "1", "0", "1", "0"]),
    "QT_DIARIAS": ("N", 2, ["1", "2", "3", "4", "5", "6"]),
    "PROC_REA": ("C", 4, ["0301", "0302", "0401", "0301", "0901", "0401"]),
    "RACA_COR": ("C", 2, ["01", "03", "03", "", "99", "01"]),
    "DT_INTER": ("D", 8, ["20231231", "20240101", "20240102", "20240103", "", "20231130"]),
}
FEBRUARY = {
    "COD_IDADE": ("C", 1, ["4", "4"]),
    "IDADE": ("N", 3, ["5", "50"]),
    "SEXO": ("C", 2, ["1", "3"]),
    "QT_DIARIAS": ("C", 2, ["7", "x"]),
}
FILES = {
    "SEXO.CNV": cnv_text("3 1", (3, "Ignorado", "0-9"), (1, "Masculino", "1"), (2, "Feminino", "2,3")),
    "CNV/Idade.cnv": cnv_text(
        "3 3", (1, "Menor de 1, ou ignorada", "000-400"), (2, "01 Criança", "401-414"), (3, "02 Adulto", "415-599")
    ),
    "CID.CNV": cnv_text(
        "6 4",
        (1, "Todas", "----"),
        (2, ". Infecciosas", "A00 -B999", 1),
        (3, "... Diarreia", "A09 ", 2),
        (4, ". Urinária", "N390", 1),
        (5, "Microcefalia", "Q02 "),
        (6, "Nenhuma", ""),
    ),
    "VALOR.CNV": cnv_text("2 8 Faixas", (1, "Até 99,99", "   99.99"), (2, "100,00 a 499,99", "  499.99")),
    "RACA.CNV": cnv_text("3 2 L", (1, "Em branco", "  ,"), (2, "Branca", "01"), (3, "Parda", "03")),
    "ANOMES.CNV": cnv_text("2 6", (1, "2023", "202301-202312"), (2, "Jan/2024", "202401")),
    "CEP.CNV": cnv_text("1 2", (1, "Algum", "00-99")),
    "GRUPO.DBF": dbf_bytes({"CO_GRUPO": ["04", "03", "05"], "NO_GRUPO": ["Cirúrgicos", "Clínicos", ""]}),
}
DEF = r"""; Internações sintéticas
ADADOS\RD*.DBC
xSexo         ,SEXO      ,1,sexo.cnv ; comentário
XIdade, em faixas
XFaixa etária ,COD_IDADE ,1,cnv\IDADE.CNV
XDiagnóstico  ,DIAG_PRINC,1,C:\TABWIN\CID.CNV
TValor        ,VAL_TOT   ,1,VALOR.CNV
XRaça         ,RACA_COR  ,1,RACA.CNV
DMês          ,DT_INTER  ,1,ANOMES.CNV
XGrupo        ,PROC_REA  ,NO_GRUPO,GRUPO.DBF
LTipo e CEP   ,IDENT     ,1,CEP.CNV
LAusente      ,SEXO      ,1,AUSENTE.CNV
LSem campo    ,INVENTADO ,1,SEXO.CNV
LSexo         ,SEXO      ,1,RACA.CNV
IValor total  ,VAL_TOT
IÓbitos       ,MORTE
IDiárias      ,QT_DIARIAS
Isubtotal     ,MORTE
ISoma de CEP  ,CEP
"""


def random_fields(rng, rows):
    def texts(alphabet, width):
        return ["".join(rng.choices(alphabet, k=rng.randint(0, width))).strip() for _ in range(rows)]

    names = rng.sample(["ESPEC", "COBRANCA", "CAR_INT", "NATUREZA"], 4)
    shapes = [(rng.choice("CCN"), rng.randint(1, 4)) for _ in names]
    return {n: (k, w, texts("0129" if k == "N" else "0129AKb '", w)) for n, (k, w) in zip(names, shapes, strict=True)}


RANDOM = {month: random_fields(random.Random(month), 150) for month in (1, 2, 3)}


def put(workspace, uf, month, fields):
    rows = len(next(iter(fields.values()))[2])
    identity = {"UF_ZI": {"AC": "120000", "RR": "140000"}[uf], "ANO_CMPT": "2024", "MES_CMPT": f"{month:02}"}
    columns = {name: [value] * rows for name, value in (identity | {"N_AIH": "SINTETICO"}).items()}
    types, widths, values = ({name: field[at] for name, field in fields.items()} for at in range(3))
    workspace.put(uf, 2024, month, content=dbc_bytes(columns | values, widths=widths, types=types))


def as_bytes(files, encoding="cp1252"):
    return {name: text if isinstance(text, bytes) else text.encode(encoding) for name, text in files.items()}


@pytest.fixture(scope="module")
def lake(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("tabwin"))
    put(workspace, "AC", 1, JANUARY)
    put(workspace, "AC", 2, FEBRUARY)
    for month, fields in RANDOM.items():
        put(workspace, "RR", month, fields)
    workspace.put("AC", 2019)
    other = "LPeso,PESO_X,1,SEXO.CNV"
    archive = workspace.files / REGISTRY["aux_tabwin_sih_def"].ftp_dir.lstrip("/") / "TAB_SIH.zip"
    archive.parent.mkdir(parents=True)
    archive.write_bytes(zipped(as_bytes(FILES | {"RD.DEF": DEF, "A/OUTRO.DEF": other, "B/OUTRO.def": other})))
    workspace.load(DATASET, "sim_obitos", "aux_tabwin_sih_def")
    with LakeReader(workspace.data) as reader:
        yield reader


def write(folder, files, encoding="cp1252"):
    for name, content in as_bytes(files, encoding).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder / "RD.DEF"


@pytest.fixture(params=["disk", "archive"])
def rd(request, tmp_path):
    return write(tmp_path, FILES | {"RD.DEF": DEF}) if request.param == "disk" else "rd"


def ask(lake, def_name, row=None, column=None, *, uf="AC", months=1, **given):
    usual = {"measures": [], "where": [], "unclassified": False, "include_personal": False, "max_cells": 1000}
    usual |= {"rows": [row] if row else [], "column": column, "filters": Filters.parse(None, uf, months)}
    return tabulate_def(lake, DATASET, def_name, **usual | given)


def table(result, key="frequencia"):
    return [(cell["linha"], cell[key]) for cell in result.cells]


def noted(result, words):
    return any(words in note for note in result.notes)


def test_the_last_line_wins_and_rows_follow_their_numbers(lake, rd):
    result = ask(lake, rd, "SEXO")
    assert table(result) == [("Masculino", 2), ("Feminino", 3), ("Ignorado", 1)]
    assert (result.title, result.rows[0].title, result.total) == ("Internações sintéticas", "Sexo", {"frequencia": 6})
    assert result.cells[0] == {
        **{"linha": "Masculino", "coluna": None, "linha_numero": 1, "coluna_numero": None},
        **{"frequencia": 2, "subtotal": False, "profundidade": 0},
    }
    assert lake.query(result.sql).fetchall() == [(1, None, 2), (2, None, 3), (3, None, 1)]


def test_a_code_runs_on_into_the_next_field_by_each_files_layout(lake, rd):
    assert [n for _, n in table(ask(lake, rd, "faixa etaria"))] == [1, 2, 3]
    # February's ages have three places, so 5 reads as 400 and 50 as 405.
    assert [n for _, n in table(ask(lake, rd, "faixa etaria", months="1-2"))] == [2, 3, 3]


def test_subtotals_nest_and_only_their_own_codes_enter_the_total(lake, rd):
    result = ask(lake, rd, "Diagnóstico", "Sexo")
    assert [(c["linha"], c["frequencia"], c["subtotal"], c["profundidade"]) for c in result.row_totals] == [
        ("Todas", 4, True, 0),
        (". Infecciosas", 2, True, 1),
        ("... Diarreia", 1, False, 2),
        (". Urinária", 2, False, 1),
        ("Microcefalia", 1, False, 0),
        ("Nenhuma", 0, False, 0),
    ]
    assert [[cell["frequencia"] for cell in cells] for _, cells in result.lines()][:2] == [[2, 1, 1], [1, 0, 1]]
    assert [cell["frequencia"] for cell in result.column_totals] == [2, 2, 1]
    assert (len(result.cells), result.total["frequencia"]) == (18, 5)
    assert noted(result, "códigos próprios") and noted(result, "CID.CNV, linha 7: não há códigos")


def test_columns_have_no_subtotals(lake, rd):
    cells = ask(lake, rd, column="Diagnóstico").cells
    assert [cell["frequencia"] for cell in cells] == [0, 1, 1, 2, 1, 0]
    assert {(cell["linha"], cell["subtotal"]) for cell in cells} == {(None, False)}


def test_bands_dates_and_dbf_tables(lake, rd):
    assert table(ask(lake, rd, "Valor")) == [("Até 99,99", 4), ("100,00 a 499,99", 1)]
    assert table(ask(lake, rd, "Mês")) == [("2023", 2), ("Jan/2024", 3)]
    assert table(ask(lake, rd, "Grupo")) == [("04 Cirúrgicos", 2), ("03 Clínicos", 3), ("05", 0)]


def test_unmatched_records_are_counted_in_a_note_or_get_a_row(lake, rd):
    assert noted(ask(lake, rd, "Raça", "Valor"), "1 registro ficou fora")
    hidden = ask(lake, rd, "Raça", months="1-2", suppress=5)
    assert noted(hidden, "Há registros que ficaram fora") and not noted(hidden, "3 registros")
    result = ask(lake, rd, "Raça", months="1-2", unclassified=True)
    assert table(result) == [("Em branco", 1), ("Branca", 2), ("Parda", 2), ("Não classificados", 3)]
    assert noted(result, "RACA_COR falta em AC 2024-02") and not noted(result, "fora da tabela")
    crossed = ask(lake, rd, "Sexo", "Valor", unclassified=True)
    assert (len(crossed.row_totals), crossed.column_totals[-1]["coluna"]) == (3, "Não classificados")


def test_sums_are_exact_and_frequency_is_always_there(lake, rd):
    result = ask(lake, rd, "Sexo", measures=["valor total,obitos", "subtotal"])
    assert result.total == {"frequencia": 6, "Valor total": 5200.79, "Óbitos": 2, "Soma de subtotal": 2}
    assert [(each.name, each.decimals) for each in result.measures[:2]] == [("Valor total", 2), ("Óbitos", 0)]
    assert "Óbitos" in result.counts and "Valor total" not in result.counts
    days = ask(lake, rd, measures=["Diárias", "Frequência"], months="1-2")
    assert (table(days, "Diárias"), table(days)) == ([(None, 28)], [(None, 8)])
    assert noted(days, "não foram lidos como números")


def test_frequency_adds_the_g_field(lake, tmp_path):
    result = ask(lake, write(tmp_path, FILES | {"RD.DEF": DEF + "gQT_DIARIAS"}), "Sexo")
    assert table(result) == [("Masculino", 5), ("Feminino", 11), ("Ignorado", 5)]
    assert [result.total[key] for key in result.counts] == [21, 6]
    result = ask(lake, write(tmp_path, {"RD.DEF": DEF + "Gerado à mão"}), "Sexo")
    assert result.total["frequencia"] == 6 and noted(result, "RD.DEF, linha 20")


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ([("sexo", False, "MASCULINO, feminino")], 5),
        ([("Faixa etária", False, "menor de 1,ou ignorada,02")], 4),
        ([("Faixa etária", False, ["Menor de 1, ou ignorada", "crianca"])], 3),
        ([("Raça", True, "Parda")], 4),
        ([("Raça", False, "nao classificados")], 1),
        ([("Diagnóstico", False, "infecciosas")], 2),
        ([("Grupo", False, "03"), ("Sexo", True, ["Masculino"])], 1),
    ],
)
def test_selections(lake, where, expected):
    result = ask(lake, "RD.DEF", where=where)
    assert (result.total["frequencia"], len(result.filters)) == (expected, len(where))


def test_a_label_that_two_categories_share_is_told_apart_by_number(lake, tmp_path):
    twins = cnv_text("2 1", (1, "Outro", "1"), (2, "Outro", "3"))
    path = write(tmp_path, {"RD.DEF": "XSexo,SEXO,1,S.CNV", "S.CNV": twins})
    assert def_categories(lake, DATASET, path, "sexo") == ["Outro #1", "Outro #2"]
    assert ask(lake, path, where=[("Sexo", False, "outro #2")]).total["frequencia"] == 3
    with pytest.raises(UsageError, match="several categories"):
        ask(lake, path, where=[("Sexo", False, "Outro")])


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"row": "Sexu"}, "no row 'Sexu'. The nearest are 'Sexo'"),
        ({"row": "Sexo,Raça"}, "one row option"),
        ({"column": "Mês"}, "only as a row, not as a column"),
        ({"row": "Idade"}, "RD.DEF, line 4: The line needs"),
        ({"row": "Ausente"}, "RD.DEF, line 12: The table AUSENTE.CNV is not"),
        ({"row": "Sem campo"}, "has no field INVENTADO"),
        ({"where": [("Sexo", False, "Femenino")]}, "no category 'Femenino'. The nearest are 'Feminino'"),
        ({"where": [("Sexo", False, "")]}, "names no category"),
        ({"measures": ["Custo"]}, "no measure 'Custo'"),
        ({"measures": ["Soma de CEP"]}, "--include-personal"),
        ({"row": "Diagnóstico", "column": "Sexo", "max_cells": 17}, "18 cells"),
    ],
)
def test_a_wrong_question_is_refused_with_its_cause(lake, rd, question, message):
    with pytest.raises(UsageError, match=message):
        ask(lake, rd, **question)


def test_a_slice_that_reaches_a_personal_field_is_refused_unless_official_and_coarse(lake, tmp_path):
    path = write(tmp_path, FILES | {"RD.DEF": DEF})
    with pytest.raises(UsageError, match="reads cep"):
        ask(lake, path, "Tipo e CEP")
    assert table(ask(lake, path, "Tipo e CEP", include_personal=True)) == [("Algum", 6)]
    assert table(ask(lake, "RD.DEF", "Tipo e CEP")) == [("Algum", 6)]


def test_the_list_gives_roles_and_problems(lake, rd):
    options = {option.label: option for option in def_options(lake, DATASET, rd)}
    assert [options[label].roles for label in ("Sexo", "Sexo (2)", "Valor", "Óbitos")] == [
        *(("row", "column", "selection"), ("row",), ("row", "column"), ("measure",))
    ]
    assert [label for label, option in options.items() if option.problem] == ["Idade", "Ausente", "Sem campo"]
    assert options["Sexo (2)"].table == "RACA.CNV"
    assert noted(ask(lake, rd, "Sexo"), "RD.DEF, linha 4")


def test_a_broken_table_or_line_spoils_only_itself(lake, tmp_path):
    faulty = cnv_text(
        "3 1", (1, "Primeiro nome", "1", 2), "lixo", (2, "Outros", "9-2,3", 1), (1, "Último nome", ""), (3, "X", "", 7)
    )
    lines = "LA,SEXO,1,A.CNV\nLB,SEXO,1,B.CNV\nLC,SEXO,1,C.CNV\nLD,SEXO,NOME,D.DBF\nLE,SEXO,1,E.CNV"
    files = {"A.CNV": faulty, "B.CNV": "lixo", "C.CNV": "1 1\nlixo", "D.DBF": "lixo", "E.CNV": bytes(9 * 2**20)}
    path = write(tmp_path, files | {"RD.DEF": lines})
    result = ask(lake, path, "A")
    assert table(result) == [("Último nome", 2), ("Outros", 5), ("X", 0)]
    assert all(
        noted(result, f"A.CNV, {each}") for each in ("linha 3: falta", "linha 4: uma faixa", "linhas 4, 6: o sub")
    )
    problems = [option.problem for option in def_options(lake, DATASET, path)[2:]]
    causes = ["B.CNV: The file does not start", "C.CNV, line 2", "D.DBF: The file", "more than 8,388,608 bytes"]
    assert all(cause in problem for cause, problem in zip(causes, problems, strict=True))


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "utf-8", "utf-8-sig", "utf-16"])
def test_files_are_read_as_windows_saves_them(lake, tmp_path, encoding):
    files = {"RD.DEF": DEF.replace("\n", "\r\n") + "\x1a", "outra/cid.cnv": FILES["CID.CNV"] + "\r\n\x1a"}
    assert table(ask(lake, write(tmp_path, files, encoding), "Diagnóstico"))[3] == (". Urinária", 2)


def test_a_table_path_leads_only_to_tables(lake, tmp_path):
    lines = "LAcima,SEXO,1,..\\cnv\\sexo.cnv\nLTexto,SEXO,1,..\\notas.txt\nLAtalho,SEXO,1,atalho.cnv"
    write(tmp_path, {"def/RD.DEF": lines, "CNV/SEXO.CNV": FILES["SEXO.CNV"], "notas.txt": FILES["SEXO.CNV"]})
    (tmp_path / "def/atalho.cnv").symlink_to(tmp_path / "notas.txt")
    options = def_options(lake, DATASET, tmp_path / "def/RD.DEF")
    assert [option.label for option in options if option.problem] == ["Texto", "Atalho"]


def test_a_def_is_found_by_name_among_the_archives(lake):
    assert def_files(lake, DATASET) == ["RD.DEF"]
    assert def_options(lake, DATASET, "b\\outro")[1].label == "Peso"
    with pytest.raises(UsageError, match="aux_tabwin_sih_def/A/OUTRO.DEF.*aux_tabwin_sih_def/B/OUTRO.def"):
        def_options(lake, DATASET, "outro.def")
    with pytest.raises(UsageError, match="suslake import aux_tabwin_sim_def"):
        def_options(lake, "sim_obitos", "OBITO.DEF")


def test_no_files_give_a_table_of_zeros(lake):
    result = ask(lake, "rd", "Sexo", measures=["Óbitos"], months=12)
    assert (len(result.cells), result.total) == (3, {"frequencia": 0, "Óbitos": 0})


def plain_category(code, lines, is_short):
    def compared(text):
        if not is_short:
            return text
        return (text[0].upper() if text[0].isalnum() else "0") + "".join(c if c.isdigit() else "0" for c in text[1:])

    found = [number for number, low, high in lines if compared(low) <= compared(code) <= compared(high)]
    return found[-1] if found else None


@pytest.mark.parametrize("seed", range(40))
def test_random_tables_agree_with_a_plain_matcher(lake, tmp_path, seed):
    rng = random.Random(seed)
    files, axes = {"RD.DEF": ""}, []
    for name in ("A", "B", "C"):
        field, start, width, mode = rng.choice(list(RANDOM[1])), rng.randint(1, 3), rng.randint(1, 6), rng.choice("L  ")
        codes = []
        for fields in RANDOM.values():
            names = list(fields)
            padded = [[(v.rjust if k == "N" else v.ljust)(w) for v in values] for k, w, values in fields.values()]
            for record in zip(*padded[names.index(field) :], strict=True):
                codes.append("".join(record)[start - 1 :][:width].ljust(width))
        lines = [(rng.randint(1, 5), *sorted(rng.choices(codes, k=2))) for _ in range(rng.randint(1, 12))]
        lines = [(number, low, rng.choice([low, high])) for number, low, high in lines]
        written = [cnv_line(n, f"c{n}", f"{low}," if low == high else f"{low}-{high},") for n, low, high in lines]
        files[f"{name}.CNV"] = cnv_text(f"5 {width} {mode}", *written)
        files["RD.DEF"] += f"X{name},{field},{start},{name}.CNV\n"
        axes.append([plain_category(code, lines, width <= 4 and mode != "L") for code in codes])
    chosen, negated = lines[-1][0], rng.random() < 0.7
    expected = Counter((row, column) for row, column, kept in zip(*axes, strict=True) if (kept == chosen) != negated)

    where = [("C", negated, f"c{chosen}")]
    result = ask(lake, write(tmp_path, files), "A", "B", uf="RR", months=None, where=where, unclassified=True)
    number = {f"c{n}": n for n in range(1, 6)}.get
    assert Counter({(number(c["linha"]), number(c["coluna"])): c["frequencia"] for c in result.cells}) == expected
