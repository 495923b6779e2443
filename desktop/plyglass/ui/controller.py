"""The one owner of the game in hand. It lives on the window's thread, and makes the moves.

Its parts are in `control/`: `thinker` searches, `playback` holds or hurries the computer,
`navigation` goes back and forth, and `timekeeper` runs the clock. After any change to the game,
`proceed` drops the search that was running, so no stale move is ever played.
"""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from plyglass.errors import InputError
from plyglass.games.own.picked import GameFault, is_own
from plyglass.games.picture import PASS, Gesture
from plyglass.games.position import Position
from plyglass.play.changes import Change
from plyglass.play.continuation import continuation
from plyglass.play.helps import Help
from plyglass.play.premoves import legal_move
from plyglass.play.resigning import Resigner
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.play.stop import How
from plyglass.players.player import RESIGN
from plyglass.records.finished import is_finished
from plyglass.records.sessions import Origin
from plyglass.search.thought import Thought
from plyglass.ui.common.request import Request, close_requests
from plyglass.ui.control.navigation import Navigation
from plyglass.ui.control.playback import Playback
from plyglass.ui.control.processes import PlayerProcesses
from plyglass.ui.control.thinker import Thinker
from plyglass.ui.control.timekeeper import Timekeeper


class Controller(QObject):
    changed = Signal(object)  # With the session's `Change`, which is empty for the view's sake.
    player_failed = Signal(str)
    game_failed = Signal(str)  # A mistake in the file of the user's own game.
    human_moved = Signal()  # The search for any reply has begun.
    premove_dropped = Signal(str)  # The computer's move has left it illegal.
    leaving = Signal()  # The game in hand is about to give way to another.

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.origin = Origin()
        self.premove: Gesture | None = None  # The human's answer to the move being searched for.
        self.resigner = Resigner()
        self.thinker = Thinker(self, self)
        self.playback = Playback(self, self.thinker, self)
        self.navigation = Navigation(self, self)
        self.timekeeper = Timekeeper(self)
        self._processes = PlayerProcesses(self)
        self._entry = Request(self)  # A human's move, which the user's own game is working out.
        self._is_closed = False
        self.thinker.move_found.connect(self._run_clock)
        self.thinker.start_changed.connect(self.announce)
        self.thinker.move_due.connect(self._play_found_move)
        self.thinker.failed.connect(self._pause_for_fault)
        self.timekeeper.due.connect(self._check_flag)
        self.timekeeper.sight_changed.connect(self.announce)

    @property
    def live(self) -> Thought | None:
        """The search of the position on show, for a move or a hint."""
        return self.thinker.live

    @property
    def is_thinking(self) -> bool:
        return self.thinker.is_thinking

    @Slot()
    def announce(self) -> None:
        self._run_clock()
        self.changed.emit(self.session.changes.take())

    def proceed(self) -> None:
        """Drop any search and premove, and start the search that the game now calls for."""
        self.premove = None
        self._entry.cancel()
        self.thinker.drop()
        if not self._is_closed:
            if self.session.computer_to_move and not self.session.paused:
                self.thinker.find_move()
            self._processes.prepare_next_mover(self.session)
        self.announce()

    def go_to(self, ply: int, paused: bool) -> None:
        self.session.show(ply, paused)
        self.proceed()

    def close(self) -> None:
        self._is_closed = True
        self._run_clock()
        self.thinker.drop()
        close_requests(self)

    # Which game is in hand, and who plays it.

    def new_game(self, start: Position, seats: Sequence[Seat], seed: int | None = None) -> None:
        self.take_up(self.timekeeper.with_clock(Session.at(start, seats, seed)), Origin())

    def take_up(self, session: Session, origin: Origin) -> None:
        self.leaving.emit()
        if origin.is_set_up:
            self.timekeeper.with_clock(session)
        for side, seat in enumerate(session.seats):
            self._processes.replace(side, self.session.seats[side], seat)
        self.session = session
        self.origin = origin
        self.thinker.forget()
        self.proceed()

    def keep_finished_game(self) -> None:
        """Call before play changes the game. A finished one then gives way to a copy."""
        if not self.session.is_studied and is_finished(self.session):
            self.leaving.emit()
            self.session = continuation(self.session)
            self.origin = Origin()

    def note_help(self, kind: Help) -> None:
        """A view may call this as it redraws, so the change is announced afterwards."""
        before = self.session.helps
        self.session.note_help(kind)
        if self.session.helps != before:
            QTimer.singleShot(0, self, self.announce)

    def note_saved(self, origin: Origin) -> None:
        self.origin = origin
        self.changed.emit(Change.GAME)

    def study(self, is_studied: bool) -> None:
        """Hold the computer and let the user move for both sides, or go back to playing."""
        if is_studied != self.session.is_studied:
            self.session.study(is_studied)
            self.proceed()

    def set_seat(self, side: int, seat: Seat) -> None:
        session = self.session
        was_thinking = self.is_thinking
        self._processes.replace(side, session.seats[side], seat)
        session.set_seat(side, seat)
        self.premove = None
        if side != session.position.side:
            self._processes.prepare_next_mover(session)
            self.announce()
            return
        # Handing over while looking back must not wipe out later moves.
        self.go_to(session.ply, session.paused or not (was_thinking or session.line.at_end))
        if was_thinking and session.paused:
            self.playback.step()

    # Moves, and the end of the game.

    @Slot(str)
    def play(self, move: str) -> None:
        """A human's move."""
        position = self.session.position
        if not is_own(position.game):
            self._play_entered(move)
        elif self.session.human_to_move and not self._entry.is_pending:
            self._entry.ask(
                lambda limits, tell: position.play(move),
                on_answer=lambda after: self._play_entered(after.last_move()),
                on_failure=self._tell_of_fault,
            )

    @property
    def takes_premoves(self) -> bool:
        return self.is_thinking and self.session.seating.lone_human is not None

    @Slot(object)
    def set_premove(self, premove: Gesture | None) -> None:
        self.premove = premove if self.takes_premoves else None
        self.announce()

    @Slot()
    def pass_turn(self) -> None:
        self.play(PASS)

    def dispute(self, cell: str) -> None:
        self.session.editor.dispute(cell)
        self.announce()

    def stop_game(self, how: How, side: int, ply: int) -> None:
        self.session.show(ply, paused=False)
        self.keep_finished_game()
        self.session.end_game(ply, how, side)
        self.go_to(ply, paused=False)

    def _play_entered(self, move: str) -> None:
        if self.session.human_to_move and not self._check_flag():
            self.session.position.play(move)  # A move that is refused must not begin a new game.
            self.keep_finished_game()
            self.session.play(move)
            self.proceed()
            self.human_moved.emit()

    @Slot()
    def _play_found_move(self) -> None:
        if self._check_flag():
            return
        thought = self.thinker.take_thought()
        if not thought or not thought.report or not thought.report.move:
            return
        self.keep_finished_game()
        premove = self.premove
        if thought.report.move == RESIGN or self.resigner.resigns(self.session, thought):
            self.thinker.resignation = thought if thought.has_figures else None
            self.session.end_game(self.session.ply, "resignation", thought.position.side)
        else:  # A player with a search of its own has no thoughts that we could show.
            shown = thought if thought.has_figures else None
            # The player has checked its move. A Go engine's may break only our superko.
            self.session.play(thought.report.move, shown, lenient=True)
        self.proceed()
        if premove and self.session.human_to_move:
            self._play_premove(premove)

    def _play_premove(self, premove: Gesture) -> None:
        move = legal_move(premove, self.session.position)
        if not move:
            self.premove_dropped.emit(premove.move)
            return
        if clock := self.session.clock:  # Showing the computer's move took a moment.
            clock.refund(clock.spent)
        self._play_entered(move)

    @Slot()
    def _run_clock(self) -> None:
        # A move that is found and only waits to be seen costs the computer nothing.
        is_searching = self.is_thinking and not self.thinker.has_found_move
        if self.thinker.starting_engine:
            is_searching = False
        is_idle = self.session.computer_to_move and not is_searching
        self.timekeeper.follow(self.session, is_idle or self._is_closed)

    @Slot()
    def _check_flag(self) -> bool:
        session = self.session
        side = session.position.side
        if session.clock and not session.is_studied and session.time_left(side) == 0:
            self.stop_game("time", side, session.ply)
            return True
        self._run_clock()
        return False

    @Slot(object)
    def _pause_for_fault(self, error: Exception) -> None:
        self.playback.hold()
        self._tell_of_fault(error)

    def _tell_of_fault(self, error: Exception) -> None:
        if isinstance(error, GameFault):
            self.game_failed.emit(str(error))
        elif isinstance(error, InputError):
            self.player_failed.emit(str(error))
        else:
            raise error
