"""Between the game in hand and its record: where it came from, and the tags to save it with."""

from dataclasses import dataclass, replace
from datetime import date

from plyglass.play.move_tree import Tags, Turn, tag, with_tag
from plyglass.play.seat import Seat, describe_seat
from plyglass.play.session import Session, new_seed
from plyglass.records.format import Reading
from plyglass.records.formats import common_tag, format_of_game, game_text


@dataclass(frozen=True)
class Origin:
    name: str = ""  # Of the file or the text that it was read from. A game played here has none.
    path: str = ""  # The file that Save writes,
    identity: str = ""  # and the game in it.
    is_set_up: bool = False  # Its start is the user's work, and worth keeping before any move.
    encoding: str = ""  # What the file was guessed or chosen to be, and is saved in again.
    own_side: int | None = None  # The side that the user played in an imported game.


def open_session(reading: Reading, seats: list[Seat], origin: Origin) -> Session:
    """The game at the end of its main line, to be studied."""
    session = Session(reading.root, seats, new_seed(), list(reading.tags), bool(origin.name))
    session.study(True)
    return session


def session_text(session: Session, day: date | None = None) -> str:
    return game_text(_with_agreed_counts(session), full_tags(session, day))


def _with_agreed_counts(session: Session) -> Turn:
    """The tree, or a copy of it that also holds the players' corrections to a count."""
    counts = session.outcome.decisions.agreed_counts
    if not counts:
        return session.root
    form = format_of_game(session.game.name)
    copies = {turn: replace(turn) for turn in session.root.walk()}
    for turn, copy in copies.items():
        copy.children = [copies[child] for child in turn.children]
        if turn in counts:
            copy.extras = form.with_count(turn, counts[turn])
    return copies[session.root]


def full_tags(session: Session, day: date | None = None) -> Tags:
    """The game's own tags, with its result. A game played here also names its players."""
    tags = session.tags
    ended = session.at_its_end()
    if not session.is_record:
        names = [describe_seat(seat) for seat in session.played_by]
        usual = _new_tags(session, names, "Casual game", day or date.today(), None)
        known = [pair for pair in tags if pair[1].strip("?.")]  # A kept game has PGN's blanks.
        others = [pair for pair in tags if pair[0] not in dict(usual)]
        tags = [(name, tag(known, name) or value) for name, value in usual] + others
    # Our count of another's game is only an opinion.
    is_theirs = session.is_record and (common_tag(tags, "Result") or ended.count)
    if ended.result and not is_theirs:
        tags = _with_result(tags, ended)
    if session.is_record:
        return tags
    form = format_of_game(session.game.name)
    stop = ended.stop_here
    if clock := session.clock:
        for name, value in form.clock_tags(clock.control.seconds, clock.control.increment):
            tags = with_tag(tags, name, value)
    if ended.result:
        for name, value in form.ending_tags(ended.result, bool(stop and stop.how == "time")):
            tags = with_tag(tags, name, value)
    return tags


def match_tags(ended: Session, names: list[str], number: int, is_forfeit: bool) -> Tags:
    return _with_result(_new_tags(ended, names, "Lab match", None, number), ended, is_forfeit)


def _new_tags(
    session: Session, names: list[str], event: str, day: date | None, number: int | None
) -> Tags:
    sides = list(zip(session.game.sides, names, strict=True))
    return format_of_game(session.game.name).new_tags(sides, event, day, number)


def _with_result(tags: Tags, ended: Session, is_forfeit: bool = False) -> Tags:
    margin = ended.count.margin if ended.count and not ended.stop_here else None
    form = format_of_game(ended.game.name)
    return with_tag(tags, *form.result_tag(ended.result or "draw", margin, is_forfeit))
