"""A file of games: opening it, and saving one game into it without touching the others."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from plyglass.errors import InputError, quoted
from plyglass.files import Encoding, can_encode, decode, encode, write_or_explain
from plyglass.games.registry import GAMES, find_game
from plyglass.records.decoding import HEAD, Collection, parse
from plyglass.records.foreign import refuse_foreign
from plyglass.records.format import Format
from plyglass.records.formats import FORMATS, USUAL, format_of_game, format_of_text
from plyglass.records.limits import LARGEST_FILE
from plyglass.records.record import Record, number_in

MOST_TRIED = 1000  # Games, in looking for one that can be opened.


class NeedsUtf8(InputError):
    """The file's encoding is only a guess, and the game cannot be written in it."""

    def __init__(self, held: Collection, encoding: str, letters: str) -> None:
        super().__init__(f"The game cannot be saved as {encoding}, which the file was read as.")
        self.records = held.records
        self.encoding = encoding
        self.letters = letters  # Those that the encoding lacks.


def read_games(path: str | os.PathLike[str], encoding: str | None = None) -> list[Record]:
    """The games in a file. Raises `InputError` if none can be opened.

    Without `encoding`, it is read in the one that it declares, or else in a guessed one.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"A file is named by its path, not by {quoted(path)}.")
    return read_file(Path(path), encoding)


def read_file(
    path: Path, encoding: str | None = None, tell: Callable[[float], None] | None = None
) -> list[Record]:
    """`read_games`, which now and then gives `tell` the share that it has read."""
    suffix = path.suffix.lower()
    data = _read(path)
    try:
        refuse_foreign(data, suffix)
        return _usable(parse(data, suffix, encoding or "", tell).records)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def games_in(text: str, usual_game: str = "chess") -> list[Record]:
    """Moves with no tags are tried as `usual_game` first."""
    form = format_of_text(text[:HEAD])
    has_format = usual_game in (format_of_game(usual_game).game, form.game)
    if not has_format and not re.search(r"[\[(]", text):
        named = _records(f'[Game "{usual_game}"]\n{text}', USUAL)
        if len(named) == 1 and (named[0].moves or not re.search("[a-z]|-", text)):
            is_sound = named[0].moves and not named[0].problems
            if form is USUAL or is_sound:  # Otherwise the text has the look of another game's.
                return named
        if len(named) == 1 and named[0].problems and form is USUAL:
            records = _records(text, form)
            if all(record.refusal for record in records):  # It is no chess either.
                cause = named[0].read().problems[0]
                raise InputError(f"It holds no {find_game(usual_game).title} game. At {cause}")
    return _usable(_records(text, form))


def _records(text: str, form: Format) -> list[Record]:
    games = enumerate(form.split(text), start=1)
    return [Record(text[begin:end], tags, number, form) for number, (begin, end, tags) in games]


def _usable(records: list[Record]) -> list[Record]:
    if not records:
        raise InputError("It holds no game.")
    if len(records) <= MOST_TRIED and all(record.refusal for record in records):
        raise InputError(records[0].refusal)
    return records


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file.")
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(
                f"{path.name} is larger than {LARGEST_FILE >> 20} MB, which is the limit."
            )
        return path.read_bytes()
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}.") from None


def save_game(
    path: Path,
    game: str,
    text: str,
    replacing: str = "",
    read_as: str = "",
    may_convert: bool = False,
) -> Record:
    """Put the text in place of the game with that identity, or else after the file's others.

    `read_as` is the encoding that was guessed or chosen when the game was opened. If the file's
    encoding is not declared and cannot hold the text, this raises `NeedsUtf8`, unless the user has
    agreed to the change, which `may_convert` says.

    Gives the game as the file now has it. Raises `InputError`, and then the file is as it was.
    """
    form = format_of_game(game)
    suffix = path.suffix.lower()
    if suffix != form.suffix and any(suffix == each.suffix for each in FORMATS) and not replacing:
        raise InputError(f"{GAMES[game].title} is saved as {form.suffix}, not as {path.suffix}.")
    held = _held(path, replacing, read_as)
    if held.text.strip() and not _can_join(form, held):
        raise InputError(
            f"{path.name} holds something else, so a {form.suffix} game cannot join it."
        )
    index = _index(held, replacing)
    if index is None:
        begin = len(held.text.rstrip("\r\n\x1a"))
        end = len(held.text)
        gap = _gap_after_last_game(held, form)
        encoding = held.encoding
        old = None if held.data else b""
    else:
        begin, end = held.spans[index]
        old = encode(held.text[begin:end], held.encoding.name)
        end = len(held.text) - len(held.text[end:].lstrip("\r\n"))
        gap = ""
        encoding = held.records[index].encoding
        if tail := held.records[index].read().tail.strip():
            text += f"\n{tail}"
    before = held.data[: held.bytes_before(begin)]
    after = held.data[held.bytes_before(end) :]
    if decode(before, held.encoding.name) != held.text[:begin]:
        raise InputError(f"{path.name} cannot be changed safely. Save the game in a new file.")

    stored, name = form.stored(text, encoding.name, old)
    if name != encoding.name:
        encoding = Encoding(name, "declared")
    elif not _fits(stored, old, encoding):
        if encoding.source != "declared" and not may_convert:
            raise NeedsUtf8(held, name, _lacking(stored, name))
        stored, _ = form.stored(text, "utf-8", old)
        encoding = Encoding("utf-8", "declared")
        if not form.declared_encoding(encode(stored)):  # Then one encoding serves the whole file.
            before = encode(held.text[:begin])
            after = encode(held.text[end:])

    middle = gap + stored + ("\n" if after else "")
    if "\r\n" in held.text[:HEAD]:
        middle = middle.replace("\n", "\r\n")
    write_or_explain(path, before + encode(middle, encoding.name) + after)
    saved = _records(stored, form)[0]
    saved.number = 1 + (len(held.records) if index is None else index)
    saved.encoding = encoding
    return saved


def _held(path: Path, replacing: str, read_as: str) -> Collection:
    """The file as it is now. A guess can change as a file grows, so the first one is kept."""
    data = _read(path) if os.path.exists(path) else b""
    suffix = path.suffix.lower()
    if not data:
        return parse(data, suffix, read_as)
    held = parse(data, suffix)
    if read_as and (held.encoding.is_doubtful or _index(held, replacing) is None):
        as_opened = parse(data, suffix, read_as)
        if _index(as_opened, replacing) is not None:
            return as_opened
    return held


def _can_join(form: Format, held: Collection) -> bool:
    is_alike = isinstance(form, type(held.format)) or isinstance(held.format, type(form))
    return is_alike and held.format.is_written and "\0" not in held.text[:HEAD]


def _gap_after_last_game(held: Collection, form: Format) -> str:
    closing = form.closing(held.records[-1].text) if held.records else ""
    return f"{closing}\n\n" if held.text.strip("\ufeff \r\n") else closing


def _fits(text: str, old: bytes | None, encoding: Encoding) -> bool:
    """Whether the text can be written, with the letters of `old` going back as the same bytes."""
    if not can_encode(text, encoding.name):
        return False
    if not old or encoding.source == "declared":
        return True
    # Shift-JIS has two codes for some characters, and writes only one of them.
    return encode(decode(old, encoding.name), encoding.name) == old


def _lacking(text: str, encoding: str) -> str:
    return "".join(letter for letter in dict.fromkeys(text) if not can_encode(letter, encoding))


def _index(held: Collection, identity: str) -> int | None:
    """Of games that are alike, the one nearest to where it was."""
    if not identity:
        return None
    digest = identity.partition("#")[0]
    place = (number_in(identity) or 1) - 1
    nearest_first = sorted(range(len(held.records)), key=lambda index: abs(index - place))
    return next((index for index in nearest_first if held.records[index].digest == digest), None)
