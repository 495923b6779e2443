"""Finding the other programs that the benchmarks measure against."""

import os
import shutil
import sys


def program(name):
    # Debian keeps these in its games folder, which is often not on PATH.
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    return found or sys.exit(f"This benchmark needs {name}; Debian has it under that name.")
