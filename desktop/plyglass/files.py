"""Reading text, and writing whole files so that a failure never costs an older one."""

import codecs
import errno
import os
import re
from itertools import count
from pathlib import Path

from plyglass.errors import InputError

MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
UNICODE = ("ascii", "utf-8", "utf-16-le", "utf-16-be")
CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp932", "gb18030", "cp949", "big5hkscs")
# Windows-1250 is believed only on bytes that are seldom Western: its ń and ˝ are cp1252's ñ and ½.
CENTRAL = re.compile("[ĄąĂăĆćČčĎĐđĘęĚěĽľŁłŐőŘřŚśŞşŢţŤťŰűŹźŻż]".encode("cp1250"))


def encoding_of(data: bytes, declared: str = "") -> str:
    """Valid UTF-8 is almost never anything else. A claim to be UTF-8 is often false."""
    if marked := next((name for mark, name in MARKS.items() if data.startswith(mark)), None):
        return marked
    text = data.decode("utf-8", "ignore")
    valid, stray = len(text) - len(text.encode("ascii", "ignore")), len(data) - len(text.encode())
    if declared not in ("", "utf-8"):
        return declared if stray else "utf-8"
    return "utf-8" if valid and valid >= stray else _guess(data)


def _guess(data: bytes) -> str:
    import chardet  # Not needed to get the window on screen.

    guess = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=UNICODE + CODE_PAGES,
        no_match_encoding="cp1252",
        compat_names=False,
    )["encoding"]
    is_thin = guess == "cp1250" and ("½-½".encode("cp1252") in data or not CENTRAL.search(data))
    return "cp1252" if is_thin or not guess else guess


def decode(data: bytes, encoding: str) -> str:
    """A stray byte costs nothing, and `encode` gives it back as it came."""
    return data.decode(encoding, _errors(encoding))


def encode(text: str, encoding: str = "utf-8") -> bytes:
    return text.encode(encoding, _errors(encoding))


def _errors(encoding: str) -> str:
    return "replace" if encoding.startswith("utf-16") else "surrogateescape"


def text_in(data: bytes) -> str:
    """What someone typed, whichever way the editor saved it."""
    text = decode(data, encoding_of(data)).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_whole(path: Path, content: str | bytes) -> None:
    """The file is replaced in one step, or not at all. Raises `OSError`."""
    path = Path(os.path.realpath(path))  # A link goes on pointing at the file.
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")
    draft = path.with_name(f"{path.stem[:40]}.{os.getpid()}.draft")  # The name may be at its limit.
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
        return f"It was kept as {path.replace(next(n for n in names if not n.exists()))}."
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
