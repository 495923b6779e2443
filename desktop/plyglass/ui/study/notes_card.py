"""The Notes card: comments, marks, variations and tags, to read and to write."""

from PySide6.QtCore import QSignalBlocker, QTimer, Slot
from PySide6.QtWidgets import QBoxLayout, QMenu, QSizePolicy

from plyglass.play.move_tree import GLYPHS, Turn
from plyglass.play.session import Session
from plyglass.records.formats import common_tag
from plyglass.records.sessions import full_tags
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Choices, Line, MenuButton, action, button
from plyglass.ui.controller import Controller
from plyglass.ui.study.comment_box import CommentBox
from plyglass.ui.study.compactable_card import CompactableCard
from plyglass.ui.study.notation import Notation
from plyglass.ui.study.tags_dialog import TagsDialog
from plyglass.ui.study.variation_tree import VariationTree

MARKS = {3: "brilliant", 1: "good", 5: "interesting", 6: "doubtful", 2: "a mistake", 4: "a blunder"}
TYPING_PAUSE = 400  # Milliseconds, after which a comment is shown among the moves and saved.


class NotesCard(CompactableCard):
    def __init__(self, controller: Controller) -> None:
        super().__init__("Notes")
        self._controller = controller
        self._turn: Turn | None = None
        menu = QMenu(self)
        titles = {str(mark): f"Mark as {words}\t{GLYPHS[mark]}" for mark, words in MARKS.items()}
        self.marks = Choices(menu, titles | {"0": "No mark"}, has_tick=False)
        self.marks.chosen.connect(self._mark)
        menu.addSeparator()
        self.promote = action(self, "Make this the main line", self._promote)
        self.cut = action(self, "Delete this move and the rest", self._cut)
        self.erase = action(self, "Erase the arrows and marks", self._erase)
        menu.addActions([self.erase, self.promote, self.cut])
        self.move_button = MenuButton(menu, "This move", quiet=True)
        self.move_button.setText("This move")
        self.header.addWidget(self.move_button)
        self.header.addWidget(button(action(self, "Tags…", self.edit_tags), quiet=True))
        self.about = Line("note")
        self.notation = Notation()
        self.comment = CommentBox()
        self.comment.setAccessibleName("Comment")
        self.comment.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.comment.setTabChangesFocus(True)
        self.body.addWidget(self.about)
        self.tree = VariationTree()
        self._lines = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._lines.setSpacing(5)
        self._lines.addWidget(self.tree, 2)
        self._lines.addWidget(self.notation, 3)
        self.body.addLayout(self._lines, 4)
        self.body.addWidget(self.comment, 1)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE)
        self._pause.timeout.connect(controller.announce)
        controller.leaving.connect(self.finish_typing)
        self.comment.textChanged.connect(self._take_comment)
        self.notation.chosen.connect(controller.navigation.enter)
        self.tree.chosen.connect(self._go_along)

    def pack(self) -> None:
        way = QBoxLayout.Direction
        self._lines.setDirection(way.RightToLeft if self.is_compact else way.TopToBottom)
        self.tree.fit_height(fills=self.is_compact)
        self.about.setVisible(not self.is_compact)

    def show_game(self, session: Session) -> None:
        turn = session.line.turn
        ply = session.ply
        self.notation.show_game(session)
        self.tree.show_game(session)
        self.tree.setVisible(self.tree.lanes > 1)
        facts = [common_tag(session.tags, name) for name in ("Event", "Date", "Result")]
        where = ["In a variation"] if any(session.line.route()[:ply]) else []
        invitation = "Play a move from any position to add a variation."
        self.about.setText(" · ".join(filter(None, where + facts)) or invitation)
        self.move_button.setEnabled(bool(ply or turn.markup))
        self.marks.setEnabled(bool(ply))
        self.cut.setEnabled(bool(ply))
        self.erase.setEnabled(bool(turn.markup))
        self.promote.setEnabled(any(session.line.route()))
        self.comment.setMinimumHeight(round(36 * theme.zoom()))
        self.comment.setMaximumHeight(round(80 * theme.zoom()))
        subject = "this position" if ply else "the game"
        if ply and turn.move:
            subject = f"{session.line.move_label(ply - 1)} {turn.move}"
        self.comment.setPlaceholderText(f"Write a comment on {subject}")
        if turn is not self._turn or turn.comment != self.comment.toPlainText().strip():
            self._turn = turn
            with QSignalBlocker(self.comment):
                self.comment.setPlainText(turn.comment)

    @Slot(object)
    def _go_along(self, path: list[Turn]) -> None:
        for ply, turn in enumerate(path[:-1]):
            self._controller.session.follow(ply, turn)
        if path:
            self._controller.navigation.enter(len(path) - 1, path[-1], len(path))
        else:
            self._controller.navigation.browse(0)

    @Slot()
    def _promote(self) -> None:
        self._controller.session.editor.promote()
        self._controller.announce()

    @Slot()
    def _cut(self) -> None:
        if self._controller.session.ply:
            self._controller.session.editor.cut()
            self._controller.proceed()

    @Slot()
    def _erase(self) -> None:
        self._controller.session.editor.draw(())
        self._controller.announce()

    @Slot()
    def finish_typing(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._controller.announce()

    @Slot()
    def _take_comment(self) -> None:
        if self._turn:
            text = self.comment.toPlainText().strip()
            self._controller.session.editor.write_comment(self._turn, text)
            self._pause.start()

    @Slot(str)
    def _mark(self, mark: str) -> None:
        if turn := self._turn:
            others = [each for each in turn.marks if each not in GLYPHS]
            marks = [int(mark), *others] if int(mark) else others
            self._controller.session.editor.set_marks(turn, marks)
            self._controller.announce()

    @Slot()
    def edit_tags(self) -> None:
        session = self._controller.session
        dialog = TagsDialog(full_tags(session), session.start, self)
        if dialog.exec():
            session.editor.set_tags(dialog.tags)
            self._controller.announce()
        dialog.deleteLater()
