"""The `assignment` command: sets an assignment, and makes what comes of its file."""

import argparse
import os
import random
from pathlib import Path
from typing import Any

from plyglass.cli.positions import add_position_arguments, read_options, read_position
from plyglass.engine.limits import Limits
from plyglass.errors import InputError, whole_number
from plyglass.files import write_or_explain
from plyglass.search.cores import MOST_THREADS


def add_command(commands: Any) -> None:
    summary = "set an assignment, with its handout, autograder and tournament"
    parser = commands.add_parser("assignment", help=summary, description=f"{summary.capitalize()}.")
    steps = parser.add_subparsers(title="steps", metavar="STEP", required=True)

    new = steps.add_parser("new", help="write an assignment file, to edit")
    add_position_arguments(new)
    new.add_argument("file", type=Path, help="the .toml file to write")
    new.add_argument("--algorithm", choices=("minimax", "alphabeta"), default="alphabeta")
    new.set_defaults(run=_new)

    def step(name: str, summary: str, run: object) -> Any:
        parser = steps.add_parser(name, help=summary)
        parser.add_argument("file", type=Path, help="the assignment file")
        parser.set_defaults(run=run)
        return parser.add_argument

    add = step("handout", "write the brief, the starter file and the self-check", _handout)
    add("--out", type=Path, default=Path("handout"), help="a new folder; handout by default")

    add = step("autograder", "write an autograder for Gradescope", _autograder)
    add("--package", required=True, help="Plyglass's wheel for Linux, its .tar.gz, or its address")
    add("--out", type=Path, default=Path("autograder.zip"), help="autograder.zip by default")

    add = step("tournament", "let the class's searches play each other", _tournament)
    add("path", type=Path, metavar="ZIP_OR_FOLDER", help="what the class handed in")
    add("--out", type=Path, help="a folder for the games and the table")
    add("--workers", type=int, help="games at a time; one for each core by default")
    add("--json", action="store_true", help="print the table as JSON")


def _new(arguments: argparse.Namespace) -> int:
    from plyglass.lab.course.coursework import Coursework, coursework_text, is_assignment_file
    from plyglass.lab.marking.assignment import Assignment

    path: Path = arguments.file
    if not is_assignment_file(path):
        raise InputError(f"{path.name} must end in .toml.")
    if os.path.exists(path):
        raise InputError(f"{path} exists already. Edit it, or choose another name.")
    start = read_position(arguments)
    work = Coursework(
        Assignment(start, arguments.algorithm, seed=random.randrange(1000, 1_000_000)),
        start_text=str(start) if arguments.position or arguments.moves else "",
        options=read_options(arguments),
    )
    game = os.path.relpath(work.game_file, path.parent) if work.game_file else ""
    write_or_explain(path, coursework_text(work, game))
    print(f"Wrote {path}. Edit it as you like, and keep its seed from the students.")
    return 0


def _handout(arguments: argparse.Namespace) -> int:
    from plyglass.lab.course.coursework import read_coursework
    from plyglass.lab.course.handout import handout_files
    from plyglass.lab.course.returning import write_files

    files = handout_files(read_coursework(arguments.file))
    if taken := [name for name in files if os.path.exists(arguments.out / name)]:
        raise InputError(f"{arguments.out} holds a {taken[0]} already. Choose a new folder.")
    write_files(files, arguments.out)
    print(f"Wrote {', '.join(files)} in {arguments.out}.")
    return 0


def _autograder(arguments: argparse.Namespace) -> int:
    from plyglass.lab.course.coursework import read_coursework
    from plyglass.lab.course.gradescope import autograder_zip

    work = read_coursework(arguments.file)
    write_or_explain(arguments.out, autograder_zip(work, arguments.package))
    print(f"Wrote {arguments.out}. In Gradescope, give the autograder {work.points:g} points.")
    return 0


def _tournament(arguments: argparse.Namespace) -> int:
    from plyglass.cli.lab import open_archive, play_tournament
    from plyglass.lab.course.contest import class_tournament
    from plyglass.lab.course.coursework import read_coursework

    if arguments.workers is not None:
        whole_number(arguments.workers, "--workers", 1, MOST_THREADS)
    work = read_coursework(arguments.file)
    tournament, left_out = class_tournament(work, arguments.path, Limits(), arguments.workers)
    archive = open_archive(arguments, work.assignment.start.game.name)
    play_tournament(tournament, left_out, archive, arguments)
    return 0
