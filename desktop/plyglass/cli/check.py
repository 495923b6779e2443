"""The `check` command: marks students' own minimax or alpha-beta."""

import argparse
import json
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Any

from plyglass.cli.positions import add_position_arguments, read_position
from plyglass.engine.limits import Limits
from plyglass.errors import positive_seconds, whole_number
from plyglass.search.cores import MOST_THREADS

if TYPE_CHECKING:
    from plyglass.lab.marking.marks import Mark

WIDTH = 100


def add_command(commands: Any) -> None:
    parser = commands.add_parser(
        "check",
        help="mark students' own minimax or alpha-beta",
        description="Mark files that define search(position, depth) and return (value, move). "
        "They run with all your rights.",
    )
    add_position_arguments(parser)
    add = parser.add_argument
    add("path", type=Path, metavar="FILE_OR_FOLDER", help="a .py file, or a class's folder")
    add(
        "--algorithm",
        choices=("minimax", "alphabeta"),
        default="alphabeta",
        help="what the files should be; alphabeta by default",
    )
    add("--depth", type=int, help="the deepest search to try; 4 by default")
    add("--seconds", type=float, help="for one search; 5 by default")
    add("--seed", type=int, default=0, help="another seed draws other positions")
    add("--workers", type=int, help="files at a time; one for each core by default")
    add("--csv", type=Path, help="write the table to this file")
    add("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from plyglass.cli.outputs import report  # These are slow to import.
    from plyglass.lab.experiments.outputs import Output
    from plyglass.lab.experiments.tables import csv_text
    from plyglass.lab.marking.assignment import DEPTH, DEPTHS, SECONDS, Assignment
    from plyglass.lab.marking.marker import mark_all, submissions_for
    from plyglass.lab.marking.marks import table

    depth = arguments.depth
    seconds = arguments.seconds
    assignment = Assignment(
        read_position(arguments),
        arguments.algorithm,
        whole_number(DEPTH if depth is None else depth, "--depth", *DEPTHS),
        positive_seconds(SECONDS if seconds is None else seconds),
        arguments.seed,
    )
    if arguments.workers is not None:
        whole_number(arguments.workers, "--workers", 1, MOST_THREADS)
    submissions = submissions_for(assignment, arguments.path)
    marks: list[Mark] = []
    saved = Output(arguments.csv) if arguments.csv else None
    try:
        for mark in mark_all(assignment, submissions, Limits(), arguments.workers):
            marks.append(mark)
            if saved:
                saved.write(csv_text(table(marks)))
            if not arguments.json and (len(submissions) == 1 or not mark.passed):
                print(_describe(mark, is_alone=len(submissions) == 1), flush=True)
        if arguments.json:
            print(json.dumps([mark.fields() for mark in marks]))
        elif len(marks) > 1:
            passed = sum(mark.passed for mark in marks)
            print(f"{_overview(marks)}\n\n{passed} of {len(marks)} passed.")
    finally:
        report(saved)
    return 0


def _describe(mark: "Mark", is_alone: bool) -> str:
    who = mark.submission
    example = mark.example
    name = who.name if who.student == who.path.stem else f"{who.student}: {who.name}"
    lines = textwrap.wrap(mark.reason, WIDTH, break_on_hyphens=False)
    if example:
        lines.append(f"Position: {example.position}")
        if is_alone and example.printed:
            lines += ["There it printed:", *example.printed.splitlines()]
    text = "\n      ".join([f"{'pass' if mark.passed else 'FAIL'}  {name}", *lines])
    return _printable(text if is_alone else f"{text}\n")


def _overview(marks: "list[Mark]") -> str:
    from plyglass.lab.experiments.tables import column_text

    rows = [
        [mark.submission.student, "pass" if mark.passed else "FAIL", mark.mistake] for mark in marks
    ]
    return _printable(column_text([["student", "result", "mistake"], *rows], wordy=3))


def _printable(text: str) -> str:
    """A student's words must not steer the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else " " for each in text)
