"""One position of Go that playouts misjudge and the network does not."""

from collections.abc import Iterator
from dataclasses import replace

from plyglass.engine.limits import Limits
from plyglass.explain.wording import signed
from plyglass.games.go import scoring
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.lab.demonstrations.findings import Findings, Row, line_from
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.report import Report

BOARD = (
    "..O.XXOO./....XO.X./....XOOOO/.XO.XOXX./.X..XXOXX/..XXXOO../.XO.O.O.O/XO.O...../......... X"
)
GROUP = "G6"  # One stone of the black group that is in question.
PLAYOUTS = Plan("montecarlo", "classic", 1, first_batch=1000, seed=1)
NETWORK = replace(PLAYOUTS, first_batch=100, wants_network=True)
SHOWN_PLIES = 5
HEADINGS = ("Judged by", f"The group at {GROUP}", "Black’s chance", "Black’s lead")
NOTE = "Black is to move. In the last row, the playouts play Black and the network plays White."


def run(limits: Limits) -> Iterator[Findings]:
    start = position("go", BOARD)
    rows = []
    for plan, unit in ((PLAYOUTS, "playouts"), (NETWORK, "visits of the network")):
        report = think(start, plan, limits)
        limits.enforce(0)
        cells = f"{report.playouts:,} {unit}", *_estimates(report)
        rows.append(Row(cells, line_from(start, report.pv[:SHOWN_PLIES]), "How its line begins"))
        yield Findings(HEADINGS, list(rows), note=NOTE, doing="Playing the game out…")
    end = start
    while not end.result:
        end = end.play(think(end, (PLAYOUTS, NETWORK)[end.side], limits).pv[0])
        limits.enforce(0)
    rows.append(Row(("Playing to the end", *_outcome(end)), (end,)))
    yield Findings(HEADINGS, rows, note=NOTE)


def _estimates(report: Report) -> tuple[str, str, str]:
    lives = (1 + report.ownership[GROUP]) / 2
    fate = f"lives, {lives:.0%}" if lives > 0.5 else f"dies, {1 - lives:.0%}"
    return fate, f"{report.win_rate:.0%}", signed(round(report.score or 0, 1))


def _outcome(end: Position) -> tuple[str, str, str]:
    count = scoring.count(end.state)
    lived = end.cells[GROUP] == ("first", "stone") and GROUP not in count.dead
    result = "won" if end.result == "first" else "lost"
    return "lived" if lived else "died", result, signed(count.margin)
