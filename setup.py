"""Puts the dbt project inside the package, and builds the C extension where there is a compiler."""

import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

NATIVE = "loaders/formats/native"
DBT_FILES = ("dbt_project.yml", "profiles.yml", "selectors.yml")
DBT_FOLDERS = ("models", "macros", "seeds", "analyses")
# datasus-dbc and NumPy can do the C decoder's work, but datasus-dbc has no wheels from Python 3.13 on.
HAS_FALLBACK = sys.version_info < (3, 13)


class BuildWithProject(build_py):
    def run(self) -> None:
        super().run()
        if self.editable_mode:
            return
        project = Path(self.build_lib) / "loaders" / "project"
        shutil.rmtree(project, ignore_errors=True)
        for folder in filter(Path.is_dir, map(Path, DBT_FOLDERS)):
            shutil.copytree(folder, project / folder)
        for name in DBT_FILES:
            shutil.copy(name, project)


class BuildDecoder(build_ext):
    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            sys.exit(
                f"suslake's decoder could not be compiled ({error}), and this Python has no other. "
                "Install suslake's wheel for this system, use Python 3.12, or install a C compiler."
            )


setup(
    cmdclass={"build_py": BuildWithProject, "build_ext": BuildDecoder},
    ext_modules=[
        Extension(
            "loaders.formats._native",
            sources=[f"{NATIVE}/{name}.c" for name in ("module", "explode", "cut")],
            depends=[f"{NATIVE}/{name}.h" for name in ("explode", "cut")],
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            extra_compile_args=[] if sys.platform == "win32" else ["-O3"],
            py_limited_api=True,
            optional=HAS_FALLBACK,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
