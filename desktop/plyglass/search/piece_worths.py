"""What each piece is worth to the `network` evaluation, found by taking it off the board."""

from collections.abc import Mapping
from functools import lru_cache

from plyglass.errors import InputError
from plyglass.games.evaluations import NETWORK
from plyglass.games.position import Position
from plyglass.search.evaluations import explain


@lru_cache(maxsize=8)
def piece_worths(position: Position) -> Mapping[str, float]:
    """By cell: the score of the piece's own side, less its score without that piece.

    A piece is left out if the board without it is illegal, as without a king in chess, or is won.
    """
    game = position.game
    whole = _score(position)
    worths = {}
    for cell, piece in game.display.picture(position).pieces.items():
        try:
            without = Position(game, game.without(position, cell))
        except InputError:
            continue
        if without.result in (None, "draw"):
            gain = whole - _score(without)
            worths[cell] = round(-gain if piece.side else gain, 6)
    return worths


def _score(position: Position) -> float:
    """The first player's."""
    if position.result == "draw":
        return 0
    return sum(term.score for term in explain(position, NETWORK, position.side))
