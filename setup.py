"""Puts the dbt project inside the package, and builds the C extension where there is a compiler."""

import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

NATIVE = "loaders/formats/native"
DBT_FILES = ("dbt_project.yml", "profiles.yml", "selectors.yml")
DBT_FOLDERS = ("models", "macros", "seeds", "analyses")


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


setup(
    cmdclass={"build_py": BuildWithProject},
    ext_modules=[
        Extension(
            "loaders.formats._native",
            sources=[f"{NATIVE}/{name}.c" for name in ("module", "explode", "cut")],
            depends=[f"{NATIVE}/{name}.h" for name in ("explode", "cut")],
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            extra_compile_args=[] if sys.platform == "win32" else ["-O3"],
            py_limited_api=True,
            optional=True,  # datasus-dbc and NumPy do its work otherwise
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
