"""Paints all that is on the poker table but the cards: felt, chips, button and lettering."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QLinearGradient, QPainter, QRadialGradient

from plyglass.ui.common import theme
from plyglass.ui.common.widgets import CENTRE, fill, pen, write
from plyglass.ui.poker.cards import BLACK, CARD, CORNER, GOLD, PAPER

CHIPS = {100: "#7a4bb0", 25: "#23262e", 5: "#c8373a", 1: "#3b78c4"}  # By worth.
CHIP_RADIUS = 21
CHIP_THICKNESS = 6
CHIP_TILT = 0.55
RAIL = 24
ROUNDING = 210


def paint_felt(painter: QPainter, box: QRectF) -> None:
    def ring(inset: float) -> None:
        inner = box.adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(inner, ROUNDING - inset, ROUNDING - inset)

    is_dark = theme.current() is theme.DARK
    wood = QLinearGradient(box.topLeft(), box.bottomLeft())
    wood.setColorAt(0, QColor("#54392a" if is_dark else "#8a5a38"))
    wood.setColorAt(1, QColor("#33221a" if is_dark else "#5b3822"))
    painter.setPen(pen(theme.tint("#000000", 0.35), 1.5))
    painter.setBrush(wood)
    ring(1)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width in (14, 8, 3):  # The shine along the rail.
        painter.setPen(pen(theme.tint("#ffffff", 0.04), width))
        ring(RAIL * 0.42)
    cloth = QRadialGradient(box.center(), box.width() * 0.55)
    cloth.setColorAt(0, QColor("#1f6f5c" if is_dark else "#2a8a6c"))
    cloth.setColorAt(1, QColor("#0d3a32" if is_dark else "#14573f"))
    painter.setBrush(cloth)
    painter.setPen(pen(QColor(GOLD).darker(125), 2.5))
    ring(RAIL)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width in (4, 8, 13, 19):  # The rail's shadow.
        painter.setPen(pen(theme.tint("#000000", 0.06), width))
        ring(RAIL + 1 + width / 2)


def paint_slot(painter: QPainter, name: str) -> None:
    """Where a shared card will lie."""
    painter.setPen(pen(theme.tint(PAPER, 0.22), 1.5))
    painter.setBrush(theme.tint("#000000", 0.08))
    painter.drawRoundedRect(CARD.adjusted(2, 2, -2, -2), CORNER, CORNER)
    paint_lettering(painter, CARD, name, 15)


def paint_lettering(painter: QPainter, box: QRectF, text: str, pixels: int) -> None:
    """As if printed on the cloth."""
    font = theme.font(pixels, bold=True)
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 112)
    painter.setFont(font)
    painter.setPen(theme.tint(PAPER, 0.42))
    painter.drawText(box, CENTRE, text.upper())


def paint_chips(painter: QPainter, amount: int) -> None:
    """A stack for each worth, standing on the origin. They add up to `amount`."""
    stacks = []
    for worth, colour in CHIPS.items():
        # One large chip is always broken up, so that a large sum never looks like a single chip.
        count = max(0, amount - worth) // worth if worth > 5 else amount // worth
        amount -= count * worth
        if count:
            stacks.append((colour, count))
    for index, (colour, count) in enumerate(stacks):
        x = (index - (len(stacks) - 1) / 2) * (2 * CHIP_RADIUS + 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.tint("#000000", 0.22))
        painter.drawEllipse(QPointF(x, 3), CHIP_RADIUS + 2, CHIP_RADIUS * CHIP_TILT + 2)
        for height in range(count):
            _paint_chip(painter, QPointF(x, -height * CHIP_THICKNESS), QColor(colour), height)


def _paint_chip(painter: QPainter, at: QPointF, colour: QColor, turn: int) -> None:
    painter.save()
    painter.translate(at)
    painter.scale(1, CHIP_TILT)
    reach = CHIP_RADIUS - 2.5
    rim = QRectF(-reach, -reach, 2 * reach, 2 * reach)
    for layer in range(CHIP_THICKNESS + 1):  # The edge is the face, repeated upwards.
        shade = 100 if layer == CHIP_THICKNESS else 135 if layer else 220
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour.darker(shade))
        painter.drawEllipse(QPointF(), CHIP_RADIUS, CHIP_RADIUS)
        spots = pen(QColor(PAPER).darker(shade), 5)
        spots.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(spots)
        for angle in range(0, 360, 60):
            painter.drawArc(rim, 16 * (angle + 23 * turn), 16 * 22)
        if layer < CHIP_THICKNESS:
            painter.translate(0, -1 / CHIP_TILT)
    painter.setPen(pen(theme.tint(PAPER, 0.75), 1.3))
    painter.drawEllipse(QPointF(), 11, 11)
    painter.restore()


def paint_button(painter: QPainter, text: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for drop, colour in ((5, theme.tint("#000000", 0.25)), (3, "#bdb7a8"), (0, PAPER)):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QPointF(0, drop), 22, 22)
    painter.setPen(pen(GOLD, 1.5))
    painter.drawEllipse(QPointF(), 18, 18)
    font = theme.font(22 if len(text) == 1 else 16, bold=True)
    write(painter, QRectF(-22, -22, 44, 44), text, BLACK, font, CENTRE)


def paint_tag(painter: QPainter, text: str, paper: str | QColor, ink: str) -> None:
    font = theme.font(21, bold=True)
    width = QFontMetricsF(font).horizontalAdvance(text) + 32
    box = QRectF(-width / 2, -19, width, 38)
    fill(painter, box, paper, 19)
    write(painter, box, text, ink, font, CENTRE)


def paint_words(painter: QPainter, box: QRectF, text: str, colour: str, pixels: int = 22) -> None:
    painter.setFont(theme.font(pixels, bold=True))
    painter.setPen(QColor(colour))
    painter.drawText(box, CENTRE | Qt.TextFlag.TextWordWrap, text)
