"""The last game of Deep Blue against Kasparov, New York, 11 May 1997, beside our own search."""

from collections.abc import Iterator

from plyglass.engine.limits import Limits
from plyglass.explain.wording import signed
from plyglass.games.registry import position
from plyglass.lab.demonstrations.findings import Findings, Row, line_from
from plyglass.search.deepening import think
from plyglass.search.evaluations import explain
from plyglass.search.plan import Plan

MOVES = (
    "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Ng5 Ngf6 Bd3 e6 N1f3 h6 Nxe6 Qe7 O-O fxe6 Bg6+ Kd8 Bf4 b5 "
    "a4 Bb7 Re1 Nd5 Bg3 Kc8 axb5 cxb5 Qd3 Bc6 Bf5 exf5 Rxe7 Bxe7 c4"
)
SACRIFICE = 14  # The ply of 8. Nxe6.
DEPTH = 10
HEADINGS = ("Deep Blue", "Kasparov", "Plyglass as White", "Its score", "Material")
NOTE = (
    f"Plyglass searches {DEPTH} plies. Both figures are White’s lead in pawns, before White moves."
)


def run(limits: Limits) -> Iterator[Findings]:
    moves = MOVES.split()
    rows = list[Row]()
    game = line_from(position("chess"), moves)
    for ply in range(SACRIFICE, len(moves), 2):
        yield Findings(HEADINGS, list(rows), note=NOTE, doing="Searching…")
        report = think(game[ply], Plan("full", "strong", DEPTH), limits)
        limits.enforce(0)
        played, reply = [*moves, "resigns"][ply : ply + 2]
        material = sum(term.score for term in explain(game[ply], "classic", 0))
        ours = "the same" if report.move == played else report.pv[0]
        score = signed(round(report.score or 0, 1))
        cells = f"{ply // 2 + 1}. {played}", reply, ours, score, signed(material)
        rows.append(Row(cells, game[ply : ply + 3], "As it was played"))
    yield Findings(HEADINGS, rows, note=NOTE)
