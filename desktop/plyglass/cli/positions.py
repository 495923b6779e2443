"""The arguments that name a position, shared by the commands."""

import argparse
import re
from typing import Any

from plyglass.errors import InputError
from plyglass.games.game import Option
from plyglass.games.options import read_numbers
from plyglass.games.own.picked import is_own
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.games.registry import GAMES, position

OPTIONS: dict[str, Option] = {o.name: o for game in GAMES.values() for o in game.options}
# Each of `<4, 4>`, `11 - 15` and `exd6 e.p.` is one word.
WORD = re.compile(r"(?:<[^<>]*>(?:\s*to\s*)?|(?<=\d)\s*[-x]\s*(?=\d)|\s+e\.p|[^\s,])+")
MOVE_NUMBER = re.compile(r"^[0-9]+\.+")


def add_position_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", help=f"{', '.join(GAMES)}, or the .py file of your own game")
    parser.add_argument("--position", metavar="TEXT", help="start here, not at the opening")
    parser.add_argument("--moves", default="", help='play these first, such as "d5 e5"')
    group = parser.add_argument_group("game options")
    for name, option in OPTIONS.items():
        owners = [game.name for game in GAMES.values() if name in [o.name for o in game.options]]
        flag = f"--{name.replace('_', '-')}"
        text = f"{', '.join(owners)}: {option.help}"
        if option.kind is bool:
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=text)
        else:
            group.add_argument(flag, type=str if option.kind is tuple else option.kind, help=text)


def read_options(arguments: argparse.Namespace) -> dict[str, Any]:
    return {
        name: read_numbers(value) if option.kind is tuple else value
        for name, option in OPTIONS.items()
        if (value := getattr(arguments, name)) is not None
    }


def read_position(arguments: argparse.Namespace) -> Position:
    current = position(arguments.game, arguments.position, **read_options(arguments))
    rest = arguments.moves
    number = 0
    while word := _next_word(current, rest):
        rest = rest.partition(word)[2]
        move = word if word in current.moves() else MOVE_NUMBER.sub("", word)
        for each in current.game.notation.split_moves(move) if move else ():
            number += 1
            try:
                if current.moves() == [PASS] and each.lower() != PASS:
                    current = current.play(PASS)
                current = current.play(each)
            except InputError as error:
                raise InputError(f"Move {number} of --moves: {error}") from None
    return current


def _next_word(current: Position, text: str) -> str:
    """In a user's own game a move may be several words, such as `take 2`."""
    if is_own(current.game):
        fitting = (m for m in current.moves() if re.match(rf"[\s,]*{re.escape(m)}(?![^\s,])", text))
        if move := max(fitting, key=len, default=""):
            return move
    found = WORD.search(text)
    return found[0] if found else ""
