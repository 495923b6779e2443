"""The child process in which a user's file runs.

The main thread does one request at a time. Meanwhile a second thread keeps saying where the user's
code is and how long it has run, and hears whether the work should stop.
"""

import __future__

import builtins
import faulthandler
import importlib
import os
import pickle
import random
import re
import sys
import threading
import traceback
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep
from types import FrameType, ModuleType
from typing import Any, NoReturn

from plyglass.errors import InputError, quoted
from plyglass.usercode.cells import cells_in
from plyglass.usercode.definitions import needed_code
from plyglass.usercode.output import MOST_PRINTED, Output
from plyglass.usercode.process_group import fork_under_reaper, limit_memory
from plyglass.usercode.stopwatch import Stopwatch
from plyglass.usercode.wire import MOST_MEMORY, Kind, Status, receive, send

HEARTBEAT = 0.02  # Seconds.

Frames = Iterable[tuple[FrameType, int]]  # The innermost first.


class Host:
    """A subclass adds the requests as its methods, and runs the user's functions by `call`."""

    module_name = "user_file"
    input_fault = "It waits for input(), and nobody is there to type."

    def __init__(self, path: Path) -> None:
        self.path = path
        self.module = ModuleType(self.module_name)
        self.line: int | None = None  # For a fault that no running line is to blame for.
        self._line_in = path.name  # In a notebook it names the cell too.
        self.output = Output(lambda: self._place(traceback.walk_stack(sys._getframe())))
        self.stopwatch = Stopwatch()
        self._folder = f"{path.parent}{os.sep}"
        self._seconds = 1.0  # For one call. Each request sets it.
        self._dump_seconds: float | None = None  # The time that `_prepare_dump` last allowed.
        self._said_importing = False
        self._is_busy = threading.Event()
        self._talking = threading.RLock()
        # The file must not be able to read our requests, or to write among our answers.
        self._requests = os.fdopen(os.dup(0), "rb")
        self._answers = os.fdopen(os.dup(1), "wb")
        self._crash_log = os.dup(2)
        for descriptor in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        self._own_modules = set(sys.modules)

    def run_file(self, source: str, seed: int, wanted: Collection[str] = ()) -> None:
        """Runs the file afresh, and so too the helpers that it imports.

        Of a notebook, it runs only what the `wanted` functions need.
        """
        for name in self.helpers():
            del sys.modules[name]
        self.line = None
        self.module = sys.modules[self.module_name] = ModuleType(self.module_name)
        self.module.__file__ = str(self.path)
        cells = cells_in(self.path, source) if wanted else None
        if cells is None:
            codes = [compile(source, str(self.path), "exec", dont_inherit=True)]
        else:
            flags = __future__.annotations.compiler_flag  # An earlier cell may have asked for it.
            parts = needed_code(self.path, cells, wanted)
            codes = [compile(part, file, "exec", flags, dont_inherit=True) for file, part in parts]
        random.seed(seed)
        for code in codes:
            self.call(exec, code, vars(self.module))

    def helpers(self) -> dict[str, str]:
        """The user's other files that have been imported, by their modules' names."""
        names = set(sys.modules) - self._own_modules - {self.module_name}
        files = {name: getattr(sys.modules[name], "__file__", None) or "" for name in names}
        return {name: file for name, file in files.items() if self._is_users(file)}

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        self.stopwatch.call_started = monotonic()
        try:
            return function(*arguments)
        finally:
            self.stopwatch.call_started = None

    def blame(self, name: str) -> None:
        """A fault that no running line is to blame for is told at this function's first line."""
        code = getattr(getattr(self.module, name, None), "__code__", None)
        self.line = getattr(code, "co_firstlineno", None)
        file = getattr(code, "co_filename", "")
        self._line_in = Path(file).name if self._is_users(file) else self.path.name

    def tell(self, progress: object) -> None:
        self._send(Kind.PROGRESS, progress)

    def stop(self) -> None:
        """Plyglass wants the request to end early. Any thread may call this."""

    def allow_for_import(self, seconds: float) -> None:
        """An import has taken this long, which must not count against the request."""

    def fault_text(self, place: str, cause: str) -> str:
        cause = re.sub(r"\s*\n\s*", " ", cause).strip()
        return f"{place}: {cause}" if cause.endswith((".", "?", "!")) else f"{place}: {cause}."

    def serve(self, is_folder_shared: bool) -> NoReturn:
        sys.stdin = Path(os.devnull).open()  # noqa: SIM115
        sys.stdout = self.output.text_stream()
        sys.stderr = self.output.text_stream()
        sys.argv = [str(self.path)]
        sys.dont_write_bytecode = True
        # In a class's folder, one student's statistics.py must not hide the library's from others.
        sys.path.insert(len(sys.path) if is_folder_shared else 0, str(self.path.parent))
        vars(builtins)["__import__"] = self._off_the_clock(builtins.__import__)
        vars(importlib)["import_module"] = self._off_the_clock(importlib.import_module)
        faulthandler.enable(self._crash_log)
        threading.Thread(target=self._watch, daemon=True).start()
        with suppress(EOFError, OSError):
            self._send(Kind.DONE, None)
            while True:
                self._answer(receive(self._requests))
        os._exit(0)

    def _answer(self, message: bytes) -> None:
        self.output.room = MOST_PRINTED
        self.stopwatch.reset()
        self._is_busy.set()
        try:
            self.stopwatch.start_import()  # Unpickling may import modules of ours, or load a game.
            try:
                request, self._seconds, arguments = pickle.loads(message)
            finally:
                self._end_import()
            with self._talking:
                if self._dump_seconds != self._seconds:
                    self._prepare_dump()
            kind = Kind.DONE
            content = getattr(self, request)(*arguments)
        except BaseException as error:
            kind = Kind.FAULT
            content = self._describe(error)
        with suppress(Exception):  # The file may have put anything there.
            sys.stdout.flush()
        with self._talking:
            self._is_busy.clear()
            self._send(kind, content)

    def _send(self, kind: Kind, content: object) -> None:
        with self._talking:
            message = kind.value, content, self.output.take(), self.stopwatch.import_seconds
            send(self._answers, message)

    def _off_the_clock(self, importer: Callable[..., Any]) -> Callable[..., Any]:
        def timed_import(name: str, *arguments: Any, **options: Any) -> Any:
            is_main_thread = threading.current_thread() is threading.main_thread()
            if self.stopwatch.import_started or not is_main_thread:
                return importer(name, *arguments, **options)
            self.stopwatch.start_import()
            try:
                if name not in sys.modules:
                    self._report_status()  # Loading a compiled library lets no other thread run.
                return importer(name, *arguments, **options)
            finally:
                self.allow_for_import(self._end_import())

        return timed_import

    def _end_import(self) -> float:
        seconds = self.stopwatch.end_import()
        if self._said_importing:  # Or one long step that follows would be taken for the import.
            self._report_status()
        return seconds

    def _watch(self) -> NoReturn:
        with suppress(EOFError, OSError):
            while True:
                self._is_busy.wait()  # An idle process must not wake: a tournament keeps dozens.
                sleep(HEARTBEAT)
                with self._talking, suppress(MemoryError):  # The main thread will report that.
                    if self._is_busy.is_set():
                        self._prepare_dump()
                        self._report_status()
                    else:
                        faulthandler.cancel_dump_traceback_later()
                        self._dump_seconds = None
        os._exit(0)

    def _prepare_dump(self) -> None:
        """One long step, such as 9**9**9, lets no thread run. This timer still writes its line."""
        self._dump_seconds = self._seconds
        faulthandler.dump_traceback_later(min(self._seconds, 10**6) + 1, file=self._crash_log)

    def _report_status(self) -> None:
        with self._talking:
            if not self._is_busy.is_set():
                return
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            watch = self.stopwatch
            place = self._place(traceback.walk_stack(frame))
            self._said_importing = watch.import_started is not None
            status = Status(place, watch.call_seconds, watch.import_seconds, self._said_importing)
            if status.call_seconds > self._seconds:
                cause = f"It was still running after {self._seconds:g} s."
                self._send(Kind.OVERRUN, self.fault_text(place, cause))
            else:
                self._send(Kind.RUNNING, status)
            if pickle.loads(receive(self._requests)):
                self.stop()

    def _is_users(self, file: str) -> bool:
        """Whether it lies beside the file, or in a package there, and is no installed library."""
        if file.startswith(f"{self.path}, cell "):
            return True
        if not file.startswith(self._folder):
            return False
        top = file.removeprefix(self._folder).split(os.sep)[0]  # noqa: PTH206
        return top.endswith(".py") or (top in sys.modules and top not in self._own_modules)

    def _place(self, frames: Frames) -> str:
        """The innermost line of the file, or of one of its helpers."""
        for frame, line in frames:
            if self._is_users(frame.f_code.co_filename):
                return f"{Path(frame.f_code.co_filename).name}, line {line}"
        return f"{self._line_in}, line {self.line}" if self.line else self.path.name

    def _describe(self, error: BaseException) -> str:
        place = self._place(reversed(list(traceback.walk_tb(error.__traceback__))))
        if isinstance(error, SyntaxError) and self._is_users(error.filename or "") and error.lineno:
            place = f"{Path(error.filename or '').name}, line {error.lineno}"
            cause = f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, SystemExit):
            cause = f"It called exit({'' if error.code is None else quoted(error.code)})."
        elif isinstance(error, EOFError) and "reading a line" in str(error):
            cause = self.input_fault
        elif isinstance(error, MemoryError):
            vars(self.module).clear()  # Makes room to say so.
            cause = f"It needs more than {MOST_MEMORY >> 30} GB of memory, which is the limit."
        elif isinstance(error, InputError):
            cause = str(error)[:300]
        else:
            cause = f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ")
        return self.fault_text(place, cause)


def main(arguments: list[str]) -> NoReturn:
    """The arguments are those that `UserProcess` gives."""
    host_name, path, sharing = arguments
    fork_under_reaper()
    limit_memory(MOST_MEMORY)
    module, _, name = host_name.partition(":")
    host: Host = getattr(importlib.import_module(module), name)(Path(path))
    host.serve(sharing == "shared")
