"""The moves that the waiting side may enter in advance.

They depend only on its own pieces, so they give no threat away. A jump may end on one of those
pieces, which may have been captured by then.
"""

from collections.abc import Iterator

from plyglass.games.checkers.notation import NAMES
from plyglass.games.checkers.rules import CheckersState
from plyglass.games.picture import Gesture


def premoves(state: CheckersState) -> Iterator[Gesture]:
    side = 1 - state.side
    own = [square for square in NAMES if state.pieces[side] >> square & 1]
    forward = -1 if side else 1
    for origin in own:
        rows = (-1, 1) if state.kings >> origin & 1 else (forward,)
        for target in _diagonal(origin, rows, 1):
            if target not in own:
                step = (NAMES[origin], NAMES[target])
                yield Gesture("-".join(step), step, step)
        for route in _jumps(origin, rows):
            if len(route) == 2 or route[-1] not in own:
                ends = (NAMES[origin], NAMES[route[-1]])
                clicks = tuple(NAMES[square] for square in route)
                yield Gesture("x".join(ends), clicks, ends, shortcut=True)


def _diagonal(square: int, rows: tuple[int, ...], distance: int) -> Iterator[int]:
    for down in rows:
        for across in (-1, 1):
            row = square // 8 + down * distance
            column = square % 8 + across * distance
            if 0 <= row < 8 and 0 <= column < 8:
                yield 8 * row + column


def _jumps(origin: int, rows: tuple[int, ...]) -> list[tuple[int, ...]]:
    """One shortest route to each square that a series of jumps could reach."""
    routes: list[tuple[int, ...]] = [(origin,)]
    for route in routes:  # The list grows as it is read.
        for landing in _diagonal(route[-1], rows, 2):
            if all(landing != known[-1] for known in routes):
                routes.append((*route, landing))
    return routes[1:]
