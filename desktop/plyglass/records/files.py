"""Writing and setting aside the user's files, so that a failure never costs an older one."""

import errno
import os
from itertools import count
from pathlib import Path

from plyglass.errors import InputError


def write_whole(path: Path, content: str | bytes) -> None:
    """The file is replaced in one step, or not at all. Raises `OSError`."""
    path = Path(os.path.realpath(path))  # A link goes on pointing at the file.
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    draft = path.with_suffix(f".{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> str:
    """Rename a damaged file, and say what became of it."""
    names = (path.with_suffix(f".damaged{number or ''}") for number in count())
    try:
        return f"It was kept as {path.replace(next(n for n in names if not n.exists()))}."
    except OSError as error:
        return f"It could not be moved aside: {error.strerror}."


def write_or_explain(path: Path, content: str | bytes) -> None:
    """For a file that the user has named. Raises `InputError`."""
    try:
        write_whole(path, content)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
