"""Play: a board game against the computer, or between any two players."""

from collections.abc import Collection
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Slot
from PySide6.QtGui import QAction

from plyglass.games.own.picked import is_own
from plyglass.lab.walkthroughs.walkthrough import Walkthrough
from plyglass.play.poker_games import POKER_GAMES
from plyglass.play.session import Session
from plyglass.ui.endgames import EndgameBuilder
from plyglass.ui.own_games import OWN_PAGE
from plyglass.ui.play.commands import BoardCommands
from plyglass.ui.play.screen import GameScreen
from plyglass.ui.storage.autosave import Autosave
from plyglass.ui.views.view import GameView, ViewStack


class Play(GameView[GameScreen]):
    kept_suffix = Autosave.suffix

    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        shared = self.shared
        self._controller = shared.controller
        self._autosave: Autosave | None = None
        self._interrupted: Session | None = None  # Its computer was stopped for another game.
        self._endgames: EndgameBuilder | None = None
        # The window opens on this view, so there is nothing to gain by building it later.
        self._screen = GameScreen(shared.controller, shared.commands, shared.settings)
        shared.saver.keep_splitter(self._screen.splitter)
        self._commands = BoardCommands(shared.commands, self._screen, shared.own_games)
        self._commands.started.connect(self._show_new_game)
        self._commands.set_up.connect(self.show_game)
        self._screen.game_actions.changed.connect(views.changed)
        shared.files.opened.connect(self._show_opened)
        shared.files.said.connect(self._screen.status.setText)
        shared.commands.export_board.triggered.connect(self._export_board)

    def build(self) -> GameScreen:
        return self._screen

    def title(self) -> str:
        return self._controller.origin.name or self._controller.session.game.title

    def uses_board(self) -> bool:
        return True

    def actions(self) -> dict[QAction, bool]:
        return self._commands.usable()

    def walkthrough(self) -> Walkthrough:
        return self._live_game

    @cached_property
    def _live_game(self) -> Walkthrough:
        from plyglass.ui.play.walkthrough import LiveGame  # On first use, for a faster start.

        return LiveGame(self.widget)

    def open(self) -> None:
        self._controller.study(False)
        self.show_game()

    def enter(self) -> None:
        self.widget.refresh()

    def leave(self) -> None:
        self.widget.refresh()

    def redraw(self) -> None:
        self.widget.board.board.redraw()

    def close(self) -> None:
        self.widget.stop_work()
        self.shared.disk.finish()
        if self._autosave:
            self._autosave.close()
        if self._endgames:
            self._endgames.stop_work()

    def start_background_work(self) -> None:
        self._endgames = EndgameBuilder(self._controller, self.views.window())
        self._endgames.progressed.connect(self._screen.chores.setText)

    def offers(self, game_name: str) -> bool:
        return game_name not in POKER_GAMES

    def start(self, game_name: str) -> None:
        self._commands.change_game(game_name)

    def game_name(self) -> str:
        return self._controller.session.game.name

    def rules_page(self) -> str:
        return OWN_PAGE if is_own(self._controller.session.game) else self.game_name()

    def set_aside(self) -> None:
        self.widget.is_set_aside = True
        self.wait_until_shown()

    def wait_until_shown(self) -> None:
        """Holds the computer. It plays on when the user comes back to the board."""
        if self._controller.is_thinking and not self._controller.session.paused:
            self._interrupted = self._controller.session
        if self._controller.live:
            self._controller.playback.hold()
        self.widget.refresh()

    def show_commands(self) -> None:
        self._commands.show_state(self.is_chosen)
        self._controller.timekeeper.set_away(self.views.currentWidget() is not self.widget)

    def keep_games(self, folder: Path, resume: bool) -> None:
        shared = self.shared
        self._autosave = Autosave(self._controller, folder, shared.disk, self.views.window())
        self._autosave.reopened.connect(self.show_game)
        self._autosave.moved.connect(self._note_game_file)
        self._autosave.needs_file.connect(self._ask_for_file)
        if resume:
            self._autosave.resume(shared.settings.game_file)

    def reopen(self, kept: Path) -> None:
        if self._autosave:
            self._autosave.reopen(kept)

    def put_down(self, kept: Collection[Path]) -> None:
        if self._autosave and any(map(self._autosave.holds, kept)):
            session = self._controller.session
            self._controller.new_game(self.shared.settings.start_of(session.game), session.seats)
            self.wait_until_shown()

    @Slot()
    def show_game(self) -> None:
        """Puts the game in hand on show. If it is being studied, Study then takes over."""
        self._choose()
        self.show()
        interrupted = self._interrupted
        self._interrupted = None
        if interrupted is self._controller.session and self._controller.session.paused:
            self._controller.playback.toggle_pause()

    def _choose(self) -> None:
        self.widget.is_set_aside = False
        self.views.choose(self)

    @Slot()
    def _show_new_game(self) -> None:
        current = self.views.current
        if current.uses_board() and current.widget is not self.widget:
            self._choose()
            current.show()
        else:
            self.show_game()

    @Slot()
    def _show_opened(self) -> None:
        self.widget.flipped = False
        self.show_game()

    @Slot()
    def _export_board(self) -> None:
        self.shared.files.game_files.ask_export(self._screen.is_turned)

    @Slot(str)
    def _note_game_file(self, name: str) -> None:
        """Saves at once, since after a crash this is how the game is found again."""
        if name != self.shared.settings.game_file:
            self.shared.settings.game_file = name
            self.shared.saver.save_now()

    @Slot(object, object)
    def _ask_for_file(self, kept: Path, file: Path) -> None:
        if self._autosave:
            self.shared.own_games.ask_for(file, partial(self._autosave.reopen_with, kept))
