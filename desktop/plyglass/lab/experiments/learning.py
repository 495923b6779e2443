"""Learning weights by self-play, after Arthur Samuel's checkers program, a round at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.lab.experiments.linear import solve
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.plot import Plot, Series
from plyglass.lab.experiments.pool import Pool
from plyglass.lab.experiments.self_play import Evidence, SelfPlay
from plyglass.lab.experiments.tournament import POINTS, Tournament
from plyglass.players.built_in import SearchPlayer
from plyglass.players.naming import find_evaluation
from plyglass.players.weights_file import LARGEST_WEIGHT, built_in
from plyglass.search.evaluations import Weight, Weighted
from plyglass.search.plan import Plan

MATERIAL = "material"
GAMES_IN_A_TASK = 10
MEMORY = 0.85  # The share of the old evidence that each round keeps.
CAUTION = 6.0  # Evidence for leaving each weight where it is, which steadies the rare terms.
MOST_PLOTTED = 12


@dataclass(frozen=True)
class Round:
    games: int  # Of self-play so far.
    weighted: Weighted
    score: float | None  # Against the starting weights, from 0 to 1.


def first_weights(source: str, game: Game[Any]) -> Weighted:
    """`MATERIAL` has the strongest evaluation's terms, but only the weights that `classic` has."""
    if source == MATERIAL:
        base, classic = (
            built_in(game, game.evaluations.strongest),
            game.evaluations.classic_weights(),
        )
        return Weighted(MATERIAL, base.base, {name: classic.get(name, 0) for name in base.weights})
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
    trust: float = 0  # Evidence for the first weights that never fades: good guesses deserve some.
    keeps_signs: bool = True

    def __post_init__(self) -> None:
        if not self.first.weights:
            raise InputError(f"The evaluation {self.first.base} has no terms to weigh.")
        if self.start.result:
            raise InputError(f"There is nothing left to play. {self.start.ending()}")

    def run(self, limits: Limits, workers: int | None = None) -> Iterator[Round]:
        game = self.start.game
        terms = game.evaluations.evaluators[self.first.base].terms
        ends = 2 if terms.phases > 1 else 1
        signs = [kind.sign * self.keeps_signs for kind in terms.kinds for _ in range(ends)]
        first = [end for weight in self.first.weights.values() for end in _ends(weight)[:ends]]
        unit, weighted = game.clear_lead, self.first
        odds, evidence = [weight / unit for weight in first], Evidence.none(len(first))
        with Pool(limits, workers) as pool:
            for number in range(1, self.rounds + 1) if self.rounds else count(1):
                seeds = [f"{self.seed} {number} {index}" for index in range(self.games)]
                batches = (
                    SelfPlay(
                        self.start, weighted, unit, self.depth, seeds[at : at + GAMES_IN_A_TASK]
                    )
                    for at in range(0, self.games, GAMES_IN_A_TASK)
                )
                for index, found in enumerate(pool.map(SelfPlay.learn, batches)):
                    evidence.blend(1 if index else MEMORY, found)
                odds = _fit(evidence, odds, [weight / unit for weight in first], self.trust, signs)
                unit = _unit(evidence, odds, first, game.clear_lead)
                weighted = self._named([each * unit for each in odds], ends)
                # Drawn endings give no evidence, so their shares stay as they were.
                shares = {k.name: self.first.weights[k.name] for k in terms.kinds if k.scales}
                weighted = replace(weighted, weights={**weighted.weights, **shares})
                score = self.test(pool, weighted, self.test_games, number)
                yield Round(number * self.games, weighted, score)

    def _named(self, numbers: list[float], ends: int) -> Weighted:
        held = [max(-LARGEST_WEIGHT, min(LARGEST_WEIGHT, n)) for n in numbers]
        weights: list[Weight] = [round(n, 2) + 0.0 for n in held]
        if ends == 2:
            weights = [
                (round(a, 3), round(b, 3)) for a, b in zip(held[::2], held[1::2], strict=True)
            ]
        named = dict(zip(self.first.weights, weights, strict=True))
        return replace(self.first, name="learnt", weights=named)

    def test(self, pool: Pool, weighted: Weighted, games: int, seed: object) -> float | None:
        """The score against the starting weights at equal depth, from held-out openings."""
        if games < 2:
            return None
        plies = 2 * self.start.game.opening_plies
        openings = different_openings(self.start, plies, (self.seed, seed), games // 2, True)
        pair = [SearchPlayer(w.name, Plan("full", w, self.depth)) for w in (weighted, self.first)]
        played = list(Tournament(pair, openings, self.seed).run_in(pool))
        return sum(abs(game.seats[0] - POINTS[game.result]) for game in played) / len(played)


def _ends(weight: Weight) -> tuple[float, float]:
    return weight if isinstance(weight, tuple) else (weight, weight)


def _fit(
    evidence: Evidence, old: list[float], first: list[float], trust: float, signs: list[int]
) -> list[float]:
    """A weight that crosses to the wrong sign is held at zero, and the others are fitted again."""
    matrix = [list(row) for row in evidence.matrix]
    for index, row in enumerate(matrix):
        row[index] += CAUTION + trust
    right = [
        [value + CAUTION * weight + trust * guess]
        for value, weight, guess in zip(evidence.right, old, first, strict=True)
    ]
    while True:
        weights = [weight for (weight,) in solve([*map(list, matrix)], [*map(list, right)])]
        wrong = [index for index, sign in enumerate(signs) if sign * weights[index] < -1e-9]
        if not wrong:
            return weights
        for index in wrong:
            matrix[index] = [float(column == index) for column in range(len(matrix))]
            right[index] = [0.0]


def _unit(evidence: Evidence, odds: list[float], first: list[float], usual: float) -> float:
    """Scaling every weight alike changes no move, so keep the game's unit: a pawn stays about 1."""
    stakes = [evidence.matrix[i][i] * weight for i, weight in enumerate(first)]
    wanted = sum(stake * weight for stake, weight in zip(stakes, first, strict=True))
    found = sum(stake * each for stake, each in zip(stakes, odds, strict=True))
    return max(usual / 20, min(20 * usual, wanted / found)) if found > 0 else usual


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
    return Plot(title + ", less their first values" * as_change, "Games of self-play", series)


def score_plot(rounds: Sequence[Round]) -> Plot:
    scores = [(each.games, 100 * each.score) for each in rounds if each.score is not None]
    level = Series("no better", [(0, 50), (max(1, rounds[-1].games), 50)], is_reference=True)
    title = "Score against the starting weights, in %"
    return Plot(title, "Games of self-play", [Series("each round’s test", scores), level])
