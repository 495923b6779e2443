"""The solving at the table, as it goes: a bar for each check by a best response."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from plyglass.poker.resolving.solve import CHECKS
from plyglass.poker.strategy import Progress
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import Canvas, fill, write
from plyglass.ui.poker.panel.viewpoint import Viewpoint
from plyglass.ui.poker.panel.wording import chips

LINE = 15
BAR = 6
TEXT_LEFT = CHECKS * BAR + 12

SOLVING = (
    "When the turn or the river arrives, the computer solves the rest of the hand again, with "
    "the real board and both ranges. It solves for every hand that a seat could hold, so this "
    "gives away no cards. Now and then a best response attacks the solution so far. Each bar "
    "shows how much less it wins in this pot than from the earlier plan; a red bar means more."
)


def solving_lines(view: Viewpoint, progress: Progress | None) -> tuple[str, str]:
    betting = view.seen.betting
    if not progress:
        if betting.board_cards > 3:
            return "Getting ready to solve…", ""
        return (
            "It plays its stored strategy until the turn.",
            "Then it solves the hand at the table.",
        )
    is_you = view.humans[progress.seat] and not all(view.humans)
    whom = "your seat" if is_you else view.names[progress.seat]
    what = f"{betting.variant.rounds[progress.round].name} for {whom}"
    check = progress.checks[-1]
    if progress.is_done:
        state = f"Solved the {what} in {progress.iterations} iterations."
    else:
        state = f"Solving the {what}: {check.iteration} of {progress.iterations} iterations."
    if progress.is_done and not progress.is_played:
        return state, "It is not safely better, so the earlier plan stays."
    if not round(check.saving, 1):
        return state, "A best response wins about as much as before."
    change = f"{chips(abs(check.saving), betting)} {'less' if check.saving >= 0 else 'more'}"
    return state, f"A best response wins {change} than before."


class SolvingStrip(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.progress: Progress | None = None
        self.lines = ("", "")
        self.setAccessibleName("Solving at the table")
        self.fix_height(2 * LINE + 2)

    def show_progress(self, view: Viewpoint | None, progress: Progress | None) -> None:
        is_shown = view is not None and view.level.resolves
        self.progress = progress
        self.lines = solving_lines(view, progress) if view and is_shown else ("", "")
        self.setAccessibleDescription(" ".join(self.lines).strip())
        self.setVisible(is_shown)
        self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        fill(painter, self.box, colours.well, 5)
        savings = [check.saving for check in self.progress.checks] if self.progress else []
        self._draw_bars(painter, colours, savings)
        for index, line in enumerate(self.lines):
            box = QRectF(TEXT_LEFT, 1 + index * LINE, self.box.width() - TEXT_LEFT - 2, LINE)
            ink = colours.text if self.progress and not index else colours.muted
            write(painter, box, line, ink, theme.font(11))

    def _draw_bars(self, painter: QPainter, colours: theme.Theme, savings: list[float]) -> None:
        """Up from the earlier plan's level for a saving, and down for a loss."""
        highest = max([1e-9, *savings])
        if any(saving > 0 for saving in savings):  # The first loss would dwarf the other bars.
            savings = [max(saving, -highest) for saving in savings]
        lowest = min([0.0, *savings])
        scale = (self.box.height() - 10) / (highest - lowest)
        level = 5 + highest * scale
        for index in range(CHECKS):
            bar = QRectF(6 + index * BAR, level - 0.5, BAR - 1.5, 1)
            colour = colours.faint
            if index < len(savings):
                height = savings[index] * scale
                bar.adjust(0, -max(height, 0), 0, max(-height, 0))
                colour = colours.accent if height >= 0 else colours.rival
            fill(painter, bar, colour, 1)

    def explain(self, at: QPointF) -> str:
        return SOLVING
