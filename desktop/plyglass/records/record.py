"""One game of a file. Its moves are read only when they are asked for."""

from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from plyglass.errors import InputError
from plyglass.files import Encoding
from plyglass.games.own.picked import OWN_PREFIX, OWN_SIDES
from plyglass.games.position import Position
from plyglass.games.registry import GAMES, position
from plyglass.play.move_tree import Tags, Turn, tag
from plyglass.records.format import Format, Problem, Reading
from plyglass.records.formats import common_tag
from plyglass.records.limits import LONGEST_GAME_TEXT

TYPED = Encoding("utf-8", "declared")  # For text that never was bytes, such as what is pasted.


def number_in(identity: str) -> int | None:
    """The place in its file that the game with this identity had."""
    number = identity.partition("#")[2]
    return int(number) if number.isdecimal() else None


class Outline(NamedTuple):
    """What programs ask of a game. Whole trees would fill the memory as a large file is read."""

    start: Position
    moves: list[str]
    last: Turn
    problems: list[Problem]


class Record:
    """`start`, `moves` and `end` are the main line, as far as `problems` let it be read."""

    def __init__(
        self, text: str, tags: Tags, number: int, form: Format, encoding: Encoding = TYPED
    ) -> None:
        self.text = text
        self.tags = tags
        self.number = number
        self.encoding = encoding
        self._format = form

    @property
    def start(self) -> Position:
        return self._outline.start

    @property
    def moves(self) -> list[str]:
        return list(self._outline.moves)

    @property
    def end(self) -> Position:
        return self._outline.last.position

    @property
    def problems(self) -> list[str]:
        return self.describe(self._outline.problems)

    def __repr__(self) -> str:
        return f"<{self.name}>"

    # The rest serves the package itself.

    @property
    def main_line(self) -> list[Turn]:
        """With its root. It is not to be changed."""
        return [self._kept.root, *self._kept.root.main_line()]

    @property
    def digest(self) -> str:
        return sha256("".join(self.text.split()).encode("utf-8", "replace")).hexdigest()[:24]

    @property
    def identity(self) -> str:
        """By this the game is found again in a file that may have changed meanwhile."""
        return f"{self.digest}#{self.number}"

    @property
    def sides(self) -> tuple[str, str]:
        if tag(self.tags, "Game").startswith(OWN_PREFIX):
            return OWN_SIDES
        return GAMES.get(tag(self.tags, "Game"), GAMES[self._format.game]).sides

    @property
    def name(self) -> str:
        players = " – ".join(filter(None, (common_tag(self.tags, side) for side in self.sides)))
        return f"Game {self.number}" + (f" ({players[:80]})" if players else "")

    def describe(self, problems: list[Problem]) -> list[str]:
        in_order = sorted(problems, key=lambda problem: problem.in_variation)
        return [f"{self.name}, {problem}" for problem in in_order]

    def read(self) -> Reading:
        """A fresh tree, for its reader to change. Raises `InputError` if the game is refused."""
        unused = vars(self).pop("_attempt", None)
        if isinstance(unused, Reading):
            return unused  # Opening a file has read it once already.
        if len(self.text) > LONGEST_GAME_TEXT:
            raise InputError(f"It is longer than {LONGEST_GAME_TEXT >> 20} MB, which is the limit.")
        return self._format.read(self.text.replace("\r\n", "\n").replace("\r", "\n"), self.tags)

    @cached_property
    def refusal(self) -> str:
        return self._attempt if isinstance(self._attempt, str) else ""

    @cached_property
    def _outline(self) -> Outline:
        reading = self._kept
        if not self.refusal:
            vars(self).pop("_attempt", None)  # This lets the tree go.
        line = [reading.root, *reading.root.main_line()]
        moves = [turn.move for turn in line if turn.move]
        return Outline(reading.root.position, moves, line[-1], reading.problems)

    @cached_property
    def _attempt(self) -> Reading | str:
        try:
            return self.read()
        except InputError as error:
            return str(error)

    @property
    def _kept(self) -> Reading:
        if isinstance(self._attempt, Reading):
            return self._attempt
        root = Turn("", position(self._format.game))
        return Reading(root, [], [Problem("refused", self._attempt)])
