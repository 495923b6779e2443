"""The page of games, as pictures. One click starts play."""

import tomllib
from importlib.resources import files

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from plyglass.games.registry import GAMES
from plyglass.play.poker_games import POKER_GAMES
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, fill, label, pen, write
from plyglass.ui.own_games import OWN_TILE

COLUMNS = 6
CAPTION = 50
PADDING = 12
LINE = 15
NARROW = 185
WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
FOLDER = files("plyglass.resources") / "gallery"


def entries() -> dict[str, dict[str, str]]:
    return tomllib.loads((FOLDER / "games.toml").read_text("utf-8"))


def _picture(name: str, entry: dict[str, str]) -> QImage:
    """packaging/gallery.py paints them beforehand, since that would slow the first launch."""
    if (stored := FOLDER / f"{name}.png").is_file():
        return QImage.fromData(stored.read_bytes())
    from plyglass.ui.gallery_pictures import picture_of

    return picture_of(name, entry)


class Tile(QAbstractButton):
    def __init__(self, name: str, title: str, entry: dict[str, str]) -> None:
        super().__init__()
        self._image = _picture(name, entry)
        self._picture = QPixmap()
        self._size = QSize()
        self._title = title
        self._line = entry.get("line", "")
        self.setText(title)
        self.setAccessibleDescription(self._line)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumSize(504, 550)

    def sizeHint(self) -> QSize:
        return QSize(120, 120 + CAPTION)

    def _scale_picture(self, size: QSize) -> None:
        fit = Qt.AspectRatioMode.KeepAspectRatio
        smooth = Qt.TransformationMode.SmoothTransformation
        self._picture = QPixmap.fromImage(self._image.scaled(size, fit, smooth))
        self._size = size
        self._picture.setDevicePixelRatio(self.devicePixelRatio())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        zoom = theme.zoom()
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        extra = LINE * zoom if box.width() < NARROW * zoom else 0  # Room for the line to wrap.
        area = box.adjusted(PADDING, PADDING, -PADDING, -CAPTION * zoom - extra - 4)
        if (size := (area.size() * self.devicePixelRatio()).toSize()) != self._size:
            self._scale_picture(size)
        is_lit = self.underMouse() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, box, colours.wash if self.isDown() else colours.card, 12)
            painter.setPen(pen(colours.accent, 2) if is_lit else pen(colours.line, 1))
            painter.drawRoundedRect(box, 12, 12)
            place = QRectF(area.topLeft(), self._picture.deviceIndependentSize())
            place.moveCenter(area.center())
            painter.drawPixmap(place.topLeft().toPoint(), self._picture)
            row = QRectF(box.left() + 2, area.bottom() + 7, box.width() - 4, 20 * zoom)
            write(painter, row, self._title, colours.text, theme.font(15 * zoom, True), CENTRE)
            painter.setFont(theme.font(12 * zoom))
            painter.setPen(pen(colours.muted, 1))
            row.adjust(2, 21 * zoom, -2, 21 * zoom + extra + LINE)
            painter.drawText(row, WRAPPED, self._line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class GameTiles(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("All games")
        known = entries()
        titles = {name: game.title for name, game in GAMES.items()} | POKER_GAMES
        titles[OWN_TILE] = "Your own game"
        self.tiles = {name: Tile(name, titles[name], known.get(name, {})) for name in titles}
        grid = QGridLayout()
        grid.setSpacing(14)
        for index, (name, tile) in enumerate(self.tiles.items()):
            tile.clicked.connect(lambda _=False, name=name: self.chosen.emit(name))
            grid.addWidget(tile, *divmod(index, COLUMNS))
        column = QVBoxLayout(self)
        column.setContentsMargins(24, 18, 24, 24)
        column.setSpacing(2)
        column.addStretch()
        invitation = "Click one to play the computer, and see how it chooses each move."
        for words in (label("score", "Choose a game"), label("invitation", invitation)):
            column.addWidget(words, 0, CENTRE)
        column.addSpacing(14)
        column.addLayout(grid, 1)
        column.addStretch()
