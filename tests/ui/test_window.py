import json
import time

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QMessageBox, QToolButton

import plyglass
from driving import ENDLESS, HUMAN
from plyglass.games.registry import GAMES
from plyglass.players import built_in
from plyglass.ui.app import Launch
from plyglass.ui.common import theme
from plyglass.ui.common.dialogs import OptionsDialog
from plyglass.ui.common.request import Request
from plyglass.ui.common.safety import ErrorReporter
from plyglass.ui.storage import settings


def test_settings_and_layout_persist(launch):
    app = launch("konane")
    app.view.top_seat.algorithms.by_key["alphabeta-hard"].trigger()
    app.view.top_seat.slider.setValue(7)
    app.commands.themes.by_key["dark"].trigger()
    app.view.splitter.setSizes([720, 526])
    sizes = app.view.splitter.sizes()
    app.window.close()
    theme.apply("light")

    again = launch()
    player = again.session.seats[1]
    assert (again.session.game.name, player.depth, player.algorithm) == (
        "konane",
        7,
        "alphabeta-hard",
    )
    assert theme.current() is theme.DARK
    assert again.view.splitter.sizes() == pytest.approx(sizes, abs=40)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_bad_setting_spoils_no_other(tmp_path, encoding):
    stored = {
        "game": "ludo",
        "theme": "dark",
        "options": {"nim": {"heaps": [999]}, "konane": {"size": 6}},
        "players": {"nim": [{"depth": 999, "algorithm": "luck", "computer": True}, "x"]},
    }
    path = tmp_path / "settings.json"
    path.write_text(json.dumps(stored), encoding)
    loaded, problem = settings.load(path)
    first, second = loaded.seats_of(GAMES["nim"])
    assert (problem, loaded.theme, loaded.game in GAMES) == ("", "dark", True)
    assert (first.depth, first.algorithm, first.computer, second.depth) == (16, "full", True, 2)
    assert str(loaded.start_of(GAMES["nim"])) == "3 5 7 X"
    assert loaded.start_of(GAMES["konane"]).state.size == 6


def test_a_damaged_settings_file_is_kept(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"game": ')
    assert "damaged" in settings.load(path)[1]
    assert path.with_suffix(".damaged").read_text() == '{"game": '


def test_command_line_choices():
    stored = settings.Settings()
    Launch("nim", "computer", "human", 5).apply(stored)
    players = stored.seats_of(GAMES[stored.game])
    assert (stored.game, [p.computer for p in players], players[0].depth) == (
        "nim",
        [True, False],
        5,
    )


def test_the_options_dialog_names_a_fault_and_stays_open(launch):
    dialog = OptionsDialog(GAMES["nim"], {}, launch("nim").window)
    dialog.fields["heaps"].setText("3, 500")
    dialog.accept()
    assert "500" in dialog.fault.text()
    assert not dialog.result()
    dialog.fields["heaps"].setText("21")
    dialog.fields["max_take"].setText("3")
    dialog.accept()
    assert dialog.values == {"heaps": (21,), "max_take": 3, "misere": True}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_s_rules_are_one_click_away(launch, game):
    app = launch(game)
    app.press(app.commands.rules)
    assert app.window.help.manual.browser.toPlainText().startswith(GAMES[game].title)


@pytest.mark.parametrize("game", GAMES)
def test_it_fits_a_small_screen(launch, game):
    smallest = launch(game, ENDLESS, ENDLESS).window.minimumSizeHint()
    assert smallest.width() <= 1200
    assert smallest.height() <= 600


def test_an_exception_is_logged_and_shown_and_the_game_stays(launch, qtbot, monkeypatch, tmp_path):
    app = launch("connect4", HUMAN)
    monkeypatch.setattr(built_in, "think", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as caught:
        app.click("4")
        app.wait(lambda: caught)
    ErrorReporter(app.window, tmp_path / "errors.log").report(*caught[0])
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    assert "errors.log" in app.window.findChild(QMessageBox).informativeText()
    assert (app.moves, app.status.split(",")[0]) == (["4"], "Paused")


def test_a_file_opens_with_the_computer_held_and_a_bad_one_costs_nothing(launch, tmp_path):
    app = launch("nim")
    (tmp_path / "game.pgn").write_text("1. e4 e5 2. Nf3")
    app.window.open_file(tmp_path / "game.pgn")
    app.wait(lambda: app.moves)
    assert (app.moves, app.controller.live) == (["e4", "e5", "Nf3"], None)
    app.window.open_file(tmp_path / "missing.pgn")
    app.wait(lambda: app.window.findChild(QMessageBox))
    assert "missing.pgn" in app.window.findChild(QMessageBox).informativeText()
    assert len(app.moves) == 3


def test_the_manual_shows_its_pictures_and_the_about_box_its_version(launch):
    app = launch()
    app.commands.manual.trigger()
    browser = app.window.help.manual.browser
    picture = browser.document().resource(
        QTextDocument.ResourceType.ImageResource, QUrl("window.png")
    )
    assert 0 < picture.width() <= browser.width()
    app.commands.about.trigger()
    box = app.window.findChild(QMessageBox)
    assert plyglass.__version__ in box.text()
    assert "GPL" in box.informativeText()


def test_every_widget_uses_our_typeface(launch):
    assert {each.font().family() for each in launch().window.findChildren(QToolButton)} == {"Inter"}


def test_closing_ends_the_work_that_any_part_has_asked_for(launch):
    def until_stopped(limits, tell):
        while not limits.reached():
            time.sleep(0.001)

    app = launch("nim")
    request = Request(app.board)
    request.ask(until_stopped)
    app.window.close()
    assert request.is_idle
