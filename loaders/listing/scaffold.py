"""Drafts a dataset's YAML from a file's name and header."""

import json
import re
from pathlib import Path

from loaders.core.errors import ScopeError, UsageError
from loaders.core.scope import FILE_UFS
from loaders.formats import Field, read_fields

_NAME = re.compile(rf"(?P<prefix>\w+?)(?P<uf>{'|'.join(FILE_UFS)}|BR)?(?P<digits>\d\d|\d{{4}})([A-Z]|_\d+)?")
_MONTH_FIELD = re.compile(r"^mes|competen|_(mvm|cmp|cmpt|mm|comp)$")
_PERSONAL_FIELD = re.compile(r"cpf|cns(?!ec)|nome|^nm_|_nis|crm|endere|lograd|telef")


def scaffold(path: Path, name: str | None = None) -> str:
    try:
        fields = read_fields(path)
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except ScopeError as error:
        raise UsageError(error.reason) from None
    row = _row(path, fields)
    name = name or "meu_" + re.sub(r"[^a-z0-9]", "_", row["prefix"].lower())
    lines = [
        "# A draft from one file's header. Check the row, then describe the columns and their codes.",
        "models:",
        f"  - name: {_text(name)}",
        '    description: "Uma linha por ..."',
        "    data_tests: [suslake.scopes_match_manifest, suslake.scopes_need_no_attention]",
        "    config:",
        "      materialized: publication",
        "      meta:",
        *(f"        {key}: {_text(value)}" for key, value in row.items()),
        "        # The files' folder within the source. / is the folder that --source names.",
        "        ftp_dir: /",
        "        basis: real_files",
        "        identity:",
        "          # A file that lacks one of these is refused.",
        f"          columns: [{', '.join(_text(field.name) for field in fields[:3])}]",
        '          # To refuse files of another state or year: rows: {codmunres: "{UF}*", nu_ano: "{YYYY}"}',
        "    columns:",
    ]
    for field in fields:
        lines += [f"      - name: {_text(field.name)}", '        description: ""']
        if meta := _column_meta(field):
            lines.append(f"        config: {{meta: {{{', '.join(meta)}}}}}")
    return "\n".join(lines) + "\n"


def _row(path: Path, fields: tuple[Field, ...]) -> dict[str, str]:
    container = {"extension": "zip"} if path.suffix.lower() == ".zip" else {}
    match = _NAME.fullmatch(path.stem.upper())
    if not match:
        return {"prefix": path.stem, "cadence": "static", "geography": "national", **container}
    digits = match["digits"]
    monthly = len(digits) == 4 and 1 <= int(digits[2:]) <= 12
    if monthly and digits.startswith("20"):  # 2008 is a year, and also August 2020
        monthly = any(_MONTH_FIELD.search(field.name) for field in fields)
    return {
        "prefix": match["prefix"],
        "cadence": "monthly" if monthly else "yearly",
        "geography": "national" if match["uf"] in (None, "BR") else "uf",
        **container,
    }


def _column_meta(field: Field) -> list[str]:
    meta = []
    if field.type == "D":
        meta = ["type: date", 'format: "%Y%m%d"']
    elif field.type in "NF":
        meta = ["type: decimal", f"scale: {min(field.decimals, 9)}"] if field.decimals else ["type: integer"]
    return meta + (["personal: true"] if _PERSONAL_FIELD.search(field.name) else [])


def _text(value: str) -> str:
    plain = re.fullmatch(r"[A-Za-z]\w*", value, re.A) and not re.fullmatch("(?i)yes|no|on|off|true|false|null", value)
    return value if plain else json.dumps(value)
