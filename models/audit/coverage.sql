with published as (
    select
        dataset,
        uf,
        ano,
        mes,
        sum(rows) as rows,
        count(*) as publications,
        bool_or(release = 'prelim') as preliminary
    from {{ source("manifest", "publications") }}
    where active
    group by all
),

scopes as (
    select * from published
    union all by name
    select
        dataset,
        uf,
        ano,
        mes,
        true as failed
    from ({{ suslake.open_failures() | replace("manifest.packages", source("manifest", "packages") | string) }})
),

states as (
    select
        dataset,
        ano,
        uf,
        count(publications) as scopes,
        count(mes) > 0 as monthly,
        sum(rows) as rows,
        count(*) filter (where preliminary) as preliminary_scopes,
        count(*) filter (where publications > 1) as repeated_scopes,
        count(failed) as failed_scopes
    from scopes
    group by dataset, ano, uf
),

years as (
    select
        dataset,
        ano,
        sum(scopes)::bigint as scopes,
        sum(rows)::bigint as rows,
        if(count(uf) > 0, coalesce(list(uf order by uf) filter (where scopes > 0), []), null) as ufs,
        if(
            bool_or(monthly) and count(uf) > 0,
            coalesce(list(uf order by uf) filter (where scopes between 1 and 11), []),
            null
        ) as ufs_missing_months,
        sum(preliminary_scopes)::bigint as preliminary_scopes,
        sum(repeated_scopes)::bigint as repeated_scopes,
        sum(failed_scopes)::bigint as failed_scopes
    from states
    group by dataset, ano
),

brazil as (
    select list(uf order by uf) as all_ufs from {{ ref("ufs") }}
)

select
    years.*,
    if(years.ufs is null, null, {{ suslake.list_without("brazil.all_ufs", "years.ufs") }}) as missing_ufs
from years
cross join brazil
