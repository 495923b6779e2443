"""From a kept game's file to its `Entry`. This replays the game, so the index keeps the answer."""

from datetime import datetime
from hashlib import sha256
from pathlib import Path

from plyglass.explain.review_summary import Moment, Summary
from plyglass.explain.wording import counted
from plyglass.games.node import SIDES, Result
from plyglass.games.own.picked import OWN_PREFIX
from plyglass.games.registry import position
from plyglass.play.helps import help_words
from plyglass.play.seat import Seat, describe_seat
from plyglass.play.session import Session
from plyglass.players.naming import DEFAULT_CAP
from plyglass.poker.levels import levels
from plyglass.records.formats import common_tag, format_of_game
from plyglass.records.library.entry import Entry, Outcome
from plyglass.records.library.names import MATCH_SUFFIX, time_in
from plyglass.records.saved_game import SavedGame, TooNew
from plyglass.records.saved_match import read_match
from plyglass.records.sessions import Origin

FEWEST_PLIES = 2  # A game that was given up before both sides had moved says nothing of strength.
LONGEST_TEXT = 200
RESULTS: tuple[Result, ...] = ("first", "second", "draw")


def describe(path: Path, changed: datetime) -> Entry:
    """A file that cannot be used gets an entry which says why. Raises `OSError`."""
    began = time_in(path.name) or changed
    entry = Entry(path.name, began.isoformat(timespec="seconds"), "unreadable")
    try:
        entry = _match(entry, path) if path.suffix == MATCH_SUFFIX else _game(entry, path)
    except TooNew:
        entry = entry._replace(opponent=path.name, ending="It was saved by a newer Plyglass.")
    except OSError:
        raise
    except Exception as error:  # Whatever is wrong with one file, the others must be listed.
        entry = entry._replace(opponent=path.name, ending=str(error)[:LONGEST_TEXT])
    day = f"{began:%Y-%m-%d} {began.day} {began:%B}"
    shown = entry.title, entry.opponent, entry.remark, entry.ending, entry.outcome
    return entry._replace(words=" ".join([*shown, day, entry.words]).casefold())


def own_side(session: Session, origin: Origin) -> int | None:
    """The one side that the user played, if that is known."""
    if session.is_record:
        return origin.own_side
    humans = [side for side, seat in enumerate(session.played_by) if not seat.computer]
    return humans[0] if len(humans) == 1 else None


def own_mistakes(summary: Summary | None, side: int | None) -> list[Moment]:
    """Both sides' mistakes, if neither alone was the user's."""
    return [each for each in summary.marked if side in (None, each.side)] if summary else []


def _game(entry: Entry, path: Path) -> Entry:
    saved = SavedGame.read(path)
    if str(saved.game).startswith(OWN_PREFIX):
        return _own_game(entry, saved)
    session, origin = saved.restore()
    game = session.game
    ended = session.at_its_end()
    side = own_side(session, origin)
    names = _names(session)
    summary = saved.summary
    moves = session.line.move_number(ended.ply - 1) - session.line.move_number(0) + 1
    outcome, ending = _ending(ended, side)
    identity = f"{session.seed} {[turn.move for turn in ended.turns]}"
    return entry._replace(
        outcome=outcome,
        game=game.name,
        title=game.variant(session.start.state),
        length=counted(moves if ended.ply else 0, "move"),
        opponent=(" – ".join(names) if side is None else names[1 - side])[:LONGEST_TEXT],
        remark=_remark(session, origin, side, saved),
        ending=ending,
        side=side,
        accuracy=summary.accuracy[side] if summary and side is not None else None,
        accuracies=_accuracies(summary) if summary and side is None else "",
        mistakes=len(own_mistakes(summary, side)),
        position=str(ended.position),
        options=game.options_beside_text(ended.position.state),
        notch=_counted_notch(ended, side),
        is_unhelped=saved.is_unhelped and not session.is_record and side is not None,
        fingerprint=sha256(identity.encode()).hexdigest()[:12],
        words=" ".join(value[:LONGEST_TEXT] for _, value in session.tags),
    )


