"""Runs the poker match on the window's thread, and has the computer act in the background."""

import random
from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal, Slot

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.play.poker_match import Entrant, PokerMatch
from plyglass.poker.betting import Action
from plyglass.poker.hand import InformationSet
from plyglass.poker.levels import Level
from plyglass.ui.common.request import Request, Tell

REPLY_SECONDS = 0.9  # Against a human: long enough to see the cards land.
PACES_BETWEEN_HANDS = 2.5  # When two computers play, a result stays for this many moves' time.


def _decide(
    level: Level, seen: InformationSet, dice: random.Random, limits: Limits, tell: Tell
) -> Action:
    strategy = level.strategy()
    for _ in strategy.solving(seen, seen.seat):  # Step by step, so that it can be stopped.
        limits.enforce(0)
    return strategy.choose(seen, dice)


class PokerController(QObject):
    changed = Signal()  # Something on screen must be redrawn.
    progressed = Signal()  # The match has changed, and must be saved.
    measured = Signal()
    player_failed = Signal(str)

    def __init__(self, match: PokerMatch, parent: QObject) -> None:
        super().__init__(parent)
        self.match = match
        self.decision = Request(self)  # Any change to the match cancels it.
        self.pace = REPLY_SECONDS  # For an action when two computers play.
        self.paused = False
        self.is_on_show = False  # The computer waits while the table is out of sight.
        self.exploitabilities: dict[Level, float | InputError | None] = {}
        self._measured_levels: set[Level] = set()  # Also those that are still being measured.
        self._has_looked = False  # One of two humans has turned up their cards for this turn.
        self._is_explaining = False
        self._answer: Action | None = None
        self._stopwatch = QElapsedTimer()
        self._delay = QTimer(self, singleShot=True)
        self._delay.timeout.connect(self._go_on)

    @property
    def is_thinking(self) -> bool:
        return self.decision.is_pending or self._answer is not None

    @property
    def is_covered(self) -> bool:
        """Two humans share the screen, and the one to act has not yet asked for their cards."""
        return len(self.match.humans) == 2 and not self.match.is_over and not self._has_looked

    @property
    def human_may_act(self) -> bool:
        return self.match.mover in self.match.humans and not self.is_covered

    @property
    def goes_by_itself(self) -> bool:
        """Whether the next thing to happen is the computer's to do."""
        return self.match.computer_to_act or not self.match.humans

    @property
    def is_held(self) -> bool:
        return self.paused and self.goes_by_itself

    @property
    def _waits_for_panel(self) -> bool:
        return self._is_explaining and not self.match.humans and not self.paused

    def take_up(self, match: PokerMatch, paused: bool = False) -> None:
        self.match = match
        self.paused = paused
        self._has_looked = False
        self._note_progress()

    def set_on_show(self, is_on_show: bool) -> None:
        if is_on_show != self.is_on_show:
            self.is_on_show = is_on_show
            self._has_looked = False
            self._proceed()

    def enter(self, player: int, entrant: Entrant) -> None:
        self.match.enter(player, entrant)
        self._has_looked = False
        self.paused = self.paused and not self.match.humans
        self._note_progress()

    def act(self, action: Action) -> None:
        if self.human_may_act and action in self.match.hand.actions():
            self._play(action)

    @Slot()
    def uncover(self) -> None:
        self._has_looked = True
        self.changed.emit()

    @Slot()
    def deal(self) -> None:
        if self.match.is_over:
            self.match.deal()
            self._note_progress()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._proceed()

    @Slot(bool)
    def set_explaining(self, is_explaining: bool) -> None:
        """Two computers wait for the panel, and then for as long as it takes to read it."""
        was_waiting = self._waits_for_panel
        self._is_explaining = is_explaining
        if was_waiting and not is_explaining:
            self._stopwatch.start()
            self._play_in_time()

    @Slot()
    def step(self) -> None:
        """Makes one action or one deal, and then pauses."""
        if not self.goes_by_itself or (self.paused and self.is_thinking):
            return
        self.set_paused(True)
        if self.match.is_over:
            self.deal()
        else:
            self._think()

    def close(self) -> None:
        self.is_on_show = False
        self._drop()

    def _play(self, action: Action) -> None:
        mover = self.match.mover
        self.match.play(action)
        self._has_looked = self._has_looked and self.match.mover == mover
        self._note_progress()

    def _note_progress(self) -> None:
        self.progressed.emit()
        self._proceed()

    def _drop(self) -> None:
        self._delay.stop()
        self.decision.cancel()
        self._answer = None

    def _proceed(self) -> None:
        self._drop()
        if self.is_on_show:
            self._measure_new_levels()
        if self.is_on_show and self.goes_by_itself and not self.paused:
            if self.match.is_over:
                self._delay.start(round(1000 * self.pace * PACES_BETWEEN_HANDS))
            else:
                self._think()
        self.changed.emit()

    def _think(self) -> None:
        seen = self.match.hand.information_set()
        dice = self.match.dice()
        level = self.match.hand_levels[self.match.player_in(seen.seat)]
        self._stopwatch.start()
        self.decision.ask(
            partial(_decide, level, seen, dice),
            self._take_answer,
            on_failure=self._fail,
        )

    def _take_answer(self, action: Action) -> None:
        self._answer = action
        self._play_in_time()

    def _play_in_time(self) -> None:
        if self._answer and not self._waits_for_panel:
            seconds = 0 if self.paused else REPLY_SECONDS if self.match.humans else self.pace
            self._delay.start(max(0, round(1000 * seconds) - self._stopwatch.elapsed()))

    @Slot()
    def _go_on(self) -> None:
        if self._answer:
            self._play(self._answer)
        else:
            self.deal()

    def _fail(self, error: Exception) -> None:
        self.set_paused(True)
        if not isinstance(error, InputError):
            raise error
        self.player_failed.emit(str(error))

    def _measure_new_levels(self) -> None:
        for entrant in self.match.entrants:
            if entrant.computer and entrant.level not in self._measured_levels:
                self._measure(entrant.level)

    def _measure(self, level: Level) -> None:
        self._measured_levels.add(level)
        take = partial(self._take_measure, level)
        request = Request(self)  # One each, so both levels can be measured at once.
        request.ended.connect(request.deleteLater)
        request.ask(lambda limits, tell: level.exploitability(), take, on_failure=take)

    def _take_measure(self, level: Level, found: float | Exception | None) -> None:
        if isinstance(found, Exception) and not isinstance(found, InputError):
            raise found
        if isinstance(found, InputError):
            self._measured_levels.discard(level)  # Try again later, in case the file is mended.
        self.exploitabilities[level] = found
        self.measured.emit()
