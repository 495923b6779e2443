"""The page for practice: a board, and beside it the task, the verdict and the buttons."""

from PySide6.QtCore import QEvent, Slot
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QVBoxLayout, QWidget

from plyglass.games.registry import position
from plyglass.ui.board.view import BoardView
from plyglass.ui.commands import describe
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Card, CardColumn, Line, button, label
from plyglass.ui.panel.fact_frames import Frame
from plyglass.ui.panel.reason import Reason

PANEL_WIDTH = 380


def _paragraph(style: str) -> QLabel:
    made = label(style)
    made.setWordWrap(True)
    made.setMinimumWidth(1)  # A long name must not widen the panel.
    return made


class PracticePage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.board = BoardView(position("tictactoe"))
        self.board.setAcceptDrops(False)  # They go to the window.
        self.empty = _paragraph("invitation")
        self.empty.setAlignment(CENTRE)
        self.empty.setMargin(60)
        self.status = Line("status")
        self.status.setAccessibleName("Status")
        self.tally = label("note")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Positions solved")
        self.source = _paragraph("note")
        self.task = _paragraph("sentence")
        self.headline = _paragraph("headline")
        self.reason = Reason()
        self.more = _paragraph("words")
        self.news = _paragraph("note")
        self.hint = self._command("Hint", "Ctrl+T", "First the idea, then the piece, then the move")
        self.pass_turn = self._command("Pass", "Ctrl+Space", "Try a pass")
        self.next = self._command("Skip", "Ctrl+Right", "Go on to the next position")
        self.from_all = self._command("All my games", "", "Practise the positions that are due")
        self.from_file = self._command("A file…", "", "Review a file of your games, and practise")
        self._next_button = button(self.next, wide=True)
        self._pass_button = button(self.pass_turn, wide=True)
        self._lay_out()
        self.setFocusProxy(self.board)
        self.reason.show_on(self.board)
        self.reason.shown.connect(self._show_caption)
        self.board.refused.connect(self.status.setText)
        self.board.entry_changed.connect(lambda: self.status.setText(self.board.typed))

    def _command(self, text: str, keys: str, purpose: str) -> QAction:
        command = QAction(text, self)
        command.setShortcut(QKeySequence(keys))
        command.setIconText(text)
        describe(command, purpose)
        return command

    def _lay_out(self) -> None:
        sources = Card("Practise your mistakes from")
        row = QHBoxLayout()
        row.addWidget(button(self.from_all, wide=True))
        row.addWidget(button(self.from_file, wide=True))
        sources.body.addLayout(row)
        sources.body.addWidget(self.news)
        self._card = Card("This position")
        self._card.header.addWidget(self.tally)
        self._card.body.setSpacing(8)
        steps = QHBoxLayout()
        for each in (button(self.hint, wide=True), self._pass_button, self._next_button):
            steps.addWidget(each)
        # The words change in length, so they come last and move no button from under the pointer.
        self._card.body.addWidget(self.bar)
        self._card.body.addLayout(steps)
        for part in (self.source, self.task, self.headline, self.reason, self.more):
            self._card.body.addWidget(part)
        self._card.body.addStretch(1)
        self._panel = CardColumn(sources, self._card)
        self._panel.setFixedWidth(round(PANEL_WIDTH * theme.zoom()))
        table = QVBoxLayout()
        table.addWidget(self.board, 1)
        table.addWidget(self.empty, 1)
        table.addWidget(self.status)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(12, 8, 12, 10)
        whole.addLayout(table, 1)
        whole.addWidget(self._panel)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self.layout():
            self._panel.setFixedWidth(round(PANEL_WIDTH * theme.zoom()))

    def show_no_position(self, why: str) -> None:
        self.empty.setText(why)
        self.empty.show()
        self.board.hide()
        for words in (self.source, self.task, self.status):
            words.clear()
        self.say("")
        self.offer(can_try=False, is_solved=False)
        self.next.setEnabled(False)

    def show_board(self) -> None:
        self.empty.hide()
        self.board.show()
        self.board.setFocus()

    def say(self, headline: str, more: str = "") -> None:
        """It takes away the last reason too."""
        self.headline.setText(headline)
        self.headline.setVisible(bool(headline))
        self.more.setText(more)
        self.reason.show_text("")
        self.reason.hide()

    def offer(self, can_try: bool, is_solved: bool, can_pass: bool = False) -> None:
        self.hint.setEnabled(can_try)
        self.pass_turn.setEnabled(can_try and can_pass)
        self._pass_button.setVisible(can_pass)
        self.next.setEnabled(True)
        self.next.setText("Next position" if is_solved else "Skip")
        self.next.setIconText(self.next.text())
        self._next_button.setProperty("primary", is_solved)
        self._next_button.style().polish(self._next_button)

    @Slot(object)
    def _show_caption(self, frame: Frame | None) -> None:
        self.status.setText(frame.caption if frame else "")
