"""What a score graph plots: the computer's scores through a game, or a review's chances."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from plyglass.explain.chance import lead
from plyglass.play.move_tree import Turn
from plyglass.play.session import Session
from plyglass.ui.panel.perspective import Perspective

SHORTEST = 8  # Plies, so that the first moves of a game are not stretched across the graph.


@dataclass(frozen=True)
class Point:
    height: float  # From 0, where the lower side has won, to 1, where the upper side has.
    words: str
    grade: str = ""  # Of the move that led here, if it was a mistake.


@dataclass(frozen=True)
class Series:
    points: dict[int, Point] = field(default_factory=dict)  # By ply, in order.
    length: int = 0  # The plies across the graph.
    ply: int = 0  # The one on show.
    upper_side: str = ""
    lower_side: str = ""


def scores(perspective: Perspective) -> Series:
    """The review's score for each move that it has judged, and the mover's own for the rest."""
    session = perspective.session
    points = {}
    for ply, turn in enumerate(session.turns, start=1):
        if judged := turn.judgement:
            report = judged.played
            advantage = perspective.for_max(lead(judged.position, report, judged.curve(report)))
        elif turn.thought and turn.thought.report:
            report = turn.thought.report
            advantage = perspective.lead(turn.thought)
        else:
            continue
        number = session.line.move_number(ply - 1)
        words = f"Move {number}, {turn.label}: {perspective.headline(report)}"
        points[ply] = Point((1 + advantage) / 2, words, turn.grade)
    sides = session.game.sides
    max_side = session.seating.max_side
    length = max(len(session.turns), SHORTEST)
    return Series(points, length, session.ply, sides[max_side], sides[1 - max_side])


def chances(session: Session) -> Series:
    """The first player's winning chance, before and after each move that has been reviewed."""
    points = {}
    for ply, turn in enumerate(session.turns, start=1):
        if not (judged := turn.judgement):
            continue
        if ply - 1 not in points:
            before = judged.first_chance(judged.best)
            points[ply - 1] = Point(before, _chance_words(session, ply - 1, before))
        after = judged.first_chance(judged.played)
        points[ply] = Point(after, _chance_words(session, ply, after), judged.grade)
    first, second = session.game.sides
    return Series(points, len(session.turns), session.ply, first, second)


def chances_so_far(session: Session, by_turn: Mapping[Turn, float]) -> Series:
    """Those of a review that is not finished."""
    points = {
        ply: Point(by_turn[turn], "The review is not finished, so this may change.")
        for ply, turn in enumerate(session.turns, start=1)
        if turn in by_turn
    }
    return Series(points, len(session.turns), session.ply, *session.game.sides)


def _chance_words(session: Session, ply: int, chance: float) -> str:
    when = "At the start"
    if ply:
        when = f"After {session.line.move_label(ply - 1)} {session.line.turn_at(ply).label}"
    first, second = session.game.sides
    percent = round(100 * chance)
    return (
        f"{when}, the winning chance is {percent}% for {first} and {100 - percent}% for {second}."
    )
