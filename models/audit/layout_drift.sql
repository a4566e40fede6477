with layouts as (
    select
        publications.dataset,
        publications.ano,
        files.layout,
        count(*) as files
    from {{ source("manifest", "publications") }} as publications
    inner join {{ source("manifest", "publication_files") }} as files
        on publications.publication_id = files.publication_id
    where publications.active
    group by all
),

-- A layout reads `name:C8 other:N3`.
entries as (
    select
        dataset,
        ano,
        count(*) over (partition by dataset, ano) as layouts,
        sum(files) over (partition by dataset, ano) as files,
        unnest(regexp_extract_all(layout, '(\S.*?):(\S\d*)( |$)', 1)) as field,
        unnest(regexp_extract_all(layout, '(\S.*?):(\S\d*)( |$)', 2)) as kind
    from layouts
),

fields as (
    select
        dataset,
        ano,
        files,
        layouts,
        lower(field) as field,
        count(*) < layouts as partial,
        string_agg(distinct kind, '/' order by kind) as kind
    from entries
    group by dataset, ano, files, layouts, lower(field)
),

years as (
    select
        dataset,
        ano,
        files,
        layouts,
        list(field order by field) as names,
        map_from_entries(list((field, kind))) as kinds,
        coalesce(list(field order by field) filter (where partial), []) as partial_fields
    from fields
    group by dataset, ano, files, layouts
),

compared as (
    select
        *,
        lag(ano) over by_year as previous_ano,
        lag(names, 1, names) over by_year as previous_names,
        lag(kinds, 1, kinds) over by_year as previous_kinds
    from years
    window by_year as (partition by dataset order by ano)
),

dictionaries as (
    select
        dataset,
        json_extract_string(definition, '$.columns[*].name') as documented
    from {{ source("manifest", "datasets") }}
)

select
    compared.dataset,
    compared.ano,
    compared.previous_ano,
    compared.files::bigint as files,
    compared.layouts,
    len(compared.names) as fields,
    {{ suslake.list_without("compared.names", "compared.previous_names") }} as added_fields,
    {{ suslake.list_without("compared.previous_names", "compared.names") }} as removed_fields,
    {{ suslake.changed_entries("compared.previous_kinds", "compared.kinds") }} as changed_fields,
    compared.partial_fields,
    {{ suslake.list_without("compared.names", "dictionaries.documented") }} as undocumented_fields
from compared
left join dictionaries on compared.dataset = dictionaries.dataset
