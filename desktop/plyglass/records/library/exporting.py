"""Many kept games as one file. Games of different formats go into one zip file."""

import io
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.files import encode, write_or_explain
from plyglass.play.poker_games import POKER_GAMES
from plyglass.poker.hand import Hand
from plyglass.poker.variants import HOLDEM
from plyglass.records.formats import format_of_game
from plyglass.records.library.entry import Entry
from plyglass.records.phh import named_hands, suffix_for, write_phh
from plyglass.records.saved_game import Damaged, NeedsFile, SavedGame, TooNew
from plyglass.records.saved_match import read_match
from plyglass.records.sessions import session_text

ZIP = ".zip"
HANDS = ".phhs"


class Exported(NamedTuple):
    games: int
    left_out: list[str]  # A sentence on each.


def suffix_of(entries: Sequence[Entry]) -> str:
    """That of the one file which can hold them all."""
    without_format = {"", *POKER_GAMES} - {HOLDEM.name}
    suffixes = set(map(_suffix, {entry.game for entry in entries} - without_format))
    return suffixes.pop() if len(suffixes) == 1 else ZIP


def export(
    folder: Path,
    entries: Sequence[Entry],
    path: Path,
    limits: Limits,
    tell: Callable[[float], None] = lambda share: None,
) -> Exported:
    """In the order of play. Raises `InputError`, and then nothing is written."""
    suffix = suffix_of(entries)
    if path.suffix.lower() not in (suffix, ZIP):
        raise InputError(f"These games need a file that ends in {suffix}, not {path.name}.")
    texts: dict[str, list[str]] = defaultdict(list)
    hands: list[tuple[Hand, tuple[str, str]]] = []
    left_out = []
    for done, entry in enumerate(sorted(entries, key=lambda entry: entry.began)):
        limits.enforce(0)
        tell(done / len(entries))
        try:
            if entry.game in POKER_GAMES:
                hands += _hands(folder / entry.name)
            else:
                session, _ = SavedGame.read(folder / entry.name).restore()
                texts[_suffix(entry.game)].append(session_text(session, entry.day))
        except NeedsFile:
            left_out.append(f"{entry.name}: Open it first, since it needs your own game’s file.")
        except (OSError, Damaged, TooNew, InputError) as error:
            left_out.append(f"{entry.name}: {str(error) or entry.ending}")
    parts = {each: "\n".join(games) for each, games in texts.items()}
    if hands:
        parts[suffix_for(len(hands))] = write_phh(hands)
    if not parts:
        raise InputError(" ".join(["There is no game to export.", *left_out[:1]]))
    if path.suffix.lower() == ZIP:
        write_or_explain(path, _zipped(parts))
    elif len(hands) == 1:
        write_or_explain(path, f"[1]\n{parts.popitem()[1]}")  # A .phhs file numbers its hands.
    else:
        write_or_explain(path, parts[suffix])
    return Exported(len(entries) - len(left_out), left_out)


def _suffix(game: str) -> str:
    return HANDS if game in POKER_GAMES else format_of_game(game).suffix


def _hands(path: Path) -> list[tuple[Hand, tuple[str, str]]]:
    hands = named_hands(read_match(path))
    write_phh(hands[:1])  # If this match cannot be written, only it is left out.
    return hands


def _zipped(parts: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for suffix, text in parts.items():
            archive.writestr(f"games{suffix}", encode(text))
    return data.getvalue()
