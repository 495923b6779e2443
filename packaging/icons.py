"""The icon in the forms that each system wants, all drawn from the one SVG."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parent.parent / "resources" / "icons" / "plyglass.svg"


def png(path: Path, pixels: int) -> Path:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(str(path))
    return path


def converted(path: Path) -> Path:
    """An .ico or .icns, by the path's suffix, holding all the usual sizes."""
    with Image.open(png(path.with_suffix(".png"), 1024)) as image:
        image.save(path)
    return path
