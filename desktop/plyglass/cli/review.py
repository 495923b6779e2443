"""The command `review`."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plyglass.cli.explain import fact_fields
from plyglass.errors import whole_number
from plyglass.explain.budget import NODES
from plyglass.explain.review import GRADES, Mark, tally
from plyglass.games.registry import position
from plyglass.play.session import Session
from plyglass.records.collection import read_games
from plyglass.records.record import Record
from plyglass.records.reviewing import ReviewedMove, review


def add_command(commands: argparse._SubParsersAction[Any]) -> None:
    summary = "mark the mistakes in a game, and say why"
    parser = commands.add_parser("review", help=summary, description=f"{summary.capitalize()}.")
    parser.add_argument("path", type=Path, metavar="FILE", help="a .pgn, .pdn or .sgf file")
    parser.add_argument("--game", metavar="PY", help="the file of your own game")
    parser.add_argument("--number", type=int, metavar="N", help="which game of the file; the first")
    parser.add_argument("--nodes", type=int, help=f"to search in each position; {NODES:,}")
    parser.add_argument("--json", action="store_true", help="print a list, with every move")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if arguments.game:
        position(arguments.game)  # A record can name only a game that has been picked.
    records, number = read_games(arguments.path), arguments.number
    record = records[0 if number is None else whole_number(number, "--number", 1, len(records)) - 1]
    entries = review(record, arguments.nodes)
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


def _lines(record: Record, entries: list[ReviewedMove]) -> Iterator[str]:
    yield record.name
    if not entries:
        yield "It has no moves to review."
        return
    session = Session(record.main_line[0], (), 0)
    plies = [ply for ply, turn in enumerate(session.turns) if turn.move]
    marks: tuple[list[Mark], list[Mark]] = [], []
    for ply, entry in zip(plies, entries, strict=True):
        if entry.mark:
            marks[session.line.position_at(ply).side].append(entry.mark)
            yield (
                f"\n{session.line.move_label(ply)} {entry.move}{GRADES[entry.mark]}  {entry.mark}, "
                f"{int(100 * entry.loss)}% of winning chance lost; {entry.best} was better"
            )
            yield f"    {entry.reason}"
    yield ""
    for name, own in zip(session.game.sides, marks, strict=True):
        yield f"{name}: {tally(own)}."
