"""The one protocol for whoever picks a move, in a seat, a match or a command."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan
from plyglass.search.report import Report

RESIGN = "resign"  # In place of a move.
NO_PLAN = Plan("full", "classic")
OnProgress = Callable[[Report], None] | None


class PlayerFault(InputError):
    """A player failed to give a move. The message says who, where and how."""


@dataclass(frozen=True)
class Player(ABC):
    """Plain data, so that it can be sent to a worker. Any process of its own is in children.py."""

    name: str
    plan: Plan = NO_PLAN  # Only a search of ours follows all of it.
    seconds: float | None = None  # For a move: whoever asks puts them in the limits.
    role: Hashable = 0  # A file or an engine that plays itself runs once for each role.

    @property
    def uses_our_search(self) -> bool:
        return False

    @property
    def shows_search(self) -> bool:
        """Whether it can be expected to report more than its move."""
        return self.uses_our_search

    @property
    def heeds_depth(self) -> bool:
        return self.uses_our_search

    @property
    def can_hurry(self) -> bool:
        """Whether it still gives a move when it is stopped."""
        return self.heeds_depth

    @abstractmethod
    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        """`dice`, or else its plan's seed, vary its play.

        A search of ours reports more than the move, and so may an engine. Raises `InputError`.
        """

    def prepare(self, limits: Limits) -> None:
        """Get ready while the other side thinks. A fault waits until its own turn."""
        return

    def remembering(self, memory: Memory) -> "Player":
        """This player, with a place where a search of ours keeps its work from move to move."""
        return self

    def new_game(self, seed: int) -> None:
        """Forget what earlier games have left."""
        return

    def leave(self) -> None:
        """It has no more moves to make. An engine may take a moment to go."""
        return


def bare_report(move: str, limits: Limits, stopped_by: str = "depth") -> Report:
    return Report(move=move, pv=[move], seconds=limits.elapsed(), stopped_by=stopped_by)
