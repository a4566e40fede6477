"""Keeping text as text in the SQL that Python writes."""


def literal(value: object) -> str:
    return "null" if value is None else "'" + str(value).replace("'", "''").replace("\0", "") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
