"""Beside the board, and never over it: how the game ended, or the question that may end it."""

from PySide6.QtCore import QEvent, QObject, Signal, Slot
from PySide6.QtGui import QAction, QKeySequence, QMoveEvent
from PySide6.QtWidgets import QFrame, QToolButton, QVBoxLayout

from plyglass.games.node import SIDES
from plyglass.games.position import Ending
from plyglass.ui.board.accessible import announce
from plyglass.ui.common.widgets import CENTRE, action, button, label
from plyglass.ui.play.actions import GameActions
from plyglass.ui.play.offers import Question

SCORES = {"first": "1 – 0", "second": "0 – 1", "draw": "½ – ½"}


class ResultCard(QFrame):
    changed = Signal()  # It may now need the room of its neighbours, or no longer.

    def __init__(self, actions: GameActions, review: QAction) -> None:
        super().__init__()
        self._headline_shown = ""
        self.setObjectName("banner")
        self._actions = actions
        self._offers = actions.offers
        self.score = label("activity")
        self.headline = label("headline")
        self.detail = label()
        self.reason = label("note")
        self.review = action(self, "Review", review.trigger)
        self.accept = action(self, "Accept the draw", self._offers.accept_draw)
        self.play_on = action(self, "Keep playing", self._offers.dismiss)
        self.play_on.setShortcut(QKeySequence("Esc"))  # Only while its button shows.
        self.resignations = [action(self, "", self._resign) for _ in SIDES]
        column = QVBoxLayout(self)
        column.setSpacing(4)
        for text in (self.score, self.headline, self.detail, self.reason):
            text.setWordWrap(True)
            text.setAlignment(CENTRE)
            column.addWidget(text)
        column.addSpacing(2)
        self._buttons: dict[QAction, QToolButton] = {}
        endings = actions.rematch, actions.swap_sides, self.review
        for each in (*endings, *self.resignations, self.accept, self.play_on):
            made = button(each, wide=True)
            self._buttons[each] = made
            made.setProperty("primary", each in (actions.rematch, self.accept))
            made.installEventFilter(self)
            column.addWidget(made)
        self.hide()
        actions.controller.changed.connect(self.refresh)
        self._offers.changed.connect(self.refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double click must not press a button that has just appeared."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    @Slot()
    def _resign(self) -> None:
        self._offers.resign(0 if self.sender() is self.resignations[0] else 1)

    @Slot()
    def refresh(self) -> None:
        offers = self._offers
        session = self._actions.controller.session
        sides = session.game.sides
        answerer = sides[offers.answerer]
        offerer = sides[1 - offers.answerer]
        if ending := session.ending():
            self._show_ending(ending)
        elif offers.question is Question.RESIGN:
            for side, each in enumerate(self.resignations):
                each.setText(f"{sides[side]} resigns" if len(offers.humans) > 1 else "Yes, resign")
            choices = [self.resignations[side] for side in offers.humans]
            self._show("Resign?", "", [*choices, self.play_on])
        elif offers.question is Question.DRAW:
            question = f"{offerer} offers one. Does {answerer} accept?"
            self._show("A draw?", question, [self.accept, self.play_on])
        elif offers.question is Question.WEIGHING:
            self._show("Draw offered", f"{answerer} is thinking it over.", [])
        elif offers.question is Question.DECLINED:
            self._show(f"{answerer} declines", offers.reason, [self.play_on])
        else:
            self.hide()
            self.setAccessibleName("")
        self.changed.emit()

    def moveEvent(self, event: QMoveEvent) -> None:
        self.changed.emit()  # It moves whenever the window's height changes.

    def _show_ending(self, ending: Ending) -> None:
        session = self._actions.controller.session
        result = session.result or "draw"
        human = None if session.is_record else session.seating.lone_human
        has_won = human is not None and result == SIDES[human]
        self._show(
            "You win!" if has_won else ending.headline,
            ending.rule[0].upper() + ending.rule[1:],
            self._choices_after_the_game(),
            SCORES[result],
            self._offers.reason if session.stop_here else "",
        )

    def _choices_after_the_game(self) -> list[QAction]:
        session = self._actions.controller.session
        if session.is_studied:
            return []
        choices = []
        if not session.is_record:
            choices.append(self._actions.rematch)
            if session.seats[0] != session.seats[1]:
                choices.append(self._actions.swap_sides)
        if session.turns:
            choices.append(self.review)
        return choices

    def _show(
        self, headline: str, detail: str, choices: list[QAction], score: str = "", reason: str = ""
    ) -> None:
        texts = self.score, self.headline, self.detail, self.reason
        for text, words in zip(texts, (score, headline, detail, reason), strict=True):
            text.setText(words)
            text.setVisible(bool(words))
        for each, made in self._buttons.items():
            made.setVisible(each in choices)
        if headline != self._headline_shown and not score:  # The board announces a result.
            announce(self, f"{headline} {detail}")
        self._headline_shown = headline
        self.setAccessibleName(headline)
        self.setAccessibleDescription(f"{detail} {reason}".strip())
        self.show()
