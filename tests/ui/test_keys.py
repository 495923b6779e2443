"""The keys that the manual gives are the window's own, and do what it says."""

import re
from pathlib import Path

import pytest
from PySide6.QtGui import QAction

MANUAL = Path(__file__).parents[2] / "resources" / "manual"
COMMAND_KEY = re.compile(r"(?:(?:Ctrl|Shift)\+)+(?:Space|F\d|[\w.])|\bF\d\b")
FILLERS = {"the", "a", "of", "or", "in", "as", "to", "this", "game", "move", "poker"}


def words(text):
    text = re.sub(r"\(\w+\.md\)|&", "", text).lower()
    return set(re.findall(r"\w+", text)) - FILLERS


def rows(page):
    """Each key of the page's table, with the part of its row that says what it does."""
    table = (MANUAL / page).read_text("utf-8").split("| key | action |")[1].split("\n\n")[0]
    for keys, meaning in re.findall(r"^\| (.+) \| (.+) \|$", table, re.M):
        groups = keys.split(", ")
        meanings = meaning.split(", ")
        if len(meanings) != len(groups):
            meanings = [meaning] * len(groups)
        for group, own_meaning in zip(groups, meanings, strict=True):
            for key in COMMAND_KEY.findall(group):
                yield key, own_meaning


def real_keys(app):
    return {
        keys.toString(): f"{action.text()} {action.iconText()}"
        for action in app.window.findChildren(QAction)
        for keys in action.shortcuts()
        if action.isVisible()
    }


@pytest.mark.parametrize(("page", "poker"), [("playing.md", ""), ("poker.md", "holdem")])
def test_each_key_in_a_table_does_what_the_table_says(launch, page, poker):
    real = real_keys(launch("go", poker=poker))
    told = list(rows(page))
    assert len(told) > 5
    wrong = [key for key, meaning in told if not words(meaning) & words(real.get(key, ""))]
    assert wrong == []


def test_the_manual_and_the_window_have_the_same_keys(launch):
    real = {key for key in real_keys(launch("go")) if COMMAND_KEY.fullmatch(key)}
    pages = [page for page in MANUAL.glob("*.md") if page.name != "developing.md"]
    told = {key for page in pages for key in COMMAND_KEY.findall(page.read_text("utf-8"))}
    assert told == real
