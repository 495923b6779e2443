"""The one owner of the game. It lives on the GUI thread and decides when the computer thinks.

The `Thought` being worked on is the id of its search. Any change to the game stops that search
and forgets the thought, so whatever the old thread still reports is dropped.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal, Slot

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.own.picked import GameFault, is_own
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.play.budget import on_the_clock
from plyglass.play.changes import Change
from plyglass.play.clock import Clock, TimeControl
from plyglass.play.move_tree import Turn
from plyglass.play.seat import Seat
from plyglass.play.session import SEED_LIMIT, Session
from plyglass.play.stop import How
from plyglass.players.built_in import SearchPlayer
from plyglass.players.player import RESIGN, Player
from plyglass.records.sessions import Origin
from plyglass.search.best_lines import best_plan
from plyglass.search.evaluations import Tell
from plyglass.search.memory import Memory
from plyglass.search.minimax_counts import MinimaxCounts, count_minimax
from plyglass.search.report import Report
from plyglass.search.thought import Thought
from plyglass.ui.common.workers import Job, Jobs
from plyglass.ui.timekeeper import Timekeeper

SHORTEST_MOVE = 0.5  # Seconds, so that the eye can follow.
HINT_PLIES = 12
HINT_SECONDS = 1.0


class Controller(QObject):
    changed = Signal(object)  # With the session's `Change`, which is empty for the view's sake.
    thought_grew = Signal()
    player_failed = Signal(str)
    game_failed = Signal(str)  # A mistake in the file of the user's own game.
    leaving = Signal()  # The game in hand is about to give way to another.

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session, self.origin = session, Origin()
        self.pace = SHORTEST_MOVE  # Seconds for a move when two computers play.
        self.live: Thought | None = None  # A search for the position on show: move or hint.
        self.searches, self.counts = Jobs(self), Jobs(self)
        self.time_control: TimeControl | None = None  # For new games.
        self._timekeeper = Timekeeper(self)
        self._timekeeper.due.connect(self._check_flag)
        self._memories = Memory(), Memory()  # By side.
        self._closed = False
        self._hurried = False
        self._entered: object = None  # A human's move that the game's process is working out.
        self._stopwatch = QElapsedTimer()
        self._delay = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._delay.timeout.connect(self._play_found_move)

    @property
    def is_thinking(self) -> bool:
        return self.live is not None and not self.live.is_hint

    @property
    def can_hurry(self) -> bool:
        return (
            self.session.seats[self.session.position.side]
            .player(self.session.position.side)
            .can_hurry
        )

    @property
    def can_pause(self) -> bool:
        """The computer can be held, and so can a human's clock."""
        session, clock = self.session, self.session.clock
        return session.computer_to_move or bool(clock and clock.is_running) or self.is_paused

    @property
    def is_paused(self) -> bool:
        session, clock = self.session, self.session.clock
        if session.human_to_move:
            return bool(clock and clock.is_held) and not session.is_studied
        return session.computer_to_move and session.paused

    def shown_thought(self) -> Thought | None:
        live = self.live
        if live and live.has_figures:
            return live
        # An earlier search must not pass for that of a player who shows none.
        nearest, session = self.session.line.nearest_thought(), self.session
        is_old = nearest and nearest.ply < session.ply - 2 and session.seating.hidden_thinker
        return None if is_old else nearest

    @Slot()
    def announce(self) -> None:
        self._run_clock()
        self.changed.emit(self.session.changes.take())

    def new_game(self, start: Position, seats: Sequence[Seat], seed: int | None = None) -> None:
        self.take_up(self.with_clock(Session.at(start, seats, seed)), Origin())

    def with_clock(self, session: Session) -> Session:
        session.set_clock(Clock(self.time_control) if self.time_control else None)
        return session

    def set_away(self, is_away: bool) -> None:
        """The clocks hold while the board is out of sight."""
        if is_away != self._timekeeper.is_away:
            self._timekeeper.is_away = is_away
            self.announce()

    def _run_clock(self) -> None:
        # A move that is found and only waits to be seen costs the computer nothing.
        is_idle = self.session.computer_to_move and (not self.is_thinking or self._delay.isActive())
        self._timekeeper.follow(self.session, is_idle or self._closed)

    @Slot()
    def _check_flag(self) -> bool:
        session, side = self.session, self.session.position.side
        if session.clock and not session.is_studied and session.time_left(side) == 0:
            self.stop_game("time", side, session.ply)
            return True
        self._run_clock()
        return False

    def stop_game(self, how: How, side: int, ply: int) -> None:
        self.session.end_game(ply, how, side)
        self._go_to(ply, paused=False)

    def take_up(self, session: Session, origin: Origin) -> None:
        self.leaving.emit()
        if origin.is_set_up:
            self.with_clock(session)
        for side, seat in enumerate(session.seats):
            self._replace_player(side, seat)
        self.session, self.origin = session, origin
        self._memories = Memory(), Memory()
        self.proceed()

    def note_saved(self, origin: Origin) -> None:
        self.origin = origin
        self.changed.emit(Change.GAME)

    def study(self, is_studied: bool) -> None:
        """Hold the computer and let the user move for both sides, or go back to playing."""
        if is_studied != self.session.is_studied:
            self.session.study(is_studied)
            self.proceed()

    @Slot(int, object, int)
    def enter(self, branch_ply: int, first: Turn, ply: int) -> None:
        self.session.follow(branch_ply, first)
        self._go_to(min(ply, len(self.session.turns)), paused=True)

    @Slot()
    def promote(self) -> None:
        self.session.editor.promote()
        self.announce()

    @Slot()
    def cut(self) -> None:
        if self.session.ply:
            self.session.editor.cut()
            self.proceed()

    @Slot(str)
    def play(self, move: str) -> None:
        position = self.session.position
        if not is_own(position.game):
            self._play_entered(move)
        elif self.session.human_to_move and not self._entered:
            self._entered = object()
            job = Job(self._entered, lambda limits, tell: position.play(move))
            job.succeeded.connect(self._on_worked_out)
            job.failed.connect(self._on_worked_out)
            self.searches.start(job)

    @Slot(object, object)
    def _on_worked_out(self, ticket: object, after: Position | Exception) -> None:
        if ticket is not self._entered:
            return
        self._entered = None
        if isinstance(after, GameFault):
            self.game_failed.emit(str(after))
        elif isinstance(after, Exception):
            raise after
        else:
            self._play_entered(after.last_move())

    def _play_entered(self, move: str) -> None:
        if self.session.human_to_move and not self._check_flag():
            self.session.play(move)
            self.proceed()

    @Slot()
    def pass_turn(self) -> None:
        self.play(PASS)

    def dispute(self, cell: str) -> None:
        self.session.editor.dispute(cell)
        self.announce()

    def set_seat(self, side: int, seat: Seat) -> None:
        session, was_thinking = self.session, self.is_thinking
        self._replace_player(side, seat)
        session.set_seat(side, seat)
        if side != session.position.side:
            self._prepare_waiter()
            self.announce()
            return
        # Handing over while looking back must not wipe out later moves.
        self._go_to(session.ply, session.paused or not (was_thinking or session.line.at_end))
        if was_thinking and session.paused:
            self.step()

    def _replace_player(self, side: int, seat: Seat) -> None:
        """An engine that loses its seat is asked to quit, which may take a moment."""
        old = self.session.seats[side]
        if old.words and (old.words, old.computer) != (seat.words, seat.computer):
            leaver = old.player(side)
            self.searches.start(Job(leaver, lambda limits, tell: leaver.leave()))

    def set_pace(self, seconds: float) -> None:
        self.pace = seconds
        if self._delay.isActive():
            self._schedule_move()

    @Slot(int)
    def browse(self, ply: int) -> None:
        """Show another position. This never starts play."""
        if ply != self.session.ply and 0 <= ply <= len(self.session.turns):
            self._go_to(ply, paused=True)

    @Slot()
    def undo(self) -> None:
        if (ply := self.session.undo_target()) is not None:
            self.session.take_back(ply)
            self._go_to(ply, paused=True)

    @Slot()
    def redo(self) -> None:
        session = self.session
        if (ply := session.redo_target()) is not None:
            self._go_to(ply, paused=session.seating.is_watched or ply < len(session.turns))

    @Slot()
    def toggle_pause(self) -> None:
        if self.session.human_to_move and (clock := self.session.clock):
            clock.is_held = not clock.is_held
        self._go_to(self.session.ply, paused=not self.session.paused)

    def hold(self) -> None:
        self._go_to(self.session.ply, paused=True)

    @Slot()
    def step(self) -> None:
        """Let the computer make one move, and then wait."""
        if self.session.computer_to_move:
            self.session.show(self.session.ply, paused=True)
            if not self.is_thinking:
                self._think_about_move()
            self.announce()

    @Slot()
    def move_now(self) -> None:
        if not self.is_thinking:
            self.step()
        elif self._delay.isActive():
            self._play_found_move()
        else:
            self._hurried = True
            if self.can_hurry:
                self.searches.stop(self.live)

    @Slot()
    def hint(self) -> None:
        session = self.session
        if session.human_to_move and not self.live:
            depth = min(HINT_PLIES, session.game.slider_plies)
            plan = replace(best_plan(session.position), depth=depth)
            self._start(SearchPlayer("", plan, HINT_SECONDS), is_hint=True)
            self.announce()

    def proceed(self) -> None:
        """Drop any search, and start the one that the game now calls for."""
        self._drop_search()
        if self.session.computer_to_move and not self.session.paused:
            self._think_about_move()
        self._prepare_waiter()
        self.announce()

    def close(self) -> None:
        self._closed = True
        self._run_clock()
        self._drop_search()
        self.searches.shut_down()
        self.counts.shut_down()

    def _prepare_waiter(self) -> None:
        """Start a file while the other side moves, or that would lengthen its own move."""
        side = 1 - self.session.position.side
        if not (seat := self.session.seats[side]).computer or not seat.file or self._closed:
            return
        waiter = seat.player(side)
        if not any(job.ticket == waiter for job in self.searches.running):
            self.searches.start(Job(waiter, lambda limits, tell: waiter.prepare(limits)))

    def _go_to(self, ply: int, paused: bool) -> None:
        self.session.show(ply, paused)
        self.proceed()

    def _drop_search(self) -> None:
        if self.live and not self.live.is_hint:  # Its thread may still be writing to its memory.
            self._memories = Memory(), Memory()
        self._delay.stop()
        self.searches.stop(self.live)
        self.counts.stop(self.live)
        self.live = self._entered = None

    def _think_about_move(self) -> None:
        session = self.session
        position = session.position
        player = session.seats[position.side].player(
            position.side, session.seed * SEED_LIMIT + session.ply
        )
        if clock := session.clock:
            left = session.time_left(position.side) or 0
            player = on_the_clock(player, position, left, clock.control.increment)
        self._start(player.remembering(self._memories[position.side]))

    def _start(self, player: Player, is_hint: bool = False) -> None:
        if self._closed:
            return
        position, plan = self.session.position, player.plan
        thought = self.live = Thought(
            position, self.session.ply, plan, player.seconds or 0, is_hint
        )
        thought.is_our_search = player.uses_our_search
        self._hurried = False
        self._stopwatch.start()
        search = Job(thought, partial(_think, player, position), player.seconds)
        search.progressed.connect(self._on_report)
        search.succeeded.connect(self._on_report)
        search.failed.connect(self._on_failure)
        # Other players have no depth at which minimax could be compared.
        is_compared = plan.algorithm != "montecarlo" and isinstance(player, SearchPlayer)
        if is_compared and is_own(position.game):  # At once, the two would share one process.
            search.succeeded.connect(self._count_afterwards)
        self.searches.start(search)
        if is_compared and not is_own(position.game):
            self._count(thought, plan.depth or 1)

    @Slot(object, object)
    def _count_afterwards(self, thought: Thought, report: Report) -> None:
        if thought is self.live:
            self._count(thought, max(1, report.depth))

    def _count(self, thought: Thought, depth: int) -> None:
        count = Job(thought, lambda limits, _: count_minimax(thought.position, depth, limits))
        count.succeeded.connect(self._on_count)
        count.failed.connect(self._on_failure)
        self.counts.start(count)

    @Slot(object, object)
    def _on_report(self, thought: Thought, report: Report) -> None:
        if thought is not self.live or not report.move:
            return
        thought.report = report
        if report.stopped_by and not thought.is_hint:
            if clock := self.session.clock:  # A busy window is not the computer's fault.
                clock.refund(self._stopwatch.elapsed() / 1000 - report.seconds)
            self._schedule_move()
        self.thought_grew.emit()

    @Slot(object, object)
    def _on_count(self, thought: Thought, counts: MinimaxCounts) -> None:
        thought.minimax = counts  # Still wanted if its move has been played meanwhile.
        self.thought_grew.emit()

    @Slot(object, object)
    def _on_failure(self, thought: Thought, error: Exception) -> None:
        is_current = thought is self.live
        if is_current:
            self.hold()
        if not isinstance(error, InputError):
            raise error
        if is_current:
            failed = self.game_failed if isinstance(error, GameFault) else self.player_failed
            failed.emit(str(error))

    def _schedule_move(self) -> None:
        session = self.session
        seconds = self.pace if session.seating.is_watched and not session.paused else SHORTEST_MOVE
        wait = 0 if self._hurried else round(1000 * seconds) - self._stopwatch.elapsed()
        self._delay.start(max(0, wait))
        self._run_clock()

    @Slot()
    def _play_found_move(self) -> None:
        if self._check_flag():
            return
        thought, self.live = self.live, None
        if thought and thought.report and thought.report.move:
            if thought.report.move == RESIGN:
                self.session.end_game(self.session.ply, "resignation", thought.position.side)
            else:  # A player with a search of its own has no thoughts that we could show.
                self.session.play(thought.report.move, thought if thought.has_figures else None)
            self.proceed()


def _think(player: Player, position: Position, limits: Limits, tell: Tell) -> Report:
    def worked_out(report: Report) -> Report:
        """A user's game is asked about the line here, or the window would wait for it."""
        if is_own(position.game) and report.move:
            reduce(Position.play, report.pv or [report.move], position)
        return report

    return worked_out(player.think(position, limits, None, lambda each: tell(worked_out(each))))
