"""The per-user Windows installer, made with Inno Setup."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from bundle import DIST, WORK
from contents import ROOT
from plyglass.version import VERSION


def inno_setup() -> str:
    homes = [os.environ.get(name, "") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
    homes.append(str(Path(os.environ.get("LOCALAPPDATA", ""), "Programs")))
    folders = [str(folder) for home in homes for folder in Path(home).glob("Inno Setup *")]
    found = shutil.which("iscc", path=os.pathsep.join([os.environ["PATH"], *folders]))
    if not found:
        sys.exit("The installer needs Inno Setup:\n\n    winget install JRSoftware.InnoSetup\n")
    return found


def build(folder: Path) -> Iterator[Path]:
    name = f"Plyglass-{VERSION}-setup"
    values = {
        "Version": VERSION,
        "Bundle": folder,
        "Icon": WORK / "plyglass.ico",
        "Licence": ROOT / "LICENSE",
    }
    definitions = [f"/D{key}={value}" for key, value in values.items()]
    script = str(ROOT / "packaging" / "templates" / "installer.iss")
    subprocess.run([inno_setup(), "/Q", f"/O{DIST}", f"/F{name}", *definitions, script], check=True)
    yield DIST / f"{name}.exe"
