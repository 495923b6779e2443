"""A file of games: opening it, and saving one game into it without touching the others."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from plyglass.errors import InputError, quoted
from plyglass.play.move_tree import Tags, Turn
from plyglass.records import encodings, pgn, pgn_writer, sgf, sgf_syntax
from plyglass.records.files import write_or_explain
from plyglass.records.limits import LARGEST_FILE
from plyglass.records.record import Record

GAMES_BY_SUFFIX = {".pgn": "chess", ".pdn": "checkers", ".sgf": "go"}
SGF_OPENING = r"\(\s*;\s*[A-Za-z]{1,12}\s*\["
MOST_TRIED = 1000  # Games, in looking for one that can be opened.


@dataclass(frozen=True)
class Collection:
    text: str
    encoding: str
    spans: list[tuple[int, int]]
    records: list[Record]
    is_sgf: bool


def suffix_for(game: str) -> str:
    return next((suffix for suffix, name in GAMES_BY_SUFFIX.items() if name == game), ".pgn")


def game_text(root: Turn, tags: Tags, encoding: str = "utf-8") -> str:
    if root.position.game.name != "go":
        return pgn_writer.write(root, tags)
    is_wide = encoding.startswith("utf-16")
    name = "UTF-8" if is_wide else encodings.SGF_NAMES.get(encoding, encoding.upper())
    return sgf.write(root, tags, name)


def read_games(path: str | os.PathLike[str]) -> list[Record]:
    """The games of a PGN, PDN or SGF file. Raises `InputError` if none can be opened."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"A file is named by its path, not by {quoted(path)}.")
    path = Path(path)
    records = _load(path).records
    try:
        return _usable(records)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def games_in(text: str, usual_game: str = "chess") -> list[Record]:
    """Moves with no tags are tried as `usual_game` first."""
    if usual_game not in GAMES_BY_SUFFIX.values() and not re.search(r"[\[(]", text):
        named = _split(f'[Game "{usual_game}"]\n{text}', "utf-8", "").records
        if len(named) == 1 and (named[0].moves or not re.search("[a-z]|-", text)):
            return named
    return _usable(_split(text, "utf-8", "").records)


def _usable(records: list[Record]) -> list[Record]:
    if not records:
        raise InputError("It holds no game.")
    if len(records) <= MOST_TRIED and all(record.refusal for record in records):
        raise InputError(records[0].refusal)
    return records


def _load(path: Path) -> Collection:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file.")
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(
                f"{path.name} is larger than {LARGEST_FILE >> 20} MB, which is the limit."
            )
        data = path.read_bytes()
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}.") from None
    suffix = path.suffix.lower()
    text, encoding = encodings.decode(data, _is_sgf(data[:2000].decode("latin-1"), suffix))
    return _split(text, encoding, suffix)


def _is_sgf(head: str, suffix: str) -> bool:
    if re.search(pgn.TAG, head) and not re.match(rf"\W*?{SGF_OPENING}", head):
        return False
    return suffix == ".sgf" or bool(re.search(SGF_OPENING, head))


def _split(text: str, encoding: str, suffix: str) -> Collection:
    is_sgf = _is_sgf(text[:2000], suffix)
    split = sgf_syntax.split if is_sgf else pgn.split
    usual_game = "go" if is_sgf else "checkers" if suffix == ".pdn" else "chess"
    spans, records = [], []
    for number, (begin, end, tags) in enumerate(split(text), start=1):
        own = text[begin:end]
        if encoding == "latin-1" and (mended := encodings.mend(own, is_sgf)) != own:
            own, tags = mended, next((found for _, _, found in split(mended)), tags)
        spans.append((begin, end))
        records.append(Record(own, tags, number, usual_game))
    return Collection(text, encoding, spans, records, is_sgf)


def save_game(path: Path, root: Turn, tags: Tags, replacing: str = "") -> Record:
    """Put the game in place of the one with that identity, or else after the file's others.

    Gives the game as the file now has it. Raises `InputError`, and then the file is as it was.
    """
    suffix = suffix_for(root.position.game.name)
    if path.suffix.lower() in GAMES_BY_SUFFIX.keys() - {suffix} and not replacing:
        raise InputError(f"{root.position.game.title} is saved as {suffix}, not as {path.suffix}.")
    held = _load(path) if path.exists() else _split("", "utf-8", suffix)
    if held.text.strip() and (held.is_sgf != (suffix == ".sgf") or "\0" in held.text[:2000]):
        raise InputError(f"{path.name} holds something else, so a {suffix} game cannot join it.")
    index = _index(held, replacing)
    tail = "" if index is None else held.records[index].read().tail.strip()
    tail = tail and f"\n{tail}"
    text = game_text(root, tags, held.encoding) + tail
    try:
        data = _joined(held, index, encodings.unmend(text, held.encoding)).encode(held.encoding)
    except UnicodeError:
        text = game_text(root, tags) + tail
        data = _joined(_in_utf8(held), index, text).encode("utf-8", "replace")
    write_or_explain(path, data)
    saved = _split(text, "utf-8", suffix).records[0]
    saved.number = 1 + (len(held.records) if index is None else index)
    return saved


def _index(held: Collection, identity: str) -> int | None:
    """Of games that are alike, the one nearest to where it was."""
    digest, _, number = identity.partition("#")
    place = int(number) - 1 if number.isdecimal() else 0
    nearest_first = sorted(
        range(len(held.records) if identity else 0), key=lambda i: abs(i - place)
    )
    return next((i for i in nearest_first if held.records[i].digest == digest), None)


def _joined(held: Collection, index: int | None, game: str) -> str:
    gap = "\r\n" if "\r\n" in held.text[:2000] else "\n"
    if index is None:
        before, after = held.text.rstrip("\r\n\x1a") + 2 * gap if held.text.strip() else "", ""
    else:
        before, after = held.text[: held.spans[index][0]], held.text[held.spans[index][1] :]
    after = after.lstrip("\r\n")
    return before + game.replace("\n", gap) + (after and gap + after)


def _in_utf8(held: Collection) -> Collection:
    """For a new game that the file's encoding cannot hold. Each game had an encoding of its own."""
    parts, spans, done, length = [], [], 0, 0
    for (begin, end), record in zip(held.spans, held.records, strict=True):
        text = record.text
        if held.is_sgf:
            text = re.sub(r"(?<![A-Z])CA\s*\[[^\]]*\]", "CA[UTF-8]", text, count=1)
        parts += [held.text[done:begin], text]
        length += begin - done + len(text)
        spans.append((length - len(text), length))
        done = end
    return replace(held, text="".join([*parts, held.text[done:]]), spans=spans)
