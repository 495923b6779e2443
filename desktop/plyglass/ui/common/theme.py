"""Colours and type, light and dark."""

import re
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

FAMILY = "Inter"
TEXT_PIXELS = 13
PROJECTOR_ZOOM = 1.35
TITLE_BAR = 30
# Every view fits in this, at the usual size.
SMALLEST_WIDTH = 1024
SMALLEST_HEIGHT = 600


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    well: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    wash: str
    rival: str


LIGHT = Theme(
    window="#f3f2ee",
    card="#ffffff",
    well="#f3f2ee",
    line="#dcd9d0",
    text="#1f2328",
    muted="#636a73",
    faint="#aaa9a3",
    accent="#1d7888",
    on_accent="#ffffff",
    wash="#dcedf0",
    rival="#bf4a32",
)
DARK = Theme(
    window="#16181c",
    card="#21242a",
    well="#191b20",
    line="#393e47",
    text="#e9eaec",
    muted="#a3aab4",
    faint="#626873",
    accent="#4db6c7",
    on_accent="#0c1c20",
    wash="#233e45",
    rival="#f08a70",
)
_current = LIGHT
_zoom = 1.0
_is_presenting = False


def current() -> Theme:
    return _current


def zoom() -> float:
    """How much larger than usual all text is."""
    return _zoom


def font(pixels: float = TEXT_PIXELS, bold: bool = False) -> QFont:
    chosen = QFont(FAMILY)
    chosen.setPixelSize(round(pixels))
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    chosen.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return chosen


def figures(pixels: float = TEXT_PIXELS, bold: bool = False) -> QFont:
    """Digits of equal width, so that columns line up and live counts do not jitter."""
    chosen = font(pixels, bold)
    chosen.setFeature(QFont.Tag("tnum"), 1)
    return chosen


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted


@cache
def prepare() -> Template:
    """Load the typeface, and return the style sheet with its colours still to be filled in."""
    resources = files("plyglass.resources")
    for weight in ("Regular", "SemiBold"):
        data = (resources / "fonts" / f"{FAMILY}-{weight}.otf").read_bytes()
        QFontDatabase.addApplicationFontFromData(data)
    QApplication.setFont(font())
    return Template((resources / "style" / "window.qss").read_text("utf-8"))


def apply(choice: str, projector: bool = False) -> None:
    """Switch to "light", "dark", or whichever the "system" uses now."""
    global _current, _zoom
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _current = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    sheet = prepare().substitute(asdict(_current))
    _zoom = _projector_zoom() if projector or _is_presenting else 1.0
    if _zoom > 1:
        sheet = f"QWidget {{ font-size: {TEXT_PIXELS}px; }}\n{sheet}"
        sheet = re.sub(
            r"font-size: (\d+)", lambda size: f"font-size: {round(int(size[1]) * _zoom)}", sheet
        )
    if sheet != app.styleSheet():
        app.setPalette(_palette(_current))
        app.setStyleSheet(sheet)


def set_presenting(is_on: bool) -> None:
    """While the window fills the screen for a room, `apply` enlarges the text unasked."""
    global _is_presenting
    _is_presenting = is_on


def _projector_zoom() -> float:
    """As large as leaves every view room on any of the screens."""
    sizes = [
        screen.size() if _is_presenting else screen.availableSize() - QSize(0, TITLE_BAR)
        for screen in QApplication.screens()
    ]
    room = (min(size.width() / SMALLEST_WIDTH, size.height() / SMALLEST_HEIGHT) for size in sizes)
    return max(1, min(PROJECTOR_ZOOM, *room))


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Base, role.ToolTipBase), theme.card),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.PlaceholderText,), theme.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.faint))
    return palette
