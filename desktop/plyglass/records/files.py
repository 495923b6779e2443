"""Writing and setting aside the user's files, so that a failure never costs an older one."""

import os
from itertools import count
from pathlib import Path


def write_whole(path: Path, text: str) -> None:
    """The file is replaced in one step, or not at all. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}.draft")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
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
