from importlib.resources import files
from pathlib import Path

from PySide6.QtGui import QRawFont

import plyglass.ui


def test_our_typeface_has_every_sign_that_the_window_writes(qapp):
    """A system with few fonts would show a box for any other."""
    font = QRawFont(str(files("plyglass.resources") / "fonts" / "Inter-Regular.otf"), 12)
    sources = Path(plyglass.ui.__file__).parent.rglob("*.py")
    signs = {sign for file in sources for sign in file.read_text("utf-8") if not sign.isascii()}
    assert "α" in signs
    assert [sign for sign in signs if not font.supportsCharacter(ord(sign))] == []
