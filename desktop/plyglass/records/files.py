"""Writing and setting aside the user's files, so that a failure never costs an older one."""

from itertools import count
from pathlib import Path

from plyglass.errors import InputError
from plyglass.play.whole_file import write_whole

__all__ = ["set_aside", "write_or_explain", "write_whole"]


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
