"""What the slider says of its notch: plies, style, rating, and whether time allows it."""

from dataclasses import dataclass
from typing import Any

from plyglass.explain.wording import figure
from plyglass.games.game import Game
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.search.ladder import UNTIL_TIME, Notch, notches, usual_seconds
from plyglass.search.plan import MAX_DEPTH
from plyglass.search.simulation import uses_network
from plyglass.ui.panel.perspective import Perspective

PLIES = "How many plies (single moves) ahead the computer looks"
PLAYOUTS = "How many games the computer plays out before it moves."
VISITS = "How many positions the network judges before the computer moves."
DEPTH = "The depth at which the engine stops, as it counts depth itself."
NO_LIMIT = "The computer searches until its time cap stops it."
RATING = "The rating is on Plyglass’s own scale for this game, and is not a human rating."
ESTIMATE = "This one is an estimate, carried on from the steps below."
LATE = "time will stop it"


@dataclass(frozen=True)
class Caption:
    count: str  # Such as "2 plies".
    notes: list[str]  # To stand beside the count, if there is room. The fullest is first.
    words: str  # For a line of their own, where there is one. Then the notes leave them out.
    explanation: str
    is_late: bool


def caption_for(side: int, perspective: Perspective, has_own_line: bool) -> Caption:
    game = perspective.session.game
    seat = perspective.session.seats[side]
    notch = seat.notch(game)
    count, meaning = _count(seat, perspective)
    late = why_late(perspective.session, side)
    sentences = [late, meaning]
    if notch:
        sentences += _about(game, notch)
    explanation = " ".join(filter(None, sentences))
    words, brief = _words(game, seat)
    beside = ("", "") if has_own_line else (words, brief)
    notes = _notes(*beside, _rating(notch) if notch else "", bool(late))
    if notch and has_own_line and brief and not late:  # My games names a notch by its number.
        notes.insert(0, " · ".join(filter(None, (f"notch {notch.number}", notes[0]))))
    return Caption(count, notes, words, explanation, bool(late))


def why_late(session: Session, side: int) -> str:
    """Why that seat's search will not reach its notch, or nothing."""
    seat = session.seats[side]
    game = session.game
    if seat.depth == MAX_DEPTH:
        return ""  # It has no depth to reach.
    thoughts = (turn.thought for turn in reversed(session.turns[: session.ply]))
    last = next((each for each in thoughts if each and each.position.side == side), None)
    if last and last.report and last.report.stopped_by == "time":
        is_alike = (last.plan.algorithm, last.plan.depth) == (seat.algorithm, seat.depth)
        if is_alike and (last.seconds >= seat.seconds or session.clock):
            return "Time stopped its last search short of this notch."
    # The textbook searches are slower than the one that was timed, never faster.
    is_timed = (seat.algorithm == "montecarlo") == (game.algorithm == "montecarlo")
    if is_timed and not seat.words and (usual := usual_seconds(game, seat.depth)) > seat.seconds:
        return (
            f"This notch needs about {figure(float(f'{usual:.2g}'))} s in the middle game, "
            f"and the time cap is {figure(seat.seconds)} s."
        )
    return ""


def _count(seat: Seat, perspective: Perspective) -> tuple[str, str]:
    """How far the seat searches, and a sentence on what that counts."""
    if seat.words:
        return f"Depth {seat.depth}", DEPTH
    if seat.depth == MAX_DEPTH:
        return UNTIL_TIME, NO_LIMIT
    if seat.algorithm == "montecarlo":
        plan = seat.plan(None)
        count = figure(plan.playouts_at(seat.depth))
        if uses_network(perspective.session.game, plan):
            return f"{count} visits", VISITS
        return f"{count} playouts", PLAYOUTS
    return perspective.depth(seat.depth), f"{PLIES}: {perspective.other_count(seat.depth)}."


def _words(game: Game[Any], seat: Seat) -> tuple[str, str]:
    """What sets the notch apart, in full and in brief."""
    notch = seat.notch(game)
    if not seat.is_default_search(game):
        return "", ""
    if not notch:
        below = (seat.at_notch(game, each) for each in notches(game) if each.depth <= seat.depth)
        if any(each.uses_network for each in below):
            return "without the network", "no network"
        return "between two notches", ""
    style = notch.spoken_style
    return style.words or f"notch {notch.number} of {len(notches(game))}", style.brief


def _notes(words: str, brief: str, rating: str, is_late: bool) -> list[str]:
    """A style outlasts the rating, since it alone tells two notches of one depth apart."""
    choices: list[tuple[str, ...]]
    if is_late:
        choices = [(words, rating, LATE), (brief, LATE), ("time stops it",)]
    elif brief:
        choices = [(words, rating), (brief, rating), (words,), (brief,)]
    else:
        choices = [(words, rating), (rating,), ("",)]
    return [" · ".join(filter(None, parts)) for parts in choices]


def _rating(notch: Notch) -> str:
    if notch.rating is None:
        return ""
    return f"rated {'about ' if notch.is_rating_estimated else ''}{figure(notch.rating)}"


def _about(game: Game[Any], notch: Notch) -> list[str]:
    sentences = [notch.spoken_style.meaning]
    if notch.rating is not None:
        sentences += [f"This is notch {notch.number} of {len(notches(game))}.", RATING]
    if notch.step:
        score, _, games = notch.step
        sentences.append(f"It scored {score:.0%} in {games} games against the notch below.")
    elif notch.is_rating_estimated:
        sentences.append(ESTIMATE)
    return sentences
