# One exposure per part of the page. `@name` also builds all that an exposure depends on, so a single one would
# tie every system to every other.
exposures:
  - name: relatorio_cobertura
    label: "Relatório: cobertura e citação"
    description: O que o lake tem, o que falhou e de que arquivos veio. `suslake report` escreve a página.
    type: dashboard
    owner: &projeto {name: suslake}
    depends_on:
      - source('manifest', 'publications')
      - source('manifest', 'publication_files')
      - source('manifest', 'packages')

  - name: relatorio_mortalidade
    label: "Relatório: mortalidade geral"
    description: Óbitos e taxa padronizada por UF e ano, na página de `suslake report`.
    type: dashboard
    owner: *projeto
    depends_on: [ref('mortalidade_geral')]

  - name: relatorio_mortalidade_infantil
    label: "Relatório: mortalidade infantil"
    description: Óbitos de menores de um ano por mil nascidos vivos, na página de `suslake report`.
    type: dashboard
    owner: *projeto
    depends_on: [ref('mortalidade_infantil')]

  - name: relatorio_nascimentos
    label: "Relatório: nascimentos"
    description: Baixo peso, cesáreas e pré-natal por UF e ano, na página de `suslake report`.
    type: dashboard
    owner: *projeto
    depends_on: [ref('nascimentos_por_ano')]

  - name: relatorio_internacoes
    label: "Relatório: internações"
    description: Internações e valor aprovado por UF e mês, na página de `suslake report`.
    type: dashboard
    owner: *projeto
    depends_on: [ref('internacoes_por_mes')]
