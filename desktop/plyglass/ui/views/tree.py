"""Tree: stepping through a search, and the lessons."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction

from plyglass.lab.trees.lessons import lessons
from plyglass.lab.walkthroughs.walkthrough import Walkthrough
from plyglass.ui.tree.commands import TreeCommands
from plyglass.ui.views.play import Play
from plyglass.ui.views.poker import PokerTable
from plyglass.ui.views.view import Tab, View, ViewStack

if TYPE_CHECKING:
    from plyglass.lab.trees.showing import Showing
    from plyglass.ui.tree.files import TreeFiles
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
        ):
            action.triggered.connect(slot)
        commands.lessons.chosen.connect(self._show_lesson)
        self.shared.files.lesson_dropped.connect(lambda path: self.files.open(path))

    def build(self) -> TreePages:
        from plyglass.ui.tree.pages import TreePages

        pages = TreePages(self.shared.settings)
        pages.search.from_the_board.triggered.connect(self._show_board_search)
        pages.search.copy_edited.connect(lambda: self.commands.edited_copy.setVisible(True))
        return pages

    @cached_property
    def files(self) -> TreeFiles:
        from plyglass.ui.tree.files import TreeFiles

        files = TreeFiles(self.widget, self.shared.commands.lessons_menu)
        files.opened.connect(self.show)
        return files

    def actions(self) -> dict[QAction, bool]:
        return {self.commands.save_tree: True, self.commands.save_lesson: True}

    def walkthrough(self) -> Walkthrough:
        return self.widget.page.walkthrough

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

    @Slot(str)
    def _show_lesson(self, index: str) -> None:
        self.widget.show_lesson(lessons()[int(index)])
        self.show()
