"""Gradescope's results.json, and the autograder that writes it."""

import json
import re
from importlib.resources import files
from pathlib import Path

from plyglass.errors import InputError, quoted
from plyglass.lab.course.coursework import Coursework, coursework_text
from plyglass.lab.course.feedback import feedback_text
from plyglass.lab.course.points import part_points, total_points
from plyglass.lab.course.returning import zipped
from plyglass.lab.marking.marks import Mark

SCRIPTS = ("setup.sh", "run_autograder")
ADDRESS = re.compile(r"(git\+)?https?://\S+")
PACKAGE = re.compile(r"plyglass-.*(linux.*\.whl|\.tar\.gz)")
CRASHED = "The marker stopped before it had a mark. Please tell your teacher."
TIMED_OUT = "Marking ran out of time. Look for a loop that never ends, or for a very slow search."


def results_text(work: Coursework, mark: Mark | None, notice: str = "") -> str:
    """Without a mark, it gives no points, and the notice says why."""
    tests = [
        {
            "name": part.title,
            "score": part.earned,
            "max_score": part.most,
            "output": part.condition,
            "status": "passed" if part.earned == part.most else "failed",
        }
        for part in part_points(work, mark)
    ]
    results = {
        "score": total_points(work, mark),
        "output": feedback_text(mark) if mark else notice,
        "output_format": "text",
        "tests": tests,
    }
    return json.dumps(results, indent=2)


def autograder_zip(work: Coursework, package: str) -> bytes:
    """`package` is Plyglass's wheel or sdist, which the zip carries, or else its address."""
    scripts = files("plyglass.resources") / "autograder"
    # Reading them as text gives Unix line ends, even from a checkout on Windows.
    content: dict[str, str | bytes] = {n: (scripts / n).read_text("utf-8") for n in SCRIPTS}
    content["assignment.toml"] = coursework_text(work)
    content["crashed.json"] = results_text(work, None, CRASHED)
    content["timed-out.json"] = results_text(work, None, TIMED_OUT)
    if work.game_file:
        content[work.game_file.name] = work.game_file.read_bytes()
    if ADDRESS.fullmatch(package):
        content["package.txt"] = package
        return zipped(content)
    path = Path(package)
    if not PACKAGE.fullmatch(path.name):
        raise InputError(
            f"{quoted(path.name, 80)} is not a wheel of Plyglass for Linux, nor its .tar.gz, "
            "nor a web address."
        )
    try:
        content[path.name] = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    content["package.txt"] = f"./{path.name}"
    return zipped(content)
