"""One writer of test_races.py: for each year that it is told, it publishes what it has staged of that year."""

import sys

from loaders import Lake
from loaders.lake import shared_commit
from loaders.lake.sql_functions import register_functions

print("ready", flush=True)
sys.stdin.readline()
with Lake() as lake:
    register_functions(lake.connection, lake.places)
    print("attached", flush=True)
    for line in sys.stdin:
        year, shared_commit._WAITS = map(int, line.split())
        definition = lake.macros.staged_definition("sim_obitos")
        lake.macros.publish(definition, packages=f"from temp.staged_packages where ano = {year}")
        print("published", flush=True)
