"""The child process in which a user's Python file runs. It answers one request at a time."""

import io
import os
import random
import sys
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from plyglass.errors import InputError, quoted
from plyglass.games.position import SIDES, Position
from plyglass.games.registry import GAMES
from plyglass.play.judges import named_values
from plyglass.play.processes import ProcessGroup
from plyglass.play.scripts import Answer
from plyglass.play.typed_text import typed_text

FUNCTIONS = ("choose_move", "evaluate")
MOST_PRINTED = 20_000  # Characters for one request.
WATCH_SECONDS = 0.05


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)

    def take(self) -> str:
        text = self.getvalue()
        self.truncate(self.seek(0))
        return text


class Host:
    def __init__(self, pipe: Connection, path: Path) -> None:
        self.pipe, self.path = pipe, path
        self.printed = Printed()
        self.module = ModuleType("player")
        self.deadline, self.seconds = float("inf"), 0.0
        self.line: int | None = None  # Where the function that is being called begins.
        self._own_modules = set(sys.modules)
        self._sending = threading.Lock()

    def serve(self) -> NoReturn:
        sys.stdout = sys.stderr = self.printed
        sys.dont_write_bytecode = True
        sys.path.insert(0, str(self.path.parent))
        threading.Thread(target=self._watch, daemon=True).start()
        with suppress(EOFError, OSError):
            while True:
                deed, self.seconds, *arguments = self.pipe.recv()
                self.deadline = time.monotonic() + self.seconds
                try:
                    self._reply(Answer.FINE, getattr(self, deed)(*arguments))
                except BaseException as error:
                    self._reply(Answer.FAULT, self._describe(error))
        os._exit(0)

    def load(self, seed: int) -> tuple[str, list[Path]]:
        random.seed(seed)
        self.module, self.line = ModuleType("player"), None
        for name in self._helpers():  # They start afresh too.
            del sys.modules[name]
        self.module.__file__, sys.modules["player"] = str(self.path), self.module
        code = compile(
            typed_text(self.path.read_bytes()), str(self.path), "exec", dont_inherit=True
        )
        exec(code, vars(self.module))
        if name := next((n for n in FUNCTIONS if callable(getattr(self.module, n, None))), ""):
            self._note_line(name)
            return name, list(self._helpers().values())
        raise InputError("It defines neither evaluate(position, me) nor choose_move(position).")

    def _helpers(self) -> dict[str, Path]:
        names = set(sys.modules) - self._own_modules - {"player"}
        paths = {name: Path(getattr(sys.modules[name], "__file__", None) or "/") for name in names}
        return {name: path for name, path in paths.items() if path.parent == self.path.parent}

    def _note_line(self, name: str) -> None:
        code = getattr(getattr(self.module, name), "__code__", None)
        self.line = code.co_firstlineno if code else None

    def evaluate(self, game: str, state: object, me: int) -> dict[str, float]:
        return named_values(self._call("evaluate", Position(GAMES[game], state), SIDES[me]))

    def choose_move(self, position: Position) -> str:
        move = self._call("choose_move", position)
        try:
            return position.play(move).last_move()
        except InputError as error:
            raise InputError(f"choose_move returned {quoted(move)}: {error}") from None

    def _call(self, name: str, *arguments: object) -> Any:
        if not hasattr(self.module, name):
            raise InputError("It chooses its own moves, and has no evaluation to show.")
        self._note_line(name)
        return getattr(self.module, name)(*arguments)

    def _reply(self, kind: Answer, answer: object) -> None:
        with self._sending:
            self.deadline = float("inf")
            self.pipe.send((kind, answer, self.printed.take(), self.line))

    def _describe(self, error: BaseException) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        if isinstance(error, SyntaxError) and error.filename == str(self.path):
            return f"{self.path.name}, line {error.lineno}: {type(error).__name__}: {error.msg}"
        if isinstance(error, SystemExit):
            return f"{self._place(frames)}: It called exit({quoted(error.code)})."
        kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
        return f"{self._place(frames)}: {kind}{str(error)[:300]}"

    def _place(self, frames: traceback.StackSummary) -> str:
        own = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        line = own[-1] if own else self.line
        return f"{self.path.name}, line {line}" if line else self.path.name

    def _watch(self) -> None:
        """Reports where the code is when its time is up. Plyglass then ends the process."""
        while time.monotonic() <= self.deadline:
            time.sleep(WATCH_SECONDS)
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        place = self._place(traceback.extract_stack(frame))
        self._reply(Answer.ENDED, f"{place}: It was still running after {self.seconds:g} s.")


def serve(pipe: Connection, path: Path, group_id: int) -> None:
    ProcessGroup.join(group_id)
    Host(pipe, path).serve()