def _own_game(entry: Entry, saved: SavedGame) -> Entry:
    """Replaying it would run the user's file, so only its stored title is read."""
    title, _, progress = str(saved.title)[:LONGEST_TEXT].rpartition(", ")
    is_unfinished = progress.startswith("move ")
    return entry._replace(
        outcome="unfinished" if is_unfinished else "ended",
        game=OWN_PREFIX,
        title=title,
        opponent="Your own game",
        remark=Path(str(saved.file)).name,
        ending="" if is_unfinished else progress,
    )


def _names(session: Session) -> list[str]:
    if session.is_record:
        return [common_tag(session.tags, side) or side for side in session.game.sides]
    return [_seat_name(session, seat) for seat in session.played_by]


def _seat_name(session: Session, seat: Seat) -> str:
    if notch := seat.notch(session.game):
        return f"Notch {notch.number}: {notch.words}"
    return describe_seat(seat)


def _remark(session: Session, origin: Origin, side: int | None, saved: SavedGame) -> str:
    parts = [] if side is None else [f"You had {session.game.sides[side]}"]
    if session.is_record:
        parts.append(f"from {origin.name[:LONGEST_TEXT]}")
    elif side is not None and saved.helps is not None:
        parts.append(f"with {help_words(session.helps)}" if session.helps else "without help")
    text = ", ".join(parts)
    return text[:1].upper() + text[1:]


def _ending(ended: Session, side: int | None) -> tuple[Outcome, str]:
    result = ended.result
    ending = ""
    if found := ended.ending():
        how = found.rule
        ending = str(found) if side is None else f"{how[:1].upper()}{how[1:]}"
    if ended.is_record and (stated := _stated_result(ended)):
        is_ours_too = stated == result and not ended.count
        ending = ending if is_ours_too else common_tag(ended.tags, "Result")[:LONGEST_TEXT]
        result = stated
    if not result:
        return "unfinished", ""
    if side is None:
        return "ended", ending
    if result == "draw":
        return "drawn", ending
    return "won" if result == SIDES[side] else "lost", ending


def _stated_result(session: Session) -> Result | None:
    """Two letters tell the results apart in every format: "1-", "0-", "1/", "B+" and "W+"."""
    form = format_of_game(session.game.name)
    stated = common_tag(session.tags, "Result")[:2]
    written = {form.result_tag(result, None, False)[1][:2]: result for result in RESULTS}
    return written.get(stated)


def _accuracies(summary: Summary) -> str:
    return " and ".join("–" if each is None else str(each) for each in summary.accuracy)


def _counted_notch(ended: Session, side: int | None) -> int | None:
    """A notch was measured from the usual start and with its usual time, so only that counts."""
    if side is None or ended.is_record or ended.ply < FEWEST_PLIES:
        return None
    seat = ended.played_by[1 - side]
    notch = seat.notch(ended.game)
    is_usual = seat.seconds >= DEFAULT_CAP and ended.start == position(ended.game.name)
    return notch.number if notch and is_usual else None


def _match(entry: Entry, path: Path) -> Entry:
    match = read_match(path)
    entry = entry._replace(
        outcome="ended",
        game=match.variant.name,
        title=match.variant.title,
        length=counted(match.score.hands, "hand"),
    )
    if len(match.humans) != 1:
        chips = f"Player 1: {match.score.chips:+,} chips"
        return entry._replace(
            opponent="Two humans" if match.humans else "Two computers", ending=chips
        )
    player = match.humans[0]
    level = match.entrants[1 - player].level
    number = levels(match.variant).index(level) + 1
    won = -match.score.chips if player else match.score.chips
    entry = entry._replace(opponent=f"Notch {number}: {level.text}", side=player)
    if not match.score.hands:
        return entry._replace(outcome="unfinished")
    entry = entry._replace(notch=number, chips=won, fingerprint=entry.name)
    if not won:
        return entry._replace(outcome="drawn", ending="No chips won or lost")
    ending = f"By {counted(abs(won), 'chip')}"
    return entry._replace(outcome="won" if won > 0 else "lost", ending=ending)
