# Every row here is made up.
unit_tests:
  - name: obitos_decode_age_sex_race_and_dates
    model: obitos
    given:
      - input: ref('sim_obitos')
        format: sql
        rows: >
          select *, 'AC' as _uf, 2019 as _ano, 'final' as _source_release, 'p' as _publication_id
          from (values
            ('030', '1', '1', '01022019'), ('206', '2', '2', '29022019'), ('207', 'M', '3', '022019'),
            ('227', 'F', '4', '2019'), ('228', '0', '5', '1122019'), ('311', '9', '9', null), ('400', '3', null, null),
            ('404', null, null, null), ('405', null, null, null), ('479', null, null, null), ('503', null, null, null),
            ('000', null, null, null), ('999', null, null, null), ('4.5', null, null, null), (null, null, null, null)
          ) as given (idade, sexo, racacor, dtobito)
      - input: ref('sim_obitos_cid9')
        format: sql
        rows: >
          select *, 'AC' as _uf, 1995 as _ano, 'final' as _source_release, 'p' as _publication_id
          from (values ('450', '950131'), ('451', '950100')) as given (idade, dataobito)
      - &municipios
        input: ref('municipios')
        format: sql
        rows: >
          select * from (values
            ('120040', '120040', '1200401', 'Rio Branco'), ('358001', '355030', '3550308', 'São Paulo')
          ) as given (codigo, municipio, municipio_7, nome)
      - &ufs
        input: ref('ufs')
        format: sql
        rows: >
          select * from (values ('AC', '12', 'Norte'), ('SP', '35', 'Sudeste'), ('DF', '53', 'Centro-Oeste'))
          as given (uf, codigo, regiao)
      - &capitulos
        input: ref('cid10_capitulos')
        format: sql
        rows: >
          select * from (values ('II', 'C00', 'D48', 'Neoplasias'), ('III', 'D50', 'D89', 'Sangue'))
          as given (capitulo, inicio, fim, nome)
    expect:
      format: csv
      rows: |
        idade_anos,faixa_etaria,periodo_infantil,sexo,raca_cor,data_obito
        0,00-04,Neonatal precoce,Masculino,Branca,2019-02-01
        0,00-04,Neonatal precoce,Feminino,Preta,
        0,00-04,Neonatal tardio,Masculino,Amarela,
        0,00-04,Neonatal tardio,Feminino,Parda,
        0,00-04,Pós-neonatal,,Indígena,
        0,00-04,Pós-neonatal,,,
        0,00-04,,,,
        4,00-04,,,,
        5,05-09,,,,
        79,75-79,,,,
        103,80+,,,,
        ,,,,,
        ,,,,,
        ,,,,,
        ,,,,,
        50,50-54,,,,1995-01-31
        51,50-54,,,,

  - name: obitos_decode_places_and_causes
    model: obitos
    given:
      - input: ref('sim_obitos')
        format: sql
        rows: >
          select *, 'AC' as _uf, 2005 as _ano, 'final' as _source_release, 'p' as _publication_id
          from (values
            ('1200401', 'D489'), ('120040', 'D50X'), ('120000', 'D49'), ('530140', 'c34.9'), ('358001', '?'),
            ('120020', null), ('220191', null), ('12', null)
          ) as given (codmunres, causabas)
      - input: ref('sim_obitos_cid9')
        format: sql
        rows: >
          select '1200401' as munires, 'E950' as causabas,
            'AC' as _uf, 1995 as _ano, 'final' as _source_release, 'p' as _publication_id
      - *municipios
      - *ufs
      - *capitulos
    expect:
      format: csv
      rows: |
        uf_residencia,municipio_residencia,municipio_residencia_7,municipio_residencia_nome,cid10,capitulo_cid10,cid9
        AC,120040,1200401,Rio Branco,D489,II,
        AC,120040,1200401,Rio Branco,D50,III,
        AC,120000,1200000,,D49,,
        DF,530010,5300108,,C349,II,
        SP,355030,3550308,São Paulo,,,
        AC,120020,1200203,,,,
        ,220191,2201919,,,,
        ,,,,,,
        AC,120040,1200401,Rio Branco,,,E950

  - name: nascimentos_blank_only_the_unknown_codes
    model: nascimentos
    given:
      - input: ref('sinasc_nascidos_vivos')
        format: sql
        rows: >
          select *, 'AC' as _uf, 2019 as _ano, 'final' as _source_release, 'p' as _publication_id
          from (values
            ('0999', '19', '1', '4', '31122019'), ('9999', '99', '2', '8', null), ('0000', null, '9', '9', null)
          ) as given (peso, idademae, parto, consultas, dtnasc)
      - input: ref('sinasc_1994_1995')
        format: sql
        rows: >
          select '3200' as peso, '30' as idade_mae, '2' as tipo_parto, '19940102' as data_nasc,
            'AC' as _uf, 1994 as _ano, 'final' as _source_release, 'p' as _publication_id
      - *municipios
      - *ufs
      - *capitulos
    expect:
      format: csv
      rows: |
        peso_gramas,idade_mae_anos,tipo_parto,consultas_pre_natal,data_nascimento
        999,19,Vaginal,7 e mais,2019-12-31
        ,,Cesáreo,1 a 6,
        ,,,,
        3200,30,,,1994-01-02

  - name: internacoes_decode_the_codes_of_sih
    model: internacoes
    given:
      - input: ref('sih_aih_reduzida')
        format: sql
        rows: >
          select *, 'AC' as _uf, 2019 as _ano, 1 as _mes, 'final' as _source_release, 'p' as _publication_id
          from (values
            ('1', '2', '29', '1', '03', '10.05', '20190102'), ('5', '3', '11', '3', '04', '0.10', null),
            ('1', '4', '45', '2', '99', '***', null), ('1', '5', '2', '0', null, null, null),
            ('1', '0', '0', null, null, null, null)
          ) as given (ident, cod_idade, idade, sexo, raca_cor, val_tot, dt_inter)
      - input: ref('sih_aih_reduzida_1998_2007')
        format: sql
        rows: >
          select '991231' as dt_inter, 'C349' as diag_princ,
            'AC' as _uf, 2000 as _ano, 1 as _mes, 'final' as _source_release, 'p' as _publication_id
      - input: ref('sih_aih_reduzida_1992_1997')
        format: sql
        rows: >
          select '950401' as dt_inter, '029890' as diag_princ,
            'AC' as _uf, 1995 as _ano, 4 as _mes, 'final' as _source_release, 'p' as _publication_id
      - *municipios
      - *ufs
      - *capitulos
    expect:
      format: csv
      rows: |
        nova_internacao,idade_anos,sexo,raca_cor,valor_total,data_internacao,cid10,cid9
        true,0,Masculino,Parda,10.05,2019-01-02,,
        false,0,Feminino,Amarela,0.10,,,
        true,45,Feminino,,,,,
        true,102,,,,,,
        true,,,,,,,
        true,,,,,1999-12-31,C349,
        true,,,,,1995-04-01,,029890

  - name: notificacoes_decode_both_age_codes
    model: notificacoes
    given:
      - input: ref('fichas_sinan')
        format: sql
        rows: >
          select *, 'sinan_zika' as _dataset, 2021 as _ano, 'final' as _source_release, 'p' as _publication_id,
            '' as id_agravo, '' as dt_notific, '' as dt_sin_pri, '' as cs_raca, '' as sg_uf_not, '' as id_municip,
            '' as classi_fin, '' as classi_fin_rotulo, '' as evolucao, '' as evolucao_rotulo
          from (values
            ('4025', null, 'F', '120040', null), ('1012', null, 'M', null, '35'), ('2030', null, 'I', null, 'DF'),
            ('3018', null, null, null, null), (null, 'A020', null, null, null), (null, 'M011', null, null, null),
            (null, 'D003', null, null, null), ('4999', null, null, null, null), ('25', null, null, null, null)
          ) as given (nu_idade_n, nu_idade, cs_sexo, id_mn_resi, sg_uf)
      - *municipios
      - *ufs
      - *capitulos
    expect:
      format: csv
      rows: |
        idade_anos,sexo,uf
        25,Feminino,AC
        0,Masculino,SP
        0,,DF
        1,,
        20,,
        0,,
        0,,
        ,,
        ,,

  - name: municipios_have_one_row_per_code
    model: municipios
    given:
      - input: ref('ibge_municipios')
        format: sql
        rows: >
          select * from (values
            ('120040', ',120901-120902,120020'), ('120040', ',120901-120902,120020'), ('120020', null)
          ) as given (muncod, munsinon)
      - *ufs
    expect:
      format: csv
      rows: |
        codigo,municipio,uf
        120040,120040,AC
        120901,120040,AC
        120902,120040,AC
        120020,120020,AC
