"""The files of `suslake demo`: two states whose towns, regions, shapes and people are all made up."""

import math
import random
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from loaders.core.scope import UF_CODES, ScopeKey
from loaders.registry import REGISTRY, Dataset
from loaders.synthetic.archives import cnv_line, fixed_width_files, map_bytes, zipped
from loaders.synthetic.dbc import dbc_bytes, dbf_bytes
from loaders.synthetic.samples import GENERATORS, Columns, source_path

_YEARS = (2022, 2023)
# Each state's deaths in the first year, and the corner of its map.
_STATES = {"AC": (900, -72.0, -11.0), "RR": (600, -66.0, -8.0)}
_NAMES = (
    "Aroeira",
    "Buriti",
    "Cajueiro",
    "Embaúba",
    "Ingá",
    "Ipê",
    "Jatobá",
    "Mogno",
    "Pequi",
    "Samaúma",
    "Tucumã",
    "Umbu",
)
_SIZES = (30, 4, 9, 2, 14, 6, 3, 11, 1, 7, 5, 8)
# By code: the name, and how common it is.
_CAUSES = {
    "I219": ("Infarto agudo do miocárdio", 18),
    "I64": ("Acidente vascular cerebral", 14),
    "J189": ("Pneumonia", 11),
    "C349": ("Câncer de pulmão", 8),
    "E149": ("Diabetes", 9),
    "I500": ("Insuficiência cardíaca", 7),
    "X954": ("Agressão por arma de fogo", 6),
    "V892": ("Acidente de trânsito", 5),
    "J440": ("Doença pulmonar obstrutiva crônica", 6),
    "A09": ("Diarreia infecciosa", 3),
    "N390": ("Infecção urinária", 3),
    "X700": ("Suicídio por enforcamento", 2),
}
_MATERNAL = "O150"


class _Town(NamedTuple):
    code: str
    name: str
    region: str
    size: int
    outline: list[tuple[float, float]]


def write_demo_source(root: Path) -> list[Dataset]:
    """Files that are already there keep their time."""
    names = []
    for name, place, content in _files():
        dataset = REGISTRY[name]
        path = source_path(root, dataset, place) if isinstance(place, ScopeKey) else root / dataset.ftp_dir[1:] / place
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        names.append(name)
    return [REGISTRY[name] for name in dict.fromkeys(names)]


def _files() -> Iterator[tuple[str, ScopeKey | str, bytes]]:
    for name, (uf, (rows, *_)), (turn, year) in product(GENERATORS, _STATES.items(), enumerate(_YEARS)):
        scope = ScopeKey(uf, _YEARS[-1], 1 + turn) if REGISTRY[name].cadence == "monthly" else ScopeKey(uf, year)
        yield name, scope, dbc_bytes(_events(name, scope, (rows + 50 * turn) * (3 if name.startswith("sinasc") else 1)))
    for year in _YEARS:
        yield "ibge_populacao_idade_sexo", f"POPSBR{year % 100}.zip", zipped({"pop.dbf": dbf_bytes(_population(year))})
    yield "sinan_dengue", f"DENGBR{_YEARS[-1] % 100}.dbc", dbc_bytes(_outbreak(_YEARS[-1]))
    yield (
        "aux_territorio",
        "2023/base_territorial_2023.zip",
        zipped({n: dbf_bytes(c, encoding="utf-8") for n, c in _territory().items()}),
    )
    towns = map_bytes((each.code, each.name, each.outline) for uf in _STATES for each in _towns(uf))
    states = map_bytes((UF_CODES[uf], uf, _outline(uf, 0, 0, 4, 3)) for uf in _STATES)
    yield "aux_mapas", "br_mapas_2023.zip", zipped({"br_municip.map": towns, "br_uf.map": states})
    yield "aux_sigtap", "TabelaUnificada_202301_v1.zip", zipped(_sigtap())
    sexes = "\r\n".join(["2 1", cnv_line(1, "Masculino", "1"), cnv_line(2, "Feminino", "3")])
    options = "; Internações inventadas\r\nXSexo,SEXO,1,SEXO.CNV\r\nIValor total,VAL_TOT".encode("cp1252")
    yield "aux_tabwin_sih_def", "TAB_SIH.zip", zipped({"DEMO.DEF": options, "SEXO.CNV": sexes})


