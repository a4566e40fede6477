#!/usr/bin/env bash
# Installs packages into the environment of a Python, with uv if UV names it.
set -euo pipefail

if [ -n "${UV:-}" ]; then exec "$UV" pip install --quiet --python "$@"; fi
exec "$1" -m pip install --quiet --no-compile "${@:2}"
