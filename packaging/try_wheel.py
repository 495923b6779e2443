"""Tries what pip users get: the sdist, the wheel built from it, and that in a clean environment."""

import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import smoke
from contents import ROOT

BUILT = ROOT / ".build" / "dist"


def main() -> None:
    shutil.rmtree(BUILT, ignore_errors=True)
    print("Building the sdist, and the wheel from it...", flush=True)
    smoke.output([sys.executable, "-m", "build", "--outdir", str(BUILT), str(ROOT)], seconds=1800)
    (wheel,) = BUILT.glob("*.whl")
    with tempfile.TemporaryDirectory() as folder:
        print(f"Installing {wheel.name} into a clean environment...", flush=True)
        venv.create(folder, with_pip=True)
        tools = Path(folder, "Scripts" if sys.platform == "win32" else "bin")
        subprocess.run([tools / "python", "-m", "pip", "install", "--quiet", wheel], check=True)
        smoke.try_everything([str(tools / "plyglass")])


if __name__ == "__main__":
    main()