def _towns(uf: str) -> list[_Town]:
    """Four by three, with a health region to each row. No real municipality's code has a 9 in third place."""
    state, sizes = UF_CODES[uf], _SIZES if uf == "AC" else _SIZES[::-1]
    return [
        _Town(
            f"{state}9{at + 1:03}",
            f"{name} do {'Sul' if uf == 'AC' else 'Norte'}",
            f"{state}90{at // 4 + 1}",
            sizes[at],
            _outline(uf, at % 4, at // 4),
        )
        for at, name in enumerate(_NAMES)
    ]


def _outline(uf: str, left: int, bottom: int, width: int = 1, height: int = 1) -> list[tuple[float, float]]:
    """A box on a warped grid, so that neighbours share their winding borders."""
    _, west, south = _STATES[uf]
    right, top, steps = left + width, bottom + height, 8
    corners = [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
    points = [
        (x + (next_x - x) * step / count, y + (next_y - y) * step / count)
        for (x, y), (next_x, next_y) in pairwise(corners)
        for count in [steps * (abs(next_x - x) + abs(next_y - y))]
        for step in range(count)
    ]
    return [
        (west + x + 0.2 * math.sin(2.9 * y + x), south + y + 0.2 * math.sin(2.3 * x - y))
        for x, y in (*points, points[0])
    ]


def _events(dataset: str, scope: ScopeKey, rows: int) -> Columns:
    draw, towns = random.Random(f"{dataset} {scope}"), _towns(str(scope.uf))
    columns = GENERATORS[dataset](scope, rows, 0)
    homes = draw.choices([each.code for each in towns], [each.size for each in towns], k=rows)
    causes = draw.choices(list(_CAUSES), [weight for _, weight in _CAUSES.values()], k=rows)
    if dataset == "sih_aih_reduzida":
        return columns | {"MUNIC_RES": homes, "MUNIC_MOV": [towns[0].code] * rows, "DIAG_PRINC": causes}
    if dataset == "sinasc_nascidos_vivos":
        weeks = [str(round(draw.triangular(33, 42, 40))) for _ in range(rows)]
        return columns | {
            "CODMUNRES": homes,
            "CODMUNNASC": homes,
            "SEMAGESTAC": weeks,
            "CODANOMAL": ["Q690" * (number % 200 == 0) for number in range(rows)],
            "APGAR5": draw.choices(["9", "6"], [50, 1], k=rows),
        }
    for name, value in (("IDADE", "428"), ("SEXO", "2")):
        columns[name][0] = value
    return columns | {"CODMUNRES": homes, "CODMUNOCOR": homes, "CAUSABAS": [_MATERNAL, *causes[1:]]}


def _population(year: int) -> Columns:
    cells = [
        (f"{town.code}0", str(year), sex, f"{age:03}", str(round(town.size * _STATES[uf][0] * share / 90_000 + 1)))
        for uf in _STATES
        for town, sex, age in product(_towns(uf), "12", range(81))
        for share in [3000 if age == 80 else 1500 - 15 * age + (3 * age if sex == "2" else 0)]
    ]
    return dict(zip(("COD_MUN", "ANO", "SEXO", "IDADE", "POP"), map(list, zip(*cells, strict=True)), strict=True))


def _outbreak(year: int, rows: int = 900) -> Columns:
    draw, towns = random.Random(year), [town for uf in _STATES for town in _towns(uf)]
    days = [f"{date(year, 1, 2) + timedelta(min(draw.gammavariate(7, 14), 350)):%Y%m%d}" for _ in range(rows)]
    return {
        "DT_NOTIFIC": days,
        "DT_SIN_PRI": days,
        "NU_ANO": [str(year)] * rows,
        "ID_AGRAVO": ["A90"] * rows,
        "ID_MN_RESI": draw.choices([each.code for each in towns], [each.size for each in towns], k=rows),
        "CS_SEXO": draw.choices("MF", k=rows),
        "NU_IDADE_N": [f"4{draw.randint(1, 80):03}" for _ in range(rows)],
        "CLASSI_FIN": draw.choices(["10", "11", "5", "8"], [12, 1, 5, 2], k=rows),
        "EVOLUCAO": ["1"] * rows,
    }


def _territory() -> dict[str, Columns]:
    towns = [town for uf in _STATES for town in _towns(uf)]
    codes, regions = [each.code for each in towns], sorted({each.region for each in towns})
    macro = {code: f"{code[:2]}90" for code in codes}
    wide = sorted(set(macro.values()))
    return {
        "tb_municip.dbf": {
            "CO_MUNICIP": codes,
            "DS_NOME": [each.name for each in towns],
            "IN_CAPITAL": ["E" if each.size == 30 else "N" for each in towns],
        },
        "tb_uf.dbf": {"CO_UF": [UF_CODES[uf] for uf in _STATES]},
        "tb_regsaud.dbf": {
            "CO_REGSAUD": regions,
            "DS_NOME": ["Várzea", "Chapada", "Serra"] * len(_STATES),
            "CO_STATUS": ["ATIVO"] * len(regions),
        },
        "tb_macsaud.dbf": {"CO_MACSAUD": wide, "DS_NOME": ["Única"] * len(wide), "CO_STATUS": ["ATIVO"] * len(wide)},
        "rl_municip_regsaud.dbf": {"CO_MUNICIP": codes, "CO_REGSAUD": [each.region for each in towns]},
        "rl_municip_macsaud.dbf": {"CO_MUNICIP": codes, "CO_MACSAUD": list(macro.values())},
    }


def _sigtap() -> dict[str, bytes | str]:
    names = {code: name for code, (name, _) in _CAUSES.items()} | {_MATERNAL: "Eclâmpsia", "A90": "Dengue"}
    names |= {code[:3]: name for code, name in names.items()}
    tables = {
        "tb_cid.txt": {"co_cid": list(names), "no_cid": list(names.values())},
        "tb_procedimento.txt": {"co_procedimento": ["0399999999"], "no_procedimento": ["Tratamento inventado"]},
        "tb_grupo.txt": {"co_grupo": ["03"], "no_grupo": ["Procedimentos clínicos"]},
        "tb_sub_grupo.txt": {"co_grupo": ["03"], "co_sub_grupo": ["99"], "no_sub_grupo": ["Subgrupo inventado"]},
        "tb_forma_organizacao.txt": {"co_grupo": ["03"], "no_forma_organizacao": ["Forma inventada"]},
        "tb_ocupacao.txt": {"co_ocupacao": ["000001"], "no_ocupacao": ["Ocupação inventada"]},
    }
    return {name: text for table, columns in tables.items() for name, text in fixed_width_files(table, columns).items()}
