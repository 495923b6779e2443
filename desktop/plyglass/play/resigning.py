"""When the computer gives up a game against a human. Unless it is asked to, it never does."""

from plyglass.explain.chance import winning_chance
from plyglass.games.position import Position
from plyglass.play.session import Session
from plyglass.search.thought import Thought

HOPELESS = 0.05  # A winning chance.
MOVES_IN_A_ROW = 3  # One search may be mistaken, and the human has yet to show the way to win.


class Resigner:
    def __init__(self) -> None:
        self.is_allowed = False
        self._resigned_in: Position | None = None

    def resigns(self, session: Session, thought: Thought) -> bool:
        """Whether it resigns in place of the move that `thought` has found."""
        if not self.is_allowed or session.seating.lone_human is None:
            return False
        turns = session.turns[: session.ply]
        if any(turn.position is self._resigned_in for turn in turns):
            return False  # The human has undone its resignation, and wants to play on.
        side = session.position.side
        own = [
            t.thought for ply, t in enumerate(turns) if session.line.position_at(ply).side == side
        ]
        latest = [*own, thought][-MOVES_IN_A_ROW:]
        if len(latest) < MOVES_IN_A_ROW or not all(map(_is_hopeless, latest)):
            return False
        self._resigned_in = session.position
        return True


def _is_hopeless(thought: Thought | None) -> bool:
    if not thought or not thought.report:
        return False
    return winning_chance(thought.position, thought.report, thought.position.side) < HOPELESS
