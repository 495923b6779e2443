"""Reading text, and writing whole files so that a failure never costs an older one."""

import codecs
import errno
import os
import threading
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from plyglass.errors import InputError

# The byte-order mark of UTF-32 begins with that of UTF-16, so it is tried first.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Encoding(NamedTuple):
    name: str  # As Python's codecs know it.
    source: Literal["declared", "guessed", "chosen"]

    @property
    def is_doubtful(self) -> bool:
        """Text that is valid Unicode is hardly ever anything else, so that guess is safe."""
        return self.source == "guessed" and not is_unicode(self.name)


def is_unicode(encoding: str) -> bool:
    return encoding.startswith(("utf-8", "utf-16", "utf-32"))


def encoding_of(data: bytes, declared: str = "") -> Encoding:
    """What a byte-order mark or the file's own words declare, or else chardet's guess."""
    for mark, name in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return Encoding(name, "declared")
    if declared:
        return Encoding(declared, "declared")
    import chardet  # Not needed to get the window on screen.

    guess = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(data) + 1,
        compat_names=False,
    )["encoding"]
    # ASCII is a part of UTF-8, which has room for whatever is added to the file later.
    return Encoding("utf-8" if guess in (None, "ascii") else str(guess), "guessed")


def decode(data: bytes, encoding: str) -> str:
    """A stray byte costs nothing, and `encode` gives it back as it came."""
    return data.decode(encoding, _errors(encoding))


def encode(text: str, encoding: str = "utf-8") -> bytes:
    return text.encode(encoding, _errors(encoding))


def can_encode(text: str, encoding: str) -> bool:
    try:
        encode(text, encoding)
    except UnicodeError:
        return False
    return True


def _errors(encoding: str) -> str:
    return "replace" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"


def text_in(data: bytes) -> str:
    """What someone typed, whichever way the editor saved it."""
    text = decode(data, encoding_of(data).name).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, content: str | bytes) -> None:
    """The file is replaced in one step, or not at all. Raises `OSError`."""
    path = Path(os.path.realpath(path))  # A link goes on pointing at the file.
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    # The name may be at its limit, and another thread may be writing a file of the same stem.
    draft = path.with_name(f"{path.stem[:40]}.{threading.get_native_id()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(encode(content) if isinstance(content, str) else content)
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
        free_name = next(name for name in names if not name.exists())
        return f"It was kept as {path.replace(free_name)}."
    except OSError as error:
        return f"It could not be moved aside: {error.strerror}."


def write_or_explain(path: Path, content: str | bytes) -> None:
    """For a file that the user has named. Raises `InputError`."""
    try:
        write_whole(path, content)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def append_or_explain(path: Path, text: str) -> None:
    try:
        with path.open("ab") as file:
            file.write(encode(text))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
