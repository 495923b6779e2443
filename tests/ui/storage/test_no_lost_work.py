import json
import os

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from driving import COMPUTER, HUMAN
from plyglass.records.saved_game import SavedGame
from plyglass.records.saved_match import read_match
from plyglass.ui.poker.controller import PokerController
from plyglass.ui.storage import settings
from plyglass.ui.storage.settings_file import merged


@pytest.fixture
def start(launch, tmp_path):
    def open_keeping(game, second=HUMAN, **changes):
        app = launch(game, HUMAN, second, **changes)
        app.window.keep_games(tmp_path / "games", resume=False)
        return app

    return open_keeping


@pytest.fixture
def kept(tmp_path):
    def read(app):
        app.window.disk.finish()
        games = (SavedGame.read(path).restore()[0] for path in tmp_path.glob("games/*.json"))
        ends = (game.at_its_end() for game in games)
        return sorted(("".join(turn.move for turn in end.turns), end.result or "") for end in ends)

    return read


def test_a_deletion_is_undone_by_the_keys_even_from_the_comment_box(start, kept):
    app = start("connect4")
    app.click(*"4453")
    app.controller.study(True)
    app.controller.navigation.browse(3)
    notes = app.view.study.notes
    app.window.activateWindow()
    notes.comment.setFocus()
    app.wait(notes.comment.hasFocus)
    notes.cut.trigger()
    assert kept(app) == [("44", "")]
    assert "the deletion" in app.commands.undo.toolTip()
    QTest.keyClick(notes.comment, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (kept(app), app.moves) == ([("4453", "")], list("445"))
    app.commands.redo.trigger()
    assert kept(app) == [("44", "")]


def test_playing_on_from_a_resigned_game_makes_a_new_one(start, kept):
    app = start("connect4")
    app.click(*"4453")
    app.controller.stop_game("resignation", 0, 4)
    app.controller.study(True)
    app.controller.navigation.browse(2)
    app.controller.study(False)
    assert "starts a new game" in app.status
    app.click("7")
    assert kept(app) == [("4453", "second"), ("447", "")]


def test_taking_back_a_resignation_keeps_the_resigned_game(start, kept):
    app = start("connect4")
    app.click(*"44")
    app.controller.stop_game("resignation", 0, 2)
    app.commands.undo.trigger()
    app.click("1")
    assert kept(app) == [("44", "second"), ("441", "")]


def test_the_computer_too_plays_on_in_a_new_game(start, kept, no_delay):
    app = start("connect4", COMPUTER)
    app.click("4")
    app.wait_for_human()
    finished = app.session
    app.controller.stop_game("resignation", 0, 2)
    app.controller.navigation.browse(1)
    app.commands.step.trigger()
    app.wait_for_human()
    assert app.session is not finished
    assert sorted(result for _, result in kept(app)) == ["", "second"]


def test_playing_on_from_a_file_s_finished_game_leaves_the_file_behind(start, tmp_path):
    app, path = start("chess"), tmp_path / "won.pgn"
    path.write_text('[Result "1-0"]\n\n1. e4 e5 1-0')
    app.window.open_file(path)
    app.wait(lambda: app.controller.origin.path)
    record = app.session
    app.controller.study(False)
    app.type_move("Nf3")
    assert (app.moves, app.controller.origin.path) == (["e4", "e5", "Nf3"], "")
    assert len(record.root.main_line()) == 2


@pytest.fixture
def full_disk(qtbot):
    """It is full until `undo` is called."""

    def fail(_):
        raise OSError(28, os.strerror(28))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("os.fsync", fail)
        yield patch


def close_answering(app, answer):
    """Gives the text of the question."""
    asked = []

    def reply():
        box = QApplication.activeModalWidget()
        if not isinstance(box, QMessageBox):
            QTimer.singleShot(5, reply)
            return
        asked.append(box.informativeText())
        next(each for each in box.buttons() if answer in each.text()).click()

    QTimer.singleShot(0, reply)
    app.window.close()
    return asked[0]


def test_a_full_disk_keeps_a_sign_up_and_loses_no_game(start, kept, full_disk):
    app = start("connect4")
    app.click(*"44")
    app.commands.new_game.trigger()
    app.click("1")
    assert kept(app) == []
    sign = app.window.statusBar()
    assert sign.isVisible() and sign.headline.text() == "2 games are not saved."
    assert close_answering(app, "Cancel").count("Connect Four") == 2
    assert app.window.isVisible()
    sign.earlier.actions()[0].trigger()
    app.window.disk.finish()
    app.click("5")
    app.window.disk.finish()
    full_disk.undo()
    sign.retry.trigger()
    assert kept(app) == [("1", ""), ("445", "")]
    assert not sign.isVisible()


def test_a_poker_match_is_asked_about_and_the_user_may_close_anyway(start, full_disk, tmp_path):
    players = {"kuhn": [{"computer": False}] * 2}
    app = start(None, poker="kuhn", players=players)
    table = app.window.findChild(PokerController)
    table.uncover()
    table.act(table.match.hand.actions()[-1])
    assert "Kuhn poker, hand 1" in close_answering(app, "Cancel")
    full_disk.undo()
    app.window.statusBar().retry.trigger()
    app.window.disk.finish()
    (path,) = tmp_path.glob("games/*.poker")
    assert read_match(path).hand.betting.text == table.match.hand.betting.text != ""
    full_disk.setattr("os.fsync", lambda _: os.write(-1, b""))
    table.uncover()
    table.act("call")
    close_answering(app, "Close anyway")
    assert not app.window.isVisible()


def test_two_windows_keep_each_other_s_settings(launch, tmp_path):
    one, other = launch("nim", {}, {"depth": 5}), launch("connect4", {}, {"depth": 7})
    one.commands.paces.by_key["Slow"].trigger()
    other.commands.count_pairs.trigger()
    one.window.close()
    other.window.close()
    stored, _ = settings.load(tmp_path / "settings.json")
    assert (stored.pace, stored.count_pairs) == ("Slow", True)
    assert [stored.players[game][1]["depth"] for game in ("nim", "connect4")] == [5, 7]
    assert "as_loaded" not in json.loads((tmp_path / "settings.json").read_text())


def test_merging_keeps_what_is_theirs_and_applies_our_removals():
    before = {"theme": "system", "files": {"kuhn": "a", "leduc": "b"}}
    ours = {"theme": "system", "files": {"leduc": "b"}}
    theirs = {"theme": "dark", "files": {"kuhn": "a", "leduc": "c"}, "newer": 1}
    assert merged(before, ours, theirs) == {"theme": "dark", "files": {"leduc": "c"}, "newer": 1}
