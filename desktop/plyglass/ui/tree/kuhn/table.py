"""A row for each information set: CFR's regrets and strategies, or minimax's orders."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from plyglass.lab.kuhn.narration import decimals, set_name, situation
from plyglass.lab.kuhn.scene import KuhnScene
from plyglass.poker.hand import InformationSet
from plyglass.poker.variants import KUHN
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, Canvas, fill, write
from plyglass.ui.tree.kuhn.cards import letter, paint_card

ROW = 20
NAMES = 112
ROWS = 17


class SetTable(Canvas):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.scene: KuhnScene | None = None
        self.fix_height(ROW * ROWS)
        self.setAccessibleName("Information sets")

    def rows(self) -> list[tuple[InformationSet, bool]]:
        """With True, the row is the heading of the sets that share this one's betting."""
        rows: list[tuple[InformationSet, bool]] = []
        for seen in self.scene.sets if self.scene else ():
            if not rows or rows[-1][0].betting is not seen.betting:
                rows.append((seen, True))
            rows.append((seen, False))
        return rows

    def cells(self, seen: InformationSet) -> list[str]:
        assert self.scene
        scene = self.scene
        last = seen.betting.actions()[-1]
        if scene.mode != "minimax":
            mixes = scene.now.current[seen.text], scene.now.average[seen.text]
            regrets = scene.now.regret[seen.text].values()
            figures = [decimals(regret, 2 if abs(regret) < 100 else 0) for regret in regrets]
            return figures + [f"{mix[last]:.0%}" for mix in mixes]
        orders = dict.fromkeys(KUHN.deck, "")
        for node in scene.minimax.nodes[seen]:
            best = scene.minimax.best[node]
            (other,) = scene.tree.hands[node].holes[1 - seen.seat]
            orders[other] = seen.betting.verb(best[0]) if len(best) == 1 else "either"
        return [*orders.values(), f"{scene.snapshots[-1].average[seen.text][last]:.0%}"]

    def _cell(self, row: int, column: int, span: int = 1) -> QRectF:
        width = (self.box.width() - NAMES) / 4
        return QRectF(NAMES + column * width, row * ROW, span * width, ROW)

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.scene:
            return
        headings = [("Regret", 0, 2), ("Current", 2, 1), ("Average", 3, 1)]
        if self.scene.mode == "minimax":
            headings = [("Minimax, against", 0, 3), ("CFR", 3, 1)]
        for text, column, span in headings:
            cell = self._cell(0, column, span)
            write(painter, cell, text, colours.text, theme.font(12, bold=True), CENTRE)
        for row, (seen, is_heading) in enumerate(self.rows(), start=1):
            (self._heading if is_heading else self._row)(painter, colours, row, seen)

    def _heading(
        self, painter: QPainter, colours: theme.Theme, row: int, seen: InformationSet
    ) -> None:
        assert self.scene
        box = QRectF(0, row * ROW, self.box.width(), ROW)
        font = theme.font(11)
        fill(painter, box.adjusted(0, 1, 0, -1), colours.well, 4)
        name = f"P{seen.seat + 1} {situation(seen)}"
        write(painter, box.adjusted(5, 0, 0, 0), name, colours.muted, theme.font(11, bold=True))
        first, last = map(seen.betting.verb, seen.betting.actions())
        is_minimax = self.scene.mode == "minimax"
        words = [letter((card,)) for card in KUHN.deck] if is_minimax else [first, last, last]
        for column, word in enumerate([*words, last]):
            write(painter, self._cell(row, column), word, colours.muted, font, CENTRE)

    def _row(self, painter: QPainter, colours: theme.Theme, row: int, seen: InformationSet) -> None:
        assert self.scene
        box = QRectF(0, row * ROW, self.box.width(), ROW)
        is_conflict = seen in self.scene.conflicts
        if seen == self.scene.selected:
            fill(painter, box, colours.wash, 4)
        paint_card(painter, QPointF(14, box.center().y()), seen.hole)
        if is_conflict or self.scene.is_bluffing(seen):
            tag = "unplayable" if is_conflict else "bluffing"
            write(painter, box.adjusted(28, 0, 0, 0), tag, colours.rival, theme.font(12, bold=True))
        now = self.scene.now
        last = seen.betting.actions()[-1]
        bars = {2: now.current, 3: now.average}
        if self.scene.mode == "minimax":
            bars = {3: self.scene.snapshots[-1].average}
        for column, text in enumerate(self.cells(seen)):
            cell = self._cell(row, column)
            ink = colours.text
            if column in bars:
                bar = cell.adjusted(3, 2, -3, -2)
                fill(painter, bar, theme.tint(colours.accent, 0.08))
                bar.setWidth(bar.width() * bars[column][seen.text][last])
                fill(painter, bar, theme.tint(colours.accent, 0.34))
            elif is_conflict:
                ink = colours.rival
            elif self.scene.mode != "minimax" and not text.startswith("+"):
                ink = colours.muted  # Only a positive regret counts.
            write(painter, cell, text, ink, theme.figures(12, is_conflict), CENTRE)

    def _set_at(self, at: QPointF) -> InformationSet | None:
        rows = self.rows()
        index = int(at.y() // ROW) - 1
        return rows[index][0] if 0 <= index < len(rows) and not rows[index][1] else None

    def explain(self, at: QPointF) -> str:
        if not self.scene or not (seen := self._set_at(at)):
            return ""
        if self.scene.mode == "minimax":
            return f"{set_name(seen)}. Minimax chooses once it has seen the opponent’s card."
        return (
            f"{set_name(seen)}. The current strategy is proportional to the positive regrets. "
            "The average is over all that were played so far."
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self._set_at(self.at(event)))
