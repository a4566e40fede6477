"""meta.duckdb: the dictionaries and code lists, so that a bundle explains itself without suslake."""

import hashlib
import json
from pathlib import Path
from typing import Any

from loaders import __version__
from loaders.core.files import replacing
from loaders.core.scope import UF_CODES
from loaders.core.sql import identifier, literal
from loaders.lake.reader import LakeReader
from loaders.registry import REGISTRY
from loaders.registry.declared import code_lists
from loaders.searching.databases import META_NAME, attached
from loaders.searching.groups import shipped_lists
from loaders.searching.overlays import LANGUAGE
from loaders.searching.vocabulary import SHAPE, vocabulary

META_FORMAT = 2
DICTIONARY_LANGUAGE = "pt"
MUNICIPALITIES = "ibge_municipios"

_TABLES = """
    create table draft.format (version integer, suslake_version varchar, lake_state varchar);
    create table draft.datasets (dataset varchar, description varchar, in_lake boolean, source json);
    create table draft.columns (
        dataset varchar, position integer, name varchar, description varchar, type varchar,
        is_personal boolean, codelists varchar[]
    );
    create table draft.codelists (codelist varchar, dataset varchar, is_loaded boolean);
    create table draft.codes (
        codelist varchar, code varchar, code_end varchar, parent varchar, language varchar, label varchar
    );
    create table draft.annotations (codelist varchar, code varchar, type varchar, text varchar, language varchar)
"""

_COLUMN = {
    "name": "varchar",
    "description": "varchar",
    "type": "varchar",
    "personal": "boolean",
    "labels": "varchar",
    "codes": "json",
    "eras": "json",
}
_DEFINITION = {
    "name": "varchar",
    "description": "varchar",
    "row": "json",
    "in_lake": "boolean",
    "columns": "json",
}

_DICTIONARIES = f"""
    insert into draft.datasets select name, description, in_lake, "row" from temp.definitions order by name;

    create or replace temp table described as
    select definitions.name as dataset, position, unnest(listed.field)
    from temp.definitions,
        unnest(from_json(columns, {literal(json.dumps([_COLUMN]))})) with ordinality as listed (field, position);

    insert into draft.columns
    select
        dataset, position, name, description, coalesce(type, 'text'), coalesce(personal, false),
        list_filter(
            [if(coalesce(codes, eras) is not null, dataset || '.' || name, null), coalesce(codelist, labels)],
            lambda list: list is not null
        )
    from temp.described left join (select name as labels, codelist from temp.lists) using (labels)
    order by dataset, position;

    insert into draft.codelists
    select dataset || '.' || name, dataset, true from temp.described where coalesce(codes, eras) is not null
    union
    select labels, split_part(labels, '/', 1), false from temp.described where contains(labels, '/')
    union
    select codelist, dataset, false from temp.lists
    order by all
"""


def write_meta(lake: LakeReader, folder: Path, annotated: Path | None = None) -> None:
    """Describe the catalogue and the lake in `folder`, keeping the annotations of the bundle in `annotated`."""
    sql = lake.connection.execute
    earlier = (annotated or folder) / META_NAME
    recorded = lake_definitions(lake)
    filled = set(lake.macros.published())
    definitions = {name: REGISTRY[name].definition() for name in REGISTRY if name not in recorded} | recorded
    lake.load_temporary(
        "definitions", _DEFINITION, (each | {"in_lake": name in filled} for name, each in definitions.items())
    )
    lake.load_temporary(
        "lists", dict.fromkeys(("name", "codelist", "dataset"), "varchar"), map(_list_row, code_lists())
    )
    state = literal(lake_state(lake))
    with replacing(folder / META_NAME) as draft, attached(lake.connection, draft, "draft", write=True):
        sql(f"{_TABLES}; {_DICTIONARIES}")
        sql(f"insert into draft.format values ({META_FORMAT}, {literal(__version__)}, {state})")
        sql(f"insert into draft.codes {_dictionary_codes(lake)}")
        for name in code_lists():
            if filled.intersection(lake.macros.list_providers([name])):
                sql(f"insert into draft.codes {_listed_codes(lake, name)}")
        sql("update draft.codelists set is_loaded = true where codelist in (select codelist from draft.codes)")
        _write_shipped(lake)
        archives = lake.macros.scalars("select distinct dataset from draft.codelists where not is_loaded")
        for archive in sorted(filled.intersection(archives)):
            columns = set(lake.macros.table_columns(archive))
            if {"tabela", "codigo", "rotulo"} <= columns:
                sql(f"insert into draft.codes {_labels(archive, columns)}")
        sql("update draft.codelists set is_loaded = true where codelist in (select codelist from draft.codes)")
        if earlier.is_file():
            with attached(lake.connection, earlier, "earlier"):
                # Another bundle's annotations come along only with their codes.
                kept = "semi join draft.codes using (codelist, code)" if annotated else ""
                sql(f"insert into draft.annotations from earlier.annotations {kept}")


