"""Editing a game: its notes, tags and variations. Every edit can be undone and redone."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from plyglass.play.changes import Change, ChangeLog
from plyglass.play.cursor import Cursor
from plyglass.play.history import Edit, GameState, History, TurnState
from plyglass.play.line import Line
from plyglass.play.markup import Markup
from plyglass.play.move_tree import Tags, Turn
from plyglass.play.outcome import Decisions, Outcome
from plyglass.play.review_notes import write_review

COMMENT = "the comment"
KEYSTROKE = 2  # The most letters by which one key changes a comment: a space counts with the next.


class Editor:
    def __init__(self, tags: Tags, cursor: Cursor, outcome: Outcome, changes: ChangeLog) -> None:
        self.history: Final = History()
        self._tags = tags
        self._cursor = cursor
        self._outcome = outcome
        self._changes = changes

    @property
    def tags(self) -> Tags:
        return self._tags

    def set_tags(self, tags: Tags) -> None:
        with self._editing("the tags"):
            self._tags = tags

    def fill_in_tags(self, tags: Tags) -> None:
        """For tags that Plyglass adds by itself, which the user would not expect to undo."""
        self._tags = tags
        self._changes.note(Change.GAME)

    def write_comment(self, turn: Turn, comment: str) -> None:
        """A run of typing in one comment is one edit."""
        done = self.history.done
        is_typing_on = (
            bool(done)
            and done[-1].name == COMMENT
            and turn in done[-1].after.turns
            and 0 < abs(len(comment) - len(turn.comment)) <= KEYSTROKE
        )
        with self._editing(COMMENT, turn):
            turn.comment = comment
        if is_typing_on:
            latest = done.pop()
            done[-1].after = latest.after

    def set_marks(self, turn: Turn, marks: list[int]) -> None:
        with self._editing("the mark", turn):
            turn.marks = marks

    def draw(self, markup: Markup) -> None:
        turn = self._cursor.line.turn
        with self._editing("the drawing", turn):
            turn.markup = markup

    def dispute(self, cell: str) -> None:
        with self._editing("the change to the count"):
            self._outcome.dispute(self._cursor.line.turn, cell)

    def keep_review(self, turns: Sequence[Turn]) -> None:
        """Write the judgements of a line that starts at the root into its notes."""
        line = self._cursor.line
        in_use = {*turns, *line.turns}
        with self._editing("the review’s notes", line.root, *turns):
            for parent, turn in zip([line.root, *turns], turns, strict=False):
                write_review(parent, turn, in_use)

    def add_move(self, turn: Turn) -> None:
        """Add a move after the position on show, and show it."""
        line = self._cursor.line
        with self._editing(f"the move {turn.move}", line.turn):
            line.turn.add_branch(turn)
            self._cursor.show(line.turning_into(line.ply, turn).at(line.ply + 1))

    def promote(self) -> None:
        """Make the line that is being followed the main one."""
        line = self._cursor.line
        with self._editing("the change of main line", line.root, *line.turns):
            make_main(line)

    def cut(self) -> None:
        """Remove the move on show, and all that follows it."""
        line = self._cursor.line
        removed = line.turn
        parent = line.turn_at(line.ply - 1)
        with self._editing("the deletion", parent):
            parent.children.remove(removed)
            turns = (*line.turns[: line.ply - 1], *parent.main_line())
            self._cursor.show(Line(line.root, turns, line.ply - 1))
            stop = self._outcome.stop
            if stop and stop.turn in removed.walk():
                self._outcome.withdraw_stop()

    def undo(self) -> None:
        edit = self.history.done.pop()
        self.history.undone.append(edit)
        self._put_back(edit.before, replaced=edit.after)

    def redo(self) -> None:
        edit = self.history.undone.pop()
        self.history.done.append(edit)
        self._put_back(edit.after, replaced=edit.before)

    @contextmanager
    def _editing(self, name: str, *touched: Turn) -> Iterator[None]:
        before = self._state(touched)
        yield
        after = self._state(touched)
        if not after.has_same_game(before):
            self.history.add(Edit(name, before, after))
            self._changes.note(Change.GAME)

    def _state(self, turns: Sequence[Turn]) -> GameState:
        states = {turn: TurnState.of(turn) for turn in turns}
        return GameState(states, self._tags, self._outcome.decisions, self._cursor.line)

    def _put_back(self, state: GameState, replaced: GameState) -> None:
        """Only what the edit changed is put back, since the game may have been played on."""
        for turn, turn_state in state.turns.items():
            if turn_state != replaced.turns[turn]:
                turn_state.put_back(turn, replaced.turns[turn])
        if state.tags != replaced.tags:
            self._tags = state.tags
        stop = self._outcome.stop
        if stop == replaced.decisions.stop:
            stop = state.decisions.stop
        self._outcome.decide(Decisions(stop, state.decisions.agreed_counts))
        self._cursor.show(state.line.still_in_tree())
        self._changes.note(Change.GAME)


def make_main(line: Line) -> None:
    for ply, index in enumerate(line.route()):
        siblings = line.turn_at(ply).children
        siblings.insert(0, siblings.pop(index))
