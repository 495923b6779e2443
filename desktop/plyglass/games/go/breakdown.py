"""The rows into which a Monte Carlo search's score is broken down, with playouts or the network."""

from collections.abc import Mapping
from typing import NamedTuple

from plyglass.engine.terms import Term, TermKind
from plyglass.games.go.rules import GoState

LIKELY = 0.3  # A point is shown as a side's if its ownership, from -1 to 1, is beyond this.

STONES = TermKind(
    "Expected survivors",
    "Of the stones that stood on the board before the move, how many are expected to survive.",
)
TERRITORY = TermKind(
    "Territory",
    "The points that a side is expected to own, apart from those under its stones now. Its later "
    "stones will fill some of them.",
)
PRISONERS = TermKind(
    "Prisoners",
    "The stones that a side has captured, and the enemy stones now on the board that are "
    "expected to die.",
)
KOMI = TermKind("Komi", "White's allowance for moving second.")
HANDICAP = TermKind("Handicap", "By area, White gets a point for each of Black's handicap stones.")

Pair = tuple[float, float]  # Black's, and White's.


class Expected(NamedTuple):
    """What each side is expected to have at the end."""

    stones: Pair
    territory: Pair
    prisoners: Pair


def expected_from(state: GoState, ownership: Mapping[int, float]) -> Expected:
    """Each point is shared between the sides by how likely each is to own it."""
    own = state.black, state.white
    stones, territory = [0.0, 0.0], [0.0, 0.0]
    prisoners = [float(taken) for taken in state.prisoners]
    for point, owner in ownership.items():
        for side, share in enumerate(((1 + owner) / 2, (1 - owner) / 2)):
            (stones if point in own[side] else territory)[side] += share
            if point in own[1 - side]:
                prisoners[side] += share
    return Expected(*((black, white) for black, white in (stones, territory, prisoners)))


def terms(
    state: GoState, expected: Expected, ownership: Mapping[int, float], names: Mapping[int, str]
) -> list[Term]:
    own = state.black, state.white
    likely = [
        {point for point, owner in ownership.items() if sign * owner > LIKELY} for sign in (1, -1)
    ]

    def row(kind: TermKind, pair: Pair, points: list[set[int]]) -> Term:
        black, white = round(pair[0], 1), round(pair[1], 1)
        first, second = ([names[point] for point in sorted(each)] for each in points)
        return kind.counted(black, white, 1, round(black - white, 1), (first, second))

    stones = row(STONES, expected.stones, [likely[side] & own[side] for side in (0, 1)])
    land = row(TERRITORY, expected.territory, [likely[side] - own[side] for side in (0, 1)])
    taken = row(PRISONERS, expected.prisoners, [likely[side] & own[1 - side] for side in (0, 1)])
    rows = [land, taken] if state.by_territory else [stones, land]
    if handicap := 0 if state.by_territory else state.handicap:
        rows.append(HANDICAP.counted(0, handicap, 1, -handicap))
    return [*rows, KOMI.counted(0, state.komi, 1, -state.komi)]


def remainder(kind: TermKind, rows: list[Term], total: float) -> list[Term]:
    """The row that brings the others to that total, if one is needed."""
    rest = round(total - sum(row.score for row in rows), 6)
    return [kind.counted(max(rest, 0), max(-rest, 0), 1, rest)] if rest else []
