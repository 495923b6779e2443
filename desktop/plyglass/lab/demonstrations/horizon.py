"""The horizon effect: a search pays to push a loss that it cannot avoid out of its own sight."""

from collections.abc import Iterator
from functools import cache

from plyglass.engine.limits import Limits
from plyglass.explain.wording import plies, signed
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.lab.demonstrations.findings import Findings, Row, line_from
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.report import Report

TRAPPED_BISHOP = "r7/B1p3p1/1p2k3/8/3P4/4P1P1/5PKP/8 w - - 0 1"
HINDSIGHT = 10  # Plies.
SEQUEL = 8  # Plies.
SEARCHES = (
    *(("Alpha-beta", Plan("alphabeta", "classic", depth, ordering=True)) for depth in range(2, 6)),
    ("With quiescence", Plan("full", "classic", 2)),
)
HEADINGS = ("Search", "Plays", "Expects", "Gets")
NOTE = (
    f"Scores are White’s lead in pawns, which is now +0.5. “Gets” is what a search of {HINDSIGHT} "
    "plies makes of the same move."
)


def run(limits: Limits) -> Iterator[Findings]:
    start = position("chess", TRAPPED_BISHOP)
    rows = list[Row]()

    @cache
    def hindsight(move: str) -> str:
        plan = Plan("full", "classic", HINDSIGHT - 1)
        return _value(think(start.play(move), plan, limits))

    for kind, plan in SEARCHES:
        yield Findings(HEADINGS, list(rows), note=NOTE, doing="Searching…")
        report = think(start, plan, limits)
        name = f"{kind}, {plies(plan.setting)}"
        move = report.pv[0]
        cells = name, move, _value(report), hindsight(move)
        line = _until_the_loss(line_from(start, report.pv), limits)
        limits.enforce(0)
        rows.append(Row(cells, line, "The line that it expects", len(report.pv)))
    yield Findings(HEADINGS, rows, note=NOTE)


def _until_the_loss(line: tuple[Position, ...], limits: Limits) -> tuple[Position, ...]:
    """The line, and what best play brings after it for as long as the bishop lives."""
    if not _has_bishop(line[-1]):
        return line
    sequel = line_from(line[-1], think(line[-1], Plan("full", "classic", SEQUEL), limits).pv)
    return line + sequel[1 : 1 + sum(map(_has_bishop, sequel))]


def _has_bishop(position: Position) -> bool:
    return ("first", "bishop") in position.cells.values()


def _value(report: Report) -> str:
    return "mate" if report.score is None else signed(report.score)
