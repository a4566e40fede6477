#!/usr/bin/env bash
# GDAL in .ci/gdal, whose ogrinfo reads our GeoJSON in a test as QGIS would. It needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

home=$PWD/.ci/gdal
if [ -f "$home/ready" ]; then exit; fi
rm -rf "$home"
micromamba create -y -q -p "$home" --override-channels -c conda-forge libgdal-core
touch "$home/ready"
