title: Boletim de saúde
about: >-
  As principais causas de morte, a mortalidade infantil e materna, os nascimentos, as internações evitáveis e as notificações. Cada
  número é o do último ano em que pode ser calculado.
names_lacking: false
quality: true
sections:
  - name: resumo
    blocks:
      - {show: figure, notes: false, title: Óbitos, subject: obitos}
      - {show: figure, notes: false, title: Nascidos vivos, subject: nascimentos}
      - {show: figure, notes: false, title: Mortalidade padronizada, subject: obitos, measures: taxa_padronizada}
      - {show: figure, notes: false, title: Mortalidade infantil, subject: obitos, measures: mortalidade_infantil}
      - {show: figure, notes: false, title: Mortalidade materna, subject: obitos, measures: mortalidade_materna}
      - {show: figure, notes: false, title: Partos cesáreos, subject: nascimentos, measures: pct_cesareos}
      - {show: figure, notes: false, title: Baixo peso ao nascer, subject: nascimentos, measures: pct_baixo_peso}
      - {show: figure, notes: false, title: Internações evitáveis, subject: internacoes, measures: pct_icsap_sem_partos}

  - name: mortalidade
    title: De que se morre
    about: >-
      A mortalidade geral é dada pela taxa padronizada, que desconta as diferenças de idade entre populações, e por isso serve para
      comparar lugares e anos.
    subject: obitos
    blocks:
      - {show: leading, title: Principais causas de morte, rows: causa_agrupada, summary: true}
      - {show: series}
      - {show: series, title: Mortalidade padronizada, measures: taxa_padronizada, summary: true}
      - {show: map, measures: taxa_padronizada}
      - {rows: regiao_saude, measures: [taxa_padronizada, obitos], whole_state: true, intervals: false}

  - name: infantil
    title: Mortalidade infantil e materna
    about: >-
      São as mortes de menores de um ano, e as ligadas à gravidez, em relação aos nascidos vivos. Com poucos nascimentos, uma só
      morte muda muito a taxa.
    subject: obitos
    measures: mortalidade_infantil
    blocks:
      - {show: series, summary: true}
      - {show: series, measures: mortalidade_materna}
      - {show: map}
      - {rows: regiao_saude, measures: [mortalidade_infantil, obitos_maternos], whole_state: true, intervals: false}
      - {title: Os últimos anos, rows: ano, years: [-5, 0], measures: [mortalidade_infantil, obitos_maternos, mortalidade_materna]}

  - name: nascimentos
    title: Nascimentos
    about: Contam-se os filhos de mães residentes, onde quer que tenham nascido.
    subject: nascimentos
    blocks:
      - {show: series, summary: true}
      - {show: series, measures: pct_cesareos, summary: true}
      - {show: map, measures: pct_cesareos}
      - title: Os últimos anos
        rows: ano
        years: [-5, 0]
        measures: [nascidos_vivos, pct_cesareos, pct_baixo_peso, pct_prematuros, pct_mae_adolescente, pct_pre_natal_7_mais]

  - name: internacoes
    title: Internações que a atenção primária pode evitar
    about: >-
      ICSAP são as internações por condições sensíveis à atenção primária, como diabetes, asma e infecção urinária. Só entram as
      pagas pelo SUS, nos hospitais do estado.
    subject: internacoes
    measures: pct_icsap_sem_partos
    blocks:
      - {show: leading, title: Principais grupos de ICSAP, rows: grupo_icsap, measures: icsap}
      - {show: series}
      - {show: map}

  - name: notificacoes
    title: Doenças e agravos notificados
    about: Uma notificação é uma suspeita, que a investigação confirma ou descarta. Cada agravo aparece com o último ano que há dele.
    blocks:
      - {show: latest, title: Notificações de residentes, subject: notificacoes, rows: agravo, measures: [notificacoes, confirmados, provaveis]}
