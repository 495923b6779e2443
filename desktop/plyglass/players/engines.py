"""Other programs as players. uci.py and gtp.py speak their protocols."""

from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from random import Random
from time import monotonic
from typing import Any

from plyglass.engine.limits import Limits
from plyglass.games.position import Position
from plyglass.players import children
from plyglass.players.children import Child
from plyglass.players.engine_command import engine_title, plan_launch, system_libraries
from plyglass.players.error_tail import ErrorTail
from plyglass.players.player import RESIGN, OnProgress, Player, PlayerFault, bare_report
from plyglass.search.engine_report import EngineReport
from plyglass.search.plan import Plan
from plyglass.search.report import Report
from plyglass.usercode.process_group import ProcessGroup

# All of these are in seconds.
STARTING = 600.0  # To start. KataGo tunes itself to a graphics card the first time it runs.
PATIENCE = 30.0  # Beyond its time for a move, after which an engine has failed.
STOPPING = 0.15  # To answer once the user has stopped it.
QUITTING = 0.5  # To end by itself.
WINDING_UP = 1.0  # To end an analysis, which saves starting it again for the next.
REPORT_INTERVAL = 0.1

OnLines = Callable[[list[EngineReport]], None]


class EngineClient(Child):
    heeds_depth = False

    def __init__(self, command: str) -> None:
        super().__init__()
        self.command = command
        self.title = engine_title(command)
        self.is_ready = False  # It has answered its first command.
        self.has_news = False  # Since `lines` was last passed on.
        self._errors = ErrorTail()
        self._deadline = 0.0
        self._next_report = 0.0
        self._grace = 0.0
        self._is_stopped = False
        self._tell: Callable[[], None] | None = None

    @abstractmethod
    def launch(self, position: Position) -> None:
        """Start the program and send its first command, unless it is running already."""

    @abstractmethod
    def poll_start(self) -> None:
        """Wait a moment for its first answer, and set `is_ready` if that has come."""

    @abstractmethod
    def move(self, position: Position, plan: Plan, seconds: float | None) -> str: ...

    @abstractmethod
    def analyse(self, position: Position, plan: Plan, seconds: float | None, lines: int) -> None:
        """Until it is stopped. One that can only choose a move takes `seconds` over that."""

    @abstractmethod
    def lines(self, position: Position) -> list[EngineReport]:
        """What it has said of its latest search, best first."""

    def hurry(self) -> None:
        """Ask for the move now, if the protocol has a way."""

    def checked(self, position: Position, move: str) -> Position:
        """The position after its move. Raises `InputError` if the move is illegal."""
        return position.play(move)

    @contextmanager
    def spawning(self, command: str) -> Iterator[tuple[list[str], dict[str, Any]]]:
        """Gives the words and the options for `subprocess`. The process then joins `group`."""
        launch = plan_launch(command)
        self.group = ProcessGroup()
        self._errors = ErrorTail()
        try:
            with self._errors as pipe, system_libraries():
                options = {"cwd": launch.folder, "env": launch.environment, "stderr": pipe}
                yield launch.words, options | self.group.options
        except OSError as error:
            self.group.kill()
            raise self.fault(f"could not be started: {error.strerror}.") from None

    def start(self, position: Position, on_progress: Callable[[EngineReport], None] | None) -> None:
        """Wait until it is ready. If the user stops the wait, it goes on starting for next time."""
        self.launch(position)
        if self.is_ready:
            return
        if on_progress:
            on_progress(EngineReport(engine=self.title, is_starting=True))
        self._set_deadline(STARTING, STOPPING, None)
        try:
            while not self.is_ready:
                self.keep_waiting()
                self.poll_start()
        except BaseException:
            if not (self._is_stopped and monotonic() > self._deadline):
                self.close()
            raise
        if on_progress:
            on_progress(EngineReport(engine=self.title))

    @contextmanager
    def asked(
        self, position: Position, seconds: float, grace: float, tell: OnLines | None
    ) -> Iterator[None]:
        """Around one request. It has `grace` seconds to answer once it is stopped."""

        def pass_on() -> None:
            if tell and (lines := self.lines(position)):
                tell(lines)

        self._set_deadline(PATIENCE + seconds, grace, pass_on)
        try:
            yield
        except BaseException:
            self.close()
            raise

    def _set_deadline(self, seconds: float, grace: float, tell: Callable[[], None] | None) -> None:
        self._deadline = monotonic() + seconds
        self._grace = grace
        self._tell = tell
        self._is_stopped = False
        self.has_news = False

    def begin_endless_wait(self) -> bool:
        """False if it has been stopped already."""
        if not self._is_stopped:
            self._deadline = inf
        return not self._is_stopped

    def keep_waiting(self) -> None:
        """Raises `PlayerFault` once it has had long enough."""
        if self.has_news and self._tell and monotonic() > self._next_report:
            self.has_news = False
            self._next_report = monotonic() + REPORT_INTERVAL
            self._tell()
        if not self._is_stopped and self.borrower.within(None).reached():
            self._is_stopped = True
            self._deadline = monotonic() + self._grace
            if self.is_ready:
                self.hurry()
        if monotonic() <= self._deadline:
            return
        if self._is_stopped:
            raise self.fault("was stopped before it chose a move.")
        raise self.failure("did not answer in time.")

    def fault(self, what: str) -> PlayerFault:
        return PlayerFault(f"{self.title} {what}")

    def failure(self, what: str) -> PlayerFault:
        """A fault that the engine may have explained on its standard error."""
        if last_words := self._errors.text():
            return self.fault(f"{what} Its last messages were:\n{last_words}")
        return self.fault(what)


