"""An engine's command, which means what it would mean in this system's shell.

It runs in the present folder, unless it begins with `cd FOLDER &&`. That is how a remembered
engine keeps its working folder.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from plyglass.errors import InputError, quoted

IS_WINDOWS = os.name == "nt"
SCRIPTS = (".py", ".jar", ".js", ".sh", ".rb", ".pl")
QUOTED = r'"[^"]*"' if IS_WINDOWS else r"""\\.|"(?:\\.|[^"\\])*"|'[^']*'"""
LETTER = r'[^\s"&|]' if IS_WINDOWS else r"""[^\s"'\\&;|]"""
WORD = f"(?:{QUOTED}|{LETTER})+"
CHANGE_OF_FOLDER = re.compile(rf"\s*cd\s+(?:/d\s+)?({WORD})\s*&&\s*")
ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
LEADING_ASSIGNMENTS = re.compile(rf"\s*(?:[A-Za-z_]\w*=(?:{WORD})?\s+)*")
# Outside quotes, these make more than one command. `2>&1` does not.
OPERATORS = re.compile(r"[&|<>%]" if IS_WINDOWS else r"(?<![<>])&|[|;(`\n]|^\s*exec\s")


class Known(NamedTuple):
    title: str
    protocol: str
    arguments: str = ""


KNOWN = {
    "stockfish": Known("Stockfish", "uci"),
    "gnuchess": Known("GNU Chess", "uci", "--uci"),
    "lc0": Known("Leela Chess Zero", "uci"),
    "ethereal-chess": Known("Ethereal", "uci"),
    "fairy-stockfish": Known("Fairy-Stockfish", "uci"),
    "glaurung": Known("Glaurung", "uci"),
    "toga2": Known("Toga II", "uci"),
    "fruit": Known("Fruit", "uci"),
    "gnugo": Known("GNU Go", "gtp", "--mode gtp"),
    "katago": Known("KataGo", "gtp", "gtp"),
    "leelaz": Known("Leela Zero", "gtp", "--gtp --noponder"),
    "pachi": Known("Pachi", "gtp"),
    "fuego": Known("Fuego", "gtp"),
}


class Launch(NamedTuple):
    """What `subprocess` needs to start an engine."""

    words: list[str]
    folder: Path | None
    environment: dict[str, str]


def split_command(command: str, is_windows: bool = IS_WINDOWS) -> list[str]:
    """Quotes group words, as in this system's shell. Raises `ValueError`."""
    reader = shlex.shlex(command, posix=True)
    reader.whitespace_split = True
    reader.commenters = ""
    if is_windows:  # A backslash parts folders there, and an apostrophe is a letter.
        reader.escape = ""
        reader.quotes = '"'
    return list(reader)


