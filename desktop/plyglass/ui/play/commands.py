"""What the commands for a board game do, and when each can be used."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QInputDialog

from plyglass.explain.wording import counted
from plyglass.games.own.picked import is_own
from plyglass.games.registry import find_game
from plyglass.play.seat import Seat
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.play.sides import human_side, with_human_on
from plyglass.records.sessions import Origin
from plyglass.ui.commands import REDO_PURPOSE, UNDO_PURPOSE, Commands, describe
from plyglass.ui.common import glossary
from plyglass.ui.own_games import OwnGames
from plyglass.ui.play.screen import GameScreen


class BoardCommands(QObject):
    started = Signal()  # A game has been chosen, or has begun again.
    set_up = Signal()  # The user has set up a position.

    def __init__(self, commands: Commands, screen: GameScreen, own_games: OwnGames) -> None:
        super().__init__(screen)
        self._commands = commands
        self._screen = screen
        self._own_games = own_games
        self._controller = screen.controller
        self._settings = screen.settings
        # By game. The settings cannot serve, since they hold no engine or Python file.
        self._last_seats: dict[object, Sequence[Seat]] = {}
        controller = self._controller
        for action, slot in (
            (commands.new_game, lambda: self._start_again(None)),
            (commands.options, self._ask_options),
            (commands.seed, self._ask_seed),
            (commands.set_up, self._ask_position),
            (commands.undo, controller.navigation.undo),
            (commands.redo, controller.navigation.redo),
            (commands.pass_turn, controller.pass_turn),
            (commands.play_on, controller.navigation.take_back),
            (commands.hint, controller.playback.hint),
            (commands.move_now, controller.playback.move_now),
            (commands.pause, controller.playback.toggle_pause),
            (commands.step, controller.playback.step),
            (commands.to_start, lambda: controller.navigation.browse(0)),
            (commands.back, lambda: controller.navigation.browse(controller.session.ply - 1)),
            (commands.forward, lambda: controller.navigation.browse(controller.session.ply + 1)),
            (commands.to_end, lambda: controller.navigation.browse(len(controller.session.turns))),
            (commands.flip, screen.flip),
            (commands.ownership, self._take_switches),
            (commands.arrows, self._take_switches),
            (commands.count_pairs, self._take_switches),
            (commands.shows_max, self._take_switches),
            (commands.numbers, self._take_switches),
            (screen.buttons.reload, lambda: own_games.reload(controller.session)),
        ):
            action.triggered.connect(slot)
        own_games.reloaded.connect(self._take_reloaded)

    def usable(self) -> dict[QAction, bool]:
        """The commands that need the board to be on show, and whether each can be used now."""
        commands = self._commands
        controller = self._controller
        session = controller.session
        is_concealed = self._screen.perspective.conceals
        is_held = session.computer_to_move and session.paused
        return {
            commands.flip: True,
            commands.pass_turn: session.human_to_move and session.game.has_passes,
            commands.play_on: bool(session.count),
            commands.solving: not is_concealed,
            commands.ownership: not is_concealed,
            commands.undo: controller.navigation.can_undo,
            commands.redo: controller.navigation.can_redo,
            commands.hint: session.human_to_move and not session.is_studied,
            commands.review: bool(session.turns),
            commands.practise: any(turn.summary for turn in session.root.main_line()),
            commands.copy_game: True,
            commands.save: True,
            commands.paste: True,
            commands.move_now: controller.is_thinking or (is_held and session.line.at_end),
            commands.pause: controller.playback.can_pause,
            commands.step: session.computer_to_move,
            commands.to_start: session.ply > 0,
            commands.back: session.ply > 0,
            commands.forward: not session.line.at_end,
            commands.to_end: not session.line.at_end,
            **self._screen.game_actions.usable(),
        }

    def show_state(self, is_chosen: bool) -> None:
        """The menu entries make way while poker is chosen, which brings its own."""
        commands = self._commands
        session = self._controller.session
        game = session.game
        self._remember_game()
        for action in commands.for_boards:
            action.setVisible(is_chosen)
        commands.numbers.setVisible(
            is_chosen and game.display.picture(session.start).board.numbered
        )
        commands.ownership.setVisible(is_chosen and game.algorithm == "montecarlo")
        for action in (commands.pass_turn, commands.play_on):
            action.setVisible(is_chosen and game.has_passes)
        for action in (commands.set_up, commands.arrows):  # They need named cells.
            action.setEnabled(not is_own(game))
        is_paused = self._controller.playback.is_paused
        if self._controller.thinker.starting_engine:
            commands.pause.setText("Cancel")
        else:
            commands.pause.setText("Resume" if is_paused else "&Pause")
        self._name_edits()
        commands.seed.setIconText(f"Seed {session.seed}")
        commands.arrows.setChecked(self._settings.arrows_for_humans)
        commands.ownership.setChecked(self._settings.ownership)
        commands.numbers.setChecked(self._settings.square_numbers)
        commands.shows_max.setChecked(self._settings.shows_max)
        commands.count_pairs.setChecked(self._settings.count_pairs)
        if is_chosen:
            commands.toolbar.serve(commands.new_game, commands.pause, commands.step, is_paused)
        self._screen.game_actions.show_state(is_chosen)

    def change_game(self, name: str) -> None:
        """Each game has its own difficulty, but the same seats stay human."""
        game = find_game(name)
        session = self._controller.session
        if game is not session.game:
            self._last_seats[session.game] = session.seats
            its_own = self._last_seats.get(game) or self._settings.seats_of(game)
            seated_now = self._screen.game_actions.sides.for_new_game(session.seats)
            if (side := human_side(seated_now)) is not None:
                its_own = with_human_on(side, its_own)
            pairs = zip(its_own, seated_now, strict=True)
            seats = [replace(seat, computer=seated.computer) for seat, seated in pairs]
            self._screen.flipped = False
            self._controller.new_game(self._settings.start_of(game), seats)
        self.started.emit()

    def _name_edits(self) -> None:
        """In Study, the tips of Undo and Redo say which edit they would act on."""
        navigation = self._controller.navigation
        undone = navigation.edit_to_undo
        describe(self._commands.undo, f"Undo {undone.name}" if undone else UNDO_PURPOSE)
        redone = navigation.edit_to_redo
        describe(self._commands.redo, f"Redo {redone.name}" if redone else REDO_PURPOSE)

    def _remember_game(self) -> None:
        session = self._controller.session
        if is_own(session.game):  # It stays out of the settings: a launch must run no file.
            self._own_games.list_game(session.game)
        else:
            self._settings.game = session.game.name
        self._settings.keep_seats(session.game, session.seats)

    def _start_again(self, seed: int | None) -> None:
        session = self._controller.session
        seats = session.seats
        if seed is None:  # A seed is given to repeat a game, which needs the same sides.
            seats = self._screen.game_actions.sides.for_new_game(seats)
        self._controller.new_game(self._settings.start_of(session.game), seats, seed)
        self.started.emit()

    @Slot()
    def _ask_options(self) -> None:
        from plyglass.ui.common.dialogs import OptionsDialog  # On first use, for a faster start.

        game = self._controller.session.game
        chosen = self._settings.options.get(game.name, {})
        dialog = OptionsDialog(game, chosen, self._screen.window())
        if dialog.exec():
            self._settings.options[game.name] = dialog.values
            self._start_again(None)
        dialog.deleteLater()

    @Slot()
    def _ask_seed(self) -> None:
        question = f"{glossary.SEED}.\nStart a new game with seed:".replace(". ", ".\n")
        current = self._controller.session.seed
        seed, accepted = QInputDialog.getInt(
            self._screen.window(), "Seed", question, current, 0, SEED_LIMIT - 1
        )
        if accepted:
            self._start_again(seed)

    @Slot()
    def _ask_position(self) -> None:
        from plyglass.ui.study.set_up import SetUpDialog

        screen = self._screen
        session = self._controller.session
        opening = self._settings.start_of(session.game)
        dialog = SetUpDialog(session.position, opening, screen.is_turned, screen.window())
        if dialog.exec():
            fresh = Session.at(dialog.position, session.seats)
            fresh.study(session.is_studied)
            self._controller.take_up(fresh, Origin(is_set_up=True))
            self.set_up.emit()
        dialog.deleteLater()

    @Slot(object)
    def _take_reloaded(self, session: Session) -> None:
        session.study(self._controller.session.is_studied)
        self._controller.take_up(self._controller.timekeeper.with_clock(session), Origin())
        self._screen.status.setText(f"Reloaded, with {counted(session.ply, 'move')} played again.")

    @Slot()
    def _take_switches(self) -> None:
        self._settings.arrows_for_humans = self._commands.arrows.isChecked()
        self._settings.square_numbers = self._commands.numbers.isChecked()
        self._settings.ownership = self._commands.ownership.isChecked()
        self._settings.shows_max = self._commands.shows_max.isChecked()
        self._settings.count_pairs = self._commands.count_pairs.isChecked()
        self._controller.announce()
