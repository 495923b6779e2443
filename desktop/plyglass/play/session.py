"""One game in progress: its moves, its players, and the position on show."""

import random
from copy import copy
from dataclasses import dataclass

from plyglass.games.count import Count
from plyglass.games.position import SIDES, Position, Result
from plyglass.play.census import MinimaxCounts
from plyglass.play.move_tree import Tags, Turn
from plyglass.play.plan import Plan
from plyglass.play.player import Player
from plyglass.play.report import Report

SEED_LIMIT = 1_000_000


@dataclass(eq=False)
class Thought:
    """One search, filled in as it goes and then kept with the move that it chose."""

    position: Position
    ply: int
    plan: Plan
    seconds: float
    is_hint: bool = False
    report: Report | None = None
    minimax: MinimaxCounts | None = None


def new_seed() -> int:
    return random.randrange(SEED_LIMIT)


class Session:
    def __init__(self, start: Position, players: list[Player], seed: int) -> None:
        self.start = start
        self.game = start.game
        self.players = players
        self.seed = seed
        self.root = Turn("", start)
        self.tags: Tags = []
        self.turns: list[Turn] = []  # The line of the tree that is being followed.
        self.ply = 0  # How many of the turns are on the board.
        self.paused = False
        self.resigned_at: int | None = None  # The ply at which the side to move gave up.
        self._counted: tuple[Position, Count | None] | None = None
        self.source = ""  # The name of the file that the game came from, if any.
        self.home: tuple[str, str] | None = None  # The file that Save writes, and the game in it.
        self.is_studied = False  # Then the computer is held, and the user moves for both sides.
        self.edits = 0

    def turn_at(self, ply: int) -> Turn:
        return self.turns[ply - 1] if ply else self.root

    def position_at(self, ply: int) -> Position:
        return self.turn_at(ply).position

    @property
    def position(self) -> Position:
        return self.position_at(self.ply)

    @property
    def mover(self) -> Player:
        return self.players[self.position.side]

    @property
    def has_resigned(self) -> bool:
        return self.resigned_at == self.ply

    @property
    def count(self) -> Count | None:
        """The count of a finished game that is scored by agreement."""
        position = self.position
        if not position.result:
            return None
        if not self._counted or self._counted[0] is not position:
            self._counted = position, self.game.count(position.state)
        return self._counted[1]

    def dispute(self, cell: str) -> None:
        if count := self.count:
            self._counted = self.position, self.game.recount(self.position.state, count, cell)

    @property
    def result(self) -> Result | None:
        if self.has_resigned:
            return SIDES[1 - self.position.side]
        if count := self.count:
            return SIDES[count.margin < 0] if count.margin else "draw"
        return self.position.result

    def verdict(self) -> str:
        sides, side = self.game.sides, self.position.side
        if self.has_resigned:
            return f"{sides[1 - side]} wins: {sides[side]} resigned."
        if count := self.count:
            if not count.margin:
                return f"Draw: the count is {count}."
            return f"{sides[count.margin < 0]} wins: by {abs(count.margin):g}, with {count}."
        return self.position.verdict()

    @property
    def human_to_move(self) -> bool:
        return not self.result and (self.is_studied or not self.mover.computer)

    @property
    def computer_to_move(self) -> bool:
        return not self.result and not self.human_to_move

    @property
    def at_end(self) -> bool:
        return self.ply == len(self.turns)

    @property
    def lone_human(self) -> int | None:
        """The human's side, when a human plays the computer."""
        humans = [side for side, player in enumerate(self.players) if not player.computer]
        return humans[0] if len(humans) == 1 and not self.is_studied else None

    @property
    def is_watched(self) -> bool:
        return all(player.computer for player in self.players) and not self.is_studied

    @property
    def max_side(self) -> int:
        """Lectures call the computer MAX; with two or none it is the first player."""
        return 0 if self.lone_human is None else 1 - self.lone_human

    def search_seed(self) -> int:
        return self.seed * SEED_LIMIT + self.ply

    def move_number(self, ply: int) -> int:
        """The number of the move played after `ply` plies; a pair of plies shares one."""
        moves = sum(bool(turn.move) for turn in self.turns[:ply])
        return (moves + self.start.side) // 2 + self.game.move_number(self.start.state)

    def move_label(self, ply: int) -> str:
        """How a move played after `ply` plies is introduced: `3.` or `3…`."""
        return f"{self.move_number(ply)}{'…' if self.position_at(ply).side else '.'}"

    def play(self, move: str, thought: Thought | None = None, lenient: bool = False) -> None:
        """Play from the position on show. Any later moves stay, as another line of the tree."""
        parent, after = self.turn_at(self.ply), self.position.play(move, lenient=lenient)
        move = after.last_move()
        turn = next((each for each in parent.branches if each.move == move), None)
        is_new = turn is None
        if turn is None:
            place = len(parent.children) if parent.branches else 0  # Ahead of an unreadable move.
            parent.children.insert(place, turn := Turn(move, after))
        turn.thought = thought
        # In a game being played the line ends here, so that the computer answers afresh.
        later = turn.main_line() if self.is_studied else []
        self.turns[self.ply :] = [turn, *later]
        self.ply += 1
        self.resigned_at = None
        self.edits += is_new
        if not self.is_studied and not self.source:
            self.promote()

    def adopt(self, root: Turn) -> None:
        self.root, self.turns = root, root.main_line()

    def follow(self, ply: int, turn: Turn) -> None:
        """Turn off after `ply` plies into the line that `turn` begins."""
        if self.turns[ply : ply + 1] != [turn]:
            self.turns[ply:], self.resigned_at = [turn, *turn.main_line()], None

    def route(self) -> list[int]:
        """Which child each turn of the line is. All are 0 in the main line."""
        return [self.turn_at(ply).children.index(turn) for ply, turn in enumerate(self.turns)]

    def promote(self) -> None:
        """Make the line that is being followed the main one."""
        for ply, index in enumerate(self.route()):
            if index:
                siblings = self.turn_at(ply).children
                siblings.insert(0, siblings.pop(index))
                self.edits += 1

    def cut(self) -> None:
        """Remove the move on show, and all that follows it."""
        self.ply -= 1
        parent = self.turn_at(self.ply)
        parent.children.remove(self.turns[self.ply])
        self.turns[self.ply :], self.resigned_at = parent.main_line(), None
        self.edits += 1

    def at_its_end(self) -> "Session":
        """A view of where the main line ends, whichever position is on show."""
        ended = copy(self)
        if any(self.route()):
            ended.resigned_at = None
        ended.turns = self.root.main_line()
        ended.ply = len(ended.turns) if ended.resigned_at is None else ended.resigned_at
        return ended

    def undo_target(self) -> int | None:
        if self.has_resigned:
            return self.ply
        return self._next_stop(range(self.ply - 1, -1, -1))

    def redo_target(self) -> int | None:
        if self.at_end:
            return None
        return self._next_stop(range(self.ply + 1, len(self.turns))) or len(self.turns)

    def _next_stop(self, plies: range) -> int | None:
        """Against the computer, undo and redo stop only where the human is to move."""
        return next((p for p in plies if self.lone_human in (None, self.position_at(p).side)), None)

    def nearest_thought(self) -> Thought | None:
        """The search behind the last move, or the one made here, or else the latest before."""
        order = [self.ply - 1, self.ply, *range(self.ply - 2, -1, -1)]
        thoughts = (self.turns[index].thought for index in order if 0 <= index < len(self.turns))
        return next(filter(None, thoughts), None)
