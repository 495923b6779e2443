"""The arguments of the Lab's commands, apart from their code, which is slow to import."""

import argparse
from pathlib import Path
from typing import Any

from plyglass.cli.positions import add_position_arguments

PLAYERS = (
    "computer:N for the slider's Nth notch, random, first, "
    "an algorithm such as alphabeta:depth=4,evaluation=strong,ordering=yes, "
    "a .py or .toml file, a saved player's name, a folder of files, uci:COMMAND or gtp:COMMAND"
)


def add_commands(commands: Any) -> None:
    def command(name: str, summary: str) -> Any:
        parser = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        add_position_arguments(parser)
        parser.add_argument("--seed", type=int, default=0, help="the same seed repeats the run")
        parser.add_argument("--workers", type=int, help="processes; one for each core by default")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        parser.set_defaults(run=_run, experiment=name)
        return parser.add_argument

    add = command("sweep", "measure minimax and alpha-beta at each depth")
    add("--depth", type=int, default=5, help="the deepest; 5")
    add("--games", type=int, default=0, help="search every position of this many games")
    add("--evaluation", default="classic", help="a name, or a .py or .toml file")
    add("--seconds", type=float, help="leave out a row that takes longer; 20")
    add("--csv", type=Path, help="write the table to this file")
    add("--picture", type=Path, help="write the plot to this .svg file")

    add = command("match", "play a match, or a round robin")
    add("players", nargs="+", metavar="PLAYER", help=PLAYERS)
    add("--games", type=int, help="for each pair; 10, or 2 in a round robin")
    add("--depth", type=int, help="for players that state none; 4 unless there is a time")
    add("--seconds", type=float, help="for a move; Python code has 5 for a call otherwise")
    add("--opening-plies", type=int, help="random moves that begin each game")
    add("--out", type=Path, help="a folder for the games and the table")

    add = command("learn", "tune an evaluation's weights by self-play")
    add("--from", dest="source", default="material", help="material, an evaluation or a .toml file")
    add("--depth", type=int, help="of the searches")
    add("--rounds", type=int, help="10 unless there is a time")
    add("--seconds", type=float, help="stop after this long")
    add("--games", type=int, default=100, help="of self-play in a round; 100")
    add("--test-games", type=int, default=40, help="against the start, after each round; 40")
    add("--trust", type=int, default=0, help="a pull towards the first weights, such as 10; 0")
    add("--any-sign", action="store_true", help="let a weight go against its term's meaning")
    add("--out", type=Path, help="the .toml file to write; by default, among your players")
    add("--picture", type=Path, help="write the plot of the weights to this .svg file")


def _run(arguments: argparse.Namespace) -> int:
    from plyglass.cli import lab

    return lab.run(arguments)
