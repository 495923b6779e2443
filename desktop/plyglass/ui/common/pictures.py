"""The one way to export: ask where a file goes, then make and write it in the background."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import (
    QImage,
    QImageWriter,
    QPageLayout,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
    QPicture,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QFileDialog, QWidget

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.files import write_or_explain
from plyglass.ui.common import safety
from plyglass.ui.common.request import Request, Tell

PICTURES = "PNG picture (*.png);;SVG drawing (*.svg);;PDF (*.pdf)"
LONGER_SIDE = 1600  # The pixels of a PNG.
DOTS_PER_INCH = 96
LARGEST_ON_PAPER = 1.5  # How far a small picture is magnified to fill its page.


def ask_where(
    parent: QWidget, title: str, suggestion: Path, filters: str, replaces: bool = True
) -> Path | None:
    """A name with no suffix gets that of the chosen filter."""

    def take_suffix(chosen: str) -> None:
        dialog.setDefaultSuffix(re.findall(r"\*\.(\w+)", chosen)[0])

    dialog = QFileDialog(parent, title, str(suggestion), filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replaces)
    take_suffix(filters)
    dialog.filterSelected.connect(take_suffix)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return path


def save_in_background(
    parent: QWidget,
    failure: str,
    save: Callable[[Limits, Tell], object],
    on_saved: Callable[[], object] = lambda: None,
    on_progress: Callable[[int], object] = lambda _: None,
) -> Request:
    """An `InputError` is shown under the heading `failure`.

    Each file has a request of its own, so that saving one never cancels another.
    """

    def fail(error: Exception) -> None:
        if not isinstance(error, InputError):
            raise error
        safety.tell(parent, failure, str(error))

    request = Request(parent)
    request.ended.connect(request.deleteLater)
    request.ask(save, lambda _: on_saved(), on_progress, fail)
    return request


def export_text(parent: QWidget, path: Path, text: str) -> Request:
    return save_in_background(
        parent, "The file could not be exported.", lambda *_: write_or_explain(path, text)
    )


def export_picture(
    parent: QWidget,
    path: Path,
    area: QRectF,
    paint: Callable[[QPainter], object],
    on_saved: Callable[[], object] = lambda: None,
    longer_side: float = LONGER_SIDE,
) -> Request:
    """The suffix chooses the format. `paint` is called at once, so it may read the widgets."""
    recording = QPicture()
    with QPainter(recording) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-area.topLeft())
        paint(painter)

    def save(limits: Limits, tell: Tell) -> None:
        write_or_explain(path, _encode(path, recording, area, longer_side))

    return save_in_background(parent, "The picture could not be exported.", save, on_saved)


def open_buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def contents(buffer: QBuffer) -> bytes:
    return bytes(buffer.data().data())


def pdf_writer(
    buffer: QBuffer, title: str, paper: QPageSize.PageSizeId = QPageSize.PageSizeId.A4
) -> QPdfWriter:
    """Its pages are landscape."""
    writer = QPdfWriter(buffer)
    writer.setResolution(DOTS_PER_INCH)
    writer.setTitle(title)
    writer.setCreator("Plyglass")
    margins = QMarginsF(36, 36, 36, 30)
    writer.setPageLayout(QPageLayout(QPageSize(paper), QPageLayout.Orientation.Landscape, margins))
    return writer


def _encode(path: Path, recording: QPicture, area: QRectF, longer_side: float) -> bytes:
    buffer = open_buffer()
    suffix = path.suffix.lower()
    if suffix == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setResolution(DOTS_PER_INCH)
        drawing.setSize(area.size().toSize())
        drawing.setViewBox(QRectF(0, 0, area.width(), area.height()))
        drawing.setTitle(path.stem)
        _replay(recording, drawing, 1)
    elif suffix == ".png":
        scale = longer_side / max(area.width(), area.height())
        image = QImage((area.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        _replay(recording, image, scale)
        QImageWriter(buffer, b"png").write(image)
    elif suffix == ".pdf":
        page = pdf_writer(buffer, path.stem)
        scale = min(LARGEST_ON_PAPER, page.width() / area.width(), page.height() / area.height())
        _replay(recording, page, scale)
    else:
        raise InputError(f"{path.name} must end in .png, .svg or .pdf.")
    return contents(buffer)


def _replay(recording: QPicture, device: QPaintDevice, scale: float) -> None:
    """Qt would also scale it by the ratio of the device's dots per inch to the screen's."""
    across = recording.logicalDpiX() / device.logicalDpiX()
    down = recording.logicalDpiY() / device.logicalDpiY()
    with QPainter(device) as painter:
        painter.scale(scale * across, scale * down)
        painter.drawPicture(0, 0, recording)
