"""The poker table: lays out a `TablePicture`, and deals the cards that are new to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation, Signal, Slot
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsScene,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QWidget,
)

from plyglass.poker.cards import RANKS, Card
from plyglass.poker.variants import Variant
from plyglass.ui.common import theme
from plyglass.ui.common.widgets import fill, pen
from plyglass.ui.poker import painting
from plyglass.ui.poker.cards import BLACK, CARD, CORNER, GOLD, PAPER, paint_card
from plyglass.ui.poker.picture import Place, TablePicture

TABLE = QRectF(-500, -290, 1000, 580)
TALLEST = 700  # In a tall window the table grows rounder, up to this.
AROUND_CARD = CARD.adjusted(-10, -10, 10, 10)
AROUND_SMALL = QRectF(-125, -75, 250, 110)
PITCH = 110  # From one card to the next.
BESIDE = 232  # From a player's cards to their name, and to their bet.
DECK = QPointF(385, 0)
DEAL_MILLISECONDS = 480
SHADE = theme.tint("#000000", 0.35)


class Drawn(QGraphicsItem):
    def __init__(self, box: QRectF, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._box = box
        self._draw = draw

    def boundingRect(self) -> QRectF:
        return self._box

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self._draw(painter)


class Table(QGraphicsView):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Poker table")
        self.setAcceptDrops(False)  # The window takes dropped files.
        self.setMinimumSize(380, 220)
        self.picture: TablePicture | None = None
        self._box = TABLE
        self._felt = Drawn(TABLE, lambda painter: None)
        self._items: list[Drawn] = []
        self._flights: list[tuple[Drawn, QPointF]] = []
        self._dealing = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._dealing.setDuration(DEAL_MILLISECONDS)
        self._dealing.valueChanged.connect(self._fly)
        self.scene().addItem(self._felt)

    def show_picture(self, picture: TablePicture) -> None:
        before = self.picture
        self.picture = picture
        if picture == before:
            return
        self.setAccessibleDescription(picture.text)
        holes, board = self._lay_out(picture)
        is_same_deal = before and (before.variant, before.deal) == (picture.variant, picture.deal)
        fresh = board[len(before.board) :] if before and is_same_deal else holes + board
        self._flights = [(item, item.pos()) for item in fresh]
        if fresh:
            self._fly(0.0)
            self._dealing.start()

    def redraw(self) -> None:
        """For a new size or theme."""
        room = self.viewport().size()
        height = TABLE.width() * room.height() / max(1, room.width())
        extra = (min(max(height, TABLE.height()), TALLEST) - TABLE.height()) / 2
        self._box = TABLE.adjusted(0, -extra, 0, extra)
        self.scene().removeItem(self._felt)
        self._felt = self._put(self._box, partial(painting.paint_felt, box=self._box), QPointF())
        self._felt.setZValue(-1)
        self._items.pop()  # It must stay when the picture changes.
        self.setSceneRect(self._box)
        self.fitInView(self._box, Qt.AspectRatioMode.KeepAspectRatio)
        if self.picture:
            self._lay_out(self.picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.redraw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def _put(self, box: QRectF, draw: Callable[[QPainter], None], at: QPointF) -> Drawn:
        item = Drawn(box, draw)
        item.setPos(at)
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.scene().addItem(item)
        self._items.append(item)
        return item

    def _lay_out(self, picture: TablePicture) -> tuple[list[Drawn], list[Drawn]]:
        """Gives the players' cards in the order of dealing, and the board's."""
        self._dealing.stop()
        self._flights = []
        while self._items:
            self.scene().removeItem(self._items.pop())
        for lift in (4, 2, 0):
            self._put_card(picture, None, DECK + QPointF(lift, lift)).setScale(0.8)
        board = self._put_middle(picture)
        reach = 178 + (self._box.height() - TABLE.height()) * 0.4
        near, far = (
            self._put_place(picture, place, y)
            for place, y in zip(picture.places, (reach, -reach), strict=True)
        )
        return [card for pair in zip(far, near, strict=True) for card in pair], board

    def _put_middle(self, picture: TablePicture) -> list[Drawn]:
        variant = picture.variant
        names = _slot_names(picture.variant)
        spots = _row(len(names), 0)
        for spot, name in zip(spots, names, strict=True):
            self._put(AROUND_CARD, partial(painting.paint_slot, name=name), spot)
        if len(names) < 2:  # A short deck leaves room to say what is in it.
            box = QRectF(-130, -50, 260, 100)
            text = _deck_lettering(variant)
            draw = partial(painting.paint_lettering, box=box, text=text, pixels=19)
            self._put(box, draw, QPointF(-300, 0))
        x = {0: 0, 1: 190}.get(len(names), -375)
        gathered = picture.pot - sum(place.stake for place in picture.places)
        self._put(AROUND_SMALL, partial(painting.paint_chips, amount=gathered), QPointF(x, -2))
        self._put_tag(f"Pot {picture.pot}", SHADE, PAPER, QPointF(x, 40 if gathered else 0))
        return [self._put_card(picture, *pair) for pair in zip(picture.board, spots, strict=False)]

    def _put_place(self, picture: TablePicture, place: Place, y: float) -> list[Drawn]:
        spots = _row(len(place.cards), y)
        if place.is_acting:
            halo = CARD.adjusted(spots[0].x() - 8, -8, spots[-1].x() + 8, 8)
            self._put(halo.adjusted(-4, -4, 4, 4), partial(_paint_halo, box=halo), QPointF(0, y))
        cards = [
            self._put_card(picture, card, spot, place.has_folded)
            for card, spot in zip(place.cards, spots, strict=True)
        ]
        self._put_words(place.name, PAPER, QPointF(-BESIDE, y - 24))
        if place.said:
            colours = (GOLD, BLACK) if place.has_won else (PAPER, BLACK)
            self._put_tag(place.said, *colours, QPointF(-BESIDE, y + 16))
        if place.is_first:
            small, big = picture.variant.blinds  # Only a game with blinds has a dealer's seat.
            draw = partial(painting.paint_button, text="1st" if small == big else "D")
            self._put(AROUND_SMALL, draw, QPointF(-BESIDE - 118, y - (38 if y > 0 else -32)))
        if place.stake:
            draw = partial(painting.paint_chips, amount=place.stake)
            self._put(AROUND_SMALL, draw, QPointF(BESIDE - 30, y))
            self._put_words(str(place.stake), PAPER, QPointF(BESIDE - 30, y + 32))
        if place.holds:
            colour = "#ffd98a" if place.has_won else PAPER
            holds = place.holds.capitalize().replace(", ", ",\n")
            self._put_words(holds, colour, QPointF(BESIDE + 5, y))
        return cards

    def _put_card(
        self, picture: TablePicture, card: Card | None, at: QPointF, is_folded: bool = False
    ) -> Drawn:
        wins = card in picture.winning
        is_dim = is_folded or (card is not None and bool(picture.winning) and not wins)

        def draw(painter: QPainter) -> None:
            if wins:
                for spread, opacity in ((9, 0.18), (7, 0.3), (5, 1)):
                    glow = CARD.adjusted(-spread, -spread, spread, spread)
                    fill(painter, glow, theme.tint("#ffd05e", opacity), CORNER + spread)
            paint_card(painter, card)
            if is_dim:
                fill(painter, CARD, theme.tint("#0d3a32", 0.45), CORNER)

        return self._put(AROUND_CARD, draw, at)

    def _put_tag(self, text: str, paper: str | QColor, ink: str, at: QPointF) -> None:
        self._put(AROUND_SMALL, partial(painting.paint_tag, text=text, paper=paper, ink=ink), at)

    def _put_words(self, text: str, colour: str, at: QPointF) -> None:
        box = QRectF(-112, -45, 224, 90)
        self._put(box, partial(painting.paint_words, box=box, text=text, colour=colour), at)

    @Slot(object)
    def _fly(self, moment: float) -> None:
        """Each card takes half of the time, and they leave the deck one after another."""
        easing = QEasingCurve(QEasingCurve.Type.OutCubic)
        for index, (item, home) in enumerate(self._flights):
            start = 0.5 * index / len(self._flights)
            part = easing.valueForProgress(min(max(2 * (moment - start), 0), 1))
            item.setPos(DECK + (home - DECK) * part)
            item.setOpacity(min(1, 4 * part))
            item.setZValue(part < 1)


def _row(count: int, y: float) -> list[QPointF]:
    return [QPointF((index - (count - 1) / 2) * PITCH, y) for index in range(count)]


def _slot_names(variant: Variant) -> list[str]:
    if variant.board_cards == 1:
        return ["shared"]
    return [
        next(each.name for each in variant.rounds if each.board_cards > index)
        for index in range(variant.board_cards)
    ]


def _deck_lettering(variant: Variant) -> str:
    ranks = "  ".join(RANKS[card // 4] for card in variant.deck)
    return f"{variant.title}\n{ranks}"


def _paint_halo(painter: QPainter, box: QRectF) -> None:
    painter.setPen(pen(theme.tint("#bff3ff", 0.85), 2.5))
    painter.setBrush(theme.tint("#bff3ff", 0.16))
    painter.drawRoundedRect(box, CORNER + 6, CORNER + 6)
