"""A game clock with Fischer's increment.

Each move keeps what its mover had left, so the tree of moves is the clock's memory, and any
position knows its own times. Only the move now being thought about is timed here.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic

from plyglass.errors import InputError, quoted
from plyglass.play.line import Line
from plyglass.play.move_tree import Turn

LONGEST_GAME = 3 * 3600  # Seconds.
LONGEST_INCREMENT = 180
SHORT_OF_TIME = 10  # Seconds.
FREE_PLIES = 2  # Each side's first move is not timed, so that a game can wait to be begun.


@dataclass(frozen=True)
class TimeControl:
    seconds: int
    increment: int = 0

    @classmethod
    def read(cls, text: str) -> "TimeControl":
        """From seconds as PGN writes them, such as `300+3`. Raises `InputError`."""
        if found := re.fullmatch(r"([0-9]{1,5})\+([0-9]{1,3})", text):
            seconds, increment = map(int, found.groups())
            if 0 < seconds <= LONGEST_GAME and increment <= LONGEST_INCREMENT:
                return cls(seconds, increment)
        raise InputError(f"A time control is seconds such as 300+3, not {quoted(text)}.")

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"

    @property
    def title(self) -> str:
        """As players say it: minutes, and then seconds for each move."""
        minutes, seconds = divmod(self.seconds, 60)
        if seconds:
            return f"{minutes}:{seconds:02}+{self.increment}"
        return f"{minutes}+{self.increment}"


PRESETS = {
    "Bullet": (TimeControl(60), TimeControl(120, 1)),
    "Blitz": (TimeControl(180, 2), TimeControl(300), TimeControl(300, 3)),
    "Rapid": (TimeControl(600), TimeControl(600, 5), TimeControl(900, 10)),
    "Classical": (TimeControl(1800, 20),),
}


class Clock:
    def __init__(self, control: TimeControl, now: Callable[[], float] = monotonic) -> None:
        self.control = control
        self._now = now
        self.turn: Turn | None = None  # The move after this one is being timed.
        self.is_held = False  # By a human whose move it is.
        self._spent = 0.0
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def spent(self) -> float:
        return self._spent + (0 if self._since is None else self._now() - self._since)

    def begin(self, turn: Turn, spent: float = 0) -> None:
        self.turn = turn
        self.is_held = False
        self._spent = spent
        self._since = None

    def press(self, line: Line, turn: Turn) -> None:
        """`turn` has been played in the position on show. It keeps the time that is left."""
        left = time_left(self, line, line.turn.position.side) or 0
        if line.ply >= FREE_PLIES:
            left += self.control.increment
        turn.clock = round(left, 2)
        self.begin(turn)

    def refund(self, lag: float) -> None:
        """Give back time that the mover could not use."""
        if self.is_running:
            self.run(False)
            self._spent = max(0, self._spent - max(0, lag))

    def run(self, should_run: bool) -> None:
        if should_run != self.is_running:
            self._spent = self.spent
            self._since = self._now() if should_run else None


def time_left(clock: Clock | None, line: Line, side: int) -> float | None:
    """That side's seconds in the position on show. A record may have times but no clock."""
    left: float | None = clock.control.seconds if clock else None
    for ply in reversed(range(line.ply)):
        if line.turns[ply].clock is not None and line.position_at(ply).side == side:
            left = line.turns[ply].clock
            break
    is_being_timed = clock and clock.turn is line.turn and side == line.turn.position.side
    if clock and left and is_being_timed:
        return max(0, left - clock.spent)
    return left


def clock_text(seconds: float) -> str:
    """Rounded down, as it must never promise time that is not there. Tenths show near the end."""
    minutes, tenths = divmod(int(max(0, seconds) * 10 + 1e-6), 600)
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}"
    text = f"{minutes}:{tenths // 10:02}"
    return f"{text}.{tenths % 10}" if seconds < 10 else text
