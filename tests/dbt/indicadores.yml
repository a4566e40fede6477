# Every row here is made up. These run only with SUSLAKE_UNIT_TESTS set, so that a user's build is spared them.
unit_tests:
  # AC: crude 4 / 2,000. Standardised (3 × 1/1,500 + 1 × 2/500) / 4, without the death of unknown age.
  - name: mortalidade_tells_no_deaths_from_no_file
    model: mortalidade_geral
    config: &in_ci {enabled: "{{ (env_var('SUSLAKE_UNIT_TESTS', '') != '') | as_bool }}"}
    given:
      - input: ref('obitos')
        format: sql
        rows: >
          select *, 'AC' as uf, 2019 as ano, 'sim_obitos' as dataset
          from (values ('00-04', false), ('80+', false), ('80+', false), (null, false), (null, true))
          as given (faixa_etaria, obito_fetal)
      - input: ref('populacao')
        format: sql
        rows: >
          select *, 2019 as ano
          from (values ('AC', '00-04', 1500), ('AC', '80+', 500), ('RR', '80+', 10), ('SP', '80+', 90))
          as given (uf, faixa_etaria, populacao)
      - input: ref('populacao_padrao')
        format: sql
        rows: select * from (values ('00-04', 3), ('80+', 1)) as given (faixa_etaria, peso)
      - input: source('manifest', 'datasets')
        format: sql
        rows: >
          select 'sim_obitos' as dataset, '{"row": {"event": {"name": "obitos"}}}' as definition
      - input: source('manifest', 'publications')
        format: sql
        rows: >
          select *, 'sim_obitos' as dataset, null::integer as mes
          from (values
            ('AC', 2019, 'prelim', true), ('RR', 2019, 'final', true), ('RR', 2019, 'final', true),
            ('SP', 2019, 'final', false), ('AC', 2020, 'final', true)
          ) as given (uf, ano, release, active)
    expect:
      format: csv
      rows: |
        uf,ano,obitos,populacao,taxa_bruta,taxa_padronizada,preliminar,publicacao_repetida
        AC,2019,4,2000,200,150,true,false
        RR,2019,0,10,0,0,false,true
        SP,2019,,90,,,false,false
        AC,2020,0,,,,false,false

  - name: mortalidade_infantil_brasil_pairs_the_states
    model: mortalidade_infantil_brasil
    config: *in_ci
    given:
      - input: ref('mortalidade_infantil')
        format: sql
        rows: >
          select *, 0 as obitos_neonatais, 0 as obitos_neonatais_precoces, 0 as obitos_neonatais_tardios,
            0 as obitos_pos_neonatais, false as preliminar, false as publicacao_repetida
          from (values ('AC', 2019, 2, 100), ('SP', 2019, null, 900), ('AC', 2020, 3, null), ('SP', 2020, null, 800))
          as given (uf, ano, obitos_infantis, nascidos_vivos)
      - input: ref('ufs')
        format: sql
        rows: select unnest(['AC', 'SP']) as uf
    expect:
      format: csv
      rows: |
        ano,obitos_infantis,nascidos_vivos,taxa_por_mil,completo
        2019,2,100,20,false
        2020,3,800,,false
