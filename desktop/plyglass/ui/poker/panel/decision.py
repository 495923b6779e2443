"""The mix of actions at one information set, and what each action is worth."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.poker.betting import Action
from plyglass.poker.strategy import Insight, Mix
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, RIGHT, Canvas, Card, Line, fill, label, tip, write
from plyglass.ui.poker.panel import wording
from plyglass.ui.poker.panel.explainer import Answer
from plyglass.ui.poker.panel.purpose_wording import PURPOSE, purpose_lines
from plyglass.ui.poker.panel.solving import SolvingStrip
from plyglass.ui.poker.panel.viewpoint import Viewpoint
from plyglass.ui.poker.wording import action_text, training

HEADER = 14
ROW = 18
NOTE = 15
NAMES = 102
SHARE = 45
VALUES = 56
MARGIN = 32


def _remarks(view: Viewpoint, insight: Insight | None) -> tuple[str, str, str, str]:
    purpose, share = purpose_lines(view, insight)
    return purpose, share, wording.supposition(view), wording.mix_remark(view, insight)


class ActionTable(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.shown: tuple[Viewpoint, Mix, Insight | None] | None = None
        self.setAccessibleName("Mix of actions and expected values")
        self.fix_height(HEADER + 3 * ROW + 4 * NOTE + 1)

    @property
    def _is_sampled(self) -> bool:
        insight = self.shown[2] if self.shown else None
        return bool(insight and insight.margin)

    def show_mix(self, view: Viewpoint, mix: Mix, insight: Insight | None) -> None:
        self.shown = (view, mix, insight)
        betting = view.seen.betting
        rows = (
            f"{action_text(betting, action)}{' (taken)' if action == view.taken else ''}: "
            f"{wording.percent(chance)}, worth {wording.worth(insight, action, betting)}"
            f"{wording.margin(insight, action, betting)}"
            for action, chance in mix.items()
        )
        remarks = filter(None, _remarks(view, insight))
        self.setAccessibleDescription(". ".join([*rows, " ".join(remarks)]))
        self.update()

    def clear(self) -> None:
        self.shown = None
        self.setAccessibleDescription("")

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.shown:
            return
        view, mix, insight = self.shown
        small = theme.font(11)
        width = self.box.width()
        write(painter, QRectF(NAMES, 0, 90, HEADER), "How often", colours.muted, small)
        write(
            painter, QRectF(0, 0, width - 4, HEADER), "Expected chips", colours.muted, small, RIGHT
        )
        for index, action in enumerate(mix):
            self._draw_row(painter, colours, QRectF(0, HEADER + index * ROW, width, ROW), action)
        for index, remark in enumerate(_remarks(view, insight)):
            box = QRectF(0, self.box.height() - (4 - index) * NOTE, width, NOTE)
            write(
                painter, box, remark, colours.text if index < 2 else colours.muted, theme.font(12)
            )

    def _draw_row(
        self, painter: QPainter, colours: theme.Theme, row: QRectF, action: Action
    ) -> None:
        assert self.shown
        view, mix, insight = self.shown
        betting = view.seen.betting
        chance = mix[action]
        is_taken = action == view.taken
        if is_taken:
            fill(painter, row, colours.wash, 5)
        row = row.adjusted(4, 0, -4, 0)
        name = action_text(betting, action) + (" ✓" if is_taken else "")
        write(painter, row, name, colours.text, theme.font(bold=is_taken))
        write(
            painter,
            row,
            wording.margin(insight, action, betting),
            colours.muted,
            theme.figures(11),
            RIGHT,
        )
        row.adjust(0, 0, -MARGIN if self._is_sampled else 0, 0)
        value = wording.worth(insight, action, betting)
        write(painter, row, value, colours.text, theme.figures(), RIGHT)
        row.adjust(0, 0, -VALUES, 0)
        write(painter, row, wording.percent(chance), colours.text, theme.figures(bold=True), RIGHT)
        track = QRectF(NAMES, row.top() + 4, row.right() - SHARE - NAMES, ROW - 8)
        fill(painter, track, theme.tint(colours.line, 0.55))
        track.setWidth(track.width() * chance)
        fill(painter, track, colours.accent)

    def explain(self, at: QPointF) -> str:
        if not self.shown:
            return ""
        remark = 3 - int((self.box.height() - at.y()) // NOTE)
        if remark == 3:
            return wording.WHY_MIX
        if remark in (0, 1):
            return PURPOSE
        values = VALUES + MARGIN if self._is_sampled else VALUES
        if remark == 2 or at.x() > self.box.width() - values:
            return wording.VALUE + wording.SAMPLED if self._is_sampled else wording.VALUE
        if self.shown[0].taken:
            return f"{wording.MIX} The tick marks the action taken."
        return wording.MIX


class DecisionCard(Card):
    def __init__(self) -> None:
        super().__init__("Decision")
        self.source = Line("note", RIGHT)
        self.table = ActionTable()
        self.message = label("note")
        self.solving = SolvingStrip()
        self.source.setToolTip(tip("How much the strategy behind these figures has trained."))
        self.message.setWordWrap(True)
        self.message.setAlignment(CENTRE)
        self.message.setMinimumWidth(1)  # A long file name must not widen the panel.
        self.header.addWidget(self.source, 1000)
        self.body.addWidget(self.table)
        self.body.addWidget(self.message, 1)
        self.body.addWidget(self.solving)

    def show_view(self, view: Viewpoint | None, answer: Answer, message: str) -> None:
        """The message stands in for the table when there is no mix to show."""
        self.heading.setText(wording.decision_title(view) if view else "Decision")
        self.source.setText(training(view.level) if view else "")
        self.message.setMinimumHeight(self.table.minimumHeight())  # The cards below stay still.
        if view and answer.mix:
            self.table.show_mix(view, answer.mix, answer.insight)
        else:
            self.table.clear()
        self.message.setText("" if self.table.shown else message)
        self.message.setHidden(bool(self.table.shown))
        self.table.setVisible(bool(self.table.shown))
        self.solving.show_progress(view, answer.solving)
