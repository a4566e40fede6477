-- An example: one row per state and year. `ref` reaches every dataset and mart of suslake.
select
    _uf as uf,
    _ano as ano,
    count(*) as obitos
from {{ ref('suslake', 'sim_obitos') }}
group by all
