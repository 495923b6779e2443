"""The small picture of each listed game. They are painted a few at a time, between frames."""

from collections import OrderedDict
from importlib.resources import files

from PySide6.QtCore import QDeadlineTimer, QObject, QRectF, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QImage, QPainter

from plyglass.errors import InputError
from plyglass.games.registry import GAMES, position
from plyglass.play.poker_games import POKER_GAMES
from plyglass.records.library.entry import Entry
from plyglass.ui.board.small import paint_position
from plyglass.ui.own_games import OWN_TILE

MOST_KEPT = 400
MOST_WAITING = 30  # Rows that were scrolled past are never painted.
MILLISECONDS_A_TURN = 3

Key = tuple[str, str, int | None, int]


class Thumbnails(QObject):
    painted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._images: OrderedDict[Key, QImage] = OrderedDict()
        self._waiting: OrderedDict[Key, Entry] = OrderedDict()
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(self._paint_some)

    @property
    def is_idle(self) -> bool:
        return not self._waiting

    def image(self, entry: Entry, pixels: int) -> QImage | None:
        """None until it has been painted."""
        key = entry.game, entry.position, entry.side, pixels
        if key in self._images:
            self._images.move_to_end(key)
            return self._images[key]
        self._waiting[key] = entry
        if len(self._waiting) > MOST_WAITING:
            self._waiting.popitem(last=False)
        if not self._timer.isActive():
            self._timer.start()
        return None

    @Slot()
    def _paint_some(self) -> None:
        deadline = QDeadlineTimer(MILLISECONDS_A_TURN)
        while self._waiting and not deadline.hasExpired():
            key, entry = self._waiting.popitem()
            self._images[key] = _picture(entry, key[-1])
            if len(self._images) > MOST_KEPT:
                self._images.popitem(last=False)
        if self._waiting:
            self._timer.start()
        self.painted.emit()


def _picture(entry: Entry, pixels: int) -> QImage:
    if entry.game not in GAMES:
        return _from_gallery(entry.game if entry.game in POKER_GAMES else OWN_TILE, pixels)
    try:
        last = position(entry.game, entry.position, **(entry.options or {}))
    except InputError:  # A recorded game may end in a position that the rules would not reach.
        return _from_gallery(entry.game, pixels)
    picture = last.game.display.picture(last)
    if not picture.pieces:  # As at the end of Nim.
        return _from_gallery(entry.game, pixels)
    home = picture.board.home
    is_turned = home is not None and entry.side == 1 - home
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_position(painter, last, QRectF(image.rect()), is_sketch=True, turned=is_turned)
    return image


def _from_gallery(name: str, pixels: int) -> QImage:
    image = QImage.fromData((files("plyglass.resources") / "gallery" / f"{name}.png").read_bytes())
    fit = Qt.AspectRatioMode.KeepAspectRatio
    return image.scaled(pixels, pixels, fit, Qt.TransformationMode.SmoothTransformation)
