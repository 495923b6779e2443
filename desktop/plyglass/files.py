"""Reading text, and writing whole files so that a failure never costs an older one."""

import codecs
import errno
import os
from itertools import count
from pathlib import Path
from typing import Any

from plyglass.errors import InputError

MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
UNICODE = ("ascii", "utf-8", "utf-16-le", "utf-16-be")
CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp932", "gb18030", "cp949", "big5hkscs")


def encoding_of(data: bytes, declared: str = "") -> str:
    """Valid UTF-8 is almost never anything else, whatever it declares."""
    import chardet  # Not needed to get the window on screen.

    marked = next((name for mark, name in MARKS.items() if data.startswith(mark)), None)
    candidates = ["utf-8"] if declared else UNICODE + CODE_PAGES
    options: dict[str, Any] = {
        "max_bytes": len(data) + 1,
        "no_match_encoding": None,
        "compat_names": False,
    }
    return (
        marked
        or chardet.detect(data, include_encodings=candidates, **options)["encoding"]
        or declared
        or "cp1252"
    )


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
