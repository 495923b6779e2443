"""The line being followed as running text, with its comments and the variations that leave it."""

from PySide6.QtCore import Qt, QUrl, Signal, Slot
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextBrowser, QTextEdit

from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.records.pgn.commands import without_commands
from plyglass.ui.common import theme

VARIATION_PLIES = 6  # The rest shows once the variation is entered.
COMMENT_LETTERS = 600  # The box below holds the whole of it.


class Notation(QTextBrowser):
    """All text is inserted as text, so nothing in a file can act as markup."""

    chosen = Signal(int, object, int)  # Where a line turns off, its first turn, the ply to show.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Moves, comments and variations")
        self.setObjectName("notation")
        self.setOpenLinks(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(44)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.anchorClicked.connect(self._choose)
        self.links: list[tuple[int, Turn, int]] = []
        self._spans: list[tuple[int, int]] = []  # Of each turn of the line.
        self._shown: object = None

    def show_game(self, session: Session) -> None:
        grades = [turn.grade for turn in session.turns]
        state = (
            session.root,
            list(session.turns),
            session.changes.revision,
            grades,
            theme.current(),
        )
        if state != self._shown:
            self._shown = state
            scrolled = self.verticalScrollBar().value()
            self._write(session)
            self.verticalScrollBar().setValue(scrolled)
        selection = QTextEdit.ExtraSelection()
        cursor = QTextCursor(self.document())
        begin, end = self._spans[session.ply - 1] if session.ply else (0, 0)
        cursor.setPosition(begin)
        self.setTextCursor(cursor)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        highlight = QTextCharFormat()
        highlight.setBackground(QColor(theme.current().accent))
        highlight.setForeground(QColor(theme.current().on_accent))
        selection.cursor = cursor
        selection.format = highlight
        self.setExtraSelections([selection])

    def _write(self, session: Session) -> None:
        self.clear()
        self.links = []
        self._spans = []
        cursor = QTextCursor(self.document())
        colours = theme.current()
        cursor.beginEditBlock()
        self._comment(cursor, session.root.comment)
        needs_number = True
        for ply, turn in enumerate(session.turns):
            parent = session.line.turn_at(ply)
            number = session.line.move_label(ply)
            self._comment(cursor, without_commands(turn.preface))
            if turn.move and (
                needs_number or session.game.numbers_each_move or not parent.position.side
            ):
                cursor.insertText(f"{number}\xa0", _ink(colours.muted))
            begin = cursor.position()
            self._link(cursor, (ply, turn, ply + 1), turn, _ink(colours.text, bold=True))
            self._spans.append((begin, cursor.position()))
            cursor.insertText(" ", _ink(colours.text))
            self._comment(cursor, turn.comment)
            others = [child for child in parent.children if child is not turn]
            for other in others:
                self._variation(cursor, ply, number, other)
            needs_number = bool(others or turn.comment)
        for other in session.line.turn_at(len(session.turns)).children:
            self._variation(
                cursor, len(session.turns), session.line.move_label(len(session.turns)), other
            )
        cursor.endEditBlock()

    def _variation(self, cursor: QTextCursor, ply: int, number: str, first: Turn) -> None:
        colours = theme.current()
        cursor.insertText(f"({number}\xa0", _ink(colours.muted))
        line = [first, *first.main_line()]
        if first.is_unread:
            cursor.insertText(
                f"{first.move[:20] or 'This move'} cannot be played", _ink(colours.rival)
            )
        for index, turn in enumerate([] if first.is_unread else line[:VARIATION_PLIES]):
            if index:
                cursor.insertText(" ", _ink(colours.muted))
            self._link(cursor, (ply, first, ply + index + 1), turn, _ink(colours.accent))
        cursor.insertText(" …) " if len(line) > VARIATION_PLIES else ") ", _ink(colours.muted))

    def _link(
        self, cursor: QTextCursor, link: tuple[int, Turn, int], turn: Turn, ink: QTextCharFormat
    ) -> None:
        ink.setAnchor(True)
        ink.setAnchorHref(f"#{len(self.links)}")
        self.links.append(link)
        cursor.insertText(turn.label.replace("-", "\u2011"), ink)  # A move is not split over lines.

    @staticmethod
    def _comment(cursor: QTextCursor, text: str) -> None:
        if text := " ".join(text.split()):
            if len(text) > COMMENT_LETTERS:
                text = text[:COMMENT_LETTERS] + "…"
            cursor.insertText(f"{text} ", _ink(theme.current().muted))

    @Slot(QUrl)
    def _choose(self, link: QUrl) -> None:
        self.chosen.emit(*self.links[int(link.fragment())])


def _ink(colour: str, bold: bool = False) -> QTextCharFormat:
    ink = QTextCharFormat()
    ink.setForeground(QColor(colour))
    ink.setFontWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return ink
