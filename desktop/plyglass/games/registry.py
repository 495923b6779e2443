"""Every game that Plyglass plays, in menu order."""

from typing import Any

from plyglass.errors import InputError, quoted
from plyglass.games.checkers.game import Checkers
from plyglass.games.chess.game import Chess
from plyglass.games.connect4.game import ConnectFour
from plyglass.games.game import Game
from plyglass.games.go.game import Go
from plyglass.games.konane.game import Konane
from plyglass.games.nim.game import Nim
from plyglass.games.position import Position
from plyglass.games.tictactoe.game import TicTacToe

_ALL: list[Game[Any]] = [
    TicTacToe(),
    Nim(),
    ConnectFour(),
    Konane(),
    Checkers(),
    Chess(),
    Go(),
]
GAMES = {game.name: game for game in _ALL}
QUOTES = "\"'“”„‘’"
FIRST_GAME = "checkers"  # What a first launch opens.


def find_game(name: object) -> Game[Any]:
    if not isinstance(name, str) or name.lower() not in GAMES:
        raise InputError(f"Unknown game {quoted(name)}. Choose from {', '.join(GAMES)}.")
    return GAMES[name.lower()]


def position(game: str, text: str | None = None, **options: Any) -> Position:
    """The opening position of a game, or the one that `text` describes.

    >>> position("nim", heaps=[1, 2]).moves()
    ['1:1', '2:1', '2:2']
    """
    found = find_game(game)
    known = [option.name for option in found.options]
    for name in options:
        if name not in known:
            offer = f"Its options are {', '.join(known)}." if known else "It has none."
            raise InputError(f"{found.title} has no option {quoted(name)}. {offer}")
    if text is None:
        return Position(found, found.start(**options))
    if not isinstance(text, str):
        raise InputError(f"A position is written as text, not as {quoted(text)}.")
    return Position(found, found.read(text.strip().strip(QUOTES).strip(), **options))