def lake_definitions(lake: LakeReader) -> dict[str, dict[str, Any]]:
    return {row["dataset"]: json.loads(row["definition"]) for row in lake.rows("from manifest.datasets")}


def lake_state(lake: LakeReader) -> str:
    """Changes when the lake gains something to search: a lookup table, or a dataset that the catalogue lacks."""
    lookups = lake.macros.scalars("select publication_id from manifest.publications where active and ano is null")
    own = {name: each for name, each in lake_definitions(lake).items() if name not in REGISTRY}
    return hashlib.sha256(json.dumps([lookups, own], sort_keys=True).encode()).hexdigest()


def bundled_name(name: str) -> str:
    """A list's name in a bundle, which for some is not the one that the marts use."""
    return str(code_lists().get(name, {}).get("bundled_as", name))


def _list_row(name: str) -> dict[str, str]:
    declared = code_lists()[name]
    dataset = declared.get("bundled_as", "").partition("/")[0] or declared["tables"][0]["dataset"]
    return {"name": name, "codelist": bundled_name(name), "dataset": dataset}


def _write_shipped(lake: LakeReader) -> None:
    """What comes with suslake itself, and so belongs to no dataset."""
    codes = (
        {"codelist": name, "code": each.code, "label": each.label, "language": DICTIONARY_LANGUAGE}
        for name, groups in shipped_lists().items()
        for each in groups
    )
    lake.load_temporary("shipped", dict.fromkeys(("codelist", "code", "label", "language"), "varchar"), codes)
    lake.load_temporary("vocabulary", SHAPE, vocabulary())
    lake.connection.execute("""
        insert into draft.codes by name from temp.shipped;
        insert into draft.codelists select distinct codelist, null, true from temp.shipped order by codelist;
        create table draft.vocabulary as from temp.vocabulary
    """)


def _dictionary_codes(lake: LakeReader) -> str:
    """An era's years stand in its label, since a bundle's table has no column for them."""
    years = "nullif(concat_ws(' ', 'desde ' || primeiro_ano, 'até ' || ultimo_ano), '')"
    return f"""
        select lista, codigo, null, null, '{DICTIONARY_LANGUAGE}', concat(rotulo, ' (' || {years} || ')')
        from ({lake.macros.dictionary_codes("select name as dataset, columns from temp.definitions")})
        order by all
    """


def _listed_codes(lake: LakeReader, name: str) -> str:
    states = ", ".join(f"'{code}': ' ({uf})'" for uf, code in UF_CODES.items())
    state = f"map {{{states}}}[left(codigo, 2)]" if code_lists()[name].get("is_place") else "null"
    return f"""
        with listed as materialized ({lake.macros.code_list(name)})
        select
            -- A table may have I21.9 and lack I21.
            {literal(bundled_name(name))}, codigo, null, if(pai in (select codigo from listed), pai, null),
            '{DICTIONARY_LANGUAGE}',
            regexp_replace(concat(prefixo, rotulo, {state}), '\\s+', ' ', 'g')
        from listed
        order by all
    """


def _labels(archive: str, columns: set[str]) -> str:
    """A label table may give `idioma` and `codigo_pai`. Without the latter, I21 is the parent of I210."""
    language, end = (name if name in columns else "null" for name in ("idioma", "codigo_fim"))
    stated = "codigo_pai" in columns
    return f"""
        with labels as (
            select distinct
                codelist, codigo as code, {end} as code_end, {"codigo_pai" if stated else "codigo[:-2]"} as parent,
                regexp_extract(concat_ws(' ', lower({language}), '{DICTIONARY_LANGUAGE}'), '{LANGUAGE}') as language,
                regexp_replace(rotulo, '\\s+', ' ', 'g') as label
            from lake.main.{identifier(archive)}
            join draft.codelists on codelist = {literal(archive + "/")} || tabela and not is_loaded
            where codigo is not null and rotulo is not null
        )
        select labels.* replace (if({stated}, labels.parent, parents.code) as parent)
        from labels
        left join (select distinct codelist, code from labels where not {stated}) as parents
            on parents.codelist = labels.codelist and parents.code = labels.parent
        order by labels.codelist, labels.code
    """
