"""Reviews a player's games from a file, and keeps copies in the library. The file is only read."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.review_search import judge_moves
from plyglass.files import write_or_explain
from plyglass.games.evaluations import NetworkFault
from plyglass.play.line import Line
from plyglass.play.line_review import summary_of, turns_to_judge
from plyglass.play.move_tree import tag
from plyglass.play.seat import default_seats
from plyglass.records.formats import common_tag
from plyglass.records.library.mistakes import Mistake, mistakes_in
from plyglass.records.library.names import GAME_SUFFIX, kept_name
from plyglass.records.record import Record
from plyglass.records.saved_game import Damaged, SavedGame, TooNew
from plyglass.records.sessions import Origin, open_session


class Imported(NamedTuple):
    done: int  # Games, of `total`.
    total: int
    mistakes: list[Mistake]  # Those of the game that has just been reviewed.


def players_in(records: list[Record]) -> list[tuple[str, int]]:
    """Each name with its number of games, the most frequent first."""
    names = Counter(name for record in records for name in dict.fromkeys(_players(record)) if name)
    return names.most_common()


def owner_of(records: list[Record]) -> str | None:
    """The one player who is in every game, as in a download from a server."""
    in_all = [name for name, games in players_in(records) if games == len(records)]
    return in_all[0] if len(in_all) == 1 else None


def import_games(
    folder: Path,
    file_name: str,
    records: list[Record],
    player: str,
    limits: Limits,
    tell: Callable[[Imported], None],
) -> list[str]:
    """With no `player`, both sides count. Gives a sentence on each game that was left out.

    Each game is kept as soon as it is reviewed, so a stopped import goes on where it was.
    """
    own = [record for record in records if not player or player in _players(record)]
    kept = {path.stem.rpartition("-")[2]: path for path in folder.glob(f"*{GAME_SUFFIX}")}
    left_out = []
    tell(Imported(0, len(own), []))
    for done, record in enumerate(own, 1):
        limits.enforce(0)
        side = _players(record).index(player) if player else None
        unique = f"{record.digest[:12]}{'' if side is None else side}"
        game = _kept_before(kept.get(unique))
        if not game:
            try:
                game = _reviewed(record, Origin(file_name, own_side=side), limits)
            except NetworkFault:
                raise  # It is no fault of this game's.
            except InputError as error:
                left_out.append(f"{record.name}: {error}")
            else:
                kept[unique] = folder / kept_name(_began(record), unique, GAME_SUFFIX)
                write_or_explain(kept[unique], game.text())
        tell(Imported(done, len(own), mistakes_in(game, side, record.name) if game else []))
    return left_out


def _players(record: Record) -> list[str]:
    return [common_tag(record.tags, side) for side in record.sides]


def _kept_before(path: Path | None) -> SavedGame | None:
    try:
        return SavedGame.read(path) if path else None
    except (OSError, Damaged, TooNew):
        return None


def _reviewed(record: Record, origin: Origin, limits: Limits) -> SavedGame:
    reading = record.read()
    session = open_session(reading, default_seats(reading.root.position.game), origin)
    line = Line.main(session.root)
    turns = turns_to_judge(line)
    if not turns:
        raise InputError(str(reading.problems[0]) if reading.problems else "It has no moves.")
    judgements = judge_moves([turn.position for turn in turns], limits)
    session.set_summary(line.turns[-1], summary_of(line, dict(zip(turns, judgements, strict=True))))
    return SavedGame.of(session, origin)


def _began(record: Record) -> datetime:
    day = re.findall(r"\d+", common_tag(record.tags, "Date") or tag(record.tags, "UTCDate"))
    time = re.findall(r"\d+", tag(record.tags, "UTCTime")) or ["0", "0", "0"]
    with suppress(ValueError):
        return datetime.strptime(" ".join([*day[:3], *time]), "%Y %m %d %H %M %S")
    return datetime.now()
