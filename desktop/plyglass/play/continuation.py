"""Playing on from a finished game makes a new one, so that the finished game keeps its result."""

from copy import copy
from dataclasses import replace

from plyglass.play.move_tree import Turn
from plyglass.play.session import Session


def continuation(finished: Session) -> Session:
    """A game of its own, with the moves up to the position on show, and the same seats and times.

    A stop at that very position is copied too, for Undo to take back.
    """
    has_clock = finished.clock is not None
    root = last = _copy_of(finished.root, has_clock)
    for turn in finished.turns[: finished.ply]:
        last.children.append(_copy_of(turn, has_clock))
        last = last.children[0]
    new = Session(root, finished.seats, finished.seed)
    new.set_helps([*finished.helps, "undo"])
    if finished.clock:
        clock = copy(finished.clock)
        if clock.turn is finished.line.turn:
            clock.turn = last
        else:
            clock.begin(last)
        new.set_clock(clock)
    if stop := finished.stop_here:
        new.outcome.stop_at(last, stop.how, stop.side)
    new.show(new.ply, finished.paused)
    return new


def _copy_of(turn: Turn, has_clock: bool) -> Turn:
    clock = turn.clock if has_clock else None
    return replace(turn, _at=turn.position, children=[], marks=list(turn.marks), clock=clock)
