"""The commands that frame a game: its sides, clock and sounds, its end, and playing again."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from plyglass.errors import InputError
from plyglass.play.clock import PRESETS, TimeControl
from plyglass.ui.commands import Commands
from plyglass.ui.common.widgets import Choices
from plyglass.ui.controller import Controller
from plyglass.ui.play.offers import Offers
from plyglass.ui.play.side_menu import SideMenu
from plyglass.ui.play.sounds import GameSounds
from plyglass.ui.storage.settings import Settings

CUSTOM = "custom"
FIRST_CUSTOM = TimeControl(600, 5)


class GameActions(QObject):
    changed = Signal()  # Which of them can be used.

    def __init__(
        self, controller: Controller, settings: Settings, commands: Commands, view: QWidget
    ) -> None:
        super().__init__(view)
        self.controller = controller
        self._settings = settings
        self._view = view
        self.offers = Offers(controller, settings, self)
        make = commands.make
        self.resign = make("Resi&gn…", purpose="Give up this game", short="Resign")
        self.offer_draw = make("Offer a &draw", short="Offer draw")
        self.rematch = make("Re&match", purpose="Play again from the same start")
        self.swap_sides = make("S&wap sides", purpose="Play again, each on the other side")
        purpose = "Let the computer give up a hopeless game, instead of playing to the end"
        self.computer_resigns = make("&The computer may resign", purpose=purpose)
        self.computer_resigns.setCheckable(True)
        self.sounds = GameSounds(controller, settings, view)
        self.sound_switch = make("So&unds", "Ctrl+Shift+M", "Turn the board’s sounds on or off")
        self.sound_switch.setCheckable(True)
        self.sides = SideMenu(controller, settings, view)
        self.clock_menu = QMenu("C&lock", view)
        self.clocks = self._fill_clock_menu()
        commands.move_menu.insertActions(commands.hint, [self.offer_draw, self.resign])
        commands.game_menu.insertActions(commands.seed, [self.rematch, self.swap_sides])
        commands.game_menu.insertMenu(commands.seed, self.clock_menu)
        commands.game_menu.insertMenu(commands.chooser.menuAction(), self.sides)
        commands.chooser.insertMenu(commands.options, self.sides)
        commands.game_menu.insertAction(commands.fair_game, self.computer_resigns)
        commands.view_menu.insertAction(commands.projector, self.sound_switch)

        self.resign.triggered.connect(self.offers.ask_to_resign)
        self.offer_draw.triggered.connect(self.offers.offer_draw)
        self.rematch.triggered.connect(lambda: self._play_again(is_swapped=False))
        self.swap_sides.triggered.connect(lambda: self._play_again(is_swapped=True))
        self.computer_resigns.triggered.connect(self._let_computer_resign)
        self.sound_switch.triggered.connect(self.sounds.switch)
        self.clocks.chosen.connect(self._choose_clock)
        self.offers.changed.connect(self.changed)
        with suppress(InputError):  # No clock, if none was kept or it makes no sense.
            controller.timekeeper.time_control = TimeControl.read(settings.clock)
        controller.timekeeper.with_clock(controller.session)
        controller.resigner.is_allowed = settings.computer_resigns

    def _fill_clock_menu(self) -> Choices:
        presets = {
            str(control): f"{control.title}\t{speed}"
            for speed, controls in PRESETS.items()
            for control in controls
        }
        clocks = Choices(self.clock_menu, {"": "No clock", **presets, CUSTOM: "Custom…"})
        for key in (next(iter(presets)), CUSTOM):
            self.clock_menu.insertSeparator(clocks.by_key[key])
        return clocks

    def usable(self) -> dict[QAction, bool]:
        session = self.controller.session
        can_replay = bool(session.result) and not session.is_record
        return {
            self.resign: bool(self.offers.humans),
            self.offer_draw: self.offers.can_offer,
            self.rematch: can_replay,
            self.swap_sides: can_replay and session.seats[0] != session.seats[1],
            self.clock_menu.menuAction(): True,
            self.sides.menuAction(): True,
            self.computer_resigns: True,
            self.sound_switch: True,
        }

    def show_state(self, is_visible: bool) -> None:
        for action in self.usable():
            action.setVisible(is_visible)
        session = self.controller.session
        key = str(session.clock.control) if session.clock else ""
        self.clocks.tick(key if key in self.clocks.by_key else CUSTOM)
        self.sides.show_state()
        self.computer_resigns.setChecked(self._settings.computer_resigns)
        self.sound_switch.setChecked(self._settings.sounds)

    @Slot(bool)
    def _let_computer_resign(self, is_allowed: bool) -> None:
        self._settings.computer_resigns = is_allowed
        self.controller.resigner.is_allowed = is_allowed
        self.controller.announce()

    def _play_again(self, is_swapped: bool) -> None:
        session = self.controller.session
        seats = list(reversed(session.seats)) if is_swapped else session.seats
        self.controller.new_game(session.start, seats)

    @Slot(str)
    def _choose_clock(self, key: str) -> None:
        control = self._ask_custom() if key == CUSTOM else TimeControl.read(key) if key else None
        controller = self.controller
        session = self.controller.session
        if control or key != CUSTOM:
            controller.timekeeper.time_control = control
            self._settings.clock = str(control or "")
            if not session.turns:
                controller.timekeeper.with_clock(session)
            elif control != (session.clock and session.clock.control):
                seats = self.sides.for_new_game(session.seats)
                controller.new_game(self._settings.start_of(session.game), seats)
        controller.announce()

    def _ask_custom(self) -> TimeControl | None:
        from plyglass.ui.play.clock_dialog import ClockDialog

        dialog = ClockDialog(self.controller.timekeeper.time_control or FIRST_CUSTOM, self._view)
        control = dialog.control if dialog.exec() else None
        dialog.deleteLater()
        return control
