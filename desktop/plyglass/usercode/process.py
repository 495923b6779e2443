"""Plyglass's end of the process in which a user's file runs.

It is not one of `multiprocessing`'s, which would run the caller's own script a second time, and
cannot be given a seed for hashing.
"""

import os
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import weakref
from collections.abc import Callable
from contextlib import ExitStack, suppress
from math import inf
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Any, Protocol

from plyglass.errors import InputError
from plyglass.usercode.output import Printed
from plyglass.usercode.process_group import ProcessGroup, kill_tree
from plyglass.usercode.scratch import FileSet, TooLarge
from plyglass.usercode.wire import MOST_MEMORY, SERVE, Kind, Status, receive, send

# All of these are seconds.
POLL = 0.01  # Between looks at the limits.
STOPPING = 0.1  # For a request to stop by itself.
SILENCE = 2.0  # Beyond a call's time, for a call that lets no other thread speak.
STARTING = 60.0  # For the process to start.
IMPORTING = 30.0  # For all the imports of one request.
LOADING = 5.0  # The least that a file gets to load, apart from its imports.
NOTICEABLE = 0.1  # A start or an import that is longer is told to `on_delay`.


class Fault(InputError):
    """The file has failed. The message begins with its name and line."""


class Overrun(Fault):
    """A call did not end in its time."""


class CutOff(Exception):
    """A request went on after its limits were reached. The argument names the limit."""


class Limits(Protocol):
    def reached(self) -> str:
        """Which limit has been reached, if any: "time" or another."""

    def remaining(self) -> float: ...


class UserProcess:
    """It runs from `start` until `close`, and closes itself if it overruns or crashes."""

    def __init__(
        self,
        host: str,
        path: Path,
        on_printed: Callable[[list[Printed]], None],
        files: FileSet | None = None,
    ) -> None:
        """`host` names a subclass of `Host`, as "module:Class". With `files`, it runs in a copy."""
        self.path = path
        self.uncounted_seconds = 0.0  # All that starting and importing have taken so far.
        # Hears True when a start or an import drags on, and False when that is over.
        self.on_delay: Callable[[bool], None] | None = None
        self._is_delayed = False
        self._host = host
        self._on_printed = on_printed
        self._files = files
        self._child: Any = None
        self._end: Callable[[], object] = lambda: None

    @property
    def is_running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self, limits: Limits | None = None) -> None:
        """Raises `Fault` or `CutOff`."""
        self.close()
        started = monotonic()
        resources = ExitStack()
        self._end = weakref.finalize(self, _release, resources, os.getpid())
        try:
            self._launch(resources)
            while not self._next_message():
                self._note_delay(monotonic() > started + NOTICEABLE)
                if limits and (reason := limits.reached()):
                    raise CutOff(reason)
                if monotonic() > started + STARTING:
                    raise Fault(f"{self.path.name}: Python did not start in {STARTING:g} s.")
        except BaseException as error:
            self.close()
            if isinstance(error, TooLarge):
                raise Fault(f"{self.path.name}: {error}, which is the limit.") from None
            if isinstance(error, EOFError | OSError):
                cause = getattr(error, "strerror", None) or "it ended at once"
                raise Fault(f"{self.path.name}: Python could not be started: {cause}.") from None
            raise
        finally:
            self._note_delay(False)
        self.uncounted_seconds += monotonic() - started

    def ask(
        self,
        request: str,
        seconds: float,
        *arguments: object,
        limits: Limits | None = None,
        tell: Callable[[Any], None] | None = None,
    ) -> Any:
        """`seconds` are for one call of the user's code. Raises `Fault` or `CutOff`."""
        try:
            send(self._child.stdin, (request, seconds, arguments))
            kind, content = self._await_answer(seconds, limits, tell)
        except (EOFError, OSError):
            place = self._logged_place() or self.path.name
            self.close()
            raise Fault(f"{place}: It ended its own process, or crashed.") from None
        except BaseException:  # After Ctrl+C too, or the next request would get this one's answer.
            self.close()
            raise
        finally:
            self._note_delay(False)
        if kind is Kind.FAULT:
            raise Fault(content)
        return content

    def close(self) -> None:
        self._child = None
        self._end()

    def _note_delay(self, is_delayed: bool) -> None:
        if is_delayed != self._is_delayed and self.on_delay:
            self.on_delay(is_delayed)
        self._is_delayed = is_delayed

    def _await_answer(
        self, seconds: float, limits: Limits | None, tell: Callable[[Any], None] | None
    ) -> tuple[Kind, Any]:
        status = Status(self.path.name, 0, 0, False)
        last_heard = monotonic()
        cut_off_at = inf
        reason = ""
        while True:
            if message := self._next_message():
                kind, content, printed, import_seconds = pickle.loads(message)
                kind = Kind(kind)
                if printed:
                    self._on_printed(printed)
                if kind is Kind.OVERRUN:
                    raise Overrun(content)
                if kind in (Kind.DONE, Kind.FAULT):
                    self.uncounted_seconds += import_seconds
                    return kind, content
                if kind is Kind.RUNNING:
                    status = content
                    send(self._child.stdin, reason not in ("", "time"))  # It has its own clock.
                elif tell:
                    tell(content)
                last_heard = monotonic()
            silence = monotonic() - last_heard
            self._note_delay(status.is_importing and status.import_seconds + silence > NOTICEABLE)
            if status.is_importing:
                if status.import_seconds + silence > IMPORTING:
                    raise Overrun(f"{status.place}: It was still importing after {IMPORTING:g} s.")
            elif silence > seconds + SILENCE:
                raise _overrun(self._logged_place() or status.place, seconds)
            reached = _limit_reached(limits, status) if limits else ""
            if not reached:
                cut_off_at = inf
            elif not reason:
                cut_off_at = monotonic() + STOPPING
            reason = reached
            if monotonic() > cut_off_at:
                # No call that merely takes its usual time can have been running for so long.
                if reason == "time" and status.call_seconds > seconds / 2 + STOPPING:
                    raise _overrun(status.place, seconds)
                raise CutOff(reason)

    def _next_message(self) -> bytes | None:
        """None if there is none for a moment. Raises `EOFError` once the child has ended."""
        try:
            message = self._messages.get(timeout=POLL)
        except Empty:
            if self.is_running:  # Something that it started may hold the pipe open after its end.
                return None
            raise EOFError from None
        if not message:
            raise EOFError
        return message

    def _logged_place(self) -> str:
        """The file's line in the last stack that `faulthandler` has written, if there is one."""
        self._crash_log.seek(0)
        log = self._crash_log.read().decode("ascii", "replace")
        last = re.split(r"Timeout \(|Fatal Python error|Windows fatal exception", log)[-1]
        name = Path(self._files.main).name if self._files else self.path.name
        escaped = name.encode("ascii", "backslashreplace").decode()
        found = re.search(rf'[/\\]{re.escape(escaped)}((?:, cell \d+)?)", line (\d+)', last)
        return f"{name}{found[1]}, line {found[2]}" if found else ""

    def _launch(self, resources: ExitStack) -> None:
        path = self.path
        if self._files:
            folder = Path(tempfile.mkdtemp(prefix="plyglass-")).resolve()
            resources.callback(shutil.rmtree, folder, ignore_errors=True)
            path = self._files.copy_to(folder)
        sharing = "shared" if self._files and self._files.is_shared else "own"
        self._crash_log = resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        group = ProcessGroup()
        resources.callback(group.kill)
        child = subprocess.Popen(
            [*_command(), self._host, str(path), sharing],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._crash_log,
            cwd=path.parent if path.parent.is_dir() else None,
            env=_environment(),
            **group.options,
        )
        resources.callback(_kill, child, group)
        group.adopt(child.pid, MOST_MEMORY)
        self._child = child
        # Windows cannot wait for a pipe with a time limit, so a thread does the reading.
        self._messages: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=_read, args=(child.stdout, self._messages), daemon=True).start()


