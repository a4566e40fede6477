"""Builds a wheel with the C decoder for each platform, all on one machine. Run it with `make wheels`.

The decoder uses Python's stable ABI, so one wheel serves every Python. Zig compiles it for any system.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
SOURCES = sorted((CHECKOUT / "loaders/formats/native").glob("*.c"))
PACKAGED = (
    *("loaders", "models", "macros", "seeds", "analyses", "dbt_project.yml", "profiles.yml", "selectors.yml"),
    *("pyproject.toml", "setup.py", "README.md"),
)
# All that the decoder calls in Windows' C library. The link fails if one is missing.
C_FUNCTIONS = ("calloc", "free", "malloc", "memcmp", "memcpy", "memmove", "memset", "realloc")


@dataclass(frozen=True)
class Platform:
    zig: str
    conda: str


# By wheel tag.
PLATFORMS = {
    "manylinux2014_x86_64": Platform("x86_64-linux-gnu.2.17", "linux-64"),
    "win_amd64": Platform("x86_64-windows-gnu", "win-64"),
    "macosx_11_0_arm64": Platform("aarch64-macos.11.0", "osx-arm64"),
    "macosx_11_0_x86_64": Platform("x86_64-macos.11.0", "osx-64"),
}


def run(*command: str | Path) -> None:
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not installed. Install it, and run this again.")
    if done.returncode:
        sys.exit(f"{done.stdout}\nThis failed: {' '.join(map(str, command))}")


def module(*words: str | Path) -> None:
    run(sys.executable, "-m", *words)


def python_for(platform: Platform) -> Path:
    """The oldest supported Python of that platform, for its headers. It is kept with the tools."""
    home = Path(sys.prefix, "pythons", platform.conda)
    if not any(home.glob("include/**/Python.h")):
        channel = ("--override-channels", "-c", "conda-forge")
        run(
            "micromamba", "create", "-y", "-p", home, "--platform", platform.conda, "--no-deps", *channel, "python=3.11"
        )
    return home


def compile_decoder(platform: Platform, scratch: Path) -> Path:
    python = python_for(platform)
    headers = next(python.glob("include/**/Python.h")).parent
    cc = ("ziglang", "cc", "-target", platform.zig, "-O3", "-g0", "-DPy_LIMITED_API=0x030B0000", f"-I{headers}")
    if "windows" not in platform.zig:
        library = scratch / "_native.abi3.so"
        from_python = ("-undefined", "dynamic_lookup") if "macos" in platform.zig else ()
        module(*cc, "-shared", "-fPIC", "-s", *from_python, *SOURCES, "-o", library)
        return library
    # `zig cc -shared` would first spend minutes on a C runtime that the decoder does not need.
    objects = [scratch / f"{source.stem}.obj" for source in SOURCES]
    for source, compiled in zip(SOURCES, objects, strict=True):
        module(*cc, "-c", source, "-o", compiled)
    exports, runtime, library = scratch / "ucrtbase.def", scratch / "ucrtbase.lib", scratch / "_native.pyd"
    exports.write_text("\n".join(("LIBRARY ucrtbase.dll", "EXPORTS", *C_FUNCTIONS, "")))
    module("ziglang", "dlltool", "-m", "i386:x86-64", "-d", exports, "-l", runtime)
    linking = ("-dll", "-noentry", "-nodefaultlib", "-brepro", f"-out:{library}")
    module("ziglang", "lld-link", *linking, *objects, runtime, python / "libs" / "python3.lib")
    return library


def unpacked_wheel(scratch: Path) -> Path:
    """This machine's wheel without its decoder. It is built from a copy, so that no earlier build gets in."""
    tree = scratch / "tree"
    tree.mkdir()
    for path in (CHECKOUT / name for name in PACKAGED):
        if path.is_dir():
            shutil.copytree(path, tree / path.name, ignore=shutil.ignore_patterns("__pycache__", "*.so", "*.pyd"))
        else:
            shutil.copy(path, tree)
    module("build", "--wheel", "--no-isolation", "--outdir", scratch, tree)
    module("wheel", "unpack", "--dest", scratch / "unpacked", next(scratch.glob("*.whl")))
    folder = next((scratch / "unpacked").iterdir())
    for decoder in folder.glob("loaders/formats/_native*.so"):
        decoder.unlink()
    return folder


def build_wheel(tag: str, contents: Path, scratch: Path, output: Path) -> Path:
    folder = shutil.copytree(contents, scratch / "contents")
    shutil.copy(compile_decoder(PLATFORMS[tag], scratch), folder / "loaders" / "formats")
    module("wheel", "pack", "--dest-dir", scratch, folder)
    module("wheel", "tags", "--remove", "--platform-tag", tag, next(scratch.glob("*.whl")))
    return Path(shutil.copy(next(scratch.glob("*.whl")), output))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--platform", action="append", choices=PLATFORMS, help="may be repeated (default: all)")
    parser.add_argument("--output", type=Path, default=CHECKOUT / "dist")
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        contents = unpacked_wheel(Path(scratch))
        for tag in arguments.platform or PLATFORMS:
            print(build_wheel(tag, contents, Path(tempfile.mkdtemp(dir=scratch)), arguments.output))


if __name__ == "__main__":
    main()
