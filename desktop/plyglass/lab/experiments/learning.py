"""Learning weights by self-play, after Arthur Samuel's checkers program, a round at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from plyglass.engine.limits import Limits
from plyglass.engine.terms import TermList
from plyglass.errors import InputError
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.lab.experiments.linear import solve
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.plot import Plot, Series
from plyglass.lab.experiments.pool import Pool
from plyglass.lab.experiments.self_play import NormalEquations, SelfPlay
from plyglass.lab.experiments.tournament import Tournament
from plyglass.players.built_in import SearchPlayer
from plyglass.players.naming import find_evaluation
from plyglass.players.weights_file import LARGEST_WEIGHT, built_in
from plyglass.search.evaluations import Weight, Weighted
from plyglass.search.plan import Plan

MATERIAL = "material"
GAMES_IN_A_TASK = 10
DECAY = 0.85  # Each round scales the earlier rounds' equations by this, so recent games count more.
DAMPING = 6.0  # A pull towards each weight's last value, which steadies terms that are rarely seen.
MOST_PLOTTED = 12


@dataclass(frozen=True)
class Round:
    games: int  # Of self-play so far.
    weighted: Weighted
    score: float | None  # Against the starting weights, from 0 to 1.


def first_weights(source: str, game: Game[Any]) -> Weighted:
    """`MATERIAL` has the terms of `strong`, but only the weights that `classic` has."""
    if source == MATERIAL:
        strong = built_in(game, game.evaluations.best_of_terms)
        classic = game.evaluations.classic_weights()
        weights = {name: classic.get(name, 0) for name in strong.weights}
        return Weighted(MATERIAL, strong.base, weights)
    found = find_evaluation(source, game)
    if isinstance(found, str):
        return built_in(game, found)
    if not isinstance(found, Weighted):
        raise InputError("Learning needs weighted terms, and a Python file has none.")
    return found


@dataclass(frozen=True)
class Learning:
    start: Position
    first: Weighted
    depth: int
    rounds: int | None
    games: int = 100  # In a round.
    test_games: int = 40
    seed: int = 0
    trust: float = 0  # How strongly every round pulls the weights towards the first ones.
    keeps_signs: bool = True

    def __post_init__(self) -> None:
        if not self.first.weights:
            raise InputError(f"The evaluation {self.first.base} has no terms to weigh.")
        if self.start.result:
            raise InputError(f"There is nothing left to play. {self.start.ending()}")

    def run(self, limits: Limits, workers: int | None = None) -> Iterator[Round]:
        """The fit is made in log-odds. A weight is its log-odds times `unit`, in points."""
        signs = self._signs()
        first = self._first_numbers()
        clear_lead = self.start.game.clear_lead
        unit = clear_lead
        weighted = self.first
        log_odds = [weight / unit for weight in first]
        equations = NormalEquations.empty(len(first))
        with Pool(limits, workers) as pool:
            for number in range(1, self.rounds + 1) if self.rounds else count(1):
                equations.scale(DECAY)
                for found in pool.map(SelfPlay.learn, self._batches(number, weighted, unit)):
                    equations.merge(found)
                first_log_odds = [weight / unit for weight in first]
                log_odds = _fit(equations, log_odds, first_log_odds, self.trust, signs)
                unit = _unit(equations, log_odds, first, clear_lead)
                weighted = self._named([each * unit for each in log_odds])
                score = self.test(pool, weighted, self.test_games, number)
                yield Round(number * self.games, weighted, score)

    @property
    def _terms(self) -> TermList:
        return self.start.game.evaluations.evaluators[self.first.base].terms

    @property
    def _numbers_per_term(self) -> int:
        """A weight that changes through the game has one number for each end of it."""
        return 2 if self._terms.phases > 1 else 1

    def _first_numbers(self) -> list[float]:
        numbers: list[float] = []
        for weight in self.first.weights.values():
            numbers += _ends(weight)[: self._numbers_per_term]
        return numbers

    def _signs(self) -> list[int]:
        """The sign that each number must keep, or 0 if it may take either."""
        return [
            kind.sign if self.keeps_signs else 0
            for kind in self._terms.kinds
            for _ in range(self._numbers_per_term)
        ]

    def _batches(self, round_number: int, weighted: Weighted, unit: float) -> Iterator[SelfPlay]:
        seeds = [f"{self.seed} {round_number} {index}" for index in range(self.games)]
        for at in range(0, self.games, GAMES_IN_A_TASK):
            yield SelfPlay(self.start, weighted, unit, self.depth, seeds[at : at + GAMES_IN_A_TASK])

    def _named(self, numbers: list[float]) -> Weighted:
        clamped = [max(-LARGEST_WEIGHT, min(LARGEST_WEIGHT, number)) for number in numbers]
        weights: list[Weight]
        if self._numbers_per_term == 2:
            pairs = zip(clamped[::2], clamped[1::2], strict=True)
            weights = [(round(early, 3), round(late, 3)) for early, late in pairs]
        else:
            weights = [round(number, 2) + 0.0 for number in clamped]  # Adding 0 turns -0 into 0.
        named = dict(zip(self.first.weights, weights, strict=True))
        for kind in self._terms.kinds:
            if kind.scales:  # Drawn endings are left out of the fit, so these stay as they were.
                named[kind.name] = self.first.weights[kind.name]
        return replace(self.first, name="learnt", weights=named)

    def test(self, pool: Pool, weighted: Weighted, games: int, seed: object) -> float | None:
        """The score against the starting weights at equal depth, from held-out openings."""
        if games < 2:
            return None
        plies = 2 * self.start.game.opening_plies
        openings = different_openings(self.start, plies, (self.seed, seed), games // 2, True)
        pair = [SearchPlayer(w.name, Plan("full", w, self.depth)) for w in (weighted, self.first)]
        played = list(Tournament(pair, openings, self.seed).run_in(pool))
        return sum(game.points_of(game.seats.index(0)) for game in played) / len(played)


def _ends(weight: Weight) -> tuple[float, float]:
    return weight if isinstance(weight, tuple) else (weight, weight)


def _fit(
    equations: NormalEquations, old: list[float], first: list[float], trust: float, signs: list[int]
) -> list[float]:
    """A weight that crosses to the wrong sign is held at zero, and the others are fitted again."""
    matrix = [list(row) for row in equations.matrix]
    for index, row in enumerate(matrix):
        row[index] += DAMPING + trust
    right = [
        [value + DAMPING * weight + trust * guess]
        for value, weight, guess in zip(equations.right, old, first, strict=True)
    ]
    while True:
        weights = [weight for (weight,) in solve(matrix, right)]
        wrong = [index for index, sign in enumerate(signs) if sign * weights[index] < -1e-9]
        if not wrong:
            return weights
        for index in wrong:
            matrix[index] = [float(column == index) for column in range(len(matrix))]
            right[index] = [0.0]


def _unit(
    equations: NormalEquations, log_odds: list[float], first: list[float], usual: float
) -> float:
    """The points for one unit of log-odds that keep the weights, overall, as large as the first.

    Scaling every weight alike changes no move, and this way a pawn stays worth about 1.
    """
    importance = [equations.matrix[index][index] * weight for index, weight in enumerate(first)]
    wanted = sum(share * weight for share, weight in zip(importance, first, strict=True))
    found = sum(share * each for share, each in zip(importance, log_odds, strict=True))
    if found <= 0:
        return usual
    return max(usual / 20, min(20 * usual, wanted / found))


def weights_plot(rounds: Sequence[Round], as_change: bool = False) -> Plot:
    """A weight that changes through the game is plotted as the mean of its two ends."""
    lines = {
        name: [(each.games, sum(_ends(each.weighted.weights[name])) / 2) for each in rounds]
        for name in rounds[0].weighted.weights
    }
    if as_change:
        lines = {name: [(x, y - line[0][1]) for x, y in line] for name, line in lines.items()}
    moved = sorted(lines, key=lambda name: -abs(lines[name][-1][1] - lines[name][0][1]))
    series = [Series(name, line) for name, line in lines.items() if name in moved[:MOST_PLOTTED]]
    title = "Weights" if len(series) == len(lines) else f"The {len(series)} weights that moved most"
    if as_change:
        title += ", less their first values"
    return Plot(title, "Games of self-play", series)


def score_plot(rounds: Sequence[Round]) -> Plot:
    scores = [(each.games, 100 * each.score) for each in rounds if each.score is not None]
    level = Series("no better", [(0, 50), (max(1, rounds[-1].games), 50)], is_reference=True)
    title = "Score against the starting weights, in %"
    return Plot(title, "Games of self-play", [Series("each round’s test", scores), level])
