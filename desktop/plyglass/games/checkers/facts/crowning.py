"""Men that crown, or that nothing can keep from a crown."""

from collections.abc import Iterator, Sequence

from plyglass.games.checkers.facts import board
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.facts.captures import exchange_from
from plyglass.games.checkers.notation import NAMES
from plyglass.games.checkers.rules import route
from plyglass.games.facts import (
    LASTING,
    SLIGHT,
    Fact,
)
from plyglass.games.position import Position

RUN = 3  # The most steps from a crown at which a man counts as through.
FIRST_KING = 0.3  # The weight of a king when the side has none.


def _king_worth(position: Position, side: int) -> float:
    has_king = len(board.men(position, side)) < len(board.pieces(position, side))
    return LASTING if has_king else FIRST_KING


def _runners(position: Position, side: int) -> list[int]:
    """The men that nothing can keep from a crown."""
    men = board.men(position, side)
    return [square for square in men if board.must_crown(position, square, side, RUN)]


def _can_be_stopped(position: Position, squares: list[int], side: int) -> list[int]:
    return [each for each in squares if board.must_crown(position, each, side, RUN) is False]


def own_runners(play: Sequence[Ply]) -> Iterator[Fact]:
    ply = play[0]
    weight = _king_worth(ply.before, ply.side)
    if ply.crowns:
        was_sure = ply.step.ply > 0 and not ply.victims  # Then the move before is not to blame.
        yield ply.step.fact("crown", SLIGHT if was_sure else weight, [NAMES[ply.target]])
        return
    if ply.step.ply > 1 or (ply.step.ply and ply.victims):
        return  # A reply that captures is told by what it takes.
    run = exchange_from(play)
    if len(run) > 1 and not ply.victims:
        crowner = next((each for each in run[2::2] if each.crowns), None)
        if crowner:
            cells = names([crowner.origin, crowner.target])
            yield ply.step.fact(
                "crowning shot",
                max(weight, FIRST_KING),
                cells,
                arrows=crowner.arrows,
                until=crowner.step,
                replaces=("exchange",),
            )
            return
    runners = _runners(ply.after, ply.side)
    if ply.target in runners:
        is_new = not board.must_crown(board.turned(ply.before), ply.origin, ply.side, RUN + 1)
        yield ply.step.fact(
            "breakthrough" if is_new else "run",
            weight if is_new else SLIGHT,
            [NAMES[ply.target]],
            replaces=("advance", "centre", "side", "off the side", "lone man"),
            will_promote=True,
        )
    elif runners and len(run) > 1 and not ply.victims:
        # No way needs clearing for a man that could safely have stepped on at once.
        free = {route(move)[0] for move in board.safe_moves(ply.before)}
        held = [square for square in runners if square not in free]
        freed = _can_be_stopped(board.turned(ply.before), held, ply.side)
        if freed:
            cells = names(freed[:1])
            decoy = run[1].step.move
            yield ply.step.fact("breakthrough", weight, cells, replaces=("exchange",), decoy=decoy)


def enemy_runners(play: Sequence[Ply]) -> Iterator[Fact]:
    ply = play[0]
    earlier = board.turned(ply.before)
    if ply.victims or board.must_capture(earlier) or board.must_capture(ply.after):
        return
    after = _runners(ply.after, ply.enemy)
    weight = _king_worth(ply.before, ply.enemy)
    if let_in := _can_be_stopped(earlier, after, ply.enemy):
        yield ply.step.fact(
            "open door",
            weight + SLIGHT,
            names([let_in[0], ply.origin]),
            is_flaw=True,
            replaces=("back rank",),
        )
    elif not after and (
        kept_out := _can_be_stopped(ply.after, _runners(earlier, ply.enemy), ply.enemy)
    ):
        is_crowned = any(each.crowns for each in play[1 : 2 * RUN + 2 : 2])
        if not is_crowned:
            yield ply.step.fact("stopped runner", LASTING, names([kept_out[0], ply.target]))
