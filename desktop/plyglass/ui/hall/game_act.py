"""The game on the stage: the board itself, which can still be played, and the search's verdict."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from plyglass.explain.wording import assessment, compact
from plyglass.games.line import line_text
from plyglass.play.clock import clock_text
from plyglass.search.report import Report
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import RIGHT, Canvas, fill, write
from plyglass.ui.hall.parts import Act, Loan
from plyglass.ui.hall.stage import Scenery, Slide, fit_words
from plyglass.ui.play.status import activity
from plyglass.ui.play.view import PlayView

WIDTH = 480
MOST_MOVES = 8  # Of the line.


class Verdict(NamedTuple):
    source: str = ""
    score: str = ""
    words: str = ""
    line: str = ""
    effort: str = ""


class Scoreboard(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.sides: list[tuple[str, str, bool]] = []  # A name, its state, and whether it moves.
        self.verdict = Verdict()
        self.setAccessibleName("The search")

    def show_figures(self, sides: list[tuple[str, str, bool]], verdict: Verdict) -> None:
        if (sides, verdict) != (self.sides, self.verdict):
            self.sides, self.verdict = sides, verdict
            self.setAccessibleDescription(". ".join(filter(None, verdict)))
            self.update()

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        scale = self.box.width() / WIDTH
        painter.scale(scale, scale)
        for top, (name, state, is_to_move) in zip(
            (4, self.box.height() / scale - 56), self.sides, strict=False
        ):
            box = QRectF(0, top, WIDTH, 52)
            fill(painter, box, colours.wash if is_to_move else colours.well, 10)
            box.adjust(16, 0, -16, 0)
            write(painter, box, state, colours.accent, theme.figures(24, bold=True), RIGHT)
            box.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(state) - 12, 0)
            write(painter, box, name, colours.text, theme.font(26, bold=True))
        top, verdict = max(60, round(self.box.height() / scale / 2) - 196), self.verdict
        for words, height, pixels, ink in (
            (verdict.source, 34, 22, colours.muted),
            (verdict.score, 100, 76, colours.text),
            (verdict.words, 80, 30, colours.text),
            (verdict.line, 104, 26, colours.accent),
            (verdict.effort, 68, 22, colours.muted),
        ):
            area = QRect(16, top, WIDTH - 32, height)
            fitted, font = fit_words(words, area, pixels, 20)
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(area, Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap, fitted)
            top += height


class GameAct(Act):
    def __init__(self, view: PlayView) -> None:
        self._view, self._controller = view, view.controller
        self.scoreboard = Scoreboard()
        self._table = Loan(view.board, view.buttons)
        self._table.setFocusProxy(view.board)

    def scenery(self) -> Scenery:
        return Scenery(self._table, self.scoreboard, 520, 104)

    def begin(self) -> None:
        self._table.borrow()

    def end(self) -> None:
        self._table.give_back()

    def slide(self) -> Slide:
        session, bottom = self._controller.session, self._view.bottom_side
        verdict = self._verdict()
        if verdict.score:  # Or a minus would seem to contradict "White is better".
            verdict = verdict._replace(source=f"{verdict.source} · + favours MAX")
        self.scoreboard.show_figures([self._side(1 - bottom), self._side(bottom)], verdict)
        title = self._controller.origin.name or session.game.variant(session.start.state)
        note = f"ply {session.ply} of {len(session.turns)}" if session.turns else ""
        return Slide(title, self._words(), note, session.ply / max(1, len(session.turns)))

    def _side(self, side: int) -> tuple[str, str, bool]:
        session = self._controller.session
        left = session.time_left(side)
        state = activity(self._controller, side).replace("paused", "to move")
        return (
            f"{session.game.sides[side]} ({self._view.lens.role(side)})",
            state if left is None else f"{state}   {clock_text(left)}",
            side == session.position.side and not session.result,
        )

    def _verdict(self) -> Verdict:
        session, card, lens = self._controller.session, self._view.panel.variation, self._view.lens
        if session.is_studied and (best := self._view.study.best_line):
            words = assessment(session.position, best, lens.depth)
            return Verdict("Analysis", lens.headline(best), words, *self._work(best))
        if not (thought := card.chips.thought) or not thought.report:
            return Verdict(words=card.words.text())
        texts = card.source.text().split(" · ")[0], card.score.text(), card.words.text()
        return Verdict(*texts, *self._work(thought.report))

    def _work(self, report: Report) -> tuple[str, str]:
        moves = report.pv[:MOST_MOVES] + ["…"] * (len(report.pv) > MOST_MOVES)
        name = "Most-visited line" if report.playouts else "Best line"
        line = f"{name}:  {line_text(moves, '  ')}" if moves else ""
        if report.playouts:
            return line, f"{compact(report.playouts)} playouts"
        effort = f"{self._view.lens.depth(report.depth)} deep, {compact(report.nodes)} nodes"
        return line, effort if report.nodes else ""

    def _hinted_move(self) -> str | None:
        hint = self._controller.live
        is_ready = hint and hint.is_hint and hint.report and hint.report.stopped_by
        return hint.report.move if is_ready and hint and hint.report else None

    def _words(self) -> str:
        view, session = self._view, self._controller.session
        turn, sides = session.line.turn, session.game.sides
        if not view.fault.isHidden():
            return view.fault.text()
        if view.board.typed or session.count:
            return view.status.text()
        if move := self._hinted_move():
            return f"The hint for {sides[session.position.side]} is {move}. Page Down plays it."
        parts, why = [], view.panel.why
        if turn.move:
            parts.append(
                f"{sides[session.line.position_at(session.ply - 1).side]} played {turn.label}."
            )
        if session.result:
            parts.append(str(session.ending()))
        if turn.comment:
            parts.append(" ".join(turn.comment.split()))
        elif turn.thought is view.panel.variation.chips.thought and why.others.isEnabled():
            parts.append(why.sentence.text())
        return " ".join(parts) or f"{sides[session.position.side]} is to move."

    def turn(self, by: int) -> None:
        """Past the last move, a click calls for the next: the computer's, or else a hint."""
        controller, session = self._controller, self._controller.session
        if by < 0 or not session.line.at_end:
            controller.browse(session.ply + by)
        elif session.computer_to_move:
            controller.step()
        elif move := self._hinted_move():
            controller.play(move)
        elif not session.is_studied:
            controller.hint()
