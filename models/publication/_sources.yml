sources:
  - name: staging
    description: What `python -m loaders fetch` left in `SUSLAKE_DIR/staging`.
    database: temp
    schema: main
    tables:
      - name: packages
        identifier: staged_packages
        description: >
          One row per staged package, read from its `manifest.json`: a scope's verified Parquet with its source
          files, policy and run id, or the reason why the scope could not be fetched.

  - name: manifest
    description: The lake's record of where its rows came from. It commits together with the rows.
    tables:
      - name: publications
        description: One row per publication of a scope. Replaced and deleted ones stay, with `active` false.
      - name: publication_files
        description: One row per publication and source file, with its URI, size, server time, SHA-256 and layout.
      - name: attempts
        description: One row per known failure, from download to publication.
      - name: packages
        description: One row per decision on a staged package, skips included.
      - name: datasets
        description: One row per dataset in the lake, with its row and dictionary as JSON.
      - name: pins
        description: One row per snapshot that is kept for a citation.
