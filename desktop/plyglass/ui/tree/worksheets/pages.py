"""A set of worksheets as one PDF file, and their keys as another."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter
from PySide6.QtWidgets import QApplication

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted
from plyglass.files import write_or_explain
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Trace
from plyglass.lab.worksheets.wording import instructions, questions, source
from plyglass.ui.board.diagram import INK, RULE, paint_diagram
from plyglass.ui.common import theme
from plyglass.ui.common.pictures import contents, open_buffer, pdf_writer
from plyglass.ui.common.widgets import CENTRE, RIGHT, pen, write
from plyglass.ui.tree.worksheets.drawing import ANSWER, PartPainter
from plyglass.ui.tree.worksheets.layout import Part, TreeLayout

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
LONGEST_TITLE = 100
HEAD = 112
FOOT = 62
DIAGRAM = 190
NAME = 330
MUTED = theme.LIGHT.muted


def start_without_window() -> None:
    """Qt needs an application before it can set type. On Linux this one needs no display."""
    if not QApplication.instance():
        options = ["-platform", "offscreen"] if sys.platform == "linux" else []
        QApplication(["plyglass", *options])
    theme.prepare()


def key_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-key")


def check_path(path: Path) -> None:
    if path.suffix.lower() != ".pdf":
        raise InputError(f"Worksheets are PDF files, so {quoted(path.name)} must end in .pdf.")


@dataclass(frozen=True)
class Handout:
    title: str  # If empty, the search's name.
    paper: str
    seed: int
    boards: bool  # Nodes are drawn as positions.

    def __post_init__(self) -> None:
        if len(self.title) > LONGEST_TITLE:
            raise InputError(f"A title may have {LONGEST_TITLE} characters at most.")

    def save(
        self,
        traces: Sequence[Trace],
        path: Path,
        limits: Limits,
        tell: Callable[[float], None] = lambda share: None,
    ) -> None:
        """Writes `path` and its `key_path`, and tells the share drawn. Raises `InputError`."""
        check_path(path)
        sheets = self._pdf(traces, False, limits, lambda share: tell(share / 2))
        keys = self._pdf(traces, True, limits, lambda share: tell((1 + share) / 2))
        write_or_explain(path, sheets)
        write_or_explain(key_path(path), keys)

    def _pdf(
        self, traces: Sequence[Trace], is_key: bool, limits: Limits, tell: Callable[[float], None]
    ) -> bytes:
        buffer = open_buffer()
        title = " ".join(self.title.split()) or traces[0].title
        writer = pdf_writer(buffer, f"{title}: answer key" if is_key else title, PAPERS[self.paper])
        area = QRectF(0, 0, writer.width(), writer.height())
        with QPainter(writer) as painter:
            for number, trace in enumerate(traces, start=1):
                limits.enforce(0)
                tell(number / len(traces))
                page = Page(painter, area, trace, self.boards, is_key)
                parts = page.parts()
                for index, part in enumerate(parts, start=1):
                    if (number, index) != (1, 1):
                        writer.newPage()
                    marks = []
                    if len(traces) > 1:
                        marks.append(f"Variant {number}")
                    if len(parts) > 1:
                        marks.append(f"page {index} of {len(parts)}")
                    page.head(title, ", ".join(marks).capitalize(), len(parts) > 1)
                    page.tree(part)
                    if index == len(parts):
                        seed = f"Seed {self.seed} · " if len(traces) > 1 else ""
                        page.foot(seed + source(trace))
        return contents(buffer)


class Page:
    def __init__(
        self, painter: QPainter, area: QRectF, trace: Trace, boards: bool, is_key: bool
    ) -> None:
        self.painter = painter
        self.area = area
        self.trace = trace
        self.is_key = is_key
        self.is_game = isinstance(trace.subject, GameSubject)
        self.boards = boards and self.is_game
        self.room = area.adjusted(0, DIAGRAM + 14 if self.is_game else HEAD + 14, 0, -FOOT)

    def parts(self) -> list[Part]:
        return TreeLayout(self.trace.root, QSizeF(self.room.size()), self.boards).parts()

    def head(self, title: str, mark: str, is_split: bool) -> None:
        painter = self.painter
        width = self.area.width()
        if self.is_game:
            width -= DIAGRAM + 24
            box = QRectF(self.area.right() - DIAGRAM, 0, DIAGRAM, DIAGRAM)
            paint_diagram(painter, self.trace.root.spot, box, is_labelled=True)
        painter.setFont(theme.font(22, bold=True))
        size = max(
            11, min(22, 22 * (width - 190) // painter.fontMetrics().horizontalAdvance(title))
        )
        write(painter, QRectF(0, 0, width - 180, 30), title, INK, theme.font(size, bold=True))
        write(painter, QRectF(0, 0, width, 30), mark, INK, theme.font(15, bold=True), RIGHT)
        painter.setPen(pen(INK, 1.2))
        painter.drawLine(QPointF(0, 34), QPointF(width, 34))
        if self.is_key:
            write(painter, QRectF(0, 46, NAME, 26), "Answer key", ANSWER, theme.font(16, bold=True))
        else:
            self._blank(QRectF(0, 46, NAME, 26), "Name", "")
        words = instructions(self.trace, is_split)
        box = (
            QRectF(0, 86, width, DIAGRAM - 86)
            if self.is_game
            else QRectF(NAME + 30, 42, width - NAME - 30, HEAD - 32)
        )
        painter.setFont(theme.font(13))
        painter.setPen(QColor(INK))
        painter.drawText(box, Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip, words)

    def tree(self, part: Part) -> None:
        painter = self.painter
        painter.save()
        painter.translate(self.room.center().x() - part.width * part.scale / 2, self.room.top())
        painter.scale(part.scale, part.scale)
        PartPainter(painter, part, self.boards, self.is_key).paint()
        painter.restore()

    def foot(self, origin: str) -> None:
        asked = questions(self.trace)
        bottom = self.area.bottom()
        width = self.area.width() / 3
        for column, (question, answer) in enumerate(asked.items()):
            self._blank(QRectF(column * width, bottom - 48, width - 30, 26), question, answer)
        if self.is_key:
            box = QRectF(0, bottom - 14, self.area.width(), 14)
            write(self.painter, box, origin, MUTED, theme.font(10))

    def _blank(self, box: QRectF, question: str, answer: str) -> None:
        painter = self.painter
        write(painter, box, question, INK, theme.font(14))
        line = box.adjusted(painter.fontMetrics().horizontalAdvance(question) + 8, 0, 0, -3)
        painter.setPen(pen(RULE, 0.7))
        painter.drawLine(line.bottomLeft(), line.bottomRight())
        if self.is_key:
            write(painter, line, answer, ANSWER, theme.font(15, bold=True), CENTRE)
