"""A lecture is a file of lessons, which a lecturer clicks through in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from plyglass.lab.trees.lessons import Lesson

# Those that ship, by their titles in the menu.
LECTURES = {"Minimax": "minimax.toml", "Alpha-beta": "alphabeta.toml"}


def shipped_lecture(title: str) -> Path:
    return Path(str(files("plyglass.resources") / "lectures" / LECTURES[title]))


@dataclass
class Lecture:
    lessons: Sequence[Lesson]
    index: int = 0  # Of the lesson on show.

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.index]

    @property
    def place(self) -> str:
        return f"{self.index + 1} of {len(self.lessons)}"

    def can_turn(self, by: int) -> bool:
        return 0 <= self.index + by < len(self.lessons)
