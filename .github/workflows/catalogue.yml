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
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint constraints.txt .
      # Lists folders and downloads nothing. DATASUS blocks some countries, so this may need a runner in Brazil.
      # The public mirror will not do: it lacks several systems.
      - run: suslake datasets check
        env:
          SUSLAKE_SOURCE: ${{ vars.SUSLAKE_SOURCE }}
