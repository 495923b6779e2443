"""Engines in the seat's menu and in Study."""

import sys
from pathlib import Path

from PySide6.QtCore import QLockFile, QPoint, Qt
from PySide6.QtTest import QTest

from driving import HUMAN
from plyglass.games.registry import position
from plyglass.play.clock import Clock, TimeControl
from plyglass.players.engine_command import in_folder
from plyglass.players.folders import data_folder
from plyglass.players.known_engines import added_engines
from plyglass.ui.common.request import Request
from plyglass.ui.common.widgets import MenuButton
from plyglass.ui.storage import engine_menu
from plyglass.ui.storage.engine_menu import EngineDialog, EngineEntries

MOCK = f'"{sys.executable}" "{Path(__file__).parents[2] / "players" / "mock_engine.py"}" uci'


def entries(app, menu):
    lists = app.window.findChildren(EngineEntries)
    app.wait(lambda: all(each.is_idle for owner in lists for each in owner.findChildren(Request)))
    menu.aboutToShow.emit()
    return {entry.text(): entry for entry in menu.actions()}


def test_an_engine_is_added_once_plays_analyses_and_is_forgotten(launch, no_delay, monkeypatch):
    monkeypatch.setattr(EngineDialog, "exec", lambda it: it.command.setText(MOCK) or it.check())
    app = launch("chess", HUMAN, HUMAN)
    bar = app.view.top_seat
    entries(app, bar.kind_button.menu())["Add an engine…"].trigger()
    app.controller.play("e4")
    app.wait(lambda: len(app.moves) == 2)
    assert (bar.person.text(), app.panel.engine.tiles.figures["Depth"]) == ("mock_engine", "7")
    assert app.panel.engine.isVisible()
    assert not app.panel.breakdown.isVisible()
    assert not app.panel.nodes.isVisible()

    app.controller.navigation.browse(0)
    app.controller.study(True)
    card = app.view.study.analysis
    entries(app, card.menu)["mock_engine"].trigger()
    if not app.commands.analyse.isChecked():
        app.commands.analyse.trigger()
    app.wait(lambda: [line[0] for _, line in card.rows.rows] == ["e4", "d4"])
    assert "the engine’s figures: depth 7" in card.progress.text()
    card.choose("uci:no-such-engine")
    app.wait(lambda: "was not found" in card.fault.text())
    assert not card.lines

    roster = app.lab.match.roster
    entries(app, roster.findChild(MenuButton).menu())["mock_engine"].trigger()
    assert roster.words()[-1:] == added_engines() == [f"uci:{in_folder(MOCK, Path.cwd())}"]
    entries(app, entries(app, card.menu)["Forget an engine"].menu())["mock_engine"].trigger()
    assert "mock_engine" not in entries(app, card.menu)
    assert not added_engines()


def test_a_starting_engine_is_waited_for_off_the_clock_and_can_be_cancelled(launch, tmp_path):
    (tmp_path / "slow.py").write_text("import sys\nsys.stdin.read()")
    words = f'uci:"{sys.executable}" "{tmp_path / "slow.py"}"'
    app = launch("chess", HUMAN, HUMAN)
    app.session.set_clock(Clock(TimeControl(60)))
    for move in ("e4", "e5", "d4"):
        app.controller.play(move)
    app.controller.set_seat(1, app.session.seats[1].taken_by(words, app.session.game))
    app.wait(lambda: app.commands.pause.text() == "Cancel")
    assert app.view.status.text().startswith("slow is starting")
    assert not app.session.clock.is_running
    client = app.session.seats[1].player(1)._child()
    assert app.view.cancel_start.isVisible()
    app.view.cancel_start.click()
    assert app.session.paused and not app.view.cancel_start.isVisible()
    app.wait(lambda: client._engine is None)

    app.controller.study(True)
    card = app.view.study.analysis
    card.choose(words)
    if not app.commands.analyse.isChecked():
        app.commands.analyse.trigger()
    app.wait(lambda: card.rows.excuse.startswith("slow is starting"))
    client = card._engine._child()
    app.commands.analyse.trigger()
    app.wait(lambda: client._engine is None)


def test_an_engine_may_break_only_superko_in_the_window(launch, no_delay, tmp_path):
    answer = "print('=', 'A1' if 'genmove ' in line else '', '\\n', flush=True)"
    (tmp_path / "a1.py").write_text(f"import sys\nfor line in sys.stdin: {answer}")
    app = launch("go", HUMAN, HUMAN)
    app.controller.new_game(position("go", size=2), app.session.seats)
    for move in ("A1", "B2", "B1", "A2", "A1", "B1"):
        app.controller.play(move)
    words = f'gtp:"{sys.executable}" "{tmp_path / "a1.py"}"'
    app.controller.set_seat(0, app.session.seats[0].taken_by(words, app.session.game))
    app.wait(lambda: len(app.moves) == 7)
    assert app.moves[-1] == "A1"


def test_the_dialog_stays_open_until_the_program_is_found(launch):
    app = launch("chess", HUMAN, HUMAN)
    lookup = Request(app.window)
    dialog = EngineDialog("uci", app.window, lookup)
    dialog.show()
    for command, is_found in (("no-such-engine", False), (MOCK, True)):
        dialog.command.setText(command)
        dialog.accept()
        assert dialog.isVisible()
        app.wait(lambda: lookup.is_idle)
        assert dialog.isHidden() == is_found == ("was not found" not in dialog.fault.text())


def test_a_click_on_the_track_brings_the_slider_there(launch):
    slider = launch("chess", HUMAN, {"computer": True}).view.top_seat.slider
    end = QPoint(slider.width() - 2, slider.height() // 2)
    QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=end)
    assert slider.value() == slider.maximum()


def test_the_list_of_engines_is_changed_under_a_lock(launch, monkeypatch):
    was_free = []
    lock = QLockFile(str(data_folder() / "engines.lock"))
    monkeypatch.setattr(engine_menu, "forget", lambda words: was_free.append(lock.tryLock(0)))
    app = launch("chess", HUMAN, HUMAN)
    app.window.findChild(EngineEntries)._forget("uci:old")
    app.wait(lambda: was_free)
    assert was_free == [False]