def join_command(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if IS_WINDOWS else shlex.join(words)


def in_folder(command: str, folder: Path) -> str:
    """The command that runs `command` in `folder`, wherever Plyglass was started."""
    name = f'"{folder}"' if IS_WINDOWS else shlex.quote(str(folder))
    return f"cd {name} && {command}"


def without_folder(command: str) -> str:
    return _split_folder(command)[1]


def engine_name(command: str) -> str:
    """The name of its program. A script is the engine, and not the program that runs it."""
    command = without_folder(command)
    try:
        words = split_command(command)
    except ValueError:
        words = []
    while "&&" in words:  # What comes before it only prepares for the engine.
        words = words[words.index("&&") + 1 :]
    paths = [Path(word) for word in words if not ASSIGNMENT.match(word) and word != "exec"]
    scripts = [path for path in paths if path.suffix in SCRIPTS]
    return next(iter(scripts + paths), Path(command)).stem


def engine_title(command: str) -> str:
    """What the window calls it."""
    name = engine_name(command)
    return KNOWN[name].title if name in KNOWN else name


def plan_launch(command: str) -> Launch:
    """Raises `InputError` if its folder or its program is plainly not there."""
    folder, command = _split_folder(command)
    if folder and not os.path.isdir(folder):
        raise InputError(f"The engine’s working folder {quoted(str(folder))} was not found.")
    if program := find_program(command, folder):  # A whole path needs no quotes.
        return Launch([program], folder, engine_environment())
    try:
        words = split_command(command)
    except ValueError as error:
        raise InputError(f"{quoted(command)} is not a command: {error}.") from None
    return Launch(_process_words(command, words, folder), folder, engine_environment())


def is_one_command(command: str) -> bool:
    """Whether it runs one program, and is no pipeline or list."""
    return not OPERATORS.search(re.sub(QUOTED, "_", without_folder(command)))


def _process_words(command: str, words: list[str], folder: Path | None) -> list[str]:
    if not is_one_command(command):  # Only the shell can tell which programs it needs.
        # Without `call`, cmd would strip the quotes from the program's path.
        return ["cmd", "/c", "call", *words] if IS_WINDOWS else ["/bin/sh", "-c", command]
    name = next((word for word in words if not ASSIGNMENT.match(word)), "")
    program = find_program(name, folder)
    if IS_WINDOWS and program:
        return [program, *words[1:]]
    found = LEADING_ASSIGNMENTS.match(command)
    assignments = found[0] if found else ""
    is_left_to_shell = not IS_WINDOWS and (re.search(r"[$*?]", name) or "PATH=" in assignments)
    if not program and not is_left_to_shell:
        raise InputError(f"The program {quoted(name)} was not found.")
    # With `exec` it leads the process group, so that a wrapper such as `timeout` cannot leave it.
    return ["/bin/sh", "-c", f"{assignments}exec {command.removeprefix(assignments)}"]


def find_program(name: str, folder: Path | None = None) -> str | None:
    """Its whole path, as a shell in `folder` would find it."""
    path = search_path()
    if "/" in name or os.sep in name:
        name = str(((folder or Path()) / with_home(name)).absolute())
    elif folder and IS_WINDOWS:  # cmd looks in its own folder first.
        path = f"{folder}{os.pathsep}{path}"
    found = shutil.which(name, path=path)
    return str(Path(found).absolute()) if found else None


def with_home(name: str) -> Path:
    """A leading ~ is the home folder. As in a shell, one that names no user stays as it is."""
    try:
        return Path(name).expanduser()
    except RuntimeError:
        return Path(name)


def search_path() -> str:
    """The PATH, and the usual folders that a desktop leaves out of an app's PATH."""
    folders = os.environ.get("PATH", os.defpath).split(os.pathsep)
    if sys.platform == "darwin":
        folders += ["/opt/homebrew/bin", "/usr/local/bin"]  # Homebrew, on Apple's chips and Intel's
    elif not IS_WINDOWS:
        folders.append("/usr/games")  # Where Debian has its engines.
    return os.pathsep.join(folders)


def engine_environment() -> dict[str, str]:
    """The user's own environment, without what a bundle has set for itself."""
    environment = {**os.environ, "PATH": search_path()}  # For a wrapper to find its engine by.
    if getattr(sys, "frozen", False):
        for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
            environment.pop(name, None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
        environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # The engine may be a bundle too.
    return environment


@contextmanager
def system_libraries() -> Iterator[None]:
    """Around the start of an engine. On Windows it would inherit a bundle's folder of DLLs."""
    if sys.platform == "win32" and getattr(sys, "frozen", False):
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(vars(sys)["_MEIPASS"])
    else:
        yield


def _split_folder(command: str) -> tuple[Path | None, str]:
    """The folder that its leading `cd`s lead to, and the rest of the command."""
    folder: Path | None = None
    while found := CHANGE_OF_FOLDER.match(command):
        try:
            (name,) = split_command(found[1])
        except ValueError:
            break
        is_literal = found[1].startswith("'")  # Single quotes keep ~ and $ as they are.
        step = Path(name) if is_literal else with_home(os.path.expandvars(name))
        folder = (folder or Path()) / step
        command = command[found.end() :]
    return folder, command
