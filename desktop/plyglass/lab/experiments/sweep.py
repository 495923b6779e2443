"""The depth sweep: what minimax and alpha-beta cost at each depth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import exp, log
from statistics import linear_regression

from plyglass.engine.limits import Limits, Stopped
from plyglass.games.position import Position
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.plot import Plot, Series
from plyglass.lab.experiments.pool import Pool
from plyglass.lab.experiments.tables import Rows
from plyglass.players.python_process import printed, take_printed
from plyglass.search.deepening import think
from plyglass.search.evaluations import EvaluationChoice, Tell, beside
from plyglass.search.plan import Plan

METHODS = {
    "minimax": ("minimax", False),
    "alphabeta": ("alphabeta", False),
    "alphabeta-ordered": ("alphabeta", True),
}
MEASURES = {
    "nodes": "Nodes",
    "evaluations": "Static evaluations",
    "cutoffs": "Cut-offs",
    "branching": "Branching factor",
    "seconds": "Seconds",
}
SECONDS = 20.0  # For one row.
LONGEST_GAME = 200


@dataclass(frozen=True)
class Row:
    """Sums over the positions, each of the search's last pass alone."""

    algorithm: str
    depth: int
    positions: int
    nodes: int
    evaluations: int
    ordering_evaluations: int
    cutoffs: int
    branching: float
    seconds: float


@dataclass(frozen=True)
class Sweep:
    start: Position
    depth: int
    evaluation: EvaluationChoice = "classic"
    games: int = 0  # If not 0, every position of so many games is searched, and not `start` alone.
    seed: int = 0
    seconds: float = SECONDS

    @property
    def size(self) -> int:
        return self.depth * len(METHODS)

    def run(self, limits: Limits, workers: int | None = None) -> Iterator[Row | None]:
        """None stands for a row that ran out of time. Its deeper rows are not tried."""
        positions = list(self._positions(limits))
        too_slow = set[str]()
        with Pool(limits, workers) as pool:
            for depth in range(1, self.depth + 1):
                methods = [method for method in METHODS if method not in too_slow]
                tasks = [(self, positions, method, depth) for method in methods]
                for _ in too_slow:
                    yield None
                results = pool.map(_measure_in_worker, tasks)
                for method, (row, text) in zip(methods, results, strict=True):
                    printed.append(text)
                    if row is None:
                        too_slow.add(method)
                    yield row

    def _positions(self, limits: Limits) -> Iterator[Position]:
        game = self.start.game
        if not self.games:
            yield self.start
            return
        for position in different_openings(self.start, game.opening_plies, self.seed, self.games):
            for ply in range(LONGEST_GAME):
                if position.result:
                    break
                limits.enforce(0)
                yield Position(game, position.state)
                plan = Plan("alphabeta", "classic", 2, seed=self.seed + ply)
                position = position.play(think(position, plan, Limits()).pv[0])


def _measure_in_worker(
    task: tuple[Sweep, list[Position], str, int], _: Tell
) -> tuple[Row | None, str]:
    """Gives the row, and whatever a user's evaluation printed meanwhile."""
    sweep, positions, method, depth = task
    try:
        found = beside(
            sweep.evaluation, partial(_measure, positions, method, depth), Limits(sweep.seconds)
        )
    except Stopped:
        found = None
    return found, take_printed()


def _measure(
    positions: list[Position],
    method: str,
    depth: int,
    evaluation: EvaluationChoice,
    limits: Limits,
    _: Tell,
) -> Row | None:
    algorithm, ordering = METHODS[method]
    plan = Plan(algorithm, evaluation, depth, ordering)
    reports = []
    for position in positions:
        reports.append(think(position, plan, limits))
        if reports[-1].stopped_by == "time":
            return None

    def total(field: str) -> int:
        return sum(getattr(report, field) for report in reports)

    return Row(
        algorithm=method,
        depth=depth,
        positions=len(positions),
        nodes=total("nodes"),
        evaluations=total("leaves"),
        ordering_evaluations=total("ordering_evaluations"),
        cutoffs=total("cutoffs"),
        branching=total("generated") / max(1, total("expanded")),
        seconds=round(total("pass_seconds"), 6),
    )


def in_order(rows: Sequence[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (list(METHODS).index(row.algorithm), row.depth))


def table(rows: Sequence[Row]) -> Rows:
    return [list(Row.__annotations__), *(list(vars(row).values()) for row in in_order(rows))]


def plot(rows: Sequence[Row], title: str, measure: str = "nodes") -> Plot:
    series = [
        Series(name, [(row.depth, getattr(row, measure)) for row in rows if row.algorithm == name])
        for name in METHODS
    ]
    if rows and measure in ("nodes", "evaluations"):
        series += _guides(series[0], series[-1])
        if rows[0].positions > 1:
            title += f", summed over {rows[0].positions:,} positions"
    return Plot(f"{MEASURES[measure]}: {title}", "Depth in plies", series, measure != "branching")


def _guides(minimax: Series, ordered: Series) -> Iterator[Series]:
    """Minimax grows as b^d, and alpha-beta as b^(k·d), where theory's best k is ½."""
    if len(_growing(minimax)) < 2:
        return
    slope, line = _fit(minimax)
    yield Series(f"b^d, b = {exp(slope):.1f}", line, True, minimax.name)
    if len(_growing(ordered)) > 1 and slope > 0:
        gentle, line = _fit(ordered)
        yield Series(f"b^({gentle / slope:.2f}d); best b^(d/2)", line, True, ordered.name)


def _fit(data: Series) -> tuple[float, list[tuple[float, float]]]:
    """The slope and the points of the least-squares line, on a logarithmic scale."""
    depths, counts = zip(*_growing(data), strict=True)
    slope, height = linear_regression(depths, [log(count) for count in counts])
    return slope, [(depth, exp(height + slope * depth)) for depth in depths]


def _growing(data: Series) -> list[tuple[float, float]]:
    """Past the end of the game, a deeper search costs no more."""
    points = sorted(point for point in data.points if point[1] > 0)
    while len(points) > 1 and points[-1][1] == points[-2][1]:
        points.pop()
    return points
