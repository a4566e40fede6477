macros:
  - name: materialization_publication_duckdb
    description: >
      Publishes the staged packages that the model selects, each under the policy it was fetched with.
      `--vars '{policy: replace}'` overrides that, for waiting and refused packages.
  - name: decisions
    description: The policy table. Returns SQL with a decision and an outcome for each package of a batch.
  - name: publish_batch
    description: Commits a batch's rows and manifest together, halving it after an error until one scope fails alone.
  - name: compare_listing
    description: Returns SQL that sets a source's listing beside the active publications, for `fetch` and `outdated`.
  - name: scope_state
    description: Returns SQL with one row per scope of a dataset, and its held, recorded, unmanaged and missing rows.
  - name: test_scopes_match_manifest
    description: >
      Fails unless each scope's rows equal its active manifest, each row belongs to an active publication of its
      own scope, and no row is unmanaged.
  - name: test_scopes_need_no_attention
    description: Warns of scopes with several active publications, and of refusals and failures not yet resolved.
  - name: delete_scope
    description: >
      Deletes scopes and retires their publications. Takes `dataset`, `ufs`, `years`, `months`, and the switches
      `all`, `unmanaged` and `dry_run`.
  - name: optimize
    description: Merges the small files of `table`, or of every table. Acts only with `dry_run` false.
  - name: expire_snapshots
    description: Ends time travel to unpinned snapshots made `before` a time. Acts only with `dry_run` false.
  - name: cleanup_files
    description: Deletes obsolete, orphan and temporary files from `before` a time. Acts only with `dry_run` false.
  - name: dataset_views
    description: Returns the SQL of a dataset's typed and quality views, from its dictionary.
  - name: mortality_rates
    description: >
      Returns SQL for crude and age-standardised death rates, with 95% intervals, grouped `by` any columns that
      deaths and population share. `causes` splits and `deaths_where` filters the deaths alone; `where` filters both.
