"""Endgame databases, as Chinook had them: knowing the end, where a search can only estimate."""

from collections.abc import Iterator

from plyglass.engine.limits import Limits
from plyglass.explain.wording import counted, plies, signed
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.lab.demonstrations.findings import Findings, Row, line_from
from plyglass.search import endgames
from plyglass.search.deepening import think
from plyglass.search.plan import Plan
from plyglass.search.report import Report

TWO_MEN_AND_A_KING = "B:WK20:B8,16"
PIECES = 3
DEPTHS = (4, 8, 12)
LOOK_UP = Plan("full", "strong", 5)  # The least depth at which it consults a database.
HEADINGS = ("Search", "Plays", "Expects", "Gets", "Nodes")
NOTE = "Scores are Black’s lead in men, and wins are in plies. “Gets” is the database’s verdict."


def run(limits: Limits) -> Iterator[Findings]:
    start = position("checkers", TWO_MEN_AND_A_KING)
    rows = list[Row]()
    yield Findings(HEADINGS, doing=f"Solving every ending of up to {counted(PIECES, 'piece')}…")
    endgames.build(start.game, PIECES, limits)

    def row(name: str, report: Report, line: tuple[Position, ...], caption: str) -> Row:
        move = report.pv[0]
        nodes = report.total_nodes if report.outcome else report.nodes
        truth = _verdict(think(start.play(move), LOOK_UP, limits), plies_before=1)
        limits.enforce(0)
        expected = _verdict(report) if report.outcome else signed(report.score or 0)
        return Row((name, move, expected, truth, f"{nodes:,}"), line, caption)

    for depth in DEPTHS:
        report = think(start, Plan("alphabeta", "classic", depth), limits)
        line = line_from(start, report.pv)
        rows.append(row(f"Alpha-beta, {plies(depth)}", report, line, "The line that it expects"))
        yield Findings(HEADINGS, list(rows), note=NOTE, doing="Searching…")
    report = think(start, LOOK_UP, limits)
    rows.append(row("With the database", report, _played_out(start, limits), "Perfect play"))
    yield Findings(HEADINGS, rows, note=NOTE)


def _verdict(report: Report, plies_before: int = 0) -> str:
    if not report.plies_to_end:
        return "a draw"
    result = "win" if report.outcome == "first" else "loss"
    return f"{result} in {report.plies_to_end + plies_before}"


def _played_out(start: Position, limits: Limits) -> tuple[Position, ...]:
    line = [start]
    while not line[-1].result:
        limits.enforce(0)
        line.append(line[-1].play(think(line[-1], LOOK_UP, limits).pv[0]))
    return tuple(line)
