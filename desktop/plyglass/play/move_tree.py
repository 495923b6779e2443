"""A game as a tree of moves, with whatever has been written about each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from plyglass.explain.review import PRAISES, Judgement
from plyglass.explain.review_summary import Summary
from plyglass.games.position import Position
from plyglass.play.markup import Markup
from plyglass.search.thought import Thought

Tags = list[tuple[str, str]]  # Not a dict: files repeat names, and the repeats must survive.
GLYPHS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}  # By their numbers in PGN.


@dataclass(eq=False, slots=True)
class Turn:
    """The root has no move. Nor has a step of a Go record that only sets up stones or comments."""

    move: str
    _at: Position | Turn = field(repr=False)  # Or the turn before, until the position is wanted.
    thought: Thought | None = None
    judgement: Judgement | None = None
    comment: str = ""
    preface: str = ""  # A comment that stands before the move.
    marks: list[int] = field(default_factory=list)
    extras: Tags = field(default_factory=list)  # Properties that are kept without being understood.
    is_unread: bool = False  # It could not be played, and is kept only to be written back.
    is_implied: bool = False  # A pass that the record leaves out.
    children: list[Turn] = field(default_factory=list, repr=False)  # The main line comes first.
    clock: float | None = None  # The seconds that the mover has left after the move.
    markup: Markup = ()
    commands: tuple[str, ...] = ()  # Such as `[%eval 0.2]`: kept for other programs, not shown.
    summary: Summary | None = None  # Of a finished review of the line that ends here.

    @property
    def position(self) -> Position:
        """After the move. In a large file, most are never looked at and so never made."""
        pending = []
        turn = self
        while isinstance(found := turn._at, Turn):
            pending.append(turn)
            turn = found
        for each in reversed(pending):
            found = each._at = found.play(each.move, lenient=True) if each.move else found
        return found

    @position.setter
    def position(self, position: Position) -> None:
        self._at = position

    def follow(self, before: Turn) -> None:
        """Its move, if it has one, is known to be playable after `before`."""
        self._at = before

    @property
    def branches(self) -> list[Turn]:
        return [child for child in self.children if not child.is_unread]

    def branch(self, move: str) -> Turn | None:
        return next((child for child in self.branches if child.move == move), None)

    def add_branch(self, turn: Turn) -> None:
        """It comes last, unless the others cannot be played: the main line must be playable."""
        self.children.insert(len(self.children) if self.branches else 0, turn)

    @property
    def has_notes(self) -> bool:
        """Whether a record must hold more of it than its move."""
        written = self.comment, self.preface, self.marks, self.markup, self.commands, self.extras
        return any(written) or self.clock is not None

    @property
    def grade(self) -> str:
        return self.judgement.grade if self.judgement else ""

    @property
    def label(self) -> str:
        marks = "".join(GLYPHS.get(mark, "") for mark in self.marks)
        praise = self.judgement.praise if self.judgement else None
        return (self.move or "set-up") + (
            self.grade or marks or (PRAISES[praise] if praise else "")
        )

    def main_line(self) -> list[Turn]:
        line = []
        turn = self
        while turn.children and not turn.children[0].is_unread:
            turn = turn.children[0]
            line.append(turn)
        return line

    def walk(self) -> Iterator[Turn]:
        waiting = [self]
        while waiting:
            turn = waiting.pop()
            yield turn
            waiting += reversed(turn.children)


def tag(tags: Tags, name: str) -> str:
    name = name.lower()
    for key, value in tags:
        if key.lower() == name:
            return value
    return ""


def with_tag(tags: Tags, name: str, value: str) -> Tags:
    if any(key.lower() == name.lower() for key, _ in tags):
        return [(key, value if key.lower() == name.lower() else old) for key, old in tags]
    return [*tags, (name, value)]
