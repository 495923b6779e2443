import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import plyglass
from driving import COMPUTER, HUMAN
from plyglass.ui.panel import reason as reasons
from plyglass.ui.panel import why as whys

FORK = "r3k3/7p/8/1N6/8/8/7P/4K3 w - - 0 1"


@pytest.fixture
def app(launch, no_delay, monkeypatch):
    """The computer has just forked the king and the rook."""
    monkeypatch.setattr(whys, "QUICK_SECONDS", 60)
    app = launch("chess", COMPUTER | {"depth": 4}, HUMAN)
    app.start_from(plyglass.position("chess", FORK))
    app.wait(lambda: app.panel.why.reason.text().startswith("Nc7+ forks"))
    return app


def spotlight(app):
    return app.board.board.marks.spotlight


def test_pointing_at_a_fact_lights_its_cells_and_draws_its_arrows(app):
    reason = app.panel.why.reason
    assert reason.buttons[0].text().endswith("Nc7+: fork")
    for pointed in (reason.buttons[0], reason.sentence):
        QApplication.sendEvent(pointed, QEnterEvent(QPointF(), QPointF(), QPointF()))
        assert set(spotlight(app).lit) == {"c7", "e8", "a8"}
        assert set(spotlight(app).arrows) == {("c7", "e8"), ("c7", "a8")}
        assert app.view.banner.detail.text() == "The board is shown after Nc7+."
        QApplication.sendEvent(pointed, QEvent(QEvent.Type.Leave))
        assert not spotlight(app).lit
        assert app.view.banner.isHidden()


def test_the_keyboard_reaches_a_fact_and_plays_its_line(app, monkeypatch):
    for name in ("START", "MOVE", "END"):
        monkeypatch.setattr(reasons, f"{name}_MILLISECONDS", 1)
    reason = app.panel.why.reason
    app.window.activateWindow()
    app.wait(app.window.isActiveWindow)
    reason.buttons[0].setFocus(Qt.FocusReason.TabFocusReason)
    QTest.keyClick(reason.buttons[0], Qt.Key.Key_Tab)
    assert list(spotlight(app).lit) == ["a8"]
    frames = []
    reason.shown.connect(frames.append)
    QTest.keyClick(reason.buttons[1], Qt.Key.Key_Return)
    app.wait(lambda: frames[-1] is None)
    assert str(frames[0].position) == FORK
    assert [frame.position.last_move() for frame in frames[1:-1:2]] == ["Nc7+", "Nxa8"]
    assert app.shows_the_real_position()
    assert app.moves == ["Nc7+"]


def test_a_click_on_the_board_stops_the_line_and_moves_nothing(app):
    reason = app.panel.why.reason
    QTest.mouseClick(reason.buttons[1], Qt.MouseButton.LeftButton)
    assert reason.is_playing
    assert not app.shows_the_real_position()
    app.click("e8")
    assert not reason.is_playing
    assert app.shows_the_real_position()
    assert not app.board.selector.clicks


def test_a_hint_has_its_reason(launch):
    app = launch("tictactoe", HUMAN, HUMAN)
    app.start_from(plyglass.position("tictactoe", "xx./oo./... x"))
    app.press(app.commands.hint)
    app.wait(lambda: app.panel.why.reason.text() == "c3 wins at once.")
    assert app.panel.why.heading.text() == "Hint: c3"
    assert app.panel.why.reason.buttons[0].isVisible()


@pytest.mark.parametrize("quick_seconds", [0, 60])
def test_two_computers_need_no_pause(launch, monkeypatch, quick_seconds):
    monkeypatch.setattr(whys, "QUICK_SECONDS", quick_seconds)
    app = launch("chess", COMPUTER | {"depth": 4}, COMPUTER | {"depth": 2})
    app.controller.thinker.set_pace(600)
    app.start_from(plyglass.position("chess", FORK))
    app.controller.thinker.hurry()
    reason = app.panel.why.reason
    app.wait(lambda: app.moves and reason.explanation and reason.explanation.facts)
    first = app.moves[0]
    assert app.controller.is_thinking
    reason.point_at(reason.explanation.facts[0])
    app.controller.thinker.hurry()
    app.wait(lambda: len(app.moves) == 2)
    assert reason.text().startswith(first)
    assert spotlight(app).lit
    reason.release()
    app.wait(app.shows_the_real_position)
    assert not app.session.paused


def test_a_move_for_variety_is_told_by_what_it_does(launch, no_delay, monkeypatch):
    monkeypatch.setattr(whys, "QUICK_SECONDS", 60)
    app = launch("chess", COMPUTER | {"depth": 4}, HUMAN)
    reason = app.panel.why.reason
    for seed in range(30):
        app.controller.new_game(app.session.start, app.session.seats, seed)
        app.wait(lambda: app.moves and reason.explanation)
        if "for variety" in reason.text() and reason.explanation.facts:
            break
    deed, remark = reason.text().split("; it was picked for variety")
    assert deed.startswith(f"{app.moves[0]} ")
    assert "less than" in remark


def test_beside_a_result_the_status_line_says_what_the_board_shows(app):
    app.view.game_actions.offers.resign(1)
    reason = app.panel.why.reason
    reason.point_at(reason.explanation.facts[1])
    assert app.view.banner.isHidden()
    assert app.status == "Preview: The board is shown before Nc7+."
    reason.release()
    assert app.status.startswith("White wins")
