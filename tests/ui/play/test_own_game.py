import threading

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from driving import HUMAN, LEFT
from plyglass.games.own.picked import PICKED
from plyglass.games.own.process import GameProcess

COUNTING = """\
open(__file__ + ".ran", "w").close()
START = 0
def moves(state): return ["a & b", "<b>two</b>"]
def play(state, move):
    return state + 1 + 0 // (state - 1)
def result(state): return "draw" if state > 3 else None
def rows(state): return [["X"] * (state + 1)]
"""


@pytest.fixture(autouse=True)
def nothing_picked():
    yield
    PICKED.clear()


def press(app, move):
    QTest.mouseClick(app.view.buttons.buttons[move], LEFT)


def message(app):
    def shown():
        return [box for box in app.window.findChildren(QMessageBox) if box.isVisible()]

    app.wait(shown)
    return shown()[-1]


def test_kalah_is_played_by_its_buttons(launch, no_delay):
    app = launch("nim")
    app.window.own_games.example.trigger()
    app.wait(app.view.buttons.isVisible)
    assert len(app.view.buttons.buttons) == 10
    press(app, "c-f")
    app.wait(lambda: len(app.moves) == 2)
    assert app.shows_the_real_position()
    assert list(app.view.buttons.buttons) == app.session.position.moves()
    rows = app.panel.breakdown.table.rows
    assert [row.name for row in rows[:2]] == ["Seeds in store", "Seeds in pits"]
    assert app.window.settings.game == "nim"
    app.commands.games.by_key["nim"].trigger()
    assert not app.view.buttons.isVisible()


def test_the_window_s_thread_never_waits_for_the_file(launch, no_delay, monkeypatch):
    askers, ask = set(), GameProcess.ask

    def noting_who(*arguments):
        askers.add(threading.current_thread())
        return ask(*arguments)

    monkeypatch.setattr(GameProcess, "ask", noting_who)
    app = launch("nim", HUMAN, HUMAN)
    app.window.own_games.example.trigger()
    app.wait(app.view.buttons.isVisible)
    app.window.files.game_files.paste("start a b")
    app.wait(lambda: str(app.session.position) == "start a b")
    app.commands.show_search.trigger()
    tree = app.tree
    tree.subject_bar.plies.setValue(4)
    app.wait(lambda: tree.canvas.scene and tree.canvas.scene.trace.subject.depth == 4)
    scene = tree.canvas.scene
    for step in (scene.trace.last_step // 2, 3, scene.trace.last_step * 3 // 4):
        tree.walkthrough.go_to(step)
        app.wait(lambda step=step: scene.step == step)
    closed = next(node for node in scene.trace.root.children[::-1] if not scene.is_open(node))
    tree.canvas.toggle(closed)
    app.wait(lambda: scene.is_open(closed))
    tree.canvas.grab()
    assert askers
    assert threading.main_thread() not in askers


def test_a_mistake_is_mended_and_a_kept_game_asks_first(launch, tmp_path, monkeypatch):
    path, sign = tmp_path / "counting.py", tmp_path / "counting.py.ran"
    path.write_text(COUNTING)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    app = launch("nim", HUMAN, HUMAN)
    app.window.keep_games(tmp_path / "games", resume=False)
    app.window.open_file(path)  # As when it is dropped or pasted.
    box = message(app)
    assert "not run" in box.text()
    assert not sign.exists()
    box.close()
    app.window.own_games.choose.trigger()
    app.wait(app.view.buttons.isVisible)
    app.type_move("a & b")
    app.wait(lambda: app.moves)
    press(app, "a & b")
    assert "counting.py, line 5: ZeroDivisionError" in message(app).informativeText()
    path.write_text(COUNTING.replace(" + 0 // (state - 1)", ""))
    broken = app.session
    app.press(app.view.buttons.reload)
    app.wait(lambda: app.session is not broken)
    press(app, "<b>two</b>")
    app.wait(lambda: len(app.moves) == 2)
    app.window.close()

    PICKED.clear()
    sign.unlink()
    app = launch()
    app.window.keep_games(tmp_path / "games", resume=True)
    box = message(app)
    assert (app.session.game.name, sign.exists()) == ("nim", False)
    box.defaultButton().click()
    app.wait(lambda: app.moves == ["a & b", "<b>two</b>"])
