"""Finds conda-forge's katago, and the two small networks that it keeps among its test files."""

import shutil
import sys
from pathlib import Path

SMALLER = "g170-b6c96-s175395328-d26788732.bin.gz"
LARGER = "g170e-b10c128-s1141046784-d204142634.bin.gz"


def program() -> str:
    return shutil.which("katago") or sys.exit("This needs conda-forge's katago on the PATH.")


def network_path(name: str) -> Path:
    return next(Path(program()).resolve().parents[1].rglob(name))
