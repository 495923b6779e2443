"""The command `tree`."""

from __future__ import annotations

import argparse
import json
import sys
from dataclasses import asdict
from typing import Any

from plyglass.lab.search_tree import search_tree
from plyglass.play.wording import figure


def add_command(commands: argparse._SubParsersAction[Any]) -> None:
    parser = commands.add_parser("tree", help="search a tree written as nested lists")
    parser.add_argument("text", help='such as "[[3,12,8],[2,4,6]]", or - to read standard input')
    parser.add_argument("--algorithm", default="alphabeta", help="or minimax, alphabeta-hard")
    parser.add_argument("--root", default="max", help="max or min")
    parser.add_argument("--right-to-left", action="store_true", help="try the last child first")
    parser.add_argument("--ordering", action="store_true", help="try the best child first")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def _standard_input() -> str:
    data = sys.stdin.buffer.read(2**24)
    return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8", "replace")


def run(arguments: argparse.Namespace) -> int:
    text = _standard_input() if arguments.text == "-" else arguments.text
    result = search_tree(
        text,
        arguments.algorithm,
        root=arguments.root,
        right_to_left=arguments.right_to_left,
        ordering=arguments.ordering,
    )
    if arguments.json:
        print(json.dumps(asdict(result)))
        return 0
    from plyglass.lab.tree import names_by_path  # Not needed to get the window on screen.
    from plyglass.lab.tree_text import read_tree

    tree = read_tree(text)
    names = names_by_path(tree)
    leaves = (f"{names[path]}={figure(tree.at(path).value)}" for path in result.leaves_read)
    print(f"Value        {figure(result.value)}")
    print(
        "Best move    "
        f"{'none' if result.move is None else f'{names[result.move,]} (child {result.move})'}"
    )
    print(f"Leaves read  {len(result.leaves_read)}: {' '.join(leaves)}")
    print(f"Pruned       {' '.join(names[path] for path in result.pruned) or 'nothing'}")
    print(f"Nodes        {result.nodes}, with {result.cutoffs} cut-offs")
    return 0
