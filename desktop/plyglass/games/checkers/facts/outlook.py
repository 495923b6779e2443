"""What parts two lines only some moves later: a piece, often for want of safe moves, or a king."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from plyglass.games.checkers.facts import board
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.notation import SIDES
from plyglass.games.facts import LASTING, SLIGHT, STRONG, Fact, Line

FARTHEST_CROWN = 10  # Plies.
FARTHEST_PIECE = 8  # Plies. A player cannot check a longer way to win a piece.
SHORTEST_LINE = 4  # Plies. A shallower search gives both sides poor moves.


def contrast(better: Line, worse: Line) -> Iterator[Fact]:
    if better.winner is not None or worse.winner is not None:
        return
    if min(len(better.steps), len(worse.steps)) < SHORTEST_LINE:
        return
    good = [Ply(step) for step in better.steps]
    bad = [Ply(step) for step in worse.steps]
    side = better.mover
    gap = _leads(good, side)[-1][1] - _leads(bad, side)[-1][1]
    if gap > 0:
        for line, play, gainer in ((better, good, side), (worse, bad, 1 - side)):
            fact = _later_piece(play, gainer)
            if fact and not line.gain:
                yield fact
            elif fact and fact.kind == "later squeeze" and line.gain_for(gainer) > 0:
                yield replace(fact, weight=STRONG)  # It is the cause of the material that is told.
    elif gap == 0 and better.gain == worse.gain:
        yield from _later_king(good, bad, side)
        yield from _later_king(bad, good, 1 - side)


def _leads(play: Sequence[Ply], side: int) -> list[tuple[int, int]]:
    """For each count of moves after which nobody must capture: the pieces that `side` has won."""
    leads = [(0, 0)]
    lead = 0
    for count, ply in enumerate(play, start=1):
        lead += len(ply.victims) if ply.side == side else -len(ply.victims)
        if not board.must_capture(ply.after):
            leads.append((count, lead))
    return leads


def _later_piece(play: Sequence[Ply], side: int) -> Fact | None:
    leads = _leads(play, side)
    last_level = max(index for index, (_, lead) in enumerate(leads) if lead <= 0)
    if last_level == len(leads) - 1:
        return None
    start = play[0]
    level = leads[last_level][0]
    last = play[leads[last_level + 1][0] - 1]
    is_flaw = start.side != side
    stuck = play[level]
    is_stuck = level > 0 and stuck.side != side and not board.safe_moves(stuck.before)
    if is_stuck and not board.must_capture(board.turned(stuck.before)):
        cells = names(board.pieces(stuck.before, stuck.side))
        kind = "later squeeze"
        last = play[level - 1]
    else:
        cells = names(next(ply.victims for ply in play[level:] if ply.side == side and ply.victims))
        kind = "later piece"
        # A piece that the move itself gives up is a gift, and is told as one.
        if last.step.ply >= FARTHEST_PIECE or _means(play, level, side) == ("gift", 0):
            return None
    return start.step.fact(
        kind,
        STRONG - SLIGHT,
        cells,
        is_flaw=is_flaw,
        until=last.step,
        loser=SIDES[1 - side],
        means=_means(play, level, side),
        is_there=cells[0] in names(board.pieces(start.after, 1 - side)),
    )


def _means(play: Sequence[Ply], level: int, side: int) -> tuple[str, int]:
    """How `side` wins a piece after that many moves, and the ply of the move that does it."""
    ply = play[level]
    if ply.side == side:
        return ("capture" if ply.victims else "shot"), level
    if level and not ply.victims and board.gain_by_captures(board.turned(ply.before)) > 0:
        return "attack", level - 1
    return ("capture" if ply.victims else "gift"), level


def _later_king(play: Sequence[Ply], other: Sequence[Ply], side: int) -> Iterator[Fact]:
    """The side's first king, if the other line is as long and has none."""
    start = play[0]
    has_king = len(board.men(start.before, side)) < len(board.pieces(start.before, side))
    if has_king or any(ply.crowns and ply.side == side for ply in other):
        return
    for ply in play[2 : min(FARTHEST_CROWN, len(other))]:
        if ply.crowns and ply.side == side:
            cells = names([ply.target])
            is_flaw = start.side != side
            yield start.step.fact(
                "later king", LASTING, cells, is_flaw=is_flaw, until=ply.step, winner=SIDES[side]
            )
            return
