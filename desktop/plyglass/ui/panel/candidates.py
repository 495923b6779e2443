"""The moves that PUCT has weighed: each one's prior, visits, chance and points."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.explain.wording import estimated, signed
from plyglass.search.report import Candidate
from plyglass.search.thought import Thought
from plyglass.ui.common import glossary, theme
from plyglass.ui.common.tools import Explainer
from plyglass.ui.common.widgets import RIGHT, Canvas, Card, fill, label, write

ROW = 18
MOST_ROWS = 4
MOVE_WIDTH = 44
COLUMN = 56
HEADINGS = ("Prior", "Visits", "Chance", "Points")


def figures_of(candidate: Candidate, side: int) -> tuple[str, ...]:
    """For the side that makes the move."""
    prior = candidate.prior or 0
    chance = 1 - candidate.win_rate if side else candidate.win_rate
    points = (1 - 2 * side) * (candidate.score or 0)
    return estimated(prior), f"{candidate.playouts:,}", estimated(chance), signed(points)


class CandidateTable(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.candidates: list[Candidate] = []
        self._side = 0
        self.setAccessibleName("Candidate moves")

    def show_candidates(self, candidates: list[Candidate], side: int) -> None:
        self.candidates = candidates[:MOST_ROWS]
        self._side = side
        self.setAccessibleDescription(" ".join(map(self._words, self.candidates)))
        self.fix_height(ROW * (len(self.candidates) + 1))
        self.update()

    def _words(self, candidate: Candidate) -> str:
        prior, visits, chance, points = figures_of(candidate, self._side)
        return (
            f"{candidate.move}: prior {prior}, visits {visits}, chance {chance}, points {points}."
        )

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        left = self.box.width() - len(HEADINGS) * COLUMN
        write(painter, QRectF(0, 0, MOVE_WIDTH, ROW), "Move", colours.muted, theme.font(11))
        for column, heading in enumerate(HEADINGS):
            box = QRectF(left + column * COLUMN, 0, COLUMN, ROW)
            write(painter, box, heading, colours.muted, theme.font(11), RIGHT)
        for index, candidate in enumerate(self.candidates):
            top = ROW * (index + 1)
            name = QRectF(0, top, MOVE_WIDTH, ROW)
            write(painter, name, candidate.move, colours.text, theme.font(12, bold=index == 0))
            share = candidate.playouts / self.candidates[0].playouts
            bar = QRectF(MOVE_WIDTH, top + 5, 3 + share * (left - MOVE_WIDTH - 3), ROW - 10)
            fill(painter, bar, colours.accent if index == 0 else colours.line, 2)
            for column, text in enumerate(figures_of(candidate, self._side)):
                box = QRectF(left + column * COLUMN, top, COLUMN, ROW)
                write(painter, box, text, colours.text, theme.figures(12), RIGHT)

    def explain(self, at: QPointF) -> str:
        return glossary.CANDIDATES


class CandidatesCard(Card):
    def __init__(self) -> None:
        super().__init__("Candidates")
        self.header.insertWidget(1, Explainer("What do these figures mean?", glossary.CANDIDATES))
        self.whose = label("note")
        self.header.addWidget(self.whose)
        self.table = CandidateTable()
        self.body.addWidget(self.table)
        self.hide()

    def show_thought(self, thought: Thought | None) -> None:
        report = thought.report if thought else None
        self.setVisible(bool(report and report.by_network))
        if thought and report and report.by_network:
            side = thought.position.side
            self.whose.setText(f"for {thought.position.game.sides[side]}")
            self.table.show_candidates(report.candidates, side)
