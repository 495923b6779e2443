"""Between the game in hand and its record."""

import re
from datetime import date

from plyglass.errors import InputError, quoted
from plyglass.games.position import SIDES, Position, Result
from plyglass.play.move_tree import Tags, tag, with_tag
from plyglass.play.player import Player, describe_player
from plyglass.play.session import Session, new_seed
from plyglass.records import sgf
from plyglass.records.collection import game_text
from plyglass.records.pgn_tags import is_about_start
from plyglass.records.reading import Reading
from plyglass.records.record import SGF_TAGS, common_tag

RESULTS = {"first": "1-0", "second": "0-1", "draw": "1/2-1/2"}


def open_session(reading: Reading, players: list[Player], source: str) -> Session:
    """The game at the end of its main line, to be studied."""
    session = Session(reading.root.position, players, new_seed())
    session.adopt(reading.root)
    session.tags, session.source = list(reading.tags), source
    session.ply, session.paused = len(session.turns), True
    session.is_studied = True
    return session


def session_text(session: Session) -> str:
    return game_text(session.root, full_tags(session))


def full_tags(session: Session) -> Tags:
    """The game's own tags, with its result. A game played here also names its players."""
    is_sgf, tags = session.game.name == "go", session.tags
    if not session.source:
        usual = _usual_tags(session, is_sgf)
        tags = [(name, tag(tags, name) or value) for name, value in usual] + [
            pair for pair in tags if pair[0] not in dict(usual)
        ]
    ended = session.at_its_end()
    is_theirs = session.source and (common_tag(tags, "Result") or ended.count)
    if ended.result and not is_theirs:  # Our count of another's game is only an opinion.
        result = _sgf_result(ended) if is_sgf else RESULTS[ended.result]
        tags = with_tag(tags, "RE" if is_sgf else "Result", result)
    return tags


def _usual_tags(session: Session, is_sgf: bool) -> Tags:
    names = [describe_player(player) for player in session.players]
    seats = list(zip(session.game.sides, names, strict=True))
    if is_sgf:
        return [*((SGF_TAGS[side], name) for side, name in seats), ("DT", f"{date.today()}")]
    day = f"{date.today():%Y.%m.%d}"
    head = [("Event", "Casual game"), ("Site", "Plyglass"), ("Date", day), ("Round", "-")]
    return [*head, *seats, ("Result", "*")]


def match_tags(
    ended: Session, names: list[str], number: int, result: Result, is_forfeit: bool
) -> Tags:
    seats = list(zip(ended.game.sides, names, strict=True))
    if ended.game.name != "go":
        head = [("Event", "Lab match"), ("Site", "Plyglass"), ("Round", str(number))]
        return [*head, *seats, ("Result", RESULTS[result])]
    outcome = f"{'BW'[result == 'second']}+{'RF'[is_forfeit]}"
    if ended.result or result == "draw":
        outcome = _sgf_result(ended)
    return [*((SGF_TAGS[side], name) for side, name in seats), ("RO", str(number)), ("RE", outcome)]


def _sgf_result(ended: Session) -> str:
    if ended.result not in SIDES:
        return "0"
    margin = f"{abs(ended.count.margin):g}" if ended.count and not ended.has_resigned else "R"
    return f"{'B' if ended.result == SIDES[0] else 'W'}+{margin}"


def is_fixed_tag(name: str, start: Position) -> bool:
    """Whether the tag says what is played and from where, which editing it could not change."""
    if start.game.name == "go":
        return name in (*sgf.STRUCTURE, *sgf.COLOURS, "KM", "C")
    return is_about_start(name, start) or name.lower() in ("game", "gametype", "variant")


def check_tag_name(name: str, start: Position) -> None:
    if is_fixed_tag(name, start):
        raise InputError(f"The tag {name} follows from the game itself, and cannot be set.")
    if start.game.name == "go" and not re.fullmatch("[A-Z]{1,80}", name):
        raise InputError(f"A tag in SGF is capital letters, such as PB or EV, not {quoted(name)}.")
    if not re.fullmatch(r"[\w-]{1,80}", name):
        raise InputError(f"A tag is one word of letters and digits, not {quoted(name)}.")
