"""The one owner of the game. It lives on the GUI thread and decides when the computer thinks.

The `Thought` being worked on is the id of its search. Any change to the game stops that search
and forgets the thought, so whatever the old thread still reports is dropped.
"""

from dataclasses import replace

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal, Slot

from plyglass.errors import InputError
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.play.census import MinimaxCounts, count_minimax
from plyglass.play.move_tree import Turn
from plyglass.play.player import Player
from plyglass.play.report import Report
from plyglass.play.session import Session, Thought, new_seed
from plyglass.play.study import best_plan
from plyglass.play.thinking import think
from plyglass.ui.workers import Crew, Job

SHORTEST_MOVE = 0.5  # Seconds, so that the eye can follow.
HINT_PLIES = 12
HINT_SECONDS = 1.0


class Controller(QObject):
    changed = Signal()
    thought_grew = Signal()
    player_failed = Signal(str)
    leaving = Signal()  # The game in hand is about to give way to another.

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.pace = SHORTEST_MOVE  # Seconds for a move when two computers play.
        self.live: Thought | None = None  # A search for the position on show: move or hint.
        self.searches, self.counts = Crew(self), Crew(self)
        self._closed = False
        self._hurried = False
        self._stopwatch = QElapsedTimer()
        self._delay = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._delay.timeout.connect(self._play_found_move)

    @property
    def is_thinking(self) -> bool:
        return self.live is not None and not self.live.is_hint

    def shown_thought(self) -> Thought | None:
        live = self.live
        return (
            live if live and live.report and live.report.nodes else self.session.nearest_thought()
        )

    def new_game(self, start: Position, players: list[Player], seed: int | None = None) -> None:
        self.take_up(Session(start, players, new_seed() if seed is None else seed))

    def take_up(self, session: Session) -> None:
        self.leaving.emit()
        self.session = session
        self.proceed()

    def study(self, is_studied: bool) -> None:
        """Hold the computer and let the user move for both sides, or go back to playing."""
        session = self.session
        if is_studied != session.is_studied:
            session.is_studied = is_studied
            self.hold()

    @Slot(int, object, int)
    def enter(self, branch_ply: int, first: Turn, ply: int) -> None:
        self.session.follow(branch_ply, first)
        self._go_to(min(ply, len(self.session.turns)), paused=True)

    @Slot()
    def promote(self) -> None:
        self.session.promote()
        self.changed.emit()

    @Slot()
    def cut(self) -> None:
        if self.session.ply:
            self.session.cut()
            self.proceed()

    @Slot()
    def edited(self) -> None:
        self.session.edits += 1
        self.changed.emit()

    @Slot(str)
    def play(self, move: str) -> None:
        if self.session.human_to_move:
            self.session.play(move)
            self.proceed()

    @Slot()
    def pass_turn(self) -> None:
        self.play(PASS)

    @Slot()
    def resign(self) -> None:
        if self.session.human_to_move:
            self.session.resigned_at = self.session.ply
            self.proceed()

    def dispute(self, cell: str) -> None:
        self.session.dispute(cell)
        self.changed.emit()

    def set_player(self, side: int, player: Player) -> None:
        session = self.session
        session.players[side] = player
        if side != session.position.side:
            self.changed.emit()
            return
        was_thinking = self.is_thinking
        if not was_thinking and not session.at_end:
            session.paused = True  # Handing over while looking back must not wipe out later moves.
        self.proceed()
        if was_thinking and session.paused:
            self.step()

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
            self.session.resigned_at = None
            self._go_to(ply, paused=True)

    @Slot()
    def redo(self) -> None:
        session = self.session
        if (ply := session.redo_target()) is not None:
            self._go_to(ply, paused=session.is_watched or ply < len(session.turns))

    @Slot()
    def toggle_pause(self) -> None:
        self._go_to(self.session.ply, paused=not self.session.paused)

    def hold(self) -> None:
        self._go_to(self.session.ply, paused=True)

    @Slot()
    def step(self) -> None:
        """Let the computer make one move, and then wait."""
        if self.session.computer_to_move:
            self.session.paused = True
            if not self.is_thinking:
                self._think_about_move()
            self.changed.emit()

    @Slot()
    def move_now(self) -> None:
        if not self.is_thinking:
            self.step()
        elif self._delay.isActive():
            self._play_found_move()
        else:
            self._hurried = True
            self.searches.stop(self.live)

    @Slot()
    def hint(self) -> None:
        session = self.session
        if session.human_to_move and not self.live:
            depth = min(HINT_PLIES, session.game.slider_plies)
            plan = replace(best_plan(session.position), depth=depth)
            self._start(Thought(session.position, session.ply, plan, HINT_SECONDS, is_hint=True))
            self.changed.emit()

    def proceed(self) -> None:
        """Drop any search, and start the one that the game now calls for."""
        self._drop_search()
        if self.session.human_to_move:
            self.session.paused = False  # Only the computer can be held.
        if self.session.computer_to_move and not self.session.paused:
            self._think_about_move()
        self.changed.emit()

    def close(self) -> None:
        self._closed = True
        self._drop_search()
        self.searches.shut_down()
        self.counts.shut_down()

    def _go_to(self, ply: int, paused: bool) -> None:
        self.session.ply, self.session.paused = ply, paused
        self.proceed()

    def _drop_search(self) -> None:
        self._delay.stop()
        self.searches.stop(self.live)
        self.counts.stop(self.live)
        self.live = None

    def _think_about_move(self) -> None:
        session = self.session
        plan = session.mover.plan(session.search_seed())
        self._start(Thought(session.position, session.ply, plan, session.mover.seconds))

    def _start(self, thought: Thought) -> None:
        if self._closed:
            return
        self.live, self._hurried = thought, False
        self._stopwatch.start()
        position, plan = thought.position, thought.plan
        search = Job(
            thought, lambda limits, tell: think(position, plan, limits, tell), thought.seconds
        )
        search.progressed.connect(self._on_report)
        search.succeeded.connect(self._on_report)
        search.failed.connect(self._on_failure)
        self.searches.start(search)
        if plan.algorithm == "montecarlo":
            return  # Its tree has no depth at which minimax could be compared.
        count = Job(thought, lambda limits, _: count_minimax(position, plan.depth or 1, limits))
        count.succeeded.connect(self._on_count)
        count.failed.connect(self._on_failure)
        self.counts.start(count)

    @Slot(object, object)
    def _on_report(self, thought: Thought, report: Report) -> None:
        if thought is not self.live or not report.move:
            return
        thought.report = report
        if report.stopped_by and not thought.is_hint:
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
            self.player_failed.emit(str(error))

    def _schedule_move(self) -> None:
        session = self.session
        seconds = self.pace if session.is_watched and not session.paused else SHORTEST_MOVE
        wait = 0 if self._hurried else round(1000 * seconds) - self._stopwatch.elapsed()
        self._delay.start(max(0, wait))

    @Slot()
    def _play_found_move(self) -> None:
        thought, self.live = self.live, None
        if thought and thought.report and thought.report.move:
            # A player with a search of its own has no thoughts that we could show.
            self.session.play(thought.report.move, thought if thought.report.nodes else None)
            self.proceed()
