"""The main window: a toolbar above a stack of views, and the parts that those views share."""

from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtCore import Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from plyglass.games.registry import find_game
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.players import children
from plyglass.ui.commands import Commands
from plyglass.ui.common import theme
from plyglass.ui.common.request import close_requests
from plyglass.ui.controller import Controller
from plyglass.ui.file_menu import FileCommands
from plyglass.ui.hall.presenter import FULL_SCREEN, Presenter
from plyglass.ui.help.menu import Help, icon
from plyglass.ui.own_games import OWN_PAGE, OwnGames
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.recent import RecentGames
from plyglass.ui.storage.settings import PACES, Settings
from plyglass.ui.storage.settings_saver import SettingsSaver
from plyglass.ui.views.registry import VIEWS
from plyglass.ui.views.shared import Shared
from plyglass.ui.views.view import ViewStack


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, settings_path: Path, seats: Sequence[Seat] = ()) -> None:
        theme.prepare()
        super().__init__()
        self.setWindowIcon(icon())
        self.setAcceptDrops(True)
        game = find_game(settings.game)
        session = Session.at(settings.start_of(game), seats or settings.seats_of(game))
        self.settings = settings
        self.help = Help(self)
        self.controller = Controller(session, self)
        self.controller.thinker.set_pace(PACES[settings.pace])
        self.commands = Commands(self)
        self.disk = Disk(self)
        self.files = FileCommands(self.commands, self.controller, settings, self.disk, self)
        self.own_games = OwnGames(self.commands, self)
        self.recent: RecentGames | None = None
        self._saver = SettingsSaver(self, settings, settings_path, self.disk)
        self.views = ViewStack(self._shared(), map(resolve_name, VIEWS))
        self._lay_out()
        # Styled last, or each widget would be styled again as it joins a layout.
        theme.apply(settings.theme, settings.projector)
        self._connect()
        self.controller.proceed()
        self.views.current.widget.setFocus()
        for view in self.views.game_views:
            view.restore()
        self.presenter = Presenter(
            self, self.commands.present, lambda: self.views.current.walkthrough()
        )
        self.presenter.uncovered.connect(lambda: self.views.current.widget.setFocus())
        self.presenter.switched.connect(self._apply_theme)
        self.views.changed.connect(self.presenter.refresh)

    def _shared(self) -> Shared:
        return Shared(
            controller=self.controller,
            commands=self.commands,
            files=self.files,
            own_games=self.own_games,
            help=self.help,
            settings=self.settings,
            saver=self._saver,
            disk=self.disk,
        )

    def keep_games(self, folder: Path, resume: bool) -> None:
        self.views.kept_folder = folder
        self.recent = RecentGames(folder, self.commands.recent_games, self.disk)
        self.recent.chosen.connect(self.views.reopen)
        for view in self.views.game_views:
            view.keep_games(folder, resume)
        self.disk.finish()
        self.views.choose(self.views.chosen)  # Any other game that has just come back must wait.

    def start_background_work(self) -> None:
        for view in self.views.game_views:
            view.start_background_work()

    def _lay_out(self) -> None:
        centre = QWidget()
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.commands.toolbar)
        column.addWidget(self.views, 1)
        self.setCentralWidget(centre)
        self._saver.restore_layout()
        # It may have closed while presenting, and only the presenter knows the way out.
        self.setWindowState(self.windowState() & ~FULL_SCREEN)

    def _connect(self) -> None:
        commands = self.commands
        for action, slot in (
            (commands.quit, self.close),
            (commands.projector, self._choose_text_size),
            (commands.rules, lambda: self.help.open_page(self.views.chosen.rules_page())),
            (commands.guide, self.help.show_guide),
            (commands.manual, self.help.show_contents),
            (commands.about, self.help.show_about),
            (self.own_games.guide, lambda: self.help.open_page(OWN_PAGE)),
        ):
            action.triggered.connect(slot)
        commands.games.chosen.connect(self.views.start_game)
        commands.paces.chosen.connect(self._choose_pace)
        commands.themes.chosen.connect(self._choose_theme)
        self.own_games.picked.connect(self.views.start_game)
        self.controller.changed.connect(self._show_state)
        self.views.changed.connect(self._show_state)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    @Slot()
    def _show_state(self) -> None:
        self.views.refresh()
        title = self.views.current.title()
        self.setWindowTitle(f"{title} – Plyglass" if title else "Plyglass")
        self._name_game()
        self.commands.projector.setChecked(self.settings.projector)
        self.commands.paces.tick(self.settings.pace)
        self.commands.themes.tick(self.settings.theme)
        self._saver.save_soon()

    def _name_game(self) -> None:
        """The toolbar and the menu of games name the game that the view on show works on."""
        commands = self.commands
        current = self.views.current
        session = self.controller.session
        game = session.game
        commands.options.setEnabled(current.uses_board() and bool(game.options))
        if current.uses_board():
            commands.toolbar.name_game(game.variant(session.start.state), game.title)
            commands.games.tick(game.name)
        else:
            name = current.title() if current is self.views.chosen else "Choose a game"
            commands.toolbar.name_game(name, name)
            commands.games.tick(self.views.chosen.game_name())

    @Slot(str)
    def _choose_pace(self, pace: str) -> None:
        self.settings.pace = pace
        self.controller.thinker.set_pace(PACES[pace])
        self._show_state()

    @Slot()
    def _choose_text_size(self) -> None:
        self.settings.projector = self.commands.projector.isChecked()
        self._apply_theme()

    @Slot(str)
    def _choose_theme(self, name: str) -> None:
        self.settings.theme = name
        self._apply_theme()

    @Slot()
    def _apply_theme(self) -> None:
        theme.apply(self.settings.theme, self.settings.projector)
        for view in self.views.built():
            view.redraw()
        self.controller.announce()

    def open_file(self, path: Path) -> None:
        """Show a recorded game. If the file cannot be used, the game in hand stays."""
        self.files.game_files.open_file(path)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.take(event.mimeData())

    def stop_work(self) -> None:
        close_requests(self)
        self.controller.close()
        for view in self.views.built():
            view.close()
        children.close_all()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop_work()
        self._saver.save_now()
        self.disk.finish()
        event.accept()
