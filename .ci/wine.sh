#!/usr/bin/env bash
# Wine in .ci/wine, and what the ZIP for Windows is made of, for the tests marked `wine`. For Debian on x86-64, with
# micromamba and make.
#
#   bash .ci/wine.sh && make test ARGS="-m wine"
set -euo pipefail
cd "$(dirname "$0")/.."

home=$PWD/.ci/wine
tools=$PWD/.ci/toolchain/bin/python

install_wine() {
    command -v wine >/dev/null || bash .ci/apt.sh wine wine64
    export WINEPREFIX=$home/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=d"
    wine winecfg -v win10
    wineserver -w
}

# Wine 8 lacks the library of Windows that gives Rust random bytes.
build_random() {
    mkdir "$home/random"
    cd "$home/random"
    printf 'LIBRARY advapi32.dll\nEXPORTS\nSystemFunction036\n' >advapi32.def
    cat >random.c <<'C'
__declspec(dllimport) unsigned char SystemFunction036(void *buffer, unsigned length);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long length) {
    return SystemFunction036(buffer, (unsigned)length);
}
C
    "$tools" -m ziglang dlltool -m i386:x86-64 -d advapi32.def -l advapi32.lib
    "$tools" -m ziglang cc -target x86_64-windows-gnu -O2 -c random.c -o random.obj
    "$tools" -m ziglang lld-link -dll -noentry -nodefaultlib -out:bcryptprimitives.dll random.obj advapi32.lib
}

recipe=$(cat .ci/wine.sh .ci/portable.py constraints.txt pyproject.toml | sha256sum)
if command -v wine >/dev/null && [ "$(cat "$home/ready" 2>/dev/null)" = "$recipe" ]; then exit; fi
rm -rf "$home"
mkdir -p "$home"
install_wine &
installing=$!
trap wait EXIT
make --silent portable ARGS=--prepare
build_random
wait $installing
cp bcryptprimitives.dll "$home/prefix/drive_c/windows/system32"
echo "$recipe" >"$home/ready"
