"""What a finished review says about the whole game. It is plain data, so it can be kept."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from plyglass.explain.ideas import idea_of
from plyglass.explain.reasons import HOLDS
from plyglass.explain.results import RESULTS
from plyglass.explain.review import Judgement, Mark, Praise
from plyglass.games.facts import DEFENCE, HORIZON, LASTING, ONLY_MOVE, TERM, Fact

MOMENTS = 3
ACCURACY_SCALE = 0.3  # A typical loss of this size would leave an accuracy of 100 / e.
NAMELESS_KINDS = (TERM, HORIZON, ONLY_MOVE, DEFENCE)  # They name nothing to look out for.


@dataclass(frozen=True)
class Moment:
    """A move that the review marked or praised."""

    ply: int  # How many turns of the line come before it.
    label: str  # Its number, such as "7…".
    side: int
    position: str  # The one before the move, as text.
    move: str
    best: str
    before: float  # The mover's winning chance after the best move,
    after: float  # and after this one.
    cost: float  # The chance that it lost, or in Go the worth of the points if that is more.
    reason: str
    mark: Mark | None = None
    praise: Praise | None = None
    points: float = 0  # Those that it lost, in Go.
    kind: str = ""  # Of the fact that tells most about a mistake.
    how: str = ""  # "missed" or "allowed"; empty if that fact is a flaw of the move itself.


class Habit(NamedTuple):
    """A kind of mistake that one side made more than once."""

    kind: str
    how: str
    times: int


@dataclass(frozen=True)
class Summary:
    plies: int  # The length of the line that was reviewed.
    accuracy: tuple[int | None, int | None]  # From 0 to 100; None for a side that had no choice.
    marked: tuple[Moment, ...] = ()
    praised: tuple[Moment, ...] = ()
    last_chance: float = 0.5  # The first player's, at the end of the line.

    @property
    def moments(self) -> list[Moment]:
        """The three moves that did most to decide the game, in the order of play."""
        decisive = self._losing_move()
        mistakes = sorted(self.marked, key=lambda each: (each is not decisive, -each.cost))
        return sorted([*mistakes, *self.praised][:MOMENTS], key=lambda each: each.ply)

    def habits(self, side: int) -> list[Habit]:
        return habits_in(each for each in self.marked if each.side == side)

    def _losing_move(self) -> Moment | None:
        """The last mistake by which the side that ends behind gave up a game that it could hold."""
        loser = int(self.last_chance > 0.5)
        for each in reversed(self.marked):
            if each.side == loser and each.before >= HOLDS > each.after:
                return each
        return None


def habits_in(mistakes: Iterable[Moment]) -> list[Habit]:
    """The most frequent comes first."""
    counts = Counter(_habit_of(each) for each in mistakes if each.kind)
    return [Habit(*key, times) for key, times in counts.most_common() if times > 1]


def _habit_of(mistake: Moment) -> tuple[str, str]:
    habit = idea_of(mistake.kind).habit
    return (habit, "") if habit else (mistake.kind, mistake.how)


def summarise(
    judgements: Mapping[int, Judgement], plies: int, label: Callable[[int], str]
) -> Summary:
    """`judgements` and `label` both go by the number of turns before a move."""
    if not judgements:
        return Summary(plies, (None, None))
    moments = [
        moment_of(each, ply, label(ply))
        for ply, each in sorted(judgements.items())
        if each.mark or each.praise
    ]
    last = judgements[max(judgements)]
    return Summary(
        plies=plies,
        accuracy=(_accuracy(judgements.values(), 0), _accuracy(judgements.values(), 1)),
        marked=tuple(each for each in moments if each.mark),
        praised=tuple(each for each in moments if not each.mark),
        last_chance=last.first_chance(last.played),
    )


def _accuracy(judgements: Iterable[Judgement], side: int) -> int | None:
    """By the root mean square of the losses, so that many easy moves cannot hide a blunder."""
    costs = [
        each.cost
        for each in judgements
        if each.position.side == side and len(each.position.move_codes()) > 1
    ]
    if not costs:
        return None
    typical = sqrt(fmean(cost**2 for cost in costs))
    return round(100 * exp(-typical / ACCURACY_SCALE))


def moment_of(judgement: Judgement, ply: int, label: str) -> Moment:
    position = judgement.position
    facts = judgement.why.facts if judgement.mark else []
    fact = next((each for each in facts if _is_worth_naming(each)), None)
    return Moment(
        ply=ply,
        label=label,
        side=position.side,
        position=str(position),
        move=judgement.played.pv[0],
        best=judgement.best.pv[0],
        before=judgement.chance(judgement.best),
        after=judgement.chance(judgement.played),
        cost=judgement.cost,
        reason=judgement.why.text,
        mark=judgement.mark,
        praise=judgement.praise,
        points=judgement.points_lost,
        kind=fact.kind if fact else "",
        how=_how(fact, position.to_move) if fact else "",
    )


def _is_worth_naming(fact: Fact) -> bool:
    return fact.kind not in NAMELESS_KINDS and (fact.weight >= LASTING or fact.kind in RESULTS)


def _how(fact: Fact, mover: str) -> str:
    if fact.side == mover:
        return "missed"
    return "allowed" if fact.ply or fact.kind in RESULTS else ""
