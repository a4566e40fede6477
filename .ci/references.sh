#!/usr/bin/env bash
# statsmodels and PySAL, in .ci/references, which the tests compare the statistics with. They stay apart from .venv,
# so that suslake cannot come to need them.
#
#   bash .ci/references.sh && make test ARGS="-k references"
set -euo pipefail
cd "$(dirname "$0")/.."

home=$PWD/.ci/references
recipe=$(sha256sum <.ci/references.sh)
if [ "$(cat "$home/ready" 2>/dev/null)" = "$recipe" ]; then exit; fi
rm -rf "$home"
"${PYTHON:-python3}" -m venv "$home"
bash .ci/pip.sh "$home/bin/python" statsmodels==0.15.0 esda==2.9.0 libpysal==4.14.1
echo "$recipe" >"$home/ready"