@dataclass(frozen=True, kw_only=True)
class EnginePlayer(Player):
    command: str
    client: type[EngineClient]

    @property
    def heeds_depth(self) -> bool:
        return self.client.heeds_depth

    @property
    def shows_search(self) -> bool:
        return self.heeds_depth  # Few GTP engines do.

    def think(
        self,
        position: Position,
        limits: Limits,
        dice: Random | None = None,
        on_progress: OnProgress = None,
    ) -> Report:
        def tell(lines: list[EngineReport]) -> None:
            if on_progress:
                on_progress(replace(lines[0], seconds=thinking.elapsed()))

        seconds = min(filter(None, (self.seconds, self.plan.allowance)), default=None)
        with children.borrowed(self._child(), limits) as client:
            client.start(position, on_progress)
            thinking = limits.within(None)  # Starting is not thinking time.
            with client.asked(position, seconds or 0, STOPPING, tell if on_progress else None):
                move = client.move(position, self.plan, seconds)
            lines = client.lines(position)
        if move == RESIGN:
            return bare_report(move, thinking)
        move = client.checked(position, move).last_move()
        # The panel replays a line by our rules, so a move that they forbid comes with none.
        if not lines or move not in position.moves():
            return bare_report(move, thinking)
        # The score and line of another move must not be shown as this one's.
        unscored = EngineReport(engine=client.title, move=move, pv=[move], nodes=lines[0].nodes)
        report = next((line for line in lines if line.move == move), unscored)
        elapsed = thinking.elapsed()
        is_late = seconds and elapsed > 0.8 * seconds and report.depth < (self.plan.depth or 0)
        return replace(report, seconds=elapsed, stopped_by="time" if is_late else "depth")

    def analyse(
        self,
        position: Position,
        limits: Limits,
        count: int,
        tell: OnLines,
        on_start: Callable[[EngineReport], None] | None = None,
    ) -> None:
        """Tells its best `count` lines as they change, until it is stopped. Raises `InputError`."""

        def tell_best(lines: list[EngineReport]) -> None:
            tell(lines[:count])

        with children.borrowed(self._child(), limits) as client:
            client.start(position, on_start)
            with client.asked(position, self.seconds or 0, WINDING_UP, tell_best):
                client.analyse(position, self.plan, self.seconds, count)
            tell_best(client.lines(position))

    def _child(self) -> EngineClient:
        return children.find((self.command, self.role), partial(self.client, self.command))

    def leave(self) -> None:
        children.dismiss((self.command, self.role))
