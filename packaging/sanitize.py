"""Runs the conformance suite, with its random inputs, on a build that checks every memory access.

It compiles a copy in .build/sanitize/ with Cython's bounds checks, AddressSanitizer, and GCC's
checks of array indexes, which also see an overrun from one field of a struct into the next.
"""

import os
import subprocess
import sys

from contents import ROOT, copy_project

COPY = ROOT / ".build" / "sanitize"
FLAGS = "-fsanitize=address,bounds -fno-sanitize-recover=all"
TESTS = ["tests/games/test_conformance.py", "tests/search", "tests/engine/test_signatures.py"]


def main(arguments: list[str]) -> int:
    if sys.platform != "linux":
        sys.exit("This needs Linux and GCC.")
    copy_project(COPY, ("desktop", "packaging", "resources"))
    building = {**os.environ, "PLYGLASS_CHECKED": FLAGS, "LDFLAGS": FLAGS}
    subprocess.run([sys.executable, "packaging/backend.py"], cwd=COPY, env=building, check=True)
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    testing = os.environ | {
        "PYTHONPATH": str(COPY / "desktop"),
        "LD_PRELOAD": runtime,  # Python itself is not built with it.
        "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1",
        "PYTHONMALLOC": "malloc",  # So that the compiled classes' instances are guarded too.
    }
    probe = "import plyglass.engine.full.full as module; print('Testing', module.__file__)"
    subprocess.run([sys.executable, "-c", probe], env=testing, check=True)
    command = [sys.executable, "-m", "pytest", "--capture=sys", *(arguments or TESTS)]
    return subprocess.run(command, cwd=ROOT, env=testing, check=False).returncode


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))
