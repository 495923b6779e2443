import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from driving import COMPUTER, ENDLESS, HUMAN
from plyglass import position
from plyglass.play.clock import Clock, TimeControl
from plyglass.records.saved_game import SavedGame
from plyglass.records.sessions import Origin, session_text
from plyglass.search.report import Report


@pytest.fixture
def now():
    return [0.0]


def timed(app, now):
    app.session.set_clock(Clock(TimeControl(60), lambda: now[0]))
    app.type_move("e4")
    app.type_move("e5")


def test_the_clock_holds_away_from_play_and_a_late_move_loses(launch, now):
    app = launch("chess", HUMAN, HUMAN)
    timed(app, now)
    commands = app.commands
    for leave, come_back in (
        (commands.pause, commands.pause),
        (app.study_tab, commands.play_tab),
        (app.tree_commands.own_tree, commands.play_tab),
        (commands.back, commands.to_end),
    ):
        leave.trigger()
        now[0] += 100
        come_back.trigger()
        now[0] += 5
    assert app.session.time_left(0) == 40
    now[0] += 41
    app.type_move("Nf3")
    assert (app.moves, app.view.result.detail.text()) == (["e4", "e5"], "White ran out of time")
    commands.undo.trigger()
    assert (app.session.result, app.session.time_left(0)) == (None, 60)


def test_a_chosen_clock_is_remembered_and_the_pace_costs_no_time(launch):
    app = launch("chess", COMPUTER, COMPUTER, pace="Very slow", clock="300+3")
    assert app.session.clock.control == TimeControl(300, 3)
    app.view.game_actions.clocks.by_key["60+0"].trigger()
    assert app.window.settings.clock == "60+0"
    for ply in (1, 2):
        app.controller.playback.move_now()
        app.wait(lambda ply=ply: app.session.ply == ply)
    app.wait(lambda: (report := app.controller.live.report) and report.stopped_by)
    assert not app.session.clock.is_running
    assert app.controller.live.seconds < 4


def test_resigning_asks_first_and_works_while_the_computer_thinks(launch):
    app = launch("chess", HUMAN, ENDLESS)
    actions, card = app.view.game_actions, app.view.result
    app.type_move("e4")
    app.press(actions.resign)
    QTest.keyClick(app.window, Qt.Key.Key_Escape)
    assert not card.isVisible()
    assert app.controller.is_thinking
    app.press(actions.resign)
    app.press(card.resignations[0])
    assert (card.headline.text(), card.detail.text()) == ("Black wins", "White resigned")
    assert not app.controller.is_thinking
    app.press(actions.swap_sides)
    assert (app.session.seating.lone_human, app.moves, card.isVisible()) == (1, [], False)


def test_a_rematch_keeps_the_sides(launch):
    app = launch("chess", HUMAN, ENDLESS)
    actions, card = app.view.game_actions, app.view.result
    app.type_move("e4")
    app.press(actions.resign)
    app.press(card.resignations[0])
    app.press(actions.rematch)
    assert (app.session.seating.lone_human, app.moves, card.isVisible()) == (0, [], False)


def test_a_human_answers_a_human_and_a_move_withdraws_the_offer(launch):
    app = launch("connect4", HUMAN, HUMAN)
    actions, card = app.view.game_actions, app.view.result
    app.press(actions.offer_draw)
    app.type_move("4")
    assert not card.isVisible()
    app.press(actions.offer_draw)
    app.press(card.accept)
    assert app.session.result == "draw"
    app.press(card.review)
    assert app.session.is_studied


@pytest.mark.parametrize("moves_first", [False, True])
@pytest.mark.parametrize(("queen", "headline"), [("Q", "Draw"), ("q", "Black declines")])
def test_the_computer_answers_from_its_search(launch, no_delay, queen, headline, moves_first):
    app = launch("chess", HUMAN, COMPUTER)
    app.start_from(position("chess", f"6k1/5pp1/7p/8/1{queen}6/8/5PPP/R5K1 w - - 0 1"))
    if moves_first:
        app.type_move("h3")
    app.view.game_actions.offer_draw.trigger()
    card = app.view.result
    app.wait(lambda: card.headline.text() == headline)
    app.wait_for_human()
    assert card.isVisible()
    assert "Its search" in card.reason.text() + card.detail.text()


@pytest.mark.parametrize("how", ["resignation", "agreement", "time"])
def test_a_game_that_ends_after_undo_leaves_the_undone_moves_aside(launch, now, how):
    app = launch("chess", HUMAN, HUMAN)
    timed(app, now)
    for move in ("Nf3", "Nc6"):
        app.type_move(move)
    for command in ("undo", "undo", "undo", "redo"):
        getattr(app.commands, command).trigger()
    actions, card = app.view.game_actions, app.view.result
    if how == "time":
        now[0] += 61
        app.type_move("d4")
    else:
        app.press(actions.resign if how == "resignation" else actions.offer_draw)
        app.press(card.resignations[0] if how == "resignation" else card.accept)
    kept = SavedGame.of(app.session, Origin()).restore()[0]
    for session in (app.session, kept):
        assert [turn.move for turn in session.root.main_line()] == ["e4", "e5"]
        assert session.stop_here.how == how
        assert "Nc6" in session_text(session)


def test_the_answer_to_an_offer_quotes_the_search_on_show(launch, no_delay):
    app = launch("chess", HUMAN, COMPUTER)
    app.type_move("e4")
    app.wait_for_human()
    app.controller.thinker.shown_thought().report = Report(score=-3.21)
    app.view.game_actions.offer_draw.trigger()
    assert "scores +3.21" in app.view.result.detail.text()
