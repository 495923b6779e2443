"""One game in progress. It changes only through its own methods and those of its parts.

| part      | its job                                                     |
|-----------|-------------------------------------------------------------|
| `cursor`  | the `Line` that is followed, and the position on show in it |
| `seating` | who plays whom                                              |
| `outcome` | how the game has ended                                      |
| `editor`  | notes, tags and variations, with their undo                 |
| `changes` | what all of these have changed                              |

The session itself does what needs several of them at once: it takes turns.
"""

import random
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from typing import Final, Self

from plyglass.explain.review import Judgement
from plyglass.explain.review_summary import Summary
from plyglass.games.count import Count
from plyglass.games.node import Result
from plyglass.games.position import Ending, Position
from plyglass.play.changes import Change, ChangeLog
from plyglass.play.clock import Clock, time_left
from plyglass.play.cursor import Cursor
from plyglass.play.editor import Editor, make_main
from plyglass.play.helps import Help
from plyglass.play.line import Line
from plyglass.play.move_tree import Tags, Turn
from plyglass.play.outcome import Outcome
from plyglass.play.seat import Seat
from plyglass.play.seating import Seating
from plyglass.play.stop import How, Stop
from plyglass.search.thought import Thought

SEED_LIMIT = 1_000_000


def new_seed() -> int:
    return random.randrange(SEED_LIMIT)


