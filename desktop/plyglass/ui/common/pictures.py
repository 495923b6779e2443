"""Asking where a file goes, and saving anything that can be painted as PNG or SVG."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QFileDialog, QWidget

from plyglass.errors import InputError
from plyglass.files import write_or_explain

PICTURES = "PNG picture (*.png);;SVG drawing (*.svg)"
LONGER_SIDE = 1600  # Pixels.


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


def save_picture(path: Path, area: QRectF, paint: Callable[[QPainter], None]) -> None:
    """The format follows the suffix. Raises `InputError`."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setResolution(96)
        drawing.setSize(area.size().toSize())
        drawing.setViewBox(area)
        drawing.setTitle(path.stem)
        with QPainter(drawing) as painter:
            paint(painter)
    elif path.suffix.lower() == ".png":
        scale = LONGER_SIDE / max(area.width(), area.height())
        image = QImage((area.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.translate(-area.topLeft())
            paint(painter)
        QImageWriter(buffer, b"png").write(image)
    else:
        raise InputError(f"{path.name} must end in .png or .svg.")
    write_or_explain(path, bytes(buffer.data().data()))
