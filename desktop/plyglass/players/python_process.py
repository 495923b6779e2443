"""Our end of a player's file, which is loaded again whenever it changes or fails."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from plyglass.engine.limits import Limits, Stopped
from plyglass.players.children import Child
from plyglass.players.player import PlayerFault
from plyglass.players.python_host import FUNCTIONS
from plyglass.search.evaluations import Tell
from plyglass.usercode import process
from plyglass.usercode.output import Printed
from plyglass.usercode.scratch import FileSet

HOST = "plyglass.players.python_host:PlayerHost"
printed: deque[str] = deque(maxlen=1000)  # What the files have printed, for the Lab to collect.


class Overrun(PlayerFault):
    """A call did not end in its time."""


def take_printed() -> str:
    return "".join(printed.popleft() for _ in range(len(printed)))


class PythonProcess(Child):
    def __init__(
        self,
        path: Path,
        files: FileSet | None = None,
        functions: tuple[str, ...] = FUNCTIONS,
        output: deque[str] = printed,
    ) -> None:
        """With `files`, it runs in a scratch copy of them."""
        super().__init__()
        self.path = path
        self.seed = 0
        self.printed = output
        self.is_loaded = False
        self.function = ""  # The first of `functions` that it defines.
        self._functions = functions
        self._is_copied = files is not None
        self._process = process.UserProcess(HOST, path, partial(_collect, output), files)
        self._helpers: list[Path] = []
        self._version: object = None

    @property
    def chooses_moves(self) -> bool:
        return self.function in ("choose_move", "search")

    @property
    def uncounted_seconds(self) -> float:
        """All the time that starting its process and importing have taken."""
        return self._process.uncounted_seconds

    @contextmanager
    def telling_delays(self, on_delay: Callable[[bool], None] | None) -> Iterator[None]:
        """Meanwhile `on_delay` hears when a slow start or import begins, and when it ends."""
        self._process.on_delay = on_delay
        try:
            yield
        finally:
            self._process.on_delay = None

    def load(self, seconds: float, limits: Limits) -> None:
        """Unless it is loaded, and neither it nor a file that it imports has changed."""
        version = self._read_version()
        if version != self._version or not self._process.is_running:
            with self._as_player_faults():
                self.is_loaded = False
                self._process.start(limits)
        if not self.is_loaded:
            seconds = max(seconds, process.LOADING)
            self.function, helpers = self.ask("load", seconds, limits, self.seed, self._functions)
            self._helpers = [] if self._is_copied else [Path(each) for each in helpers]
            self.is_loaded = True
            # The file's own stamp is the earlier one, in case it was saved while it loaded.
            self._version = version[:1] + self._read_version()[1:]

    def ask(
        self,
        request: str,
        seconds: float,
        limits: Limits,
        *arguments: object,
        tell: Tell | None = None,
    ) -> Any:
        """`seconds` are for one call of the user's code. Raises `PlayerFault` or `Stopped`."""
        with self._as_player_faults():
            answer = self._process.ask(request, seconds, *arguments, limits=limits, tell=tell)
        if isinstance(answer, Stopped):
            raise answer
        return answer

    def close(self) -> None:
        self.is_loaded = False
        self._process.close()

    def _read_version(self) -> list[tuple[int, int]]:
        try:
            stats = [path.stat() for path in (self.path, *filter(Path.exists, self._helpers))]
        except OSError as error:
            raise PlayerFault(f"{self.path}: {error.strerror}.") from None
        return [(stat.st_mtime_ns, stat.st_size) for stat in stats]

    @contextmanager
    def _as_player_faults(self) -> Iterator[None]:
        try:
            yield
        except process.CutOff as stop:
            raise Stopped(*stop.args) from None
        except process.Fault as fault:
            self.is_loaded = False  # Nothing is known of the state that a fault has left it in.
            kind = Overrun if isinstance(fault, process.Overrun) else PlayerFault
            raise kind(str(fault)) from None


def _collect(output: deque[str], pieces: list[Printed]) -> None:
    output.append("".join(text for _, text in pieces))
