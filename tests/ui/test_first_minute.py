import html
import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driving import COMPUTER, HUMAN, LEFT
from plyglass.games.registry import GAMES
from plyglass.play.poker_games import POKER_GAMES
from plyglass.ui.common import glossary
from plyglass.ui.common.tools import Explainer
from plyglass.ui.study.tags_dialog import TagsDialog
from plyglass.ui.views.gallery import Gallery
from plyglass.ui.views.play import Play


def test_one_click_on_a_picture_starts_play(launch):
    app = launch()
    app.commands.gallery.trigger()
    views = app.window.views
    assert list(views.of(Gallery).widget.tiles) == [*GAMES, *POKER_GAMES, "own"]
    views.of(Gallery).widget.grab()
    QTest.mouseClick(views.of(Gallery).widget.tiles["connect4"], LEFT)
    assert (type(views.current), app.session.game.name) == (Play, "connect4")
    assert app.session.human_to_move and app.session.seats[1].computer


def test_the_hard_words_are_explained_beside_them(launch):
    app = launch("chess")
    marks = [each for each in app.view.findChildren(Explainer) if each.isVisible()]
    told = " ".join(mark.accessibleDescription() for mark in marks)
    assert glossary.MAX_AND_MIN in told and glossary.QUIESCENCE in told
    assert glossary.SEED in html.unescape(app.commands.seed.toolTip())


def test_no_score_outlives_its_position(launch, no_delay):
    app = launch("tictactoe", COMPUTER | {"depth": 2}, HUMAN)
    app.wait_for_human()
    assert app.panel.variation.chips.moves and "+ favours X" in app.panel.variation.roles.text()
    app.controller.set_seat(0, app.session.seats[1])
    app.controller.play(app.session.position.moves()[0])
    assert app.panel.variation.score.text() == "–"
    assert not app.panel.variation.chips.moves and not app.panel.nodes.chart.rows


def test_enter_accepts_a_dialog_even_from_its_table(launch, qtbot):
    app = launch("chess")
    dialog = TagsDialog([("Event", "Club night")], app.session.start, app.window)
    dialog.show()
    with qtbot.waitSignal(dialog.accepted):
        QTest.keyClick(dialog.table, Qt.Key.Key_Return)


def test_the_package_loads_its_names_on_first_use():
    script = (
        "import sys, plyglass; assert 'plyglass.games' not in sys.modules\n"
        "import plyglass.search.report; from plyglass import *; assert callable(search)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=60)
