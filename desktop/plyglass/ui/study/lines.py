"""The Analysis card: the best moves of the position on show, for as long as it is on show."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Signal, Slot
from PySide6.QtGui import QAction, QMouseEvent, QPainter
from PySide6.QtWidgets import QMenu

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.explain.wording import compact, counted
from plyglass.games.line import line_text
from plyglass.games.position import Position
from plyglass.players.engines import EnginePlayer
from plyglass.players.naming import DEFAULT_CAP, PROTOCOLS, engine_player
from plyglass.search.best_lines import LINES, analyse
from plyglass.search.cores import usual_threads
from plyglass.search.engine_report import EngineReport
from plyglass.search.report import Report
from plyglass.ui.common import theme
from plyglass.ui.common.request import Request, Tell
from plyglass.ui.common.request_pool import RequestPool
from plyglass.ui.common.widgets import (
    CENTRE,
    Canvas,
    Card,
    Line,
    MenuButton,
    button,
    fill,
    label,
    write,
)
from plyglass.ui.panel.perspective import Perspective
from plyglass.ui.storage.engine_menu import EngineEntries, fit_text

ROW = 27
OURS = "Plyglass"


class Rows(Canvas):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.fix_height(LINES * ROW)
        self.setAccessibleName("Best moves")
        self.rows: list[tuple[str, list[str]]] = []  # Each score, and its line.
        self.excuse = ""

    def draw(self, painter: QPainter, colours: theme.Theme) -> None:
        if not self.rows:
            write(painter, self.box, self.excuse, colours.muted, theme.font(12), CENTRE)
        for index, (score, line) in enumerate(self.rows):
            row = QRectF(0, index * ROW + 2, self.box.width(), ROW - 4)
            chip = QRectF(row.left(), row.top(), 78, row.height())
            fill(painter, chip, colours.well if index else colours.accent, 6)
            ink = colours.text if index else colours.on_accent
            write(painter, chip, score, ink, theme.figures(12), CENTRE)
            write(
                painter, row.adjusted(88, 0, 0, 0), line[0], colours.text, theme.font(13, bold=True)
            )
            rest = row.adjusted(96 + painter.fontMetrics().horizontalAdvance(line[0]), 0, 0, 0)
            write(painter, rest, line_text(line[1:], "  "), colours.muted, theme.font(12))

    def _line_at(self, at: QPointF) -> list[str]:
        index = int(at.y() // ROW)
        return self.rows[index][1] if 0 <= index < len(self.rows) else []

    def explain(self, at: QPointF) -> str:
        line = self._line_at(at)
        return f"{line_text(line)}. Click to play {line[0]}." if line else ""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if line := self._line_at(self.at(event)):
            self.chosen.emit(line[0])


class AnalysisCard(Card):
    changed = Signal()

    def __init__(self, switch: QAction) -> None:
        super().__init__("Analysis")
        self.rows = Rows()
        self.progress = Line("note")
        self.menu = QMenu(self)
        self.engines = EngineEntries(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        self.engines.chosen.connect(self.choose)
        self.analyst = MenuButton(self.menu, "Who analyses", quiet=True)
        self._problem = ""
        self.fault = label("note")
        self.fault.setWordWrap(True)
        self.fault.setMinimumWidth(1)  # A long command must not widen the panel.
        self.header.insertWidget(1, self.analyst)
        self.header.addWidget(button(switch))
        for widget in (self.rows, self.progress, self.fault):
            self.body.addWidget(widget)
        self.lines: list[Report] = []
        self.request = Request(self)
        self._dismissals = RequestPool(self)  # Of engines that no longer analyse.
        self._chosen: dict[str, str] = {}  # An engine's words, by game.
        self._engine: EnginePlayer | None = None
        self._words = ""
        self._is_on = False
        self._is_starting = False
        self._position: Position | None = None
        self._perspective: Perspective | None = None

    def follow(self, perspective: Perspective, is_on: bool) -> None:
        session = perspective.session
        self._perspective = perspective
        self._is_on = is_on
        position = session.position if is_on and not session.result else None
        words = self._chosen.get(session.game.name, "")
        if position is not self._position or words != self._words:
            self.request.cancel()
            if not position and self._is_starting:
                self._dismiss_engine()  # It would otherwise go on starting.
            self._is_starting = False
            self._position = position
            self.lines = []
            self._problem = ""
            self._take_on(words)
            self.rows.excuse = "Thinking…"
            if position:
                self._start(position, self._engine)
        if not position:
            self.rows.excuse = (
                "The game is over." if is_on else "Choose Analyse for the best moves."
            )
        self.analyst.setVisible(session.game.name in PROTOCOLS.values())
        fit_text(self.analyst, self._engine.name if self._engine else OURS, 150)
        self._show(perspective)

    @Slot(str)
    def choose(self, words: str) -> None:
        """An engine, or with no words our own search."""
        if self._perspective:
            self._chosen[self._perspective.session.game.name] = words
            self.follow(self._perspective, self._is_on)
            self.changed.emit()

    def _take_on(self, words: str) -> None:
        if words == self._words:
            return
        self._dismiss_engine()
        self._words = words
        self._engine = None
        if words:
            engine = engine_player(words, None, DEFAULT_CAP)
            plan = replace(engine.plan, threads=usual_threads())
            self._engine = replace(engine, plan=plan, role=object())  # Not a seat's process.

    def _dismiss_engine(self) -> None:
        if engine := self._engine:
            self._dismissals.free().ask(lambda limits, tell: engine.leave())

    def _start(self, position: Position, engine: EnginePlayer | None) -> None:
        def work(limits: Limits, tell: Tell) -> None:
            if engine:
                engine.analyse(position, limits, LINES, tell, on_start=tell)
            else:
                analyse(position, limits, tell)

        self.request.ask(work, on_progress=self._take_news, on_failure=self._show_fault)

    @Slot()
    def _fill_menu(self) -> None:
        self.menu.clear()
        ours = self.menu.addAction(OURS, lambda: self.choose(""))
        ours.setCheckable(True)
        ours.setChecked(not self._words)
        if self._perspective:
            self.engines.add_to(self.menu, self._perspective.session.game, self._words)

    def _take_news(self, news: list[Report] | EngineReport) -> None:
        if isinstance(news, list):
            self._take_lines(news)
            return
        self._is_starting = news.is_starting
        waiting = f"{news.engine} is starting. Choose Analyse to cancel."
        self.rows.excuse = waiting if news.is_starting else "Thinking…"
        self.rows.update()

    def _take_lines(self, lines: list[Report]) -> None:
        if self._perspective:
            self.lines = lines
            self.rows.excuse = "It suggests no move."
            self._show(self._perspective)
            self.changed.emit()

    def _show_fault(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        self._problem = str(error)
        self._take_lines([])

    def _show(self, perspective: Perspective) -> None:
        self.rows.rows = [(_verdict(line, perspective), line.pv) for line in self.lines]
        spoken = (f"{score}: {line_text(line)}" for score, line in self.rows.rows)
        self.rows.setAccessibleDescription("; ".join(spoken))
        self.rows.update()
        self.progress.setText(_progress(self.lines[0], perspective) if self.lines else "")
        self.progress.setVisible(self._is_on and not self._problem)
        self.fault.setText(self._problem)
        self.fault.setVisible(bool(self._problem))


def _verdict(line: Report, perspective: Perspective) -> str:
    is_bare = isinstance(line, EngineReport) and not line.has_value
    return "no score" if is_bare else perspective.verdict(line)


def _progress(best: Report, perspective: Perspective) -> str:
    whose = f"For {perspective.session.game.sides[perspective.session.seating.max_side]}"
    if not isinstance(best, EngineReport):
        if best.playouts:
            return f"{whose} · {counted(best.playouts, best.simulation_name)}"
        return f"{whose} · {perspective.depth(best.depth)}"
    if not best.has_value:
        return f"{best.engine} gives only its move."
    counts = {
        f"depth {best.depth}": best.depth,
        f"{compact(best.nodes)} {'visits' if best.playouts else 'nodes'}": best.nodes,
        f"{compact(best.speed)}/s": best.speed,
    }
    return f"{whose} · the engine’s figures: {', '.join(text for text in counts if counts[text])}"
