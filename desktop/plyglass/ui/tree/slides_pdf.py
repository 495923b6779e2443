"""Exporting any walkthrough as a PDF, with a page for each step."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QProgressDialog, QWidget

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.files import write_or_explain
from plyglass.lab.walkthroughs.walkthrough import CodeLine, Slide, Walkthrough
from plyglass.ui.common import pictures, safety, theme
from plyglass.ui.common.fitting import WRAPPED, fit_words
from plyglass.ui.common.request import Tell
from plyglass.ui.common.widgets import RIGHT, fill, write
from plyglass.ui.tree.displays import DISPLAYS

EXPORT_STEPS = "Every step, as a PDF…"
FAILURE = "The steps could not be exported."
MOST_PAGES = 2000
HEADER = 40
FOOTER = 140
CODE_WIDTH = 320
CODE_ROW = 16


def check_length(walkthrough: Walkthrough) -> None:
    if walkthrough.length > MOST_PAGES:
        raise InputError(
            f"There are {walkthrough.length:,} steps, and a PDF may have {MOST_PAGES:,} pages at "
            "most. Choose a smaller depth, a smaller tree or fewer playouts."
        )


def ask_to_export_steps(parent: QWidget, walkthrough: Walkthrough) -> None:
    try:
        check_length(walkthrough)
    except InputError as error:
        safety.tell(parent, FAILURE, str(error))
        return
    suggestion = Path.home() / "steps.pdf"
    if path := pictures.ask_where(parent, "Export every step", suggestion, "PDF (*.pdf)"):
        export_steps(parent, walkthrough, path)


def export_steps(parent: QWidget, walkthrough: Walkthrough, path: Path) -> None:
    """A dialog with a Cancel button appears if it takes long."""
    steps = walkthrough.snapshot()

    def save(limits: Limits, tell: Tell) -> None:
        write_or_explain(path, slides_pdf(steps, limits, tell))

    dialog = QProgressDialog("Exporting every step…", "Cancel", 0, steps.length, parent)
    dialog.setWindowTitle("Export")
    dialog.setMinimumDuration(500)
    request = pictures.save_in_background(parent, FAILURE, save, on_progress=dialog.setValue)
    dialog.canceled.connect(request.hurry)
    request.ended.connect(dialog.deleteLater)


def slides_pdf(
    walkthrough: Walkthrough, limits: Limits, tell_pages: Callable[[int], object]
) -> bytes:
    """It touches no widget. Raises `InputError`, and `Stopped` if `limits` say so."""
    check_length(walkthrough)
    buffer = pictures.open_buffer()
    writer = pictures.pdf_writer(buffer, "")
    page = QRectF(0, 0, writer.width(), writer.height())
    with QPainter(writer) as painter:
        for number, slide in enumerate(walkthrough.slides(limits), start=1):
            limits.enforce(0)
            if number == 1:
                writer.setTitle(slide.title)
            else:
                writer.newPage()
            _paint_slide(painter, slide, page, f"{number} / {walkthrough.length}")
            tell_pages(number)
    return pictures.contents(buffer)


def _paint_slide(painter: QPainter, slide: Slide, page: QRectF, page_number: str) -> None:
    colours = theme.LIGHT
    header = QRectF(0, 0, page.width(), HEADER - 10)
    note = f"{slide.note}     {page_number}"
    write(painter, header, note, colours.muted, theme.figures(14), RIGHT)
    header.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(note) - 16, 0)
    write(painter, header, slide.title, colours.text, theme.font(20, bold=True))

    middle = page.adjusted(0, HEADER, 0, -FOOTER - 8)
    painter.save()
    painter.translate(middle.topLeft())
    DISPLAYS[type(slide.picture)].paint_on_paper(painter, slide.picture, middle.size())
    painter.restore()

    footer = QRectF(0, page.height() - FOOTER, page.width(), FOOTER)
    fill(painter, footer, colours.well, 8)
    footer.adjust(16, 6, -16, -6)
    if slide.code:
        _paint_code(painter, slide.code, footer.right() - CODE_WIDTH, footer.top())
        footer.adjust(0, 0, -CODE_WIDTH - 24, 0)
    words, font = fit_words(slide.words, footer.toRect(), 20, 11)
    painter.setFont(font)
    painter.setPen(QColor(colours.text))
    painter.drawText(footer, WRAPPED, words)


def _paint_code(painter: QPainter, code: tuple[CodeLine, ...], left: float, top: float) -> None:
    colours = theme.LIGHT
    for index, line in enumerate(code):
        row = QRectF(left, top + index * CODE_ROW, CODE_WIDTH, CODE_ROW)
        if line.is_current:
            fill(painter, row, colours.wash, 3)
        font = theme.font(12, bold=line.is_current)
        write(painter, row.adjusted(6, 0, 0, 0), line.text, colours.text, font)
