"""Fitting a paragraph into a box."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics

from plyglass.ui.common import theme

WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


def fit_words(words: str, box: QRect, largest: int, smallest: int) -> tuple[str, QFont]:
    """In the largest type that fits. What will not fit in the smallest is cut short."""

    def fits(text: str, pixels: int) -> bool:
        needed = QFontMetrics(theme.font(pixels)).boundingRect(box, WRAPPED, text)
        return needed.height() <= box.height()

    words = words[:2000]
    pixels = next((size for size in range(largest, smallest, -1) if fits(words, size)), smallest)
    while len(words) > 20 and not fits(words, pixels):
        words = words[: int(0.95 * len(words))].rsplit(" ", 1)[0] + "…"
    return words, theme.font(pixels)
