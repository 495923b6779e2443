"""The depth sweep: what minimax and alpha-beta cost at each depth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.lab.openings import different_openings
from plyglass.lab.plot import Plot, Series
from plyglass.lab.pool import Pool
from plyglass.lab.tables import Rows
from plyglass.play import scripts
from plyglass.play.judges import Judge
from plyglass.play.plan import Plan
from plyglass.play.thinking import think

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
    evaluation: str | Judge = "classic"
    games: int = 0  # If not 0, every position of so many games is searched, and not `start` alone.
    seed: int = 0
    seconds: float = SECONDS

    @property
    def size(self) -> int:
        return self.depth * len(METHODS)

    def run(self, limits: Limits, workers: int | None = None) -> Iterator[Row | None]:
        """None stands for a row that ran out of time. Its deeper rows are not tried."""
        positions, too_slow = list(self._positions(limits)), set[str]()
        with Pool(limits, workers) as pool:
            for depth in range(1, self.depth + 1):
                methods = [method for method in METHODS if method not in too_slow]
                tasks = [(self, positions, method, depth) for method in methods]
                yield from [None] * len(too_slow)
                left = set(methods)
                for row, printed in pool.map(_measure_aloud, tasks):
                    scripts.printed.append(printed)
                    left -= {row.algorithm} if row else set()
                    yield row
                too_slow |= left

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


def _measure_aloud(task: tuple[Sweep, list[Position], str, int]) -> tuple[Row | None, str]:
    return _measure(task), scripts.take_printed()


def _measure(task: tuple[Sweep, list[Position], str, int]) -> Row | None:
    sweep, positions, method, depth = task
    algorithm, ordering = METHODS[method]
    plan, limits = Plan(algorithm, sweep.evaluation, depth, ordering), Limits(sweep.seconds)
    reports = []
    for position in positions:
        reports.append(think(position, plan, limits))
        if not reports[-1].nodes:
            raise InputError(f"{sweep.evaluation} chooses its own moves. A sweep needs evaluate.")
        if reports[-1].stopped_by == "time":
            return None

    def total(field: str) -> int:
        return sum(getattr(report, field) for report in reports)

    counts = map(total, ("nodes", "leaves", "ordering_evaluations", "cutoffs"))
    nodes, leaves, ordered, cutoffs = counts
    branching = total("generated") / max(1, total("expanded"))
    seconds = round(total("pass_seconds"), 6)
    return Row(method, depth, len(positions), nodes, leaves, ordered, cutoffs, branching, seconds)


def in_order(rows: Sequence[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (list(METHODS).index(row.algorithm), row.depth))


def table(rows: Sequence[Row]) -> Rows:
    return [list(Row.__annotations__), *(list(vars(row).values()) for row in in_order(rows))]


def plot(rows: Sequence[Row], title: str, measure: str = "nodes") -> Plot:
    series = [
        Series(name, [(row.depth, getattr(row, measure)) for row in rows if row.algorithm == name])
        for name in METHODS
    ]
    widest = [row for row in rows if row.algorithm == "minimax"] or rows
    if widest and measure in ("nodes", "evaluations"):
        b, count = widest[-1].branching, rows[0].positions
        depths = sorted({row.depth for row in rows})
        for name, power in ((f"b^d, b = {b:.1f}", 1), ("b^(d/2)", 0.5)):
            series.append(Series(name, [(d, count * b ** (power * d)) for d in depths], True))
        title += f", summed over {count:,} positions" * (count > 1)
    return Plot(f"{MEASURES[measure]}: {title}", "Depth in plies", series, measure != "branching")
