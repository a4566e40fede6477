"""Builds the ZIP for Windows: Python, suslake with its C decoder, and the launchers. Run it with `make portable`."""

import argparse
import hashlib
import io
import json
import shutil
import sys
import tempfile
import zipfile
from importlib.resources import files
from pathlib import Path

from wheels import CHECKOUT, PLATFORMS, build_wheel, module, python_for, run, unpacked_wheel

PYTHON = "3.12"
NAME = "suslake-windows.zip"
LAUNCHERS = Path(__file__).with_name("portable")
PROGRAM = "suslake/programa"
PACKAGES = "Lib/site-packages"
# Windows' own unzipping fails on a path of more than 259 characters, and the user's folder takes some of them.
LONGEST_PATH = 150
# What only builds or tests need. Python does without _wmi, whose queries hang on some machines.
UNUSED = (
    *("conda-meta", "etc", "include", "libs", "Library", "Scripts", "share", "Tools", "bin", "lib", "**/*.pdb"),
    *("**/__pycache__", "DLLs/_wmi.pyd", "DLLs/_tkinter.pyd", "DLLs/_test*", "Lib/ensurepip", "Lib/idlelib"),
    *("Lib/test", "Lib/tkinter", "Lib/turtledemo", f"{PACKAGES}/bin", f"{PACKAGES}/.lock", f"{PACKAGES}/**/*.lib"),
    *(f"{PACKAGES}/{name}/**/tests" for name in ("numpy", "scipy", "networkx", "pyarrow", "shapely", "jsonschema")),
    *(f"{PACKAGES}/pyarrow/{name}" for name in ("include", "includes", "src", "*flight*")),
)
LIBRARIES = ("ffi-*", "libbz2", "libcrypto-*", "libexpat", "liblzma", "libssl-*", "sqlite3", "zlib")
SETTINGS = {
    # With this file Python ignores the machine's other Pythons, and their packages and settings.
    f"python{PYTHON.replace('.', '')}._pth": ".\nDLLs\nLib\nimport site\n",
    f"{PACKAGES}/suslake.pth": "import os; os.environ.setdefault('SUSLAKE_DIR', "
    "os.path.expandvars(r'%LOCALAPPDATA%\\suslake\\dados'))\n",
}


def runtime() -> Path:
    """Windows' Python with suslake's requirements. It is kept with the tools for as long as its recipe holds."""
    recipe = b"".join(path.read_bytes() for path in (CHECKOUT / "pyproject.toml", CHECKOUT / "constraints.txt"))
    digest = hashlib.sha256(recipe + Path(__file__).read_bytes()).hexdigest()[:12]
    home = Path(sys.prefix, "portable", digest)
    if not home.is_dir():
        shutil.rmtree(home.parent, ignore_errors=True)
        _install(draft := home.with_name("draft"))
        draft.rename(home)
    return home


def _install(home: Path) -> None:
    channel = ("--override-channels", "-c", "conda-forge")
    run("micromamba", "create", "-y", "-p", home, "--platform", "win-64", *channel, f"python={PYTHON}")
    windows = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON, "--only-binary", ":all:")
    wanted = ("--requirement", CHECKOUT / "pyproject.toml", "--constraint", CHECKOUT / "constraints.txt")
    module("uv", "pip", "install", "--python", sys.executable, "--target", home / PACKAGES, *windows, *wanted)
    # conda finds these through the PATH, and Windows also looks beside the module that needs them.
    for name in LIBRARIES:
        shutil.copy(next(home.glob(f"Library/bin/{name}.dll")), home / "DLLs")
    for record in (json.loads(path.read_bytes()) for path in home.glob("conda-meta/*.json")):
        if (licences := Path(record["extracted_package_dir"], "info", "licenses")).is_dir():
            shutil.copytree(licences, home / "licenses" / record["name"])
    for path in (path for pattern in UNUSED for path in list(home.glob(pattern))):
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def command() -> bytes:
    """suslake.exe: the launcher that pip gives a script, told to use the Python that lies beside it."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", "import sys\nfrom loaders.cli import main\nsys.exit(main())\n")
    return files("distlib").joinpath("t64.exe").read_bytes() + b"#!<launcher_dir>\\python.exe\n" + script.getvalue()


def write_zip(path: Path, home: Path, wheel: Path, level: int) -> None:
    method = zipfile.ZIP_DEFLATED if level else zipfile.ZIP_STORED
    with zipfile.ZipFile(path, "w", method, compresslevel=level, strict_timestamps=False) as archive:
        for launcher in sorted(LAUNCHERS.iterdir()):
            archive.writestr(f"suslake/{launcher.name}", launcher.read_text(encoding="utf-8").replace("\n", "\r\n"))
        for name, content in SETTINGS.items():
            archive.writestr(f"{PROGRAM}/{name}", content)
        archive.writestr(f"{PROGRAM}/suslake.exe", command())
        with zipfile.ZipFile(wheel) as ours:
            for name in (each for each in ours.namelist() if not each.endswith("/")):
                archive.writestr(f"{PROGRAM}/{PACKAGES}/{name}", ours.read(name))
        for file in sorted(filter(Path.is_file, home.rglob("*"))):
            archive.write(file, f"{PROGRAM}/{file.relative_to(home).as_posix()}")
        if len(longest := max(archive.namelist(), key=len)) > LONGEST_PATH:
            sys.exit(f"{longest} is too long a path for Windows to unzip. Add it to UNUSED, if it is.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=CHECKOUT / "dist")
    parser.add_argument("--level", type=int, choices=range(10), default=6, help="of compression (default: 6)")
    parser.add_argument("--prepare", action="store_true", help="only download Python and the requirements")
    arguments = parser.parse_args()
    home = runtime()
    if arguments.prepare:
        python_for(PLATFORMS["win_amd64"])
        return
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=arguments.output) as name:
        scratch = Path(name)
        wheel = build_wheel("win_amd64", unpacked_wheel(scratch), Path(tempfile.mkdtemp(dir=scratch)), scratch)
        write_zip(scratch / NAME, home, wheel, arguments.level)
        print((scratch / NAME).replace(arguments.output / NAME))


if __name__ == "__main__":
    main()
