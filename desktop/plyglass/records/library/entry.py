"""One line of the library: all that a list needs to know of a kept game, as plain data."""

from datetime import date
from typing import Any, Literal, NamedTuple

# The first three are the user's own. "ended" is for a game in which no one side was the user's.
Outcome = Literal["won", "drawn", "lost", "ended", "unfinished", "unreadable"]
SCORES: dict[Outcome, float] = {"won": 1, "drawn": 0.5, "lost": 0}


class Entry(NamedTuple):
    name: str  # Of its file.
    began: str  # In ISO form, which sorts by time.
    outcome: Outcome
    game: str = ""
    title: str = ""  # Such as "Go 9×9".
    length: str = ""  # Such as "31 moves".
    opponent: str = ""  # Or both players, if neither side alone was the user's.
    remark: str = ""  # Which side the user had, and what help, or the file that it came from.
    ending: str = ""  # How it ended, or why it cannot be read.
    side: int | None = None  # The user's.
    accuracy: int | None = None  # The user's, once it has been reviewed.
    accuracies: str = ""  # Those of both sides, if neither alone was the user's.
    mistakes: int = 0  # The marked moves that the user can practise.
    position: str = ""  # The last one, for the picture,
    options: dict[str, Any] | None = None  # with the options that its text does not hold.
    notch: int | None = None  # The opponent's, if the game belongs in the record against it.
    is_unhelped: bool = False
    chips: int = 0  # What the user won, in poker.
    fingerprint: str = ""  # It is the same for the copy of a game that a second window has made.
    words: str = ""  # What a search looks through, in lower case.

    @property
    def day(self) -> date:
        return date.fromisoformat(self.began[:10])
