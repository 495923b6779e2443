"""The ways in which a game ends that the board does not show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from plyglass.games.node import SIDES, Result
from plyglass.games.position import Ending
from plyglass.games.winnable import is_winnable
from plyglass.play.move_tree import Turn

How = Literal["resignation", "time", "agreement"]


@dataclass(frozen=True)
class Stop:
    turn: Turn  # The last that was played.
    how: How
    side: int  # Who resigned, ran out of time, or accepted the draw.

    @cached_property
    def result(self) -> Result:
        other = 1 - self.side
        is_futile = self.how == "time" and not is_winnable(self.turn.position, other)
        return "draw" if self.how == "agreement" or is_futile else SIDES[other]

    def ending(self) -> Ending:
        game = self.turn.position.game
        name, other = game.sides[self.side], game.sides[1 - self.side]
        if self.how == "agreement":
            return Ending(None, f"{name} accepted {other}’s offer")
        if self.how == "resignation":
            return Ending(other, f"{name} resigned")
        if self.result == "draw":
            return Ending(None, f"{name} ran out of time, but {other} had no way left to win")
        return Ending(other, f"{name} ran out of time")
