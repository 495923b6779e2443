"""Samuel's idea at work: checkers weights learnt from the program's own games."""

from collections.abc import Iterator
from dataclasses import replace

from plyglass.engine.limits import Limits
from plyglass.explain.wording import signed
from plyglass.games.registry import position
from plyglass.lab.demonstrations.findings import Findings, Row
from plyglass.lab.experiments.learning import MATERIAL, Learning, Round, first_weights, weights_plot
from plyglass.lab.experiments.plot import Plot
from plyglass.lab.experiments.pool import Pool
from plyglass.search.evaluations import Weight

DEPTH = 3
ROUNDS = 6
GAMES = 10
TEST_GAMES = 12
SHOWN = 8
PLOTTED = 5
HEADINGS = ("Term", "At first", "Learnt")


def run(limits: Limits) -> Iterator[Findings]:
    start = position("checkers")
    first = first_weights(MATERIAL, start.game)
    learning = Learning(start, first, DEPTH, ROUNDS, GAMES, 0)
    rounds = [Round(0, first, None)]
    yield _findings(rounds, doing="Playing against itself…")
    for each in learning.run(limits):
        rounds.append(each)
        is_last = len(rounds) > ROUNDS
        yield _findings(rounds, doing=f"Playing against {'its old self' if is_last else 'itself'}…")
    with Pool(limits) as pool:
        score = learning.test(pool, rounds[-1].weighted, TEST_GAMES, 0) or 0
    yield _findings(
        rounds,
        note=f"After {ROUNDS * GAMES} games, the learnt weights score {score * TEST_GAMES:g} "
        f"out of {TEST_GAMES} against the first ones. Both sides search {DEPTH} plies.",
    )


def _findings(rounds: list[Round], note: str = "", doing: str = "") -> Findings:
    first, last = (
        {name: _mean(weight) for name, weight in each.weighted.weights.items()}
        for each in (rounds[0], rounds[-1])
    )
    heaviest = sorted(last, key=lambda name: -abs(last[name]))[:SHOWN]
    rows = [Row((name, signed(first[name]), signed(round(last[name], 2)))) for name in heaviest]
    return Findings(HEADINGS, rows, _plot(rounds), note, doing)


def _plot(rounds: list[Round]) -> Plot:
    """Few enough lines to tell apart from afar, named in the order in which they end."""
    plot = weights_plot(rounds, as_change=True)
    moved = sorted(plot.series, key=lambda line: -abs(line.points[-1][1]))[:PLOTTED]
    moved.sort(key=lambda line: -line.points[-1][1])
    return replace(plot, title=f"The change in the {PLOTTED} weights that moved most", series=moved)


def _mean(weight: Weight) -> float:
    """Of its values in the opening and in the ending."""
    return sum(weight) / 2 if isinstance(weight, tuple) else weight
