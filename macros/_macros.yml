macros:
  # For your own models and analyses.
  - name: tabulate
    description: >-
      Returns SQL for a table of counts or rates, with one row per cell. `suslake tabulate SUBJECT --list` shows the words.
    arguments:
      - name: subject
        type: string
        description: A subject, as obitos, or a dataset.
      - name: rows
        type: "list[string]"
        description: Dimensions, as `["municipio", "idade:0,15,60"]`. Each gives a column of codes and one of labels.
      - name: columns
        type: string
        description: One more dimension. Every row gets a cell for each of its values.
      - name: measures
        type: "list[string]"
        description: As `["obitos", "taxa_padronizada"]`. By default, the subject's count.
      - name: where
        type: any
        description: >-
          Conditions, as `{"uf": "AC", "cid": "I20-I25", "sexo!": "Masculino"}`. A label is looked up when the model is
          compiled, so the marts must have been built by then, as they are in `dbt build` and by any question.
      - name: totals
        type: boolean
        description: Add the totals, and a column `nivel` that is 0 in a cell, 1 and 2 in a row's and a column's total, and 3 in the whole.
      - name: either_side
        type: boolean
        description: Also give the cells that have only a rate's denominator, and give each half of a rate that lacks the other.
      - name: include_personal
        type: boolean
        description: Allow a dataset's columns that identify people.

  - name: mortality_rates
    description: >-
      Returns SQL for crude and age-standardised death rates per 100,000 residents and year, with 95% intervals.
    arguments:
      - name: by
        type: "list[string]"
        description: Columns that marts.obitos and marts.populacao share. Without `uf`, the loaded states are pooled.
      - name: causes
        type: "list[string]"
        description: Columns of marts.obitos alone. They split the deaths, and each part keeps the whole population.
      - name: where
        type: string
        description: A condition on both sides, as `idade_anos between 30 and 69`.
      - name: deaths_where
        type: string
        description: A condition on the deaths alone, as `cid10 like 'I2%'`.
      - name: cause_list
        type: string
        description: A query of the values of `causes` that get a row even with no death. By default, those seen.
      - name: icd9
        type: boolean
        description: Also take the years before 1996, where no ICD-10 condition can hold.

  # For `dbt run-operation`.
  - name: delete_scope
    description: >-
      Deletes scopes and retires their publications, in one transaction.
    arguments:
      - name: dataset
        type: string
        description: The dataset's name.
      - name: ufs
        type: any
        description: States, as RR, "rr, ac" or a list.
      - name: years
        type: any
        description: Years, as 2019, 2015-2019 or a list. A year covers its months.
      - name: months
        type: any
        description: Months, as 1, 1-3 or a list.
      - name: all
        type: boolean
        description: Let an omitted state or year mean all of them.
      - name: unmanaged
        type: boolean
        description: Delete only rows that no publication accounts for.
      - name: dry_run
        type: boolean
        description: Only report. It is false unless you pass true.

  - name: optimize
    description: >-
      Merges small files, keeping every snapshot.
    arguments:
      - name: table
        type: string
        description: One table, as sim_obitos. By default, every table.
      - name: dry_run
        type: boolean
        description: Only report. It is true unless you pass false.

  - name: expire_snapshots
    description: >-
      Ends time travel to the unpinned snapshots that were made before a time.
    arguments:
      - name: before
        type: string
        description: A time with its zone, as 2026-08-01T00:00:00-03:00, or now.
      - name: dry_run
        type: boolean
        description: Only report. It is true unless you pass false.

  - name: cleanup_files
    description: >-
      Deletes the obsolete, orphan and temporary files from before a time.
    arguments:
      - name: before
        type: string
        description: A time with its zone, as 2026-08-01T00:00:00-03:00, or now.
      - name: dry_run
        type: boolean
        description: Only report. It is true unless you pass false.

  # Tests.
  - name: test_scopes_match_manifest
    description: >-
      Fails unless each scope's rows equal its active manifest, each row belongs to an active publication of its own
      scope, and no row is unmanaged. It also warns of what `scopes_need_no_attention` finds.
    arguments:
      - name: model
        type: relation
        description: The model under test.

  - name: test_scopes_need_no_attention
    description: >-
      Warns of scopes with several active publications, and of refusals and failures not yet resolved.
    arguments:
      - name: model
        type: relation
        description: The model under test.

  - name: test_one_row_per
    description: >-
      Fails if two rows have the same values in these columns.
    arguments:
      - name: model
        type: relation
        description: The model under test.
      - name: columns
        type: "list[string]"
        description: The model's grain.

  # How publication works.
  - name: materialization_publication_duckdb
    description: >-
      Publishes the staged packages that the model selects, each under the policy it was fetched with. `--vars
      '{suslake_policy: replace}'` overrides that, for waiting and refused packages.

  - name: decisions
    description: >-
      The policy table. Returns SQL with a decision and an outcome for each package of a batch.
    arguments:
      - name: dataset
        type: string
        description: The dataset's name.
      - name: scopes
        type: any
        description: A list of `uf`, `ano` and `mes` that narrows what is read. None reads every scope.

  - name: publish_batch
    description: >-
      Commits a batch's rows and manifest together, halving it after an error until one scope fails alone.
    arguments:
      - name: definition
        type: any
        description: The dataset's name, row and columns, as `manifest.datasets` records them.
      - name: ids
        type: "list[string]"
        description: The ids of the batch's packages.

  - name: compare_listing
    description: >-
      Returns SQL that sets a source's listing beside the active publications, for `fetch` and `outdated`.
    arguments:
      - name: dataset
        type: string
        description: The dataset's name.

  - name: scope_state
    description: >-
      Returns SQL with one row per scope of a dataset, and its held, recorded, unmanaged and missing rows.
    arguments:
      - name: dataset
        type: string
        description: The dataset's name.
      - name: scopes
        type: any
        description: A list of `uf`, `ano` and `mes` that narrows what is read. None reads every scope.

  - name: dataset_views
    description: >-
      Returns the SQL of a dataset's typed, quality and decoded views, from its dictionary.
    arguments:
      - name: definition
        type: any
        description: The dataset's name, row and columns, as `manifest.datasets` records them.
      - name: columns
        type: "list[string]"
        description: The columns that its table has.
