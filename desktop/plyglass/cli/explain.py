"""The command `explain`."""

from __future__ import annotations

import argparse
import json
from typing import Any

from plyglass.cli.positions import add_position_arguments, read_position
from plyglass.explain.budget import NODES
from plyglass.explain.moves import explain
from plyglass.games.facts import Fact
from plyglass.games.line import line_text
from plyglass.games.node import SIDES

PUBLIC_FIELDS = ("kind", "side", "line", "cells", "arrows")


def add_command(commands: argparse._SubParsersAction[Any]) -> None:
    summary = "say why a move is good or bad"
    parser = commands.add_parser("explain", help=summary, description=f"{summary.capitalize()}.")
    add_position_arguments(parser)
    parser.add_argument("move", help="the move to explain")
    parser.add_argument("--against", metavar="MOVE", help="its rival; the best of the rest")
    parser.add_argument("--nodes", type=int, help=f"to search for each of the two; {NODES:,}")
    parser.add_argument("--json", action="store_true", help="print the text and the facts")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    position = read_position(arguments)
    why = explain(position, arguments.move, arguments.against, arguments.nodes)
    if arguments.json:
        print(json.dumps({"text": why.text, "facts": [fact_fields(fact) for fact in why.facts]}))
        return 0
    print(why.text)
    for fact in why.facts:
        side = position.game.sides[SIDES.index(fact.side)]
        cells = f": {' '.join(fact.cells)}" if fact.cells else ""
        print(f"  {fact.kind}, for {side}, after {line_text(fact.line)}{cells}")
    return 0


def fact_fields(fact: Fact) -> dict[str, Any]:
    return {name: getattr(fact, name) for name in PUBLIC_FIELDS}
