"""The build back end: setuptools, plus Cython for every .py that has a .pxd beside it.

Run as a script, it recompiles what changed in a checkout, in place.
"""

import glob
import os
import platform
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Any

import setuptools
from setuptools import build_meta
from setuptools.command.sdist import sdist

import contents

SOURCE = Path("desktop")
BUILD = Path(".build")
JOBS = os.cpu_count() or 1
CHECKS = os.environ.get("PLYGLASS_CHECKED", "").split()  # Compiler flags, from sanitize.py.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; the .pxd has the C types.
    "infer_types": True,
    "boundscheck": bool(CHECKS),
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


def compiler_flags() -> list[str]:
    if sys.platform == "win32":
        return ["/O2"]
    flags = ["-O1", "-g1", *CHECKS] if CHECKS else ["-O3", "-g0"]
    if sys.platform == "linux" and platform.machine() == "x86_64":
        # One-instruction popcount, yet the result runs on any PC made since about 2009.
        flags.append("-march=x86-64-v2")
    return flags


def extensions() -> Any:
    from Cython.Build import cythonize

    sources = [pxd.with_suffix(".py") for pxd in sorted(SOURCE.rglob("*.pxd"))]
    modules = [
        setuptools.Extension(
            ".".join(source.relative_to(SOURCE).with_suffix("").parts),
            [source.as_posix()],
            extra_compile_args=compiler_flags(),
        )
        for source in sources
        if source.exists()
    ]
    return cythonize(
        modules,
        build_dir=str(BUILD / "c"),
        include_path=[str(SOURCE)],
        compiler_directives=DIRECTIVES,
        quiet=True,
    )


class SourceDistribution(sdist):  # type: ignore[misc]
    """Ships this folder, which the build needs, and leaves out the generated C."""

    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        kept = {name for name in files if Path(name).parts[0] != BUILD.name}
        kept.update(
            str(path) for path in Path("packaging").rglob("*") if path.suffix not in ("", ".pyc")
        )
        super().make_release_tree(base_dir, sorted(kept))


def setup() -> None:
    shipped = setuptools.find_packages(str(SOURCE), include=["plyglass", "plyglass.*"])
    setuptools.setup(
        packages=[*shipped, "plyglass.resources"],
        package_dir={"plyglass": "desktop/plyglass", "plyglass.resources": "resources"},
        package_data={
            "": ["*.pxd", "*.pyi", "py.typed"],
            "plyglass.resources": [glob.escape(name) for name in contents.resources()],
        },
        include_package_data=False,
        ext_modules=extensions(),
        cmdclass={"sdist": SourceDistribution},
        options={
            "build": {"build_base": str(BUILD)},
            "build_ext": {"parallel": JOBS},
            "egg_info": {"egg_base": str(SOURCE)},
        },
    )


class Backend(build_meta._BuildMetaBackend):  # type: ignore[misc]
    def run_setup(self, setup_script: str = "setup.py") -> None:
        setup()

    def build_sdist(self, folder: str, *arguments: Any, **options: Any) -> str:
        name: str = super().build_sdist(folder, *arguments, **options)
        with tarfile.open(Path(folder, name)) as archive:
            prefix = f"{name.removesuffix('.tar.gz')}/resources/"
            contents.check_holds_resources(name, archive.getnames(), prefix)
        return name

    def build_wheel(self, folder: str, *arguments: Any, **options: Any) -> str:
        for earlier in BUILD.glob("lib*"):  # Or a module that has since gone would be shipped.
            shutil.rmtree(earlier)
        name: str = super().build_wheel(folder, *arguments, **options)
        with zipfile.ZipFile(Path(folder, name)) as archive:
            contents.check_holds_resources(name, archive.namelist(), "plyglass/resources/")
        return name


_backend = Backend()
build_sdist = _backend.build_sdist
build_wheel = _backend.build_wheel
build_editable = _backend.build_editable
prepare_metadata_for_build_wheel = _backend.prepare_metadata_for_build_wheel
prepare_metadata_for_build_editable = _backend.prepare_metadata_for_build_editable

if __name__ == "__main__":
    sys.argv[1:] = ["--quiet", "build_ext", "--inplace"]
    setup()
