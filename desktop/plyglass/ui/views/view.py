"""What every view has in common, and the stack that shows one view at a time."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget, QWidget

from plyglass.lab.walkthroughs.walkthrough import Walkthrough
from plyglass.ui.views.shared import Shared

Widget = TypeVar("Widget", bound=QWidget)
Wanted = TypeVar("Wanted", bound="View[Any]")


class Tab(NamedTuple):
    """A view's entry in the View menu, which is also its button on the toolbar."""

    text: str
    keys: str = ""
    purpose: str = ""
    short: str = ""  # For the button, if the text is too long for it.


class View(QObject, Generic[Widget]):
    """Every view is made as the window opens, so all that is slow belongs in `build`."""

    tab: Tab | None = None

    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        self.views = views
        self.shared = views.shared
        self._widget: Widget | None = None
        self.tab_action: QAction | None = None
        if self.tab:
            self.tab_action = self.shared.commands.add_tab(*self.tab)
            self.tab_action.triggered.connect(self.open)

    # A view writes `build`, and whichever of the methods after it that it needs.

    def build(self) -> Widget:
        """Makes the widget. It is called once, on first use."""
        raise NotImplementedError

    def title(self) -> str:
        """The start of the window's title."""
        return self.views.chosen.title()

    def uses_board(self) -> bool:
        """Whether it works on the board game in hand. If so, it stays when another is chosen."""
        return False

    def actions(self) -> dict[QAction, bool]:
        """The commands that work only in this view, and whether each can be used just now."""
        return {}

    def walkthrough(self) -> Walkthrough | None:
        """What the presenter shows. With None, the view stays as it is, in larger text.

        It is asked again at every click, so give the same object, which holds the current step.
        """
        return None

    def open(self) -> None:
        """The user has asked for this view."""
        self.show()

    def enter(self) -> None:
        """It has been put on show."""

    def refresh(self) -> None:
        """It is on show, and the game or the settings may have changed."""

    def leave(self) -> None:
        """Another view has taken its place."""

    def redraw(self) -> None:
        """The colours or the size of text have changed. Only a built view is told."""

    def close(self) -> None:
        """The window is closing, and has ended every `Request`. Only a built view is told."""

    # The rest is the same for every view.

    @property
    def widget(self) -> Widget:
        return self.ensure_built()

    def ensure_built(self) -> Widget:
        if self._widget is None:
            self._widget = self.build()
            if self.views.indexOf(self._widget) < 0:  # Two views may share a widget.
                self.views.addWidget(self._widget)
        return self._widget

    @property
    def is_built(self) -> bool:
        return self._widget is not None

    @property
    def is_on_show(self) -> bool:
        return self.views.current is self

    def show(self) -> None:
        self.views.turn_to(self)


class GameView(View[Widget]):
    """A view in which games are played. The menus serve the one whose game is chosen."""

    kept_suffix: str  # Of the files in which it keeps its games.

    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        self.tab_action = self.shared.commands.play_tab

    @property
    def is_chosen(self) -> bool:
        return self.views.chosen is self

    def offers(self, game_name: str) -> bool:
        raise NotImplementedError

    def start(self, game_name: str) -> None:
        """The user has chosen one of the games that it offers."""
        raise NotImplementedError

    def game_name(self) -> str:
        raise NotImplementedError

    def rules_page(self) -> str:
        """The page of the manual that has its game's rules."""
        raise NotImplementedError

    def restore(self) -> None:
        """The window has opened. It starts its game, if that was chosen when the window closed."""

    def start_background_work(self) -> None:
        """The window is on screen, so slow preparations may begin."""

    def set_aside(self) -> None:
        """Another view's game is chosen, so its own must wait."""

    def show_commands(self) -> None:
        """Shows its menu entries if it is chosen, and hides them if it is not."""
        raise NotImplementedError

    def keep_games(self, folder: Path, resume: bool) -> None:
        raise NotImplementedError

    def reopen(self, kept: Path) -> None:
        raise NotImplementedError

    def put_down(self, kept: Collection[Path]) -> None:
        """These games are to be deleted. If it has one in hand, it starts another, unseen."""
        raise NotImplementedError


class ViewStack(QStackedWidget):
    changed = Signal()  # Another view is on show, or a view's title or actions have changed.

    def __init__(self, shared: Shared, kinds: Iterable[type[View[Any]]]) -> None:
        super().__init__()
        self.shared = shared
        self.kept_folder: Path | None = None  # Known once the window keeps its games.
        self.all = [kind(self) for kind in kinds]
        self.game_views = [view for view in self.all if isinstance(view, GameView)]
        self.chosen: GameView[Any] = self.game_views[0]
        self.current: View[Any] = self.chosen
        self.setCurrentWidget(self.current.widget)
        shared.commands.play_tab.triggered.connect(lambda: self.chosen.open())

    def of(self, kind: type[Wanted]) -> Wanted:
        """This is how one view finds another."""
        return next(view for view in self.all if isinstance(view, kind))

    def turn_to(self, view: View[Any]) -> None:
        self.setCurrentWidget(view.widget)
        previous = self.current
        self.current = view
        if previous is not view:
            previous.leave()
        view.enter()
        self.changed.emit()
        view.widget.setFocus()

    def choose(self, view: GameView[Any]) -> None:
        self.chosen = view
        for other in self.game_views:
            if other is not view:
                other.set_aside()

    @Slot(str)
    def start_game(self, name: str) -> None:
        next(view for view in self.game_views if view.offers(name)).start(name)

    @Slot(object)
    def reopen(self, kept: Path) -> None:
        for view in self.game_views:
            if kept.suffix == view.kept_suffix:
                view.reopen(kept)

    def refresh(self) -> None:
        for game_view in self.game_views:
            game_view.show_commands()
        # Views may use the same keys, since only the commands of the one on show are enabled.
        usable = {action: False for view in self.all for action in view.actions()}
        usable.update(self.current.actions())
        for action, is_usable in usable.items():
            action.setEnabled(is_usable)
        for tab in self.shared.commands.tabs:
            tab.setChecked(tab is self.current.tab_action)
        self.current.refresh()

    def built(self) -> list[View[Any]]:
        return [view for view in self.all if view.is_built]
