"""The edits that have been made to a game, each with what it found and what it left."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from plyglass.play.line import Line
from plyglass.play.markup import Markup
from plyglass.play.move_tree import Tags, Turn
from plyglass.play.outcome import Decisions


class TurnState(NamedTuple):
    """All that an edit can change in one turn."""

    comment: str
    marks: tuple[int, ...]
    markup: Markup
    children: tuple[Turn, ...]

    @classmethod
    def of(cls, turn: Turn) -> TurnState:
        return cls(turn.comment, tuple(turn.marks), turn.markup, tuple(turn.children))

    def put_back(self, turn: Turn, replaced: TurnState) -> None:
        turn.comment = self.comment
        turn.marks = list(self.marks)
        turn.markup = self.markup
        if self.children != replaced.children:
            turn.children = self._children_among(turn.children, replaced.children)

    def _children_among(self, present: list[Turn], replaced: tuple[Turn, ...]) -> list[Turn]:
        """Play may have changed them since the edit, and what it did stands."""
        ours = [child for child in self.children if child in present or child not in replaced]
        played = [child for child in present if child not in ours and child not in replaced]
        is_main_line = bool(played) and played[0] is present[0]
        return played + ours if is_main_line else ours + played


class GameState(NamedTuple):
    turns: dict[Turn, TurnState]  # Only those that the edit touches, as a tree may be huge.
    tags: Tags
    decisions: Decisions
    line: Line

    def has_same_game(self, other: GameState) -> bool:
        return self._replace(line=other.line) == other


@dataclass
class Edit:
    name: str  # What it was, to follow the word Undo.
    before: GameState
    after: GameState

    def adds_any(self, turns: Collection[Turn]) -> bool:
        return any(
            child in turns and child not in self.before.turns[parent].children
            for parent, state in self.after.turns.items()
            for child in state.children
        )


class History:
    def __init__(self) -> None:
        self.done: list[Edit] = []
        self.undone: list[Edit] = []

    def add(self, edit: Edit) -> None:
        self.done.append(edit)
        self.undone.clear()

    def note_play(self, line: Line) -> None:
        """Play has gone on along this line, so no Undo in Study may take its moves away."""
        played = set(line.turns)
        self.done = [edit for edit in self.done if not edit.adds_any(played)]
        self.undone.clear()
