"""Reads the main line of the first game in a PGN, PDN or SGF file. The file is never changed."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from plyglass.errors import InputError, quoted
from plyglass.games.position import Position
from plyglass.games.registry import position

GAMES_BY_SUFFIX = {".pgn": "chess", ".pdn": "checkers", ".sgf": "go"}
READ_BYTES = 2**20  # A first game is far shorter, however large its collection.
RESULTS = {"1-0", "0-1", "1/2-1/2", "½-½", "1/2", "2-0", "0-2", "1-1", "*"}
TAG = r'\[\s*(?P<tag>\w+)\s+"(?P<value>[^\n]*?)"\s*\]'
TOKEN = re.compile(rf"{TAG}|\{{[^}}]*\}}?|;[^\n]*|^%[^\n]*|\$\d+|\d+\.+|[()]|[^\s(){{;$]+", re.M)
OUR_VARIANTS = {"variant": ("standard", "chess", "normal", "from position"), "gametype": ("21",)}


@dataclass(frozen=True)
class MainLine:
    start: Position
    moves: list[str]
    problem: str  # Why the line stops early, if it does.


def read_main_line(path: Path) -> MainLine:
    game = GAMES_BY_SUFFIX.get(path.suffix.lower())
    if game is None:
        raise InputError(f"{path.name}: Plyglass opens .pgn, .pdn and .sgf games only.")
    try:
        with path.open("rb") as file:
            text = _decode(file.read(READ_BYTES))
        if game == "go":
            from plyglass.records.sgf import read_sgf  # sgfmill is loaded only when needed.

            return _replay(*read_sgf(text))
        tags, words = _first_game(text)
        for tag, known in OUR_VARIANTS.items():
            if tags.get(tag, known[0]).split(",")[0].strip().lower() not in known:
                raise InputError(f"Plyglass does not play the variant {quoted(tags[tag])}.")
        line = _replay(position(game, tags.get("fen") or None), words)
        if not tags and not line.moves:
            raise InputError(f"It holds no {game} game. {line.problem}".strip())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None
    return line


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        text = data.decode("utf-8-sig", "surrogateescape")  # Names and comments are not used.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\x1a", "")


def _first_game(text: str) -> tuple[dict[str, str], list[str]]:
    first_tag = re.search(rf"^\s*{TAG}", text, re.M)
    tags: dict[str, str] = {}
    words: list[str] = []
    for token in _outside_variations(text[first_tag.start() :] if first_tag else text):
        word = token[0].strip("!?.…")
        if (token["tag"] and words) or word in RESULTS:
            break
        if token["tag"]:
            tags[token["tag"].lower()] = token["value"]
        elif word and word[0] not in "{;%$" and not word.isdecimal() and word != "e.p":
            words.append(word)
    return tags, words


def _outside_variations(text: str) -> Iterator[re.Match[str]]:
    nesting = 0
    for token in TOKEN.finditer(text):
        if token[0] in ("(", ")"):
            nesting = max(0, nesting + (1 if token[0] == "(" else -1))
        elif not nesting:
            yield token


def _replay(start: Position, words: list[str]) -> MainLine:
    moves: list[str] = []
    current = start
    for word in words:
        try:
            current = current.play(word, lenient=True)
        except InputError as error:
            return MainLine(start, moves, f"Move {(len(moves) + start.side) // 2 + 1}: {error}")
        if gesture := current.last_gesture():
            moves.append(gesture.move)
    return MainLine(start, moves, "")
