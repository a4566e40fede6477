name: catalogue

on:
  schedule:
    - cron: "17 6 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check-against-datasus:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint constraints.txt .
      # Lists folders and downloads nothing. DATASUS blocks some countries: set the variable to use a mirror.
      - run: suslake datasets check
        env:
          SUSLAKE_SOURCE: ${{ vars.SUSLAKE_SOURCE }}
