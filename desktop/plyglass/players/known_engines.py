"""The engines on offer: those found by name, and those that the user has added. None is run."""

import json
import os
import threading
from collections.abc import Callable
from pathlib import Path

from plyglass.errors import InputError
from plyglass.files import set_aside, write_or_explain
from plyglass.players.engine_command import (
    KNOWN,
    SCRIPTS,
    find_program,
    in_folder,
    join_command,
    split_command,
)
from plyglass.players.folders import data_folder

FILE = "engines.json"
FORMAT = 2


class EngineList:
    """The words of every engine on offer, as last read. Any thread may refresh it."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self.added: list[str] = []
        self.fault = ""
        self._lock = threading.Lock()

    def refresh(self, change: Callable[[], None] | None = None) -> None:
        with self._lock:
            self.found = found_engines()
            try:
                if change:
                    change()
                self.added = added_engines()
            except InputError as error:
                self.fault = str(error)


def found_engines() -> list[str]:
    """The words that name each, as in a match."""
    return [
        f"{known.protocol}:{program} {known.arguments}".strip()
        for program, known in KNOWN.items()
        if find_program(program)
    ]


def added_engines() -> list[str]:
    """Raises `InputError`, once, for a damaged file."""
    path = data_folder() / FILE
    try:
        stored = json.loads(path.read_bytes())
        engines = stored["engines"]
        if isinstance(engines, list) and all(isinstance(words, str) for words in engines):
            if stored.get("format", 1) == 1:
                return [_from_format_1(words) for words in engines]
            return engines
    except FileNotFoundError:
        return []
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError):
        pass
    raise InputError(f"{path} is not a list of engines. {set_aside(path)}")


def remember(words: str) -> None:
    added = added_engines()
    if words not in added + found_engines():
        _store([*added, words])


def forget(words: str) -> None:
    _store([each for each in added_engines() if each != words])


def _store(engines: list[str]) -> None:
    stored = {"format": FORMAT, "engines": engines}
    write_or_explain(data_folder() / FILE, json.dumps(stored, indent=2))


def _from_format_1(engine: str) -> str:
    """The command that does what format 1 meant: no shell, and the engine's own folder."""
    protocol, _, command = engine.partition(":")
    try:
        name, *arguments = [command] if find_program(command) else split_command(command)
    except ValueError:
        return engine
    program = find_program(name)
    if not program:  # It may be on a drive that is not connected now.
        program = name
    arguments = [_absolute_if_path(word) for word in arguments]
    scripts = [word for word in arguments if Path(word).suffix in SCRIPTS and os.path.isfile(word)]
    folder = Path(scripts[0] if scripts else program).parent
    command = join_command([program, *arguments])
    if folder.is_absolute() and arguments[:1] != ["-m"]:  # Python finds a module from here.
        command = in_folder(command, folder)
    return f"{protocol}:{command}"


def _absolute_if_path(word: str) -> str:
    """Format 1 looked for an argument's file in the present folder, as in `--net=small.bin`."""
    flag = ""
    if word.startswith("-") and "=" in word:
        flag = word[: word.index("=") + 1]
    path = word.removeprefix(flag)
    if os.path.isfile(path) or (os.path.isdir(path) and not path.isalnum()):
        return f"{flag}{Path(path).absolute()}"
    return word
