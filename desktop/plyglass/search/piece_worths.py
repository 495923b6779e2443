"""What each piece is worth to the `network` evaluation, found by taking it off the board."""

from collections.abc import Mapping
from functools import lru_cache

from plyglass.errors import InputError
from plyglass.games.evaluations import NETWORK
from plyglass.games.picture import Piece
from plyglass.games.position import Position


@lru_cache(maxsize=8)
def piece_worths(position: Position) -> Mapping[str, float]:
    """By cell: the score of the piece's own side, less its score without that piece.

    A piece is left out if the board without it is illegal, as without a king in chess, or is won.
    """
    pieces = position.game.display.picture(position).pieces
    whole = _score(position, pieces)
    worths = {}
    for cell, piece in pieces.items():
        without = _score(position, {at: each for at, each in pieces.items() if at != cell})
        if whole is not None and without is not None:
            worths[cell] = round(without - whole if piece.side else whole - without, 6)
    return worths


def _score(like: Position, pieces: Mapping[str, Piece]) -> float | None:
    """The first player's, with only those pieces on the board."""
    game = like.game
    try:
        state = game.read(
            game.compose(like, pieces, like.side), **game.options_beside_text(like.state)
        )
    except InputError:
        return None
    position = Position(game, state)
    if position.result:
        return 0 if position.result == "draw" else None
    return sum(term.score for term in game.evaluations.build(NETWORK, position.rules()).explain())
