"""What the reader of a DEF's table needs to know about it, in Portuguese."""

from collections.abc import Iterator, Sequence

from loaders.core.filters import spans
from loaders.core.scope import ScopeKey
from loaders.tabulating.note import Note
from loaders.tabwin.cells import Grid
from loaders.tabwin.conversion import UNCLASSIFIED
from loaders.tabwin.counting import Counted
from loaders.tabwin.options import Menu
from loaders.tabwin.question import DefQuestion

_MOST_LISTED = 10


def notes(menu: Menu, question: DefQuestion, counted: Counted, grid: Grid, suppress: int) -> tuple[str, ...]:
    found = (
        *_left_out(grid, suppress),
        *_fields(menu, question, counted),
        *_idle_filters(menu),
        *_broken_lines(menu, question),
        *_own_codes(question, counted),
        _origin(menu, question),
    )
    return tuple(dict.fromkeys(found))


def _left_out(grid: Grid, suppress: int) -> Iterator[str]:
    if not grid.left_out:
        return
    if grid.left_out < suppress:
        how_many = "Há registros que ficaram"
    else:
        how_many = (
            "1 registro ficou" if grid.left_out == 1 else f"{grid.left_out:_} registros ficaram".replace("_", ".")
        )
    options = " ou ".join(f'"{label}"' for label in grid.unmatched)
    yield Note(
        f"{how_many} fora da tabela, sem categoria em {options}.",
        advice=f'Com --unclassified, vão para "{UNCLASSIFIED}".',
    )


def _fields(menu: Menu, question: DefQuestion, counted: Counted) -> Iterator[str]:
    records = menu.records
    for each in question.variables:
        field, start, label = each.item.line.field or "", each.item.line.start, each.item.label
        if lacking := records.lacking(field):
            yield f'O campo {field.upper()} falta em {_scopes(lacking)}, que fica sem categoria em "{label}".'
        if start and (mixed := records.mixed(field, start, each.table.codes.width)):
            yield f'As partes de {_scopes(mixed)} têm leiautes diferentes, e "{label}" foi lido com o da primeira.'
    for key, field in question.added_fields.items():
        if lacking := records.lacking(field):
            yield f"O campo {field.upper()} falta em {_scopes(lacking)}, cujos registros nada somam."
        if counted.added[key].has_text:
            yield f"O campo {field.upper()} tem valores que não foram lidos como números, e ficaram fora da soma."
    if question.weight:
        yield f"A frequência é a soma do campo {question.weight.upper()}, como manda o DEF."
    elif menu.weight:
        yield (
            f"{menu.source.name}, linha {menu.weight.number}: {records.dataset} não tem o campo que a frequência "
            "deveria somar, e ela conta registros."
        )


def _idle_filters(menu: Menu) -> Iterator[str]:
    filters, scopes = menu.records.filters, [each.scope for each in menu.records.published]
    for wanted, part, name in (
        (filters.ufs, "uf", "UF"),
        (filters.years, "ano", "ano"),
        (filters.months, "mes", "mês"),
    ):
        if wanted and any(getattr(scope, part) is None for scope in scopes):
            yield Note(
                f"Os arquivos de {menu.records.dataset} não são divididos por {name}, e esse filtro não os restringe.",
                advice="Use uma seleção do DEF, com --where.",
            )


def _broken_lines(menu: Menu, question: DefQuestion) -> Iterator[str]:
    name = menu.source.name
    broken = [line for line in menu.source.lines if line.problem and line.function != "G"]
    for line in broken[:_MOST_LISTED]:
        option = f'a opção "{line.label[:60]}"' if line.label else "a sua opção"
        yield f"{name}, linha {line.number}: a linha tem um defeito, e só {option} fica sem uso."
    if rest := [line.number for line in broken[_MOST_LISTED:]]:
        yield f"{name}, {_lines(rest)}: há mais defeitos, que só afetam essas opções."
    for each in question.variables:
        for fault, numbers in each.table.faults.items():
            yield f"{each.table.name}, {_lines(numbers)}: {fault}."


def _own_codes(question: DefQuestion, counted: Counted) -> Iterator[str]:
    parents = set(question.row.table.parents.values()) if question.row else set()
    if any(group.row in parents for group in counted.groups):
        yield "Há subtotais com códigos próprios, que entram no total sem aparecer em nenhuma linha abaixo deles."


def _origin(menu: Menu, question: DefQuestion) -> str:
    source, tables = menu.source, ", ".join(dict.fromkeys(each.table.name for each in question.variables))
    origin = f"de {source.archive}" if source.archive else "arquivo local"
    return f"Tabulado com {source.name} ({origin}){f' e {tables}' if tables else ''}."


def _lines(numbers: Sequence[int]) -> str:
    return f"{'linhas' if len(set(numbers)) > 1 else 'linha'} {spans(numbers)}"


def _scopes(scopes: Sequence[ScopeKey]) -> str:
    if len(scopes) <= _MOST_LISTED:
        return ", ".join(map(str, scopes))
    return f"vários arquivos, de {scopes[0]} a {scopes[-1]}"
