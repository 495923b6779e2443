"""The per-user Windows installer, made with NSIS."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bundle import DIST, WORK
from contents import ROOT
from plyglass.version import VERSION

SCRIPT = ROOT / "packaging" / "templates" / "installer.nsi"


def makensis() -> str:
    """NSIS does not put itself on the PATH."""
    homes = (os.environ.get(name) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES"))
    folders = [str(Path(home, "NSIS")) for home in homes if home]
    found = shutil.which("makensis", path=os.pathsep.join([os.environ["PATH"], *folders]))
    if not found:
        sys.exit("The installer needs NSIS:\n\n    winget install NSIS.NSIS\n")
    return found


def build(folder: Path) -> Iterator[Path]:
    installer = DIST / f"Plyglass-{VERSION}-setup.exe"
    values = {
        "VERSION": VERSION,
        "BUNDLE": folder,
        "ICON": WORK / "plyglass.ico",
        "LICENCE": ROOT / "LICENSE",
        "KILOBYTES": sum(file.stat().st_size for file in folder.rglob("*")) // 1024,
        "OUT": installer,
    }
    definitions = [f"-D{key}={value}" for key, value in values.items()]
    subprocess.run([makensis(), "-V2", *definitions, SCRIPT], check=True)
    yield installer
