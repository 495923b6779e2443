"""One position that the named terms misjudge and the network does not."""

from collections.abc import Iterator

from plyglass.engine.limits import Limits
from plyglass.explain.wording import plies, signed
from plyglass.games.evaluations import NETWORK
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.lab.demonstrations.findings import Findings, Row, line_from
from plyglass.search.deepening import think
from plyglass.search.evaluations import explain
from plyglass.search.plan import Plan

LONG_DIAGONAL = "r5k1/6p1/2b5/4B2p/3P1PpP/5qP1/1P5R/4Q1K1 b - - 0 1"
JUDGES = {"classic": "Material alone", "strong": "Named terms", NETWORK: "Terms and network"}
DEPTH = 12
SHOWN_PLIES = 5
HEADINGS = ("Judged by", "Looks ahead", "Score", "Favours")
NOTE = "Black is to move. Scores are White’s lead in pawns."


def run(limits: Limits) -> Iterator[Findings]:
    start = position("chess", LONG_DIAGONAL)
    rows = []
    for evaluation, judge in JUDGES.items():
        score = sum(term.score for term in explain(start, evaluation, start.side))
        rows.append(Row((judge, "not at all", *_verdict(start, score)), (start,)))
    yield Findings(HEADINGS, list(rows), note=NOTE, doing="Searching…")
    # The check is made without the network, which must not vouch for itself.
    report = think(start, Plan("full", "strong", DEPTH), limits)
    limits.enforce(0)
    cells = JUDGES["strong"], plies(DEPTH), *_verdict(start, report.score or 0)
    rows.append(Row(cells, line_from(start, report.pv[:SHOWN_PLIES]), "How its line begins"))
    yield Findings(HEADINGS, rows, note=NOTE)


def _verdict(start: Position, score: float) -> tuple[str, str]:
    return signed(round(score, 1)), start.game.sides[score < 0]
