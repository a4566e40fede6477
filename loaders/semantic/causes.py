"""What the causes that a question selects have in common: one sex, or nothing at all."""

from collections.abc import Collection

from loaders.core.errors import Refusal
from loaders.lake.macros import Macros
from loaders.semantic.conditions import Condition

# The dimensions that the table of ICD-10 groups can answer for.
_OF_CODE = (
    *("cid10", "categoria_cid10", "grupo_cid10", "capitulo_cid10"),
    *("cid_br_10", "causa_agrupada", "lista_morbidade", "grupo_icsap"),
)


def only_sex(macros: Macros, conditions: Collection[Condition]) -> str | None:
    causes = [each for each in conditions if each.dimension.topic == "causa"]
    if any(each.dimension.name == "obito_materno" and each.names_values and each.codes == ("true",) for each in causes):
        return "Feminino"
    # Any other column of diagnoses is read as cid10.
    sexes = _sexes(macros, [each for each in causes if each.dimension.name in _OF_CODE or each.dimension.type == "icd"])
    return sexes[0] if sexes and len(sexes) == 1 else None


def require_some_cause(macros: Macros, indicator: str, conditions: Collection[Condition]) -> None:
    """A filter by causes that an indicator does not count would give a rate of zero under its name."""
    causes = [each for each in conditions if each.dimension.name in (*_OF_CODE, "causa") and not each.unknown]
    if causes[1:] and _sexes(macros, causes) == []:
        raise Refusal(
            f"{indicator} counts {causes[0]}, and the filter by {causes[-1]} leaves none of those. Leave it out.",
            f"O indicador conta {causes[0]}, e o filtro por {causes[-1]} não deixa nenhuma dessas causas.",
        )


def _sexes(macros: Macros, causes: Collection[Condition]) -> list[str | None] | None:
    """Those of the codes that pass all the conditions, where None stands for a code of both."""
    named = (*_OF_CODE, "causa")
    tests = [each.sql(each.dimension.name if each.dimension.name in named else "cid10") for each in causes]
    codes = f"select *, codigo as cid10, left(codigo, 3) as categoria_cid10 from {macros.ref('cid10_grupos')}"
    return macros.recalled(f"select distinct sexo from ({codes}) where {' and '.join(tests)}") if tests else None
