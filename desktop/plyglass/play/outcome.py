"""How a game has ended: on the board, by a count, or by a stop such as a resignation."""

from typing import NamedTuple

from plyglass.games.count import Count
from plyglass.games.node import SIDES, Result
from plyglass.games.position import Ending
from plyglass.play.changes import Change, ChangeLog
from plyglass.play.move_tree import Turn
from plyglass.play.stop import How, Stop


class Decisions(NamedTuple):
    """What the players, and not the rules, have said about the outcome."""

    stop: Stop | None
    agreed_counts: dict[Turn, Count]


class Outcome:
    """A tree can end in many places, so each question is about one turn."""

    def __init__(self, changes: ChangeLog) -> None:
        self._changes = changes
        self._decisions = Decisions(None, {})
        self._counts: dict[Turn, Count | None] = {}  # Counting is slow, so it is done once.

    @property
    def decisions(self) -> Decisions:
        return self._decisions

    @property
    def stop(self) -> Stop | None:
        """A resignation, a flag or an agreed draw, wherever in the tree it came."""
        return self._decisions.stop

    def stop_after(self, turn: Turn) -> Stop | None:
        return self.stop if self.stop and self.stop.turn is turn else None

    def count(self, turn: Turn) -> Count | None:
        """The count of a finished game that is scored by agreement."""
        position = turn.position
        if not position.result:
            return None
        if turn in self._decisions.agreed_counts:
            return self._decisions.agreed_counts[turn]
        if turn not in self._counts:
            self._counts[turn] = position.game.count(position.state)
        return self._counts[turn]

    def result(self, turn: Turn) -> Result | None:
        if stop := self.stop_after(turn):
            return stop.result
        if count := self.count(turn):
            return SIDES[count.margin < 0] if count.margin else "draw"
        return turn.position.result

    def ending(self, turn: Turn) -> Ending | None:
        if stop := self.stop_after(turn):
            return stop.ending()
        if count := self.count(turn):
            if not count.margin:
                return Ending(None, f"the count is {count}")
            winner = turn.position.game.sides[count.margin < 0]
            return Ending(winner, f"by {abs(count.margin):g}, with {count}")
        return turn.position.ending()

    def decide(self, decisions: Decisions) -> None:
        before = self._decisions.agreed_counts
        for turn in before.keys() | decisions.agreed_counts.keys():
            if before.get(turn) != decisions.agreed_counts.get(turn):
                turn.judgement = None  # It was made by another count.
                turn.summary = None
        self._decisions = decisions
        self._changes.note(Change.GAME)

    def stop_at(self, turn: Turn, how: How, side: int) -> None:
        self.decide(self._decisions._replace(stop=Stop(turn, how, side)))

    def resign(self, turn: Turn) -> None:
        """The side to move after that turn gives up."""
        self.stop_at(turn, "resignation", turn.position.side)

    def withdraw_stop(self) -> None:
        if self.stop:
            self.decide(self._decisions._replace(stop=None))

    def dispute(self, turn: Turn, cell: str) -> None:
        """Mark the group on that cell as dead, or as alive again."""
        if count := self.count(turn):
            position = turn.position
            agreed = dict(self._decisions.agreed_counts)
            agreed[turn] = position.game.recount(position.state, count, cell)
            self.decide(self._decisions._replace(agreed_counts=agreed))
