import subprocess
import sys

import pytest

# Runs the self-test as if one resource had been left out of the package.
WITHOUT = """
import pathlib, sys
from plyglass.cli.main import main
usual = pathlib.Path.open
def lacking(path, *arguments, **options):
    path = path.with_suffix(".gone") if path.name == sys.argv[1] else path
    return usual(path, *arguments, **options)
pathlib.Path.open = lacking
from plyglass.ui import self_test
every_lesson = self_test.lessons
self_test.lessons = lambda: every_lesson()[:1]  # The others take seconds, and have their own tests.
sys.exit(main(["--self-test"]))
"""


@pytest.mark.parametrize(("name", "check"), [("lessons.toml", "window"), ("tree.png", "manual")])
def test_it_says_what_is_missing(name, check):
    command = [sys.executable, "-c", WITHOUT, name]
    done = subprocess.run(command, capture_output=True, check=False, timeout=120)
    lines = done.stdout.decode().splitlines()
    (failure,) = (line for line in lines if line.startswith("FAILED"))
    assert done.returncode == 1
    assert any("chess" in line for line in lines) == (check == "manual")
    assert failure.startswith(f"FAILED {check}: FileNotFoundError")
    assert name.split(".")[0] in failure
