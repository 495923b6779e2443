"""Sounds, premoves, the choice of side, and the computer's resignation."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driving import COMPUTER, ENDLESS, HUMAN, LEFT, PLAIN
from plyglass.games.registry import position
from plyglass.play.clock import Clock, TimeControl
from plyglass.play.sounds import Sound
from plyglass.search.report import Report
from plyglass.ui.common.speaker import Speaker
from plyglass.ui.control.thinker import Thinker
from plyglass.ui.storage import settings as storage


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(Speaker, "play", lambda self, sound: sounds.append(sound))
    return sounds


@pytest.fixture
def scripted(launch, monkeypatch):
    """The computer thinks until the test calls `reply`."""

    def wait_to_be_stopped(self, *args, **options):
        start(self, *args, **options)
        self.search.cancel()

    start = Thinker._start
    monkeypatch.setattr(Thinker, "_start", wait_to_be_stopped)

    def open_game(game="chess", text=None, **settings):
        app = launch(game, HUMAN, COMPUTER, **settings)
        app.start_from(position(game, text))
        return app

    return open_game


def reply(app, move, score=0):
    app.controller.live.report = Report(move=move, score=score, nodes=1)
    app.controller.thinker.move_due.emit()


def test_moves_captures_checks_and_the_end_are_heard(launch, heard):
    app = launch("chess", HUMAN, HUMAN)
    for move in ("e4", "f5", "exf5", "g5", "Qh5"):
        app.controller.play(move)
    assert heard == [Sound.MOVE, Sound.MOVE, Sound.CAPTURE, Sound.MOVE, Sound.CHECK, Sound.END]
    heard.clear()
    app.commands.back.trigger()
    app.commands.forward.trigger()
    app.commands.new_game.trigger()
    assert heard == [Sound.CHECK]
    app.view.game_actions.offers.resign(0)
    assert heard[-1] is Sound.END


def test_the_mute_is_remembered(launch, heard, tmp_path):
    app = launch("chess", HUMAN, HUMAN)
    app.view.game_actions.sound_switch.trigger()
    app.click("e2", "e4")
    app.window.close()
    assert heard == []
    assert not launch().view.game_actions.sound_switch.isChecked()


def test_low_time_is_sounded_once_and_only_for_the_human(scripted, heard, qtbot):
    app = scripted()
    now = [0]
    app.session.set_clock(Clock(TimeControl(60, 5), lambda: now[0]))
    app.click("e2", "e4")
    reply(app, "e5")
    app.click("d2", "d3")
    now[0] += 55
    app.controller.announce()
    qtbot.wait(5)
    reply(app, "d6")
    qtbot.wait(5)
    assert Sound.LOW_TIME not in heard
    now[0] += 56
    app.controller.announce()
    app.wait(lambda: Sound.LOW_TIME in heard)
    app.click("c2", "c3")
    reply(app, "c6")
    now[0] += 6
    app.controller.announce()
    qtbot.wait(5)
    assert heard.count(Sound.LOW_TIME) == 1


def test_a_premove_is_shown_and_then_played_in_no_time(scripted):
    app = scripted(clock="60+2", fair_game=True)
    app.click("e2", "e4")
    app.drag("g1", "f3")
    assert app.board.premove_mark.premove.route == ("g1", "f3")
    assert "Your premove is g1–f3" in app.status
    assert app.shows_the_real_position()
    reply(app, "e5")
    assert app.moves == ["e4", "e5", "Nf3"]
    assert app.session.time_left(0) == 62
    assert not app.board.premove_mark.premove
    assert not app.session.helps


def test_a_premove_keeps_its_promotion_piece(scripted):
    app = scripted(text="7k/P7/8/8/8/8/7P/K7 b - - 0 1")
    app.click("a7", "a8", "knight")
    assert app.board.premove_mark.premove.choice.shape == "knight"
    reply(app, "Kg7")
    assert app.moves == ["Kg7", "a8=N"]


def test_a_premove_that_has_become_illegal_is_dropped(scripted):
    app = scripted("checkers")
    app.click("11", "15", "9", "13")
    reply(app, "22-18")  # Now the capture is compulsory.
    assert app.moves == ["11-15", "22-18"]
    assert "Your premove 9-13 could not be played." in app.status
    assert not app.board.premove_mark.premove


def test_a_premove_can_be_cancelled(scripted):
    app = scripted()
    for way in ("escape", "right click", "click", "undo", "pause", "look back"):
        app.commands.new_game.trigger()
        cancel_a_premove(app, way)


def cancel_a_premove(app, way):
    app.click("e2", "e4", "g1", "f3")
    if way == "escape":
        app.keys("Escape")
    elif way == "right click":
        at = app.board.point_of("a5")
        QTest.mouseClick(app.board.viewport(), Qt.MouseButton.RightButton, PLAIN, at)
    elif way == "click":
        app.click("a5")
    elif way == "undo":
        app.commands.undo.trigger()
        app.click("e2", "e4")
    else:
        (app.commands.pause if way == "pause" else app.commands.back).trigger()
        app.commands.to_end.trigger()
        app.commands.pause.trigger()
    assert not app.board.premove_mark.premove, way
    reply(app, "e5")
    assert app.moves == ["e4", "e5"], way


def test_a_piece_that_is_being_dragged_stays_in_hand_when_the_reply_comes(scripted):
    app = scripted()
    app.click("e2", "e4")
    viewport = app.board.viewport()
    QTest.mousePress(viewport, LEFT, PLAIN, app.board.point_of("g1"))
    QTest.mouseMove(viewport, app.board.point_of("f3"))
    reply(app, "e5")
    QTest.mouseRelease(viewport, LEFT, PLAIN, app.board.point_of("f3"))
    assert app.moves == ["e4", "e5", "Nf3"]


def test_a_piece_that_is_captured_in_hand_is_put_down(scripted):
    app = scripted(text="4k3/8/8/3p4/4P3/8/8/4K3 b - - 0 1")
    viewport = app.board.viewport()
    QTest.mousePress(viewport, LEFT, PLAIN, app.board.point_of("e4"))
    QTest.mouseMove(viewport, app.board.point_of("e5"))
    reply(app, "dxe4")
    QTest.mouseRelease(viewport, LEFT, PLAIN, app.board.point_of("e5"))
    assert (app.moves, app.board.selector.clicks) == (["dxe4"], ())
    assert app.shows_the_real_position()


def test_other_games_take_no_premove(scripted):
    app = scripted("connect4")
    app.click("4", "3")
    assert "It is the computer’s turn." in app.status
    assert not app.controller.premove


def test_a_chosen_side_keeps_the_computers_strength_and_is_remembered(launch):
    app = launch("chess", HUMAN, ENDLESS)
    human, computer = app.session.seats
    choices = app.view.game_actions.sides.choices.by_key
    assert [each.text() for each in choices.values()] == ["White", "Black", "A random side"]
    choices["second"].trigger()
    assert app.session.seats == (computer, human)
    assert app.view.bottom_side == 1
    app.views.start_game("nim")
    choices["first"].trigger()
    app.views.start_game("chess")
    assert app.session.seats == (human, computer)
    choices["second"].trigger()
    app.window.close()
    assert launch().view.game_actions.sides.choices.checkedAction().text() == "Black"


def test_a_random_side_is_drawn_for_each_new_game(scripted, tmp_path):
    app = scripted("tictactoe")
    random.seed(1)
    app.view.game_actions.sides.choices.by_key["random"].trigger()
    sides = set()
    for _ in range(8):
        app.commands.new_game.trigger()
        sides.add(app.session.seating.lone_human)
    assert sides == {0, 1}
    app.window.close()
    assert storage.load(tmp_path / "settings.json")[0].random_side


def play_against(app, scores):
    moves = zip(
        ("a3", "b3", "c3", "d3", "e3"), ("a6", "b6", "c6", "d6", "e6"), scores, strict=False
    )
    for move, answer, score in moves:
        app.controller.play(move)
        reply(app, answer, score)


def test_the_computer_resigns_only_if_it_may_and_has_no_hope(scripted):
    app = scripted()
    play_against(app, [15] * 4)
    assert not app.session.result
    app.view.game_actions.computer_resigns.trigger()
    for scores in ([-15] * 3, [15, 15, 1, 15, 15]):
        app.commands.new_game.trigger()
        play_against(app, scores)
        assert not app.session.result


def test_it_resigns_at_the_third_hopeless_move_and_plays_on_after_an_undo(scripted):
    app = scripted(computer_resigns=True)
    play_against(app, [15] * 3)
    assert app.session.ending().rule == "Black resigned"
    assert app.view.thought.position is app.session.position  # The panel shows why.
    app.commands.undo.trigger()
    app.commands.pause.trigger()
    reply(app, "c6", 15)
    assert (app.moves[-1], app.session.result) == ("c6", None)
