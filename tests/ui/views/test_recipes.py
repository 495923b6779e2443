"""The examples in developing.md work as they are printed."""

import re
import sys
from importlib.resources import files
from types import ModuleType

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driving import HUMAN
from plyglass.lab.trees.lessons import Lesson
from plyglass.ui import window
from plyglass.ui.views.tree import Tree


def install(monkeypatch, name, heading):
    """Makes a module of the Python examples under one heading."""
    page = (files("plyglass.resources") / "manual" / "developing.md").read_text("utf-8")
    section = page.split(f"## {heading}\n")[1].split("\n## ")[0]
    examples = re.findall(r"```python\n(.*?)```", section, re.DOTALL)
    module = ModuleType(name)
    exec("\n".join(examples), vars(module))
    monkeypatch.setitem(sys.modules, name, module)
    return module


def test_the_view(launch, monkeypatch):
    module = install(monkeypatch, "counter", "Adding a view")
    monkeypatch.setattr(window, "VIEWS", (*window.VIEWS, "counter:ClearableCounter"))
    app = launch("tictactoe", HUMAN, HUMAN)
    view = app.views.of(module.Counter)
    app.press(view.tab_action)
    assert view.widget.text() == "There are 9 legal moves."
    assert view.clear in app.commands.view_menu.actions()
    view.clear.trigger()
    assert view.widget.text() == ""


def test_the_walkthrough(launch, monkeypatch):
    module = install(monkeypatch, "plyglass.lab.demonstrations.countdown", "Adding a walkthrough")
    app = launch("tictactoe", HUMAN, HUMAN)
    tree = app.views.of(Tree)
    tree.widget.show_lesson(Lesson("Countdown", "", demonstration="countdown"))
    tree.show()
    app.wait(lambda: isinstance(tree.walkthrough(), module.Countdown))
    app.commands.present.trigger()
    QTest.keyClick(app.window.presenter.slide_view, Qt.Key.Key_PageDown)
    assert app.window.presenter.presentation.slide.words == "8 squares are empty."
    app.commands.present.trigger()
