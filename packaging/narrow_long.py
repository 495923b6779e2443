"""Checks the generated C for Windows, where `long` has 32 bits, with Debian's mingw-w64.

Cython gives an undeclared integer the type `long`. This compiles each module for Windows, and
fails on any 64-bit value put into one, or any shift or constant too large for one.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

COMPILER = "x86_64-w64-mingw32-gcc"
GENERATED = Path(__file__).resolve().parent.parent / ".build" / "c"
WARNINGS = ["-Wconversion", "-Wno-sign-conversion", "-Wshift-overflow=2", "-Woverflow"]
FAULT = re.compile(
    r"error:|-Wshift|-Woverflow|aka 'long long (unsigned )?int'\} to 'long (unsigned )?int'"
    r"|from 'long long (unsigned )?int' to 'long (unsigned )?int'"
)


def windows_headers(folder: Path) -> Path:
    """This Python's headers, told of Windows's sizes. Enough to compile, though not to link."""
    headers = Path(shutil.copytree(sysconfig.get_path("include"), folder / "include"))
    config = Path(sysconfig.get_config_h_filename()).read_text("utf-8")
    config = re.sub(r"#define SIZEOF_LONG 8", "#define SIZEOF_LONG 4", config)
    config = re.sub(r"#define HAVE_(SYS_SELECT_H|SYS_TERMIO_H|ALLOCA_H) 1", "", config)
    (headers / "pyconfig.h").write_text(config, "utf-8")
    return headers


def faults_in(source: Path, headers: Path) -> list[str]:
    """Only in our functions: Cython's own helpers guard their conversions with size checks."""
    command = [COMPILER, "-fsyntax-only", *WARNINGS, f"-I{headers}", str(source)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    faults = []
    is_ours = True
    for line in done.stderr.replace("‘", "'").replace("’", "'").splitlines():
        if "In function" in line:
            is_ours = "'__pyx_" in line
        elif FAULT.search(line) and (is_ours or "error:" in line):
            faults.append(line)
    return faults


def main() -> int:
    if not shutil.which(COMPILER):
        sys.exit("This needs mingw-w64: apt-get install gcc-mingw-w64-x86-64")
    sources = [Path(name) for name in sys.argv[1:]] or sorted(GENERATED.rglob("*.c"))
    with tempfile.TemporaryDirectory() as folder:
        headers = windows_headers(Path(folder))
        faults = [fault for source in sources for fault in faults_in(source, headers)]
    print("\n".join([*faults, f"{len(sources)} modules, {len(faults)} faults"]))
    return 1 if faults or not sources else 0


if __name__ == "__main__":
    sys.exit(main())
