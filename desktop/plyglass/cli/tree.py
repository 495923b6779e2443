"""The command `tree`."""

from __future__ import annotations

import argparse
import json
import sys
from dataclasses import asdict
from typing import Any

from plyglass.explain.wording import counted, figure
from plyglass.files import text_in
from plyglass.lab.trees.search_tree import search_tree


def add_command(commands: argparse._SubParsersAction[Any]) -> None:
    parser = commands.add_parser("tree", help="search a tree written as nested lists")
    parser.add_argument(
        "text",
        help='such as "[[3,12],[2,4]]" or "max(chance(0.5: 8, 0.5: 2), 4)"; - reads standard input',
    )
    parser.add_argument("--algorithm", default="alphabeta", help="or minimax, alphabeta-hard")
    parser.add_argument("--root", default="max", help="max or min")
    parser.add_argument("--right-to-left", action="store_true", help="try the last child first")
    parser.add_argument("--ordering", action="store_true", help="try the best child first")
    parser.add_argument("--strict", action="store_true", help="cut off on alpha > beta, not on >=")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    text = (
        text_in(sys.stdin.buffer.read(2**24) if sys.stdin else b"")
        if arguments.text == "-"
        else arguments.text
    )
    result = search_tree(
        text,
        arguments.algorithm,
        root=arguments.root,
        right_to_left=arguments.right_to_left,
        ordering=arguments.ordering,
        strict=arguments.strict,
    )
    if arguments.json:
        print(json.dumps(asdict(result)).replace("Infinity", "1e999"))  # JSON has no such word.
        return 0
    from plyglass.lab.trees.tree import names_by_path  # Not needed to get the window on screen.
    from plyglass.lab.trees.tree_text import read_tree

    tree = read_tree(text)
    names = names_by_path(tree)
    leaves = (f"{names[path]}={figure(tree.at(path).value)}" for path in result.leaves_read)
    print(f"Value        {figure(result.value)}")
    best = "none" if result.move is None else f"{names[(result.move,)]} (child {result.move})"
    print(f"Best move    {best}")
    print(f"Leaves read  {len(result.leaves_read)}: {' '.join(leaves)}")
    print(f"Pruned       {' '.join(names[path] for path in result.pruned) or 'nothing'}")
    print(f"Nodes        {result.nodes}, with {counted(result.cutoffs, 'cut-off')}")
    return 0
