"""Tree: stepping through a search, and the lessons."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction

from plyglass.lab.trees.lectures import Lecture, shipped_lecture
from plyglass.lab.trees.lessons import Lesson, lessons
from plyglass.lab.walkthroughs.walkthrough import Walkthrough
from plyglass.ui.tree.commands import TreeCommands
from plyglass.ui.views.play import Play
from plyglass.ui.views.poker import PokerTable
from plyglass.ui.views.view import Tab, View, ViewStack

if TYPE_CHECKING:
    from plyglass.lab.trees.showing import Showing
    from plyglass.ui.tree.files import TreeFiles
    from plyglass.ui.tree.lecture_editor import LectureEditor
    from plyglass.ui.tree.pages import TreePages


class Tree(View["TreePages"]):
    tab = Tab("Search &tree", "F3", "The last search tree that you looked at", short="Tree")

    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        self.commands = TreeCommands(self.shared.commands)
        commands = self.commands
        for action, slot in (
            (self.shared.commands.show_search, self._show_last_search),
            (commands.own_tree, self._show_own_tree),
            (commands.edited_copy, self._show_edited_copy),
            (commands.monte_carlo, self._show_monte_carlo),
            (commands.open_tree, lambda: self.files.ask_open()),
            (commands.save_tree, lambda: self.files.ask_save(as_lesson=False)),
            (commands.save_lesson, lambda: self.files.ask_save(as_lesson=True)),
            (commands.my_lecture, lambda: self.lecture_editor.show()),
            (commands.next_in_lecture, lambda: self.widget.turn_lecture(1)),
            (commands.back_in_lecture, lambda: self.widget.turn_lecture(-1)),
        ):
            action.triggered.connect(slot)
        commands.lessons.chosen.connect(self._show_lesson)
        commands.lectures.chosen.connect(lambda title: self.files.open(shipped_lecture(title)))
        self.shared.files.lesson_dropped.connect(lambda path: self.files.open(path))

    def build(self) -> TreePages:
        from plyglass.ui.tree.pages import TreePages

        pages = TreePages(self.shared.settings)
        pages.search.from_the_board.triggered.connect(self._show_board_search)
        pages.search.copy_edited.connect(lambda: self.commands.edited_copy.setVisible(True))
        pages.lecture_turned.connect(self.views.changed)
        return pages

    @cached_property
    def files(self) -> TreeFiles:
        from plyglass.ui.tree.files import TreeFiles

        files = TreeFiles(self.widget, self.shared.commands.lessons_menu)
        files.opened.connect(self.show)
        return files

    @cached_property
    def lecture_editor(self) -> LectureEditor:
        from plyglass.lab.trees.showing import board_lesson
        from plyglass.ui.tree.lecture_editor import LectureEditor

        controller = self.shared.controller
        sources = {
            "The tree on show": lambda: [self.widget.search.as_lesson()],
            "The tree on show, as a quiz": lambda: [self.widget.search.as_quiz()],
            "The position on the board": lambda: [board_lesson(controller.session.position)],
            "The lecture on show": lambda: list(self.widget.lecture_on_show().lessons),
        }
        editor = LectureEditor(self.widget.window(), self.shared.disk, sources)
        editor.wanted.connect(self._show_lecture)
        return editor

    def title(self) -> str:
        lecture = self.widget.lecture
        return f"Lecture, {lecture.place}" if lecture else super().title()

    def actions(self) -> dict[QAction, bool]:
        lecture = self.widget.lecture if self.is_on_show else None
        return {
            self.commands.save_tree: True,
            self.commands.save_lesson: True,
            self.commands.next_in_lecture: bool(lecture and lecture.can_turn(1)),
            self.commands.back_in_lecture: bool(lecture and lecture.can_turn(-1)),
        }

    def walkthrough(self) -> Walkthrough:
        walkthrough = self.widget.page.walkthrough
        walkthrough.go_beyond = self.widget.turn_lecture
        return walkthrough

    def open(self) -> None:
        if self._is_poker_chosen and not self.is_on_show:
            self.widget.show_kuhn()
        if self.widget.has_shown:
            self.show()
        else:
            self._show_last_search()

    def enter(self) -> None:
        # Poker exports its hands with this key, whichever view is on show.
        self.commands.save_tree.setShortcut("" if self._is_poker_chosen else "Ctrl+S")

    def leave(self) -> None:
        self.commands.save_tree.setShortcut("")

    def redraw(self) -> None:
        self.widget.redraw()

    @Slot(object)
    def show_search(self, showing: Showing) -> None:
        self.widget.search.show_search(showing)
        self.show()

    @property
    def _is_board_turned(self) -> bool:
        return self.views.of(Play).widget.is_turned

    @property
    def _is_poker_chosen(self) -> bool:
        return self.views.of(PokerTable).is_chosen

    @Slot()
    def _show_last_search(self) -> None:
        """Behind the computer's last move if there is one, and else of the position on show."""
        from plyglass.lab.trees.last_move import last_move_search

        session = self.shared.controller.session
        if showing := last_move_search(session, self.widget.search.usual_method):
            self._show_game_search(showing, offers_board=not session.result)
        else:
            self._show_board_search()

    @Slot()
    def _show_board_search(self) -> None:
        from plyglass.lab.trees.last_move import position_search

        session = self.shared.controller.session
        self._show_game_search(position_search(session, self.widget.search.usual_method))

    def _show_game_search(self, showing: Showing, offers_board: bool = False) -> None:
        self.shared.controller.note_help("look")
        self.widget.search.show_search(showing, offers_board)
        self.widget.search.node_board.turned = self._is_board_turned
        self.show()

    @Slot()
    def _show_monte_carlo(self) -> None:
        position = self.shared.controller.session.position
        self.shared.controller.note_help("look")
        self.widget.show_monte_carlo(position, self._is_board_turned)
        self.show()

    @Slot()
    def _show_own_tree(self) -> None:
        self.widget.search.show_own_tree()
        self.show()

    @Slot()
    def _show_edited_copy(self) -> None:
        self.widget.search.show_edited_copy()
        self.show()

    @Slot(object, int)
    def _show_lecture(self, items: list[Lesson], index: int) -> None:
        self.widget.show_lecture(Lecture(items, index))
        self.show()

    @Slot(str)
    def _show_lesson(self, index: str) -> None:
        self.widget.show_lesson(lessons()[int(index)])
        self.show()
