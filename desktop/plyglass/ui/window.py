"""The main window: it joins the commands to the game and to the views."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QInputDialog, QMainWindow, QVBoxLayout, QWidget

from plyglass.explain.wording import counted
from plyglass.games.own.picked import is_own
from plyglass.games.registry import find_game
from plyglass.play.poker_games import POKER_GAMES
from plyglass.play.seat import Seat
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.players import children
from plyglass.records.sessions import Origin
from plyglass.ui.commands import Commands
from plyglass.ui.common import glossary, theme
from plyglass.ui.common.request import close_requests
from plyglass.ui.controller import Controller
from plyglass.ui.endgames import EndgameBuilder
from plyglass.ui.file_menu import FileCommands
from plyglass.ui.hall.presenter import FULL_SCREEN, Presenter
from plyglass.ui.help.menu import Help, icon
from plyglass.ui.own_games import OWN_PAGE, OWN_TILE, OwnGames
from plyglass.ui.play.view import PlayView
from plyglass.ui.storage.autosave import Autosave
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.keeper import MATCH_SUFFIX
from plyglass.ui.storage.recent import RecentGames
from plyglass.ui.storage.settings import PACES, Settings
from plyglass.ui.storage.settings_saver import SettingsSaver
from plyglass.ui.views import Views


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, settings_path: Path, seats: Sequence[Seat] = ()) -> None:
        theme.prepare()
        super().__init__()
        self.settings = settings
        self.help = Help(self)
        self.setWindowIcon(icon())
        game = find_game(settings.game)
        session = Session.at(settings.start_of(game), seats or settings.seats_of(game))
        self.controller = Controller(session, self)
        self.controller.set_pace(PACES[settings.pace])
        self.commands = Commands(self)
        self.view = PlayView(self.controller, self.commands, settings)
        self.disk = Disk(self)
        # Kept here too, since settings hold no engine or Python file.
        self._last_seats: dict[object, Sequence[Seat]] = {}
        self.files = FileCommands(self.commands, self.view, self.disk, self)
        self.own_games = OwnGames(self.commands, self)
        self.setAcceptDrops(True)
        self.views = Views(self.view, self.commands, self.disk)
        self._endgames: EndgameBuilder | None = None
        self._saver = SettingsSaver(self, self.view.splitter, settings, settings_path, self.disk)
        self.autosave: Autosave | None = None
        self.recent: RecentGames | None = None
        self._folder: Path | None = None  # Where games are kept, if they are.
        self._lay_out()
        # Styled last, or each widget would be styled again as it joins a layout.
        theme.apply(settings.theme, settings.projector)
        self._connect()
        self.controller.proceed()
        self.view.board.setFocus()
        if settings.poker:
            self.views.show_poker(settings.poker)
        self.presenter = Presenter(self, self.commands.present, self.views, self.view)
        self.presenter.switched.connect(self._apply_theme)

    def keep_games(self, folder: Path, resume: bool) -> None:
        self._folder = folder
        self.recent = RecentGames(folder, self.commands.recent_games, self.disk)
        self.recent.chosen.connect(self._reopen)
        self.autosave = Autosave(self.controller, folder, self.disk, self)
        self.autosave.reopened.connect(self.views.show_game)
        self.autosave.moved.connect(self._note_game_file)
        self.autosave.needs_file.connect(self._ask_for_file)
        if resume:
            self.autosave.resume(self.settings.game_file)
        self._keep_matches()
        self.disk.finish()
        if self.settings.poker:  # Once more, to hold the board game that has just come back.
            self.views.show_poker(self.settings.poker)

    @Slot()
    def _keep_matches(self) -> None:
        if self._folder and (room := self.views.room):
            room.moved.connect(self._saver.save_now)
            room.keep_matches(self._folder)

    @Slot(object)
    def _reopen(self, path: Path) -> None:
        keeper = self.views.poker.autosave if path.suffix == MATCH_SUFFIX else self.autosave
        if keeper:
            keeper.reopen(path)

    @Slot(object, object)
    def _ask_for_file(self, kept: Path, file: Path) -> None:
        if self.autosave:
            self.own_games.ask_for(file, partial(self.autosave.reopen_with, kept))

    def build_endgames(self) -> None:
        self._endgames = EndgameBuilder(self.controller, self)
        self._endgames.progressed.connect(self.view.chores.setText)

    @Slot(str)
    def _note_game_file(self, name: str) -> None:
        """At once, and not soon: after a kill this is how the game is found again."""
        if name != self.settings.game_file:
            self.settings.game_file = name
            self._saver.save_now()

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
        commands, controller = self.commands, self.controller
        for action, slot in (
            (commands.new_game, self._new_game),
            (commands.options, self._ask_options),
            (commands.seed, self._ask_seed),
            (commands.quit, self.close),
            (commands.undo, controller.undo),
            (commands.redo, controller.redo),
            (commands.pass_turn, controller.pass_turn),
            (commands.play_on, controller.undo),
            (commands.ownership, self._take_view_choices),
            (commands.hint, controller.hint),
            (commands.move_now, controller.move_now),
            (commands.pause, controller.toggle_pause),
            (commands.step, controller.step),
            (commands.to_start, self._browse),
            (commands.back, self._browse),
            (commands.forward, self._browse),
            (commands.to_end, self._browse),
            (commands.flip, self.view.flip),
            (commands.arrows, self._take_view_choices),
            (commands.count_pairs, self._take_view_choices),
            (commands.numbers, self._take_view_choices),
            (commands.set_up, self._ask_position),
            (commands.projector, self._choose_text_size),
            (commands.rules, self._show_rules),
            (commands.guide, self.help.show_guide),
            (commands.manual, self.help.show_contents),
            (commands.about, self.help.show_about),
            (self.own_games.guide, lambda: self.help.open_page(OWN_PAGE)),
            (self.view.buttons.reload, lambda: self.own_games.reload(controller.session)),
        ):
            action.triggered.connect(slot)
        commands.games.chosen.connect(self._choose_game)
        self.views.picked.connect(self._choose_game)
        self.own_games.picked.connect(self._choose_game)
        self.own_games.reloaded.connect(self._take_reloaded)
        commands.paces.chosen.connect(self._choose_pace)
        commands.themes.chosen.connect(self._choose_theme)
        controller.changed.connect(self._show_state)
        self.files.opened.connect(self._show_opened)
        self.views.turned.connect(self._show_state)
        self.views.poker_built.connect(self._keep_matches)
        self.views.game_chosen.connect(lambda text: self.files.game_files.show_text(text))
        self.views.manual_wanted.connect(self.help.open_page)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    @Slot()
    def _show_state(self) -> None:
        session = self.controller.session
        poker = POKER_GAMES.get(self.settings.poker)
        title = poker or self.controller.origin.name or session.game.title
        page, uses_game = self.views.name, self.views.uses_chosen_game
        self.setWindowTitle("Plyglass" if page == "gallery" else f"{title} – Plyglass")
        if is_own(session.game):
            self.own_games.list_game(session.game)
        else:  # The next launch must run no file.
            self.settings.game = session.game.name
        for action in (self.commands.set_up, self.commands.arrows):  # They need named cells.
            action.setEnabled(not is_own(session.game))
        self.commands.show_state(self.controller, self.settings, page, uses_game)
        self.views.show_poker_state()
        self.settings.keep_seats(session.game, session.seats)
        self._saver.save_soon()
        self.view.game_actions.show_page("poker" if poker else page)

    @Slot()
    def _show_opened(self) -> None:
        self.view.flipped = False
        self.views.show_game()

    @Slot()
    def _ask_position(self) -> None:
        from plyglass.ui.study.set_up import SetUpDialog

        session = self.controller.session
        opening = self.settings.start_of(session.game)
        dialog = SetUpDialog(session.position, opening, self.view.is_turned, self)
        if dialog.exec():
            fresh = Session.at(dialog.position, session.seats)
            fresh.study(session.is_studied)
            self.controller.take_up(fresh, Origin(is_set_up=True))
            self.views.show_game()
        dialog.deleteLater()

    @Slot()
    def _choose_text_size(self) -> None:
        self.settings.projector = self.commands.projector.isChecked()
        self._apply_theme()

    def _start_again(self, seed: int | None) -> None:
        session = self.controller.session
        self.controller.new_game(self.settings.start_of(session.game), session.seats, seed)
        self.views.show_new_game()

    @Slot()
    def _new_game(self) -> None:
        self._start_again(None)

    @Slot(str)
    def _choose_game(self, name: str) -> None:
        """Each game has its own difficulty, but the same seats stay human."""
        if name in POKER_GAMES:
            self.views.show_poker(name)
            return
        if name == OWN_TILE:
            tile = self.views.gallery.tiles[name]
            self.own_games.menu.popup(tile.mapToGlobal(tile.rect().center()))
            return
        game, session = find_game(name), self.controller.session
        if game is not session.game:
            self._last_seats[session.game] = session.seats
            own = self._last_seats.get(game) or self.settings.seats_of(game)
            pairs = zip(own, session.seats, strict=True)
            seats = [replace(seat, computer=seated.computer) for seat, seated in pairs]
            self.view.flipped = False
            self.controller.new_game(self.settings.start_of(game), seats)
        self.views.show_new_game()

    @Slot(object)
    def _take_reloaded(self, session: Session) -> None:
        session.study(self.controller.session.is_studied)
        self.controller.take_up(self.controller.with_clock(session), Origin())
        self.view.status.setText(f"Reloaded, with {counted(session.ply, 'move')} played again.")

    @Slot()
    def _ask_options(self) -> None:
        from plyglass.ui.common.dialogs import (
            OptionsDialog,  # Not needed to get the window on screen.
        )

        game = self.controller.session.game
        dialog = OptionsDialog(game, self.settings.options.get(game.name, {}), self)
        if dialog.exec():
            self.settings.options[game.name] = dialog.values
            self._start_again(None)
        dialog.deleteLater()

    @Slot()
    def _ask_seed(self) -> None:
        question = f"{glossary.SEED}.\nStart a new game with seed:".replace(". ", ".\n")
        seed, accepted = QInputDialog.getInt(
            self, "Seed", question, self.controller.session.seed, 0, SEED_LIMIT - 1
        )
        if accepted:
            self._start_again(seed)

    @Slot()
    def _browse(self) -> None:
        commands, session = self.commands, self.controller.session
        plies: dict[object, int] = {
            commands.to_start: 0,
            commands.back: session.ply - 1,
            commands.forward: session.ply + 1,
            commands.to_end: len(session.turns),
        }
        self.controller.browse(plies[self.sender()])

    @Slot(str)
    def _choose_pace(self, pace: str) -> None:
        self.settings.pace = pace
        self.controller.set_pace(PACES[pace])
        self._show_state()

    @Slot()
    def _take_view_choices(self) -> None:
        self.settings.arrows_for_humans = self.commands.arrows.isChecked()
        self.settings.square_numbers = self.commands.numbers.isChecked()
        self.settings.ownership = self.commands.ownership.isChecked()
        self.settings.count_pairs = self.commands.count_pairs.isChecked()
        self.controller.announce()

    @Slot(str)
    def _choose_theme(self, name: str) -> None:
        self.settings.theme = name
        self._apply_theme()

    @Slot()
    def _apply_theme(self) -> None:
        theme.apply(self.settings.theme, self.settings.projector)
        self.views.redraw()
        self.controller.announce()

    @Slot()
    def _show_rules(self) -> None:
        game = self.controller.session.game
        page = OWN_PAGE if is_own(game) else game.name
        self.help.open_page("poker" if self.settings.poker else page)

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
        self.views.stop_work()
        self.controller.close()
        self.files.stop_work()
        self.own_games.jobs.shut_down()
        if self._endgames:
            self._endgames.stop_work()
        children.close_all()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stop_work()
        self.disk.finish()
        if self.autosave:
            self.autosave.close()
        if self.views.room and self.views.room.autosave:
            self.views.room.autosave.close()
        self._saver.save_now()
        self.disk.finish()
        event.accept()
