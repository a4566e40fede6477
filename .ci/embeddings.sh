#!/usr/bin/env bash
# The `embeddings` extra and a model, in .ci/embeddings, for the tests marked `embeddings`. It needs no .venv, and
# stays apart from it, so that all other tests run without the extra. PYTHON must be of .venv's version.
#
#   bash .ci/embeddings.sh && make test ARGS="-m embeddings"
set -euo pipefail
cd "$(dirname "$0")/.."

home=$PWD/.ci/embeddings
python=$home/venv/bin/python
model=sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

recipe=$(cat .ci/embeddings.sh constraints.txt pyproject.toml | sha256sum)
if [ "$(cat "$home/ready" 2>/dev/null)" = "$recipe" ]; then exit; fi
rm -rf "$home"
"${PYTHON:-python3}" -m venv "$home/venv"

"$python" -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["embeddings"], sep="\n")' \
    >"$home/requirements.txt"
# pip's settings may lead to a build of torch without CUDA, and uv does not read them.
"$python" -m pip install --quiet --no-compile "$(grep '^torch==' constraints.txt)"
bash .ci/pip.sh "$python" --constraint constraints.txt --requirement "$home/requirements.txt"

# The weights in one format: the hub has them in several.
PYTHONDONTWRITEBYTECODE='' "$python" - "$model" "$home/model" <<'PYTHON'
import sys
from huggingface_hub import snapshot_download
from sentence_transformers import SentenceTransformer

snapshot_download(sys.argv[1], local_dir=sys.argv[2], allow_patterns=["*.json", "model.safetensors"])
SentenceTransformer(sys.argv[2]).encode(["saúde"])  # this also compiles the modules that the tests will load
PYTHON
echo "$recipe" >"$home/ready"
