"""How the user has done at one game: the record against each notch, and a rating over time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from plyglass.games.registry import GAMES
from plyglass.records.library.entry import SCORES, Entry, Outcome
from plyglass.records.library.rating import Rating
from plyglass.search.ladder import Notch, default_notch, notches


@dataclass
class Tally:
    """The results against one notch."""

    unhelped: Counter[Outcome] = field(default_factory=Counter)
    helped: Counter[Outcome] = field(default_factory=Counter)
    chips: int = 0


class Point(NamedTuple):
    day: date
    rating: Rating


@dataclass(frozen=True)
class Standing:
    game: str
    tallies: dict[int, Tally]  # By notch, for those that the user has played.
    history: list[Point]  # After each unhelped game. Poker has none: luck would drown it.
    suggested: Notch | None

    @property
    def rating(self) -> Rating | None:
        return self.history[-1].rating if self.history else None


def standing(game: str, entries: list[Entry]) -> Standing:
    """`entries` has the latest first, as the library lists them."""
    played = _finished_games(game, entries)
    tallies: dict[int, Tally] = defaultdict(Tally)
    for number, entry in played:
        tally = tallies[number]
        results = tally.unhelped if entry.is_unhelped else tally.helped
        results[entry.outcome] += 1
        tally.chips += entry.chips
    if game not in GAMES:
        return Standing(game, dict(tallies), [], None)
    ladder = notches(GAMES[game])
    history: list[Point] = []
    for number, entry in played:
        opponent = ladder[number - 1].rating
        if entry.is_unhelped and opponent is not None:
            # The first opponent that someone picks is the best guess at their strength.
            before = history[-1].rating if history else Rating(opponent)
            history.append(Point(entry.day, before.after(opponent, SCORES[entry.outcome])))
    suggested = _nearest(ladder, history[-1].rating) if history else default_notch(GAMES[game])
    return Standing(game, dict(tallies), history, suggested)


def _finished_games(game: str, entries: list[Entry]) -> list[tuple[int, Entry]]:
    """Each with its notch, in the order of play. A copy of a game counts only once."""
    distinct: dict[tuple[str, int, Outcome], tuple[int, Entry]] = {}
    for entry in reversed(entries):
        if entry.game == game and entry.notch and entry.outcome in SCORES:
            key = entry.fingerprint, entry.notch, entry.outcome
            distinct.setdefault(key, (entry.notch, entry))
    return list(distinct.values())


def _nearest(ladder: list[Notch], rating: Rating) -> Notch:
    return min(ladder, key=lambda notch: abs((notch.rating or 0) - rating.value))
