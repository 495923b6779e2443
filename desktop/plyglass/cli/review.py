"""The command `review`."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plyglass.cli.explain import fact_fields
from plyglass.cli.progress import progress
from plyglass.errors import whole_number
from plyglass.explain.budget import NODES
from plyglass.explain.review_summary import Moment
from plyglass.explain.review_wording import NAMES, moment_name, moment_words, side_words
from plyglass.explain.wording import counted
from plyglass.games.registry import position
from plyglass.records.collection import read_file
from plyglass.records.record import Record
from plyglass.records.reviewing import Review, ReviewedMove, review_telling


def add_command(commands: argparse._SubParsersAction[Any]) -> None:
    summary = "mark the mistakes in a game, and say why"
    parser = commands.add_parser("review", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument("path", type=Path, metavar="FILE", help="a .pgn, .pdn or .sgf file")
    parser.add_argument("--game", metavar="PY", help="the file of your own game")
    parser.add_argument("--number", type=int, metavar="N", help="which game of the file; the first")
    parser.add_argument("--nodes", type=int, help=f"the budget for each position; {NODES:,}")
    parser.add_argument("--json", action="store_true", help="print a list, with every move")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if arguments.game:
        position(arguments.game)  # A record can name only a game that has been picked.
    number = arguments.number
    with progress("Reading") as tell:
        records = read_file(arguments.path, tell=tell)
    record = records[0 if number is None else whole_number(number, "--number", 1, len(records)) - 1]
    with progress("Reviewing") as tell:
        entries = review_telling(record, arguments.nodes, tell)
    if number is None and len(records) > 1:
        print(f"This is game 1 of {len(records):,}. --number picks another.", file=sys.stderr)
    if record.encoding.is_doubtful and not record.text.isascii():
        print(f"The file's encoding was guessed to be {record.encoding.name}.", file=sys.stderr)
    for problem in record.problems:
        print(problem, file=sys.stderr)
    if arguments.json:
        print(json.dumps([_fields(entry) for entry in entries]))
    else:
        print("\n".join(_lines(record, entries)))
    return 0


def _fields(entry: ReviewedMove) -> dict[str, Any]:
    return {**vars(entry), "facts": [fact_fields(fact) for fact in entry.facts]}


def _lines(record: Record, entries: Review) -> Iterator[str]:
    yield record.name
    if not entries:
        yield "It has no moves to review."
        return
    summary = entries.summary
    sides = record.start.game.sides
    yield ""
    for side, name in enumerate(sides):
        yield side_words(summary, side, name)
    if summary.moments:
        yield "\nThe moments that decided the game"
    for moment in summary.moments:
        yield f"\n{moment_words(moment, sides[moment.side])}"
        yield f"    {moment.reason}"
    if summary.moments:
        yield "\nEvery move with a mark"
    for moment in sorted((*summary.marked, *summary.praised), key=lambda each: each.ply):
        yield f"\n{moment_name(moment)}  {_verdict(moment)}"
        yield f"    {moment.reason}"


def _verdict(moment: Moment) -> str:
    if moment.praise:
        return NAMES[moment.praise]
    lost = f"{int(100 * max(0, moment.before - moment.after))}% of winning chance"
    if round(moment.points):
        lost = f"about {counted(round(moment.points), 'point')} of margin and {lost}"
    return f"{moment.mark}, {lost} lost; {moment.best} was better"
