"""Runs the tests and the bundle at the lowest version that each range allows.

It works on a copy in .build/lowest/, whose pyproject.toml has `==` for every `>=`.
"""

from __future__ import annotations

import re
import subprocess
import sys

from contents import ROOT, copy_project

COPY = ROOT / ".build" / "lowest"
TASKS = ("test", "smoke")  # Not `check`, since the type stubs of an old Qt have faults.


def pinned(project: str) -> str:
    return re.sub(r'"([\w-]+)>=([\d.]+),<[\d.]+"', r'"\1==\2"', project)


def main(arguments: list[str]) -> int:
    copy_project(COPY, ("desktop", "packaging", "resources", "tests"))
    project = COPY / "pyproject.toml"
    project.write_text(pinned(project.read_text("utf-8")), "utf-8")
    start = [sys.executable, str(COPY / "packaging" / "start.py")]
    runs = [arguments] if arguments else [[task] for task in TASKS]
    return max(subprocess.run([*start, *words], check=False).returncode != 0 for words in runs)