class Session:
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
        self.changes: Final = ChangeLog()
        self.cursor = Cursor(Line.main(root), self.changes)
        self.seating = Seating(tuple(seats))
        self.outcome: Final = Outcome(self.changes)
        self.editor: Final = Editor(tags or [], self.cursor, self.outcome, self.changes)
        self.clock: Clock | None = None
        self.paused = False
        self.helps: frozenset[Help] = frozenset()  # What the human has had, against the computer.
        self.final_seats: Sequence[Seat] | None = None  # Set if a seat changes after the end.

    @classmethod
    def at(cls, start: Position, seats: Sequence[Seat] = (), seed: int | None = None) -> Self:
        return cls(Turn("", start), seats, new_seed() if seed is None else seed)

    # What nearly every view asks.

    @property
    def line(self) -> Line:
        return self.cursor.line

    @property
    def turns(self) -> Sequence[Turn]:
        return self.line.turns

    @property
    def ply(self) -> int:
        return self.line.ply

    @property
    def position(self) -> Position:
        return self.line.turn.position

    @property
    def seats(self) -> Sequence[Seat]:
        return self.seating.seats

    @property
    def played_by(self) -> Sequence[Seat]:
        """Who played the game. Choosing a level for the next one does not change that."""
        return self.final_seats if self.final_seats and self._has_ended else self.seats

    @property
    def is_studied(self) -> bool:
        return self.seating.is_studied

    @property
    def tags(self) -> Tags:
        return self.editor.tags

    # The position on show.

    @property
    def stop_here(self) -> Stop | None:
        return self.outcome.stop_after(self.line.turn)

    @property
    def count(self) -> Count | None:
        return self.outcome.count(self.line.turn)

    @property
    def result(self) -> Result | None:
        return self.outcome.result(self.line.turn)

    def ending(self) -> Ending | None:
        return self.outcome.ending(self.line.turn)

    @property
    def human_to_move(self) -> bool:
        return not self.result and self.seating.is_human(self.position.side)

    @property
    def computer_to_move(self) -> bool:
        return not self.result and not self.human_to_move

    @property
    def is_contest(self) -> bool:
        """Whether a human is playing the computer, in a game that has not ended."""
        if self.is_record or sorted(seat.computer for seat in self.seats) != [False, True]:
            return False
        return not self._has_ended

    @property
    def _has_ended(self) -> bool:
        return bool(self.outcome.stop or Line.main(self.root).turn.position.result)

    def time_left(self, side: int) -> float | None:
        return time_left(self.clock, self.line, side)

    # Other positions, only to be read.

    def at_its_end(self) -> "Session":
        """A view of where the main line ends, whichever position is on show."""
        line = Line.main(self.root)
        stop = self.outcome.stop
        stop_ply = line.ply_of(stop.turn) if stop else None
        return self._view(line if stop_ply is None else line.at(stop_ply))

    def along(self, ply: int, turn: Turn) -> "Session":
        """A view of the line that turns off after `ply` plies into `turn`."""
        return self._view(self.line.turning_into(ply, turn).at(min(self.ply, ply + 1)))

    def _view(self, line: Line) -> "Session":
        view = copy(self)
        view.cursor = Cursor(line, ChangeLog())
        return view

    # Moving about.

    def show(self, ply: int, paused: bool) -> None:
        if not self.is_studied:
            self.cursor.redo_up_to(ply)
        self.cursor.show(self.line.at(ply))
        self.paused = paused and not self.human_to_move  # Only the computer can be held.

    def follow(self, ply: int, turn: Turn) -> None:
        """Turn off after `ply` plies into the line that `turn` begins."""
        if turn not in self.turns[ply : ply + 1]:
            self.cursor.show(self.line.turning_into(ply, turn))
            self.show(self.ply, self.paused)

    def end_line(self, ply: int) -> None:
        """Follow the line only so far. The later moves stay in the tree."""
        self.cursor.show(self.line.up_to(ply))
        self.show(self.ply, self.paused)

    # Taking turns.

    def play(self, move: str, thought: Thought | None = None, lenient: bool = False) -> None:
        """Play from the position on show. Any later moves stay, as another line of the tree."""
        line = self.line
        after = self.position.play(move, lenient=lenient)
        known = line.turn.branch(after.last_move())
        turn = known or Turn(after.last_move(), after)
        turn.thought = thought
        if not self.is_studied:
            self._play_in_earnest(turn)
        elif known:
            self.cursor.show(line.turning_into(line.ply, turn))
        else:
            self.editor.add_move(turn)
        self.show(line.ply + 1, self.paused)

    def _play_in_earnest(self, turn: Turn) -> None:
        line = self.line
        if turn not in line.turn.children:
            line.turn.add_branch(turn)
            self.changes.note(Change.GAME)
        if line.turn.children != [turn] or turn.children:
            self.note_help("undo")  # Playing on from an earlier position comes to the same.
        self.cursor.stand_at(None)
        self.outcome.withdraw_stop()
        if self.clock:
            self.clock.press(line, turn)
            self.changes.note(Change.GAME)
        # The line ends with this move, so that the computer answers afresh.
        self.cursor.show(line.turning_into(line.ply, turn).up_to(line.ply + 1))
        self._settle_line()

    def _settle_line(self) -> None:
        """The line being followed is now the game that is being played."""
        self.editor.history.note_play(self.line)
        if not self.is_record and any(self.line.route()):
            make_main(self.line)
            self.changes.note(Change.GAME)

    def take_back(self, ply: int) -> None:
        """Play goes on from there, with the times as they were when that move began."""
        if self.is_studied:
            return  # Stepping back through a game leaves its result alone.
        turn = self.line.turn_at(ply)
        stop = self.stop_here
        has_flagged = stop is not None and stop.how == "time"
        if self.clock and (has_flagged or ply != self.ply):
            self.clock.begin(turn)
        self.cursor.stand_at(turn)
        if stop:
            self.outcome.withdraw_stop()
        self.note_help("undo")

    def end_game(self, ply: int, how: How, side: int) -> None:
        """Stop the game in play. Moves that were taken back become a variation."""
        last = self.line.turn_at(ply)
        if ply and not self.is_record:
            if last.children:  # A record can only show them after a second copy of the last move.
                twin = Turn(last.move, last.position, children=last.children, clock=last.clock)
                last.children = []
                self.line.turn_at(ply - 1).children.append(twin)
            self.end_line(ply)
            self._settle_line()
        self.outcome.stop_at(last, how, side)

    def set_judgement(self, turn: Turn, judgement: Judgement) -> None:
        turn.judgement = judgement
        self.changes.note(Change.SHOWN)

    def set_summary(self, last: Turn, summary: Summary) -> None:
        last.summary = summary
        self.changes.note(Change.REVIEW)

    def note_help(self, kind: Help) -> None:
        if kind not in self.helps and self.is_contest:
            self.set_helps([*self.helps, kind])

    def set_helps(self, helps: Iterable[Help]) -> None:
        self.helps = frozenset(helps)
        self.changes.note(Change.SEATS)

    def set_clock(self, clock: Clock | None) -> None:
        self.clock = clock
        self.changes.note(Change.SEATS)

    def set_seat(self, side: int, seat: Seat) -> None:
        seats = list(self.seats)
        seats[side] = seat
        # Until both sides have moved, the players are still being chosen.
        if len(self.turns) >= 2 and seat != self.seats[side] and not self._has_ended:
            self.set_helps([*self.helps, "seats"])
        self.final_seats = self.played_by if self._has_ended else None
        self.seating = replace(self.seating, seats=tuple(seats))
        self.show(self.ply, self.paused)
        self.changes.note(Change.SEATS)

    def credit_to(self, seats: Sequence[Seat]) -> None:
        """Say who played a finished game, whoever sits at it now."""
        self.final_seats = seats

    def study(self, is_studied: bool) -> None:
        if is_studied:
            self.note_help("look")
        self.seating = replace(self.seating, is_studied=is_studied)
        self.show(self.ply, paused=True)
        self.changes.note(Change.SEATS)
