"""One game in progress: its moves, its seats, and the position on show."""

import random
from collections.abc import Sequence
from copy import copy
from enum import Flag, auto
from typing import Final, Self

from plyglass.explain.review import Judgement
from plyglass.games.count import Count
from plyglass.games.node import SIDES, Result
from plyglass.games.position import Ending, Position
from plyglass.play.clock import FREE_PLIES, Clock
from plyglass.play.markup import Markup
from plyglass.play.move_tree import Tags, Turn
from plyglass.play.review_notes import write_review
from plyglass.play.seat import Seat
from plyglass.play.stop import How, Stop
from plyglass.players.player import Player
from plyglass.search.thought import Thought

SEED_LIMIT = 1_000_000


class Change(Flag):
    GAME = auto()  # Its moves, notes, tags or result.
    SHOWN = auto()  # The line that is followed, the position on show, or the pause.
    SEATS = auto()  # Or whether the game is being studied, which holds them.


def new_seed() -> int:
    return random.randrange(SEED_LIMIT)


class Session:
    """It changes only through its own methods, and `take_changes` tells what they did."""

    def __init__(
        self,
        root: Turn,
        seats: Sequence[Seat],
        seed: int,
        tags: Tags | None = None,
        is_record: bool = False,
    ) -> None:
        """The main line of a record is history, so moves played later never displace it."""
        self.root: Final = root
        self.start: Final = root.position
        self.game: Final = root.position.game
        self.seed: Final = seed
        self.is_record: Final = is_record
        self._seats, self._tags, self._turns = list(seats), tags or [], root.main_line()
        self._ply = len(self._turns)
        self._paused = self._is_studied = False
        self._stop: Stop | None = None
        self._clock: Clock | None = None
        self._undone_to: Turn | None = None
        self._counted: tuple[Position, Count | None] | None = None
        self._changes = ~Change(0)
        self._revision = 0

    @classmethod
    def at(cls, start: Position, seats: Sequence[Seat] = (), seed: int | None = None) -> Self:
        return cls(Turn("", start), seats, new_seed() if seed is None else seed)

    def take_changes(self) -> Change:
        changes, self._changes = self._changes, Change(0)
        return changes

    @property
    def revision(self) -> int:
        """Grows with each change to the game itself."""
        return self._revision

    @property
    def seats(self) -> Sequence[Seat]:
        return self._seats

    @property
    def tags(self) -> Tags:
        return self._tags

    @property
    def turns(self) -> Sequence[Turn]:
        """The line of the tree that is being followed."""
        return self._turns

    @property
    def ply(self) -> int:
        """How many of the turns are on the board."""
        return self._ply

    @property
    def paused(self) -> bool:
        return self._paused

    @property
    def is_studied(self) -> bool:
        """Then the computer is held, and the user moves for both sides."""
        return self._is_studied

    @property
    def stop(self) -> Stop | None:
        """A resignation, a flag or an agreed draw, wherever in the tree it came."""
        return self._stop

    @property
    def clock(self) -> Clock | None:
        return self._clock

    def time_left(self, side: int) -> float | None:
        """That side's seconds in the position on show, if the game has times."""
        clock, plies = self.clock, range(self.ply - 1, -1, -1)
        times = (self.turns[ply].clock for ply in plies if self.position_at(ply).side == side)
        at_first = clock.control.seconds if clock else None
        left = next((each for each in times if each is not None), at_first)
        if clock and left and clock.turn is self.turn_at(self.ply) and side == self.position.side:
            return max(0, left - clock.spent)
        return left

    def turn_at(self, ply: int) -> Turn:
        return self.turns[ply - 1] if ply else self.root

    def position_at(self, ply: int) -> Position:
        return self.turn_at(ply).position

    @property
    def position(self) -> Position:
        return self.position_at(self.ply)

    @property
    def mover(self) -> Seat:
        return self.seats[self.position.side]

    @property
    def stop_here(self) -> Stop | None:
        return self.stop if self.stop and self.stop.turn is self.turn_at(self.ply) else None

    @property
    def count(self) -> Count | None:
        """The count of a finished game that is scored by agreement."""
        position = self.position
        if not position.result:
            return None
        if not self._counted or self._counted[0] is not position:
            self._counted = position, self.game.count(position.state)
        return self._counted[1]

    @property
    def result(self) -> Result | None:
        if stop := self.stop_here:
            return stop.result
        if count := self.count:
            return SIDES[count.margin < 0] if count.margin else "draw"
        return self.position.result

    def ending(self) -> Ending | None:
        sides = self.game.sides
        if stop := self.stop_here:
            return stop.ending()
        if count := self.count:
            if not count.margin:
                return Ending(None, f"the count is {count}")
            return Ending(sides[count.margin < 0], f"by {abs(count.margin):g}, with {count}")
        return self.position.ending()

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
    def standing_ply(self) -> int:
        """Where the game stands, whatever is on show: at the line's end, or where Undo left it."""
        line = [self.root, *self.turns]
        return line.index(self._undone_to) if self._undone_to in line else len(self.turns)

    @property
    def is_looking_back(self) -> bool:
        return self.ply != self.standing_ply

    @property
    def lone_human(self) -> int | None:
        """The human's side, when a human plays the computer."""
        humans = [side for side, seat in enumerate(self.seats) if not seat.computer]
        return humans[0] if len(humans) == 1 and not self.is_studied else None

    @property
    def is_watched(self) -> bool:
        return all(seat.computer for seat in self.seats) and not self.is_studied

    @property
    def hidden_thinker(self) -> Player | None:
        """A seated player whose thinking is its own, so that there is no search to show."""
        seated = (seat.player(side) for side, seat in enumerate(self.seats) if seat.computer)
        return next((player for player in seated if not player.shows_search), None)

    @property
    def max_side(self) -> int:
        """Lectures call the computer MAX; with two or none it is the first player."""
        return 0 if self.lone_human is None else 1 - self.lone_human

    def search_seed(self) -> int:
        return self.seed * SEED_LIMIT + self.ply

    def move_number(self, ply: int) -> int:
        """The number of the move played after `ply` plies; a pair of plies shares one."""
        moves = sum(bool(turn.move) for turn in self.turns[:ply])
        if self.game.numbers_each_move:
            return moves + 1
        return (moves + self.start.side) // 2 + self.game.notation.move_number(self.start.state)

    def move_label(self, ply: int) -> str:
        """How a move played after `ply` plies is introduced: `3.` or `3…`."""
        is_reply = self.position_at(ply).side and not self.game.numbers_each_move
        return f"{self.move_number(ply)}{'…' if is_reply else '.'}"

    def route(self) -> list[int]:
        """Which child each turn of the line is. All are 0 in the main line."""
        return [self.turn_at(ply).children.index(turn) for ply, turn in enumerate(self.turns)]

    def at_its_end(self) -> "Session":
        """A view of where the main line ends, whichever position is on show."""
        ended = copy(self)
        ended._turns = self.root.main_line()
        ended._ply = len(ended.turns) if ended.stop_ply is None else ended.stop_ply
        return ended

    @property
    def stop_ply(self) -> int | None:
        """Where the stop came, if it was in the line being followed."""
        line = [self.root, *self.turns]
        return line.index(self.stop.turn) if self.stop and self.stop.turn in line else None

    def along(self, ply: int, turn: Turn) -> "Session":
        """A view of the line that turns off after `ply` plies into `turn`."""
        view = copy(self)
        view._turns = [*self.turns[:ply], turn, *turn.main_line()]
        view._ply = min(self.ply, ply + 1)
        return view

    def undo_target(self) -> int | None:
        if self.stop_here:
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

    # Changing it.

    def play(self, move: str, thought: Thought | None = None, lenient: bool = False) -> None:
        """Play from the position on show. Any later moves stay, as another line of the tree."""
        parent, after = self.turn_at(self.ply), self.position.play(move, lenient=lenient)
        move = after.last_move()
        turn = next((each for each in parent.branches if each.move == move), None)
        if turn is None:
            place = len(parent.children) if parent.branches else 0  # Ahead of an unreadable move.
            parent.children.insert(place, turn := Turn(move, after))
            self._edit()
        turn.thought = thought
        if not self.is_studied:
            self._undone_to = None
            self.withdraw_stop()
            self._press_clock(turn)
        # In a game being played the line ends here, so that the computer answers afresh.
        self._turns[self.ply :] = [turn, *(turn.main_line() if self.is_studied else [])]
        self.show(self.ply + 1, self.paused)
        if not self.is_studied and not self.is_record:
            self.promote()

    def _press_clock(self, turn: Turn) -> None:
        if (clock := self.clock) and (left := self.time_left(self.position.side)) is not None:
            turn.clock = round(left + clock.control.increment * (self.ply >= FREE_PLIES), 2)
            clock.begin(turn)
            self._edit()

    def set_clock(self, clock: Clock | None) -> None:
        self._clock = clock
        self._changes |= Change.SEATS

    def run_clock(self, may_run: bool) -> None:
        """It runs only where play goes on: not in Study, in a pause, or while looking back."""
        if not (clock := self.clock):
            return
        turn, is_human = self.turn_at(self.ply), self.human_to_move
        is_in_play = not self.is_studied and not self.result
        goes_on_here = not self.is_looking_back or not (is_human or self.paused)
        if is_in_play and turn is not clock.turn and goes_on_here:
            clock.begin(turn)
        is_timed = is_in_play and turn is clock.turn and self.ply >= FREE_PLIES
        clock.run(may_run and is_timed and not (is_human and clock.is_held))

    def take_back(self, ply: int) -> None:
        """Play goes on from there, with the times as they were when that move began."""
        has_flagged = self.stop is not None and self.stop.how == "time"
        if self.is_studied and not self.stop_here:
            return  # Stepping back through a game leaves its result alone.
        if self.clock and (has_flagged or ply != self.ply):
            self.clock.begin(self.turn_at(ply))
        if not self.is_studied:
            self._undone_to = self.turn_at(ply)
        self.withdraw_stop()

    def show(self, ply: int, paused: bool) -> None:
        if self._undone_to and not self.is_studied and ply > self.standing_ply:
            self._undone_to = self.turn_at(ply)  # Going forward over undone moves redoes them.
        self._ply = ply
        self._paused = paused and not self.human_to_move  # Only the computer can be held.
        self._changes |= Change.SHOWN

    def follow(self, ply: int, turn: Turn) -> None:
        """Turn off after `ply` plies into the line that `turn` begins."""
        if self._turns[ply : ply + 1] != [turn]:
            self._turns[ply:] = [turn, *turn.main_line()]
            self.show(min(self.ply, len(self.turns)), self.paused)

    def end_line(self, ply: int) -> None:
        """Follow the line only so far. The later moves stay in the tree."""
        del self._turns[ply:]
        self.show(min(self.ply, ply), self.paused)

    def promote(self) -> None:
        """Make the line that is being followed the main one."""
        for ply, index in enumerate(self.route()):
            if index:
                siblings = self.turn_at(ply).children
                siblings.insert(0, siblings.pop(index))
                self._edit()

    def cut(self) -> None:
        """Remove the move on show, and all that follows it."""
        self.show(self.ply - 1, self.paused)
        parent = self.turn_at(self.ply)
        parent.children.remove(removed := self.turns[self.ply])
        self._turns[self.ply :] = parent.main_line()
        if self.stop and self.stop.turn in removed.walk():
            self._stop = None
        self._edit()

    def resign(self, ply: int) -> None:
        """The side to move after so many plies gives up."""
        self.stop_at(self.turn_at(ply), "resignation", self.position_at(ply).side)

    def stop_at(self, turn: Turn, how: How, side: int) -> None:
        self._stop = Stop(turn, how, side)
        self._edit()

    def end_game(self, ply: int, how: How, side: int) -> None:
        """Stop the game in play. Moves that were taken back become a variation."""
        last = self.turn_at(ply)
        if ply and not self.is_record:
            if last.children:  # A record can only show them after a second copy of the last move.
                twin = Turn(last.move, last.position)
                twin.children, last.children, twin.clock = last.children, [], last.clock
                self.turn_at(ply - 1).children.append(twin)
            self.end_line(ply)
            self.promote()
        self.stop_at(last, how, side)

    def withdraw_stop(self) -> None:
        if self._stop:
            self._stop = None
            self._edit()

    def dispute(self, cell: str) -> None:
        if count := self.count:
            self._counted = self.position, self.game.recount(self.position.state, count, cell)
            self._edit()

    def annotate(self, turn: Turn, comment: str, marks: list[int]) -> None:
        turn.comment, turn.marks = comment, marks
        self._edit()

    def draw(self, markup: Markup) -> None:
        self.turn_at(self.ply).markup = markup
        self._edit()

    def set_judgement(self, turn: Turn, judgement: Judgement) -> None:
        turn.judgement = judgement
        self._changes |= Change.SHOWN

    def keep_review(self, line: Sequence[Turn]) -> None:
        """Write the judgements of a line that starts at the root into its notes."""
        in_use = {*line, *self.turns}
        for parent, turn in zip([self.root, *line], line, strict=False):
            write_review(parent, turn, in_use)
        self._edit()

    def set_tags(self, tags: Tags) -> None:
        self._tags = tags
        self._edit()

    def set_seat(self, side: int, seat: Seat) -> None:
        self._seats[side] = seat
        self.show(self.ply, self.paused)
        self._changes |= Change.SEATS

    def study(self, is_studied: bool) -> None:
        self._is_studied = is_studied
        self.show(self.ply, paused=True)
        self._changes |= Change.SEATS

    def _edit(self) -> None:
        self._changes |= Change.GAME
        self._revision += 1
