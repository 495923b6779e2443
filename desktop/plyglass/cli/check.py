"""The `check` command: marks students' own minimax or alpha-beta."""

import argparse
import json
import sys
import textwrap
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from plyglass.cli.positions import add_position_arguments, read_options, read_position
from plyglass.engine.limits import Limits
from plyglass.errors import InputError, positive_seconds, whole_number
from plyglass.files import write_or_explain
from plyglass.search.cores import MOST_THREADS

if TYPE_CHECKING:
    from plyglass.lab.course.coursework import Coursework
    from plyglass.lab.marking.marks import Mark

WIDTH = 100


def add_command(commands: Any) -> None:
    parser = commands.add_parser(
        "check",
        help="mark students' own minimax or alpha-beta",
        description="Mark files that define search(position, depth) and return (value, move). "
        "An assignment's .toml file may stand in place of the game. "
        "The files run with all your rights.",
    )
    add_position_arguments(parser)
    add = parser.add_argument
    add(
        "path", type=Path, metavar="WORK", help="a .py file, a notebook, or a class's zip or folder"
    )
    add(
        "--algorithm",
        choices=("minimax", "alphabeta"),
        help="what the files should be; alphabeta by default",
    )
    add("--depth", type=int, help="the deepest search to try; 4 by default")
    add("--seconds", type=float, help="for one search; 5 by default")
    add("--seed", type=int, help="another seed draws other positions")
    add("--workers", type=int, help="files at a time; one for each core by default")
    add("--csv", type=Path, help="write the table to this file")
    add("--out", type=Path, help="write the gradebook's files and the feedback to this folder")
    add("--gradescope", type=Path, metavar="FILE", help="write one student's results.json")
    add("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from plyglass.cli.outputs import report  # These are slow to import.
    from plyglass.lab.course.gradescope import results_text
    from plyglass.lab.course.returning import returned_files, write_files
    from plyglass.lab.experiments.outputs import Output
    from plyglass.lab.experiments.tables import csv_text
    from plyglass.lab.marking.marker import mark_all, submissions_for
    from plyglass.lab.marking.marks import table
    from plyglass.players.submissions import find_submission

    work = _coursework(arguments)
    assignment = work.assignment
    if arguments.workers is not None:
        whole_number(arguments.workers, "--workers", 1, MOST_THREADS)
    if arguments.gradescope and arguments.path.is_dir():
        functions = (assignment.shape.function,)
        submissions = [find_submission(arguments.path, functions, assignment.algorithm)]
    else:
        submissions = submissions_for(assignment, arguments.path)
    if arguments.gradescope and len(submissions) > 1:
        raise InputError("--gradescope is for one student's file or folder, not for a class.")
    folder = Output(arguments.out) if arguments.out else None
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
        if arguments.gradescope:
            write_or_explain(arguments.gradescope, results_text(work, marks[0]))
        if folder:
            files = returned_files(work, marks)
            folder.save(partial(write_files, files))
            if folder.is_written:
                names = ", ".join(name for name in files if "/" not in name)
                print(f"Wrote {names} and the feedback pages in {folder.path}.", file=sys.stderr)
    finally:
        report(saved, folder)
    return 0


def _coursework(arguments: argparse.Namespace) -> "Coursework":
    """A flag overrules the assignment file."""
    from plyglass.lab.course.coursework import Coursework, is_assignment_file, read_coursework
    from plyglass.lab.marking.assignment import DEPTHS, Assignment

    if not is_assignment_file(arguments.game):
        work = Coursework(Assignment(read_position(arguments), "alphabeta"))
    elif arguments.position or arguments.moves or read_options(arguments):
        raise InputError("An assignment file gives its own position and options. Set them there.")
    else:
        work = read_coursework(Path(arguments.game))
    if arguments.depth is not None:
        whole_number(arguments.depth, "--depth", *DEPTHS)
    if arguments.seconds is not None:
        positive_seconds(arguments.seconds)
    flags = {name: getattr(arguments, name) for name in ("algorithm", "depth", "seconds", "seed")}
    given = {name: value for name, value in flags.items() if value is not None}
    return replace(work, assignment=replace(work.assignment, **given))


def _describe(mark: "Mark", is_alone: bool) -> str:
    who = mark.submission
    example = mark.example
    names = [who.name] if who.student == who.path.stem else [who.student, who.short_name]
    name = ": ".join(filter(None, names))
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
        [m.submission.student, "pass" if m.passed else "FAIL", f"{m.score:.2f}", m.mistake]
        for m in marks
    ]
    return _printable(column_text([["student", "result", "score", "mistake"], *rows], wordy=4))


def _printable(text: str) -> str:
    """A student's words must not steer the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else " " for each in text)