def _overrun(place: str, seconds: float) -> Overrun:
    return Overrun(f"{place}: It was still running after {seconds:g} s.")


def _limit_reached(limits: Limits, status: Status) -> str:
    """The time that imports take is added to the limit."""
    reason = limits.reached()
    if reason == "time" and (status.is_importing or limits.remaining() + status.import_seconds > 0):
        return ""
    return reason


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, SERVE]
    return [sys.executable, "-P", "-m", "plyglass.usercode"]


def _environment() -> dict[str, str]:
    # With a fixed seed, a set of strings has the same order in every process. A bundle ignores
    # these variables, and has the seed built in.
    installed_in = Path(__file__).parents[2]
    folders = [Path(each).absolute() for each in sys.path]
    # The working folder may be a class's, with files that are named like the library's.
    kept = [str(each) for each in folders if each == installed_in or each != Path.cwd()]
    return os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(kept)}


def _read(pipe: IO[bytes], messages: SimpleQueue[bytes]) -> None:
    with suppress(EOFError, OSError), pipe:
        while True:
            messages.put(receive(pipe))
    messages.put(b"")


def _kill(child: Any, group: ProcessGroup) -> None:
    if child.poll() is None:  # Otherwise its number may be another process's by now.
        kill_tree(child.pid)
    group.kill()
    child.kill()  # In case the group could not adopt it.
    child.wait()
    with suppress(OSError):
        child.stdin.close()


def _release(resources: ExitStack, owner: int) -> None:
    if os.getpid() == owner:  # A forked copy of Plyglass must leave the original's child alone.
        resources.close()
