"""Builds the C extension. It is optional: without a compiler, datasus-dbc and NumPy do its work."""

import sys

from setuptools import Extension, setup

NATIVE = "loaders/formats/native"

setup(
    ext_modules=[
        Extension(
            "loaders.formats._native",
            sources=[f"{NATIVE}/{name}.c" for name in ("module", "explode", "cut")],
            depends=[f"{NATIVE}/{name}.h" for name in ("explode", "cut")],
            define_macros=[("Py_LIMITED_API", "0x030B0000")],
            extra_compile_args=[] if sys.platform == "win32" else ["-O3"],
            py_limited_api=True,
            optional=True,
        )
    ],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
