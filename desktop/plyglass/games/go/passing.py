"""When the Monte Carlo search may pass, and when it must.

A search that only wants to win would pass with borders open or, once the result is certain, fill
its own territory for ever. So it may pass only when nothing is left to settle, and in a decided
game it plays only what is unsettled.
"""

from collections.abc import Mapping
from functools import lru_cache

from plyglass.games.go import scoring
from plyglass.games.go.life import is_dying
from plyglass.games.go.rules import PASS_MOVE, GoRules, GoState

SURVEY_POINTS = 150_000  # Playouts times points: about a tenth of a second on any board.
MOST_PLAYOUTS = 2000
SAFE = 0.35  # The ownership above which a surrounded point needs no more moves.
DECIDED = 0.93  # A win rate at which the search no longer cares where it plays.

Ownership = Mapping[int, float]


def sensible_moves(
    state: GoState, moves: list[int], ownership: Ownership, win_rate: float
) -> set[int]:
    """Which root moves to consider. `win_rate` is the mover's."""
    placements = set(moves) - {PASS_MOVE}
    if not ownership or is_young(state):
        return placements
    unsettled = _unsettled(state, placements, ownership, _dying_stones(state, ownership))
    if not unsettled:  # The count has the last word before a pass, since the result rests on it.
        survey = _survey(state.black, state.white, state.size)
        unsettled = _unsettled(state, placements, survey, scoring.dead_stones(state))
    if unsettled:
        is_decided = not 1 - DECIDED < win_rate < DECIDED
        return unsettled if is_decided else placements
    return {PASS_MOVE} if _should_pass(state, win_rate) else set(moves)


def sensible_rivals(
    state: GoState, moves: list[int], ownership: Ownership, win_rate: float
) -> set[int]:
    """A pass that ends the game with borders open may win on komi alone, but is no better move."""
    placements = set(moves) - {PASS_MOVE}
    if not state.passes or not placements:
        return set(moves)
    may_pass = PASS_MOVE in sensible_moves(state, moves, ownership, win_rate)
    return set(moves) if may_pass else placements


def is_young(state: GoState) -> bool:
    """Too few stones have been played to wall anything in, whoever the playouts favour."""
    played = len(state.black) + len(state.white) + sum(state.prisoners)
    return played < state.size**2 / 5


def _should_pass(state: GoState, win_rate: float) -> bool:
    """With every border closed."""
    margin = scoring.count(state).margin
    lead = -margin if state.side else margin
    if lead > 0:
        # By territory, one more stone for safety costs a point.
        can_afford_a_stone = lead > 1 or not state.by_territory
        return state.passes > 0 or win_rate >= DECIDED or not can_afford_a_stone
    if lead == 0 or state.by_territory:
        return win_rate <= 0.5  # An invasion that is likely to fail would only make things worse.
    return win_rate <= 1 - DECIDED


@lru_cache(maxsize=8)
def _survey(black: frozenset[int], white: frozenset[int], size: int) -> Ownership:
    playouts = min(MOST_PLAYOUTS, SURVEY_POINTS // size**2)
    return GoRules(GoState(black, white, 0, size, 0)).ownership(playouts)


def _dying_stones(state: GoState, ownership: Ownership) -> frozenset[int]:
    dying: set[int] = set()
    for sign, stones in ((1, state.black), (-1, state.white)):
        for group in scoring.groups(state, stones):
            if is_dying(sign * sum(ownership[stone] for stone in group) / len(group)):
                dying |= group
    return frozenset(dying)


def _unsettled(
    state: GoState, moves: set[int], ownership: Ownership, dead: frozenset[int]
) -> set[int]:
    """The moves outside sure territory, leaving out those that would only break a seki."""
    rules = GoRules(state)
    areas = rules.areas_given(dead, frozenset())
    sealed = {point for point in areas[0] if ownership[point] > SAFE}
    sealed |= {point for point in areas[1] if ownership[point] < -SAFE}
    # One side may own the whole board, but the other gets a fair try at living in it first.
    if not areas[state.side] and len(state.black | state.white) < 0.4 * state.size**2:
        sealed = set()
    return {move for move in moves - sealed if not rules.would_be_self_atari(move, state.side)}
