"""The command `worksheet`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from plyglass.cli.positions import OPTIONS, add_position_arguments, read_position
from plyglass.engine.limits import Limits
from plyglass.errors import InputError, whole_number
from plyglass.explain.wording import counted
from plyglass.files import text_in
from plyglass.search.plan import MAX_DEPTH, TEXTBOOK

if TYPE_CHECKING:
    from plyglass.lab.trees.showing import Showing
    from plyglass.lab.trees.subjects import Subject
    from plyglass.lab.trees.trace import Method

DESCRIPTION = (
    "Write worksheets on a search tree to one PDF file, and their answer keys to another. "
    'In place of a game, give "random" for a random tree, a tree such as "[[3,12,8],[2,4,6]]", '
    "- to read one from standard input, or a tree or lesson saved as a .toml or .txt file."
)
GAME_FLAGS = ("position", "moves", "evaluation", *OPTIONS)
SAVED = (".toml", ".txt")
TREE_FLAGS = ("root", "right_to_left")


def add_command(commands: argparse._SubParsersAction[Any]) -> None:
    parser = commands.add_parser(
        "worksheet", help="write worksheets and their keys as PDF", description=DESCRIPTION
    )
    add_position_arguments(parser)
    add = parser.add_argument
    add("--out", type=Path, default=Path("worksheet.pdf"), help="NAME.pdf; keys go to NAME-key.pdf")
    add("--title", default="", help="by default, the name of the search")
    add("--variants", type=int, default=1, metavar="N", help="different and equally hard; 1")
    add("--seed", type=int, default=0, help="the same seed gives the same variants")
    add("--paper", choices=("a4", "letter"), type=str.lower, default="a4")
    add("--algorithm", choices=TEXTBOOK, help="alphabeta, or a saved lesson's own")
    add("--strict", action="store_true", help="cut off on alpha > beta, not on >=")
    add("--depth", type=int, help="of a game's tree (2), or of a random one (3)")
    add("--branching", type=int, help="of a random tree; 3")
    add("--evaluation", help="of a game's leaves; classic")
    add("--root", choices=("max", "min"), type=str.lower, help="of a made-up tree; max")
    add("--right-to-left", action="store_true", default=None, help="try the last child first")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from plyglass.cli.outputs import report
    from plyglass.cli.progress import progress
    from plyglass.lab.experiments.outputs import Output
    from plyglass.lab.trees.subjects import GameSubject
    from plyglass.lab.trees.trace import Method
    from plyglass.lab.worksheets.variants import variants
    from plyglass.ui.tree.worksheets.pages import (
        Handout,
        check_path,
        key_path,
        start_without_window,
    )

    path = arguments.out
    limits = Limits()
    check_path(path)
    showing = _saved(arguments) if arguments.game.lower().endswith(SAVED) else None
    algorithm, ordering, strict = showing.method if showing else Method("alphabeta")
    method = Method(arguments.algorithm or algorithm, ordering, arguments.strict or strict)
    subject = showing.subject if showing else _subject(arguments, method)
    title = arguments.title or (showing.title if showing else "")
    boards = isinstance(subject, GameSubject) and subject.root.game.has_small_board
    handout = Handout(title, arguments.paper, arguments.seed, boards)
    with progress("Finding variants") as tell:
        traces = variants(subject, method, arguments.variants, arguments.seed, limits, tell)
    start_without_window()
    saved = Output(path)
    with progress("Drawing") as tell:
        saved.save(lambda place: handout.save(traces, place, limits, tell))
    report(saved)
    print(f"{saved.path}: {counted(len(traces), 'worksheet')}")
    print(f"{key_path(saved.path)}: {counted(len(traces), 'answer key')}")
    return 0


def _saved(arguments: argparse.Namespace) -> Showing:
    from plyglass.lab.trees.lesson_file import read_lessons

    _refuse(arguments, (*GAME_FLAGS, *TREE_FLAGS, "depth", "branching"), "a saved tree")
    path = Path(arguments.game)
    if not (showing := next((shown for _, shown in read_lessons(path) if shown), None)):
        raise InputError(f"{path.name} holds no tree that minimax or alpha-beta searches.")
    return showing


def _subject(arguments: argparse.Namespace, method: Method) -> Subject:
    from plyglass.lab.trees.subjects import GameSubject, TreeSubject
    from plyglass.lab.trees.tree_text import read_tree
    from plyglass.lab.worksheets.variants import typical_tree
    from plyglass.players.naming import find_evaluation

    what = arguments.game
    depth = arguments.depth
    way = arguments.root != "min", bool(arguments.right_to_left)
    if what.lower() == "random":
        _refuse(arguments, GAME_FLAGS, "a random tree")
        branching, depth = (3 if size is None else size for size in (arguments.branching, depth))
        return typical_tree(branching, depth, arguments.seed, *way, method)
    if what == "-" or (set(what) & set("[({") and not what.lower().endswith(".py")):
        _refuse(arguments, (*GAME_FLAGS, "depth", "branching"), "a tree that is written out")
        text = text_in(sys.stdin.buffer.read(2**24)) if what == "-" and sys.stdin else what
        return TreeSubject(read_tree(text), *way)
    start = read_position(arguments)
    _refuse(arguments, (*TREE_FLAGS, "branching"), "a game")
    plies = whole_number(2 if depth is None else depth, "--depth", 1, MAX_DEPTH)
    evaluation = find_evaluation(arguments.evaluation or "classic", start.game)
    return GameSubject(start, plies, evaluation, start.side)


def _refuse(arguments: argparse.Namespace, flags: tuple[str, ...], what: str) -> None:
    for flag in flags:
        if getattr(arguments, flag) not in (None, ""):
            raise InputError(f"--{flag.replace('_', '-')} does not apply to {what}.")
