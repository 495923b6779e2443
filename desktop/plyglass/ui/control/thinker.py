"""Runs the search for the position on show, for a move or a hint, and paces the move it finds."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.own.picked import is_own
from plyglass.games.position import Position
from plyglass.play.budget import on_the_clock
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.players.built_in import SearchPlayer
from plyglass.players.player import Player
from plyglass.search.best_lines import best_plan
from plyglass.search.engine_report import EngineReport
from plyglass.search.memory import Memory
from plyglass.search.minimax_counts import MinimaxCounts, count_minimax
from plyglass.search.report import Report
from plyglass.search.thought import Thought
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.request_pool import RequestPool
from plyglass.ui.control.owner import Owner

SHORTEST_MOVE = 0.5  # Seconds, so that the eye can follow.
HINT_PLIES = 12
HINT_SECONDS = 1.0


class Thinker(QObject):
    grew = Signal()  # A thought has new figures.
    move_found = Signal()  # It now waits to be seen.
    move_due = Signal()
    start_changed = Signal()  # An engine has begun to start, or is now ready.
    failed = Signal(object)  # With the exception.

    def __init__(self, owner: Owner, parent: QObject) -> None:
        super().__init__(parent)
        self.live: Thought | None = None
        self.resignation: Thought | None = None  # The search that made the computer give up.
        self.starting_engine = ""  # Its title, while the search waits for it.
        self.search = Request(self)
        self._leaving = Request(self)
        self._owner = owner
        self._pace = SHORTEST_MOVE  # Seconds for a move when two computers play.
        self._counts = RequestPool(self)  # A count goes on after its move has been played.
        self._live_count: Request | None = None
        self._memories = Memory(), Memory()  # By side.
        self._is_hurried = False
        self._is_withheld = False
        self._is_overdue = False  # The move is withheld, and would otherwise have been played.
        self._stopwatch = QElapsedTimer()
        self._delay = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._delay.timeout.connect(self._end_delay)

    @property
    def is_thinking(self) -> bool:
        return self.live is not None and not self.live.is_hint

    @property
    def has_found_move(self) -> bool:
        return self._delay.isActive() or self._is_overdue

    @property
    def can_hurry(self) -> bool:
        session = self._owner.session
        side = session.position.side
        return session.seats[side].player(side).can_hurry and not self.starting_engine

    def shown_thought(self) -> Thought | None:
        if self.live and self.live.has_figures:
            return self.live
        session = self._owner.session
        if session.stop_here and self.resignation and self.resignation.position is session.position:
            return self.resignation
        nearest = session.line.nearest_thought()
        # An earlier search must not pass for that of a player who shows none.
        if nearest and nearest.ply < session.ply - 2 and session.seating.hidden_thinker:
            return None
        return nearest

    def find_move(self) -> None:
        session = self._owner.session
        side = session.position.side
        player = _mover(session).remembering(self._memories[side])
        self._start(player, is_hint=False)

    def find_hint(self) -> None:
        session = self._owner.session
        depth = min(HINT_PLIES, session.game.slider_plies)
        plan = replace(best_plan(session.position), depth=depth)
        self._start(SearchPlayer("", plan, HINT_SECONDS), is_hint=True)

    def set_pace(self, seconds: float) -> None:
        self._pace = seconds
        if self.has_found_move:
            self._schedule_move()

    def withhold_move(self) -> None:
        """The search in hand goes on, but its move waits for `release_move` or `hurry`."""
        self._is_withheld = True

    def release_move(self) -> None:
        self._is_withheld = False
        if self._is_overdue:
            self._delay.start(0)

    def _end_delay(self) -> None:
        self._is_overdue = self._is_withheld and not self._is_hurried
        if not self._is_overdue:
            self.move_due.emit()

    def hurry(self) -> None:
        if self.has_found_move:
            self.move_due.emit()
            return
        self._is_hurried = True
        if self.can_hurry:
            self.search.hurry()

    def take_thought(self) -> Thought | None:
        """Its move is about to be played. What the search has learned is kept for the next."""
        thought = self.live
        self.live = None
        self.starting_engine = ""
        self._live_count = None
        self._is_withheld = False
        self._is_overdue = False
        self._delay.stop()
        self.search.cancel()
        return thought

    def drop(self) -> None:
        if self.is_thinking:  # Its thread may still be writing to its memory.
            self.forget()
        if self._live_count:
            self._live_count.cancel()
        self.take_thought()

    def end_engine(self) -> None:
        """An engine that is no longer waited for would otherwise go on starting."""
        player = _mover(self._owner.session)
        self._leaving.ask(lambda limits, tell: player.leave())

    def forget(self) -> None:
        self._memories = Memory(), Memory()

    def _start(self, player: Player, is_hint: bool) -> None:
        session = self._owner.session
        position = session.position
        thought = Thought(position, session.ply, player.plan, player.seconds or 0, is_hint)
        thought.is_our_search = player.uses_our_search
        self.live = thought
        self._is_hurried = False
        self._stopwatch.start()
        # Other players have no depth at which minimax could be compared.
        is_compared = isinstance(player, SearchPlayer) and player.plan.algorithm != "montecarlo"
        counts_afterwards = is_own(position.game)  # At once, the two would share one process.

        def finish(report: Report) -> None:
            self._take_report(thought, report)
            if is_compared and counts_afterwards:
                self._count(thought, max(1, report.depth))

        self.search.ask(
            partial(_think, player, position),
            on_answer=finish,
            on_progress=partial(self._take_report, thought),
            on_failure=self.failed.emit,
            seconds=player.seconds,
        )
        if is_compared and not counts_afterwards:
            self._count(thought, player.plan.depth or 1)

    def _take_report(self, thought: Thought, report: Report) -> None:
        if isinstance(report, EngineReport) and not report.move:
            self.starting_engine = report.engine if report.is_starting else ""
            self._stopwatch.start()  # Starting is not thinking time.
            self.start_changed.emit()
        if not report.move:
            return
        thought.report = report
        if report.stopped_by and not thought.is_hint:
            if clock := self._owner.session.clock:  # A busy window is not the computer's fault.
                clock.refund(self._stopwatch.elapsed() / 1000 - report.seconds)
            self._schedule_move()
        self.grew.emit()

    def _count(self, thought: Thought, depth: int) -> None:
        def take_counts(counts: MinimaxCounts) -> None:
            thought.minimax = counts
            self.grew.emit()

        def fail(error: Exception) -> None:
            if thought is self.live:
                self.failed.emit(error)
            elif not isinstance(error, InputError):
                raise error

        if thought is self.live:  # Showing its last report may have ended the game.
            self._live_count = self._counts.free()
            self._live_count.ask(
                lambda limits, tell: count_minimax(thought.position, depth, limits),
                on_answer=take_counts,
                on_failure=fail,
            )

    def _schedule_move(self) -> None:
        session = self._owner.session
        plays_on = session.seating.is_watched and not session.paused
        seconds = self._pace if plays_on else SHORTEST_MOVE
        wait = 0 if self._is_hurried else round(1000 * seconds) - self._stopwatch.elapsed()
        self._delay.start(max(0, wait))
        self.move_found.emit()


def _mover(session: Session) -> Player:
    """The player to move, with the seed of this ply and its share of the clock."""
    side = session.position.side
    player = session.seats[side].player(side, session.seed * SEED_LIMIT + session.ply)
    if not session.clock:
        return player
    left = session.time_left(side) or 0
    return on_the_clock(player, session.position, left, session.clock.control.increment)


def _think(player: Player, position: Position, limits: Limits, tell: Tell) -> Report:
    def worked_out(report: Report) -> Report:
        """A user's game is asked about the line here, or the window would wait for it."""
        if is_own(position.game) and report.move:
            reached = position
            for move in report.pv or [report.move]:
                reached = reached.play(move)
        return report

    return worked_out(player.think(position, limits, None, lambda each: tell(worked_out(each))))
