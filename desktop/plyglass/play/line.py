"""One way through a game's tree of moves, and the position on it that is on show."""

from __future__ import annotations

from dataclasses import dataclass, replace

from plyglass.games.position import Position
from plyglass.play.move_tree import Turn
from plyglass.search.thought import Thought


@dataclass(frozen=True)
class Line:
    """A line never changes. The methods that lead elsewhere give a new one."""

    root: Turn
    turns: tuple[Turn, ...]
    ply: int  # How many of the turns are on the board.

    @classmethod
    def main(cls, root: Turn) -> Line:
        """The main line, at its end."""
        turns = tuple(root.main_line())
        return cls(root, turns, len(turns))

    @property
    def turn(self) -> Turn:
        """The turn on show."""
        return self.turn_at(self.ply)

    @property
    def at_end(self) -> bool:
        return self.ply == len(self.turns)

    def turn_at(self, ply: int) -> Turn:
        return self.turns[ply - 1] if ply else self.root

    def position_at(self, ply: int) -> Position:
        return self.turn_at(ply).position

    def ply_of(self, turn: Turn | None) -> int | None:
        """None if the turn is not in this line."""
        turns = [self.root, *self.turns]
        return turns.index(turn) if turn in turns else None

    def route(self) -> list[int]:
        """Which child each turn is. All are 0 in the main line."""
        return [self.turn_at(ply).children.index(turn) for ply, turn in enumerate(self.turns)]

    def move_number(self, ply: int) -> int:
        """The number of the move played after `ply` plies; a pair of plies shares one."""
        start = self.root.position
        moves = sum(1 for turn in self.turns[:ply] if turn.move)
        if start.game.numbers_each_move:
            return moves + 1
        return (moves + start.side) // 2 + start.game.notation.move_number(start.state)

    def move_label(self, ply: int) -> str:
        """How a move played after `ply` plies is introduced: `3.` or `3…`."""
        position = self.position_at(ply)
        is_reply = position.side and not position.game.numbers_each_move
        return f"{self.move_number(ply)}{'…' if is_reply else '.'}"

    def nearest_thought(self) -> Thought | None:
        """The search behind the last move, or the one made here, or else the latest before."""
        for index in (self.ply - 1, self.ply, *range(self.ply - 2, -1, -1)):
            if 0 <= index < len(self.turns) and self.turns[index].thought:
                return self.turns[index].thought
        return None

    def at(self, ply: int) -> Line:
        return replace(self, ply=ply)

    def up_to(self, ply: int) -> Line:
        return Line(self.root, self.turns[:ply], min(self.ply, ply))

    def turning_into(self, ply: int, turn: Turn) -> Line:
        """The line that turns off after `ply` plies into `turn`, and follows its main line."""
        turns = (*self.turns[:ply], turn, *turn.main_line())
        return Line(self.root, turns, min(self.ply, len(turns)))

    def still_in_tree(self) -> Line:
        """As much of the line as has not been deleted since."""
        for ply, turn in enumerate(self.turns):
            if turn not in self.turn_at(ply).children:
                return self.up_to(ply)
        return self
