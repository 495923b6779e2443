import os
import random
import subprocess
import sys
import threading
import time

import pytest
from PySide6.QtWidgets import QMessageBox

from driving import HUMAN
from plyglass.records.saved_game import SavedGame
from plyglass.ui.storage.settings_saver import SettingsSaver

WATCH = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from plyglass.ui.storage import settings
from plyglass.ui import window
app, folder = QApplication([]), Path(sys.argv[1])
stored = settings.Settings("chess", players={"chess": [{"computer": True}] * 2})
main = window.MainWindow(stored, folder / "settings.json")
main.controller.thinker.set_pace(0)
main.keep_games(folder / "games", resume=False)
def say_once_saved():
    ply = main.controller.session.ply
    main.disk.ask(lambda: print(ply, flush=True), lambda done: None)
main.controller.changed.connect(say_once_saved)
app.exec()
"""


@pytest.fixture
def start(launch, tmp_path):
    def open_keeping(game=None):
        app = launch(game, HUMAN, HUMAN)
        app.window.keep_games(tmp_path / "games", resume=game is None)
        return app

    return open_keeping


def recent(app):
    app.window.recent.list_games()
    app.window.disk.finish()
    return app.commands.recent_games.actions()


def test_the_game_is_back_at_the_next_launch(start):
    app = start("connect4")
    app.click(*"4453")
    app.commands.undo.trigger()
    app.window.close()
    again = start()
    assert (again.moves, len(again.session.turns), again.session.seed) == (
        list("445"),
        4,
        app.session.seed,
    )


def test_an_abandoned_game_is_listed_and_can_be_taken_up(start):
    app = start("connect4")
    app.click(*"44")
    app.commands.new_game.trigger()
    (entry,) = recent(app)
    assert entry.text().startswith("Connect Four, move 2")
    entry.trigger()
    app.window.disk.finish()
    app.click("1")
    assert (app.moves, len(recent(app))) == (list("441"), 1)


def test_playing_differently_from_far_back_keeps_the_old_line(start, tmp_path):
    app = start("connect4")
    app.click(*"121212")
    app.commands.to_start.trigger()
    app.click("7")
    app.window.disk.finish()
    (path,) = tmp_path.rglob("2*.json")
    new, old = SavedGame.read(path).restore()[0].root.children
    assert (new.move, len(old.main_line())) == ("7", 5)


def test_two_running_copies_do_not_overwrite_each_other(start, tmp_path):
    one = start("connect4")
    one.click("4")
    one.window.disk.finish()
    (file,) = (tmp_path / "games").glob("*.json")
    before, other = file.read_text(), start()
    assert other.moves == []
    recent(other)[0].trigger()
    other.window.disk.finish()
    other.click("1")
    other.window.disk.finish()
    assert (other.moves, file.read_text(), len(recent(one))) == (["4", "1"], before, 2)


def test_a_damaged_game_is_set_aside_with_a_message(start, tmp_path):
    app = start("nim")
    app.type_move("1:1")
    app.window.close()
    (file,) = (tmp_path / "games").glob("*.json")
    file.write_text(file.read_text()[:50])
    assert "damaged" in start().window.findChild(QMessageBox).informativeText()
    assert len(file.with_suffix(".damaged").read_text()) == 50


def test_a_full_disk_is_reported_once_and_harms_nothing(start, tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, os.strerror(28))

    app = start("connect4")
    app.click("4")
    app.window.disk.finish()
    (file,) = (tmp_path / "games").glob("*.json")
    before = file.read_text()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", fail)
        app.click("4", "4")
        app.window.disk.finish()
    (message,) = app.window.findChildren(QMessageBox)
    assert (os.strerror(28) in message.informativeText(), file.read_text()) == (True, before)
    app.click("4")
    app.window.disk.finish()
    assert file.read_text().count('"4"') == 4


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_at_most_the_move_being_made(start, tmp_path, seed):
    command = [sys.executable, "-c", WATCH, str(tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        first = child.stdout.readline()
        time.sleep(random.Random(seed).uniform(0, 0.3))
        child.kill()
        made = int([first, *child.stdout.read().split()][-1])
    assert made <= len(start().session.turns) <= made + 1


def test_stepping_writes_nothing_and_no_write_is_on_the_window_s_thread(start, monkeypatch):
    threads = []
    monkeypatch.setattr("os.fsync", lambda _: threads.append(threading.current_thread()))
    monkeypatch.setattr(SettingsSaver, "save_soon", lambda _: None)
    app = start("connect4")
    app.click(*"4453")
    app.window.disk.finish()
    written = len(threads)
    for action in (app.commands.back, app.commands.to_start, app.commands.forward):
        action.trigger()
    app.window.disk.finish()
    assert len(threads) == written >= 4
    assert threading.main_thread() not in threads


@pytest.mark.parametrize(
    "name", ["x" * 5000, "a\0b", "\ud800.json", ".."], ids=["long", "nul", "odd", "up"]
)
def test_a_remembered_name_that_cannot_be_a_file_does_not_block_the_launch(launch, tmp_path, name):
    app = launch("connect4", {"file": f"{name}.toml"}, HUMAN, game_file=name)
    app.window.keep_games(tmp_path / "games", resume=True)
    app.click("4")
    app.window.disk.finish()
    assert len(list((tmp_path / "games").glob("*.json"))) == 1
