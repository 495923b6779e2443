"""What Plyglass needs to know of a file format. formats.py lists them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import ClassVar, NamedTuple

from plyglass.games.count import Count
from plyglass.games.node import Result
from plyglass.games.position import Position
from plyglass.play.move_tree import Tags, Turn


class Problem(NamedTuple):
    where: str  # Such as "move 3", to follow the game's name.
    what: str
    in_variation: bool = False

    def __str__(self) -> str:
        if self.in_variation:
            return f"{self.where}, in a variation: {self.what}"
        return f"{self.where}: {self.what}"


@dataclass(frozen=True)
class Reading:
    root: Turn
    tags: Tags
    problems: list[Problem]
    tail: str = ""  # Text after the game's end, such as the title of the next.


class Format(ABC):
    suffix: ClassVar[str]
    game: ClassVar[str]  # The one that it holds, unless a record says otherwise.
    is_written: ClassVar[bool] = True  # Otherwise its games are saved in another format.
    tag_names: ClassVar[Mapping[str, str]] = {}  # Its own, for those of PGN's that differ.

    @abstractmethod
    def claims(self, head: str, suffix: str) -> bool:
        """Whether a text that begins so, in a file with that suffix, is in this format."""

    @abstractmethod
    def split(self, text: str) -> Iterator[tuple[int, int, Tags]]:
        """Where each game begins and ends, and its tags. No move is read, so this is quick."""

    @abstractmethod
    def read(self, text: str, tags: Tags) -> Reading:
        """Raises `InputError` if the game has no usable start, or is too large."""

    @abstractmethod
    def write(self, root: Turn, tags: Tags) -> str:
        """As text that is to be stored in UTF-8."""

    @abstractmethod
    def new_tags(self, names: Tags, event: str, day: date | None, number: int | None) -> Tags:
        """For a game played here. `names` has each side with its player."""

    @abstractmethod
    def result_tag(self, result: Result, margin: float | None, is_forfeit: bool) -> tuple[str, str]:
        """A game that was counted has a margin."""

    @abstractmethod
    def clock_tags(self, seconds: int, increment: int) -> Tags: ...

    @abstractmethod
    def ending_tags(self, result: Result, is_on_time: bool) -> Tags:
        """What a finished game says of how it ended. They replace tags of the same name."""

    @abstractmethod
    def is_fixed_tag(self, name: str, start: Position) -> bool:
        """Whether the tag says what is played and from where, which editing could not change."""

    @abstractmethod
    def check_tag_name(self, name: str) -> None:
        """Raises `InputError` if the format could not hold it."""

    @abstractmethod
    def closing(self, text: str) -> str:
        """What a game that was cut short needs, so that another can follow it."""

    def with_count(self, turn: Turn, count: Count) -> Tags:
        """The extras of a turn that ends a game, with the players' count if it can be held."""
        return turn.extras

    def declared_encoding(self, data: bytes) -> str:
        return ""

    def stored(self, text: str, encoding: str, old: bytes | None) -> tuple[str, str]:
        """What `write` gave and its encoding, for a file in `encoding` or in place of `old`."""
        return text, encoding
