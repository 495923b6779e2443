import random
from dataclasses import replace
from itertools import cycle

import pytest

import plyglass
from driving import COMPUTER, ENDLESS, HUMAN
from playing import after
from plyglass.games.registry import GAMES

OPENED = after(plyglass.position("konane"), "d5 e5")


@pytest.mark.parametrize(("game", "human"), [*zip(GAMES, cycle([0, 1]))])
def test_a_whole_game_by_mouse(launch, no_delay, game, human):
    app = launch(game, *((HUMAN, COMPUTER) if human == 0 else (COMPUTER, HUMAN)))
    app.controller.new_game(app.session.start, app.session.seats, seed=human)
    assert app.view.bottom_seat.side == human
    dice = random.Random(human)
    app.wait_for_human()
    while not app.session.position.result:
        assert app.status.startswith("Your turn")
        ply, gesture = app.session.ply, dice.choice(app.session.position.gestures())
        is_forced_pass = game == "othello" and gesture.move == "pass"  # Any square will do.
        app.click(*(["d4"] if is_forced_pass else gesture.clicks))
        assert app.moves[ply] == gesture.move
        app.wait_for_human()
    assert app.shows_the_real_position()
    assert app.view.result.isVisible()
    assert app.status.startswith(str(app.session.ending()))
    assert app.session.count or app.session.game.display.ending(app.session.position) in app.status


def test_a_whole_game_by_keyboard(launch):
    app = launch("tictactoe", HUMAN, HUMAN)
    app.keys("Up", "Return", "Up", "Return", "Left", "Space", "Down", "Return")
    app.type_move("c1")
    assert app.moves == ["b2", "b3", "a3", "a2", "c1"]
    assert "X wins: three in a row" in app.status


def test_dragging_and_escape(launch):
    app = launch("konane", HUMAN, HUMAN)
    app.start_from(OPENED)
    assert app.board.board.marks.movable == {"d7", "b5", "d3"}
    app.click("d7")
    assert app.board.board.marks.destinations == {"d5"}
    app.keys("Escape")
    app.click("d5")
    assert app.moves == []
    app.drag("d3", "d4")
    assert (app.moves, app.shows_the_real_position()) == ([], True)
    app.drag("b5", "d5")
    assert app.moves == ["b5-d5"]
    assert app.board.board.marks.last_move.route == ("b5", "d5")


def test_refusals_say_why(launch):
    app = launch("connect4", HUMAN, HUMAN)
    app.click(*"1111111")
    assert app.status.startswith("Column 1 is full. Red’s turn")
    app.type_move("9")
    assert "not a move" in app.status
    app.view.bottom_seat.kinds.by_key["computer"].trigger()
    app.click("2")
    assert app.status.startswith("It is the computer’s turn.")
    app.view.refresh()
    app.type_move("2")
    assert app.status.startswith("It is the computer’s turn.")


def test_the_computer_takes_half_a_second(launch, qtbot):
    app = launch("tictactoe")
    app.click("b2")
    app.wait(lambda: app.controller.live.report and app.controller.live.report.stopped_by)
    thinker = app.controller.thinker
    assert thinker._delay.interval() + thinker._stopwatch.elapsed() >= 500


def test_undo_and_redo_go_between_the_human_s_turns(launch, no_delay):
    app = launch("connect4")
    for column in "45":
        app.click(column)
        app.wait_for_human()
    moves = app.moves
    app.press(app.commands.undo)
    assert app.moves == moves[:2]
    app.press(app.commands.redo)
    assert app.moves == moves
    app.press(app.commands.undo)
    app.click("1")
    app.wait_for_human()
    assert (app.moves[2], len(app.session.turns)) == ("1", 4)


def test_browsing_never_starts_play(launch):
    app = launch("connect4", HUMAN, ENDLESS)
    for column in "44":
        app.click(column)
        app.press(app.commands.move_now)
        app.wait_for_human()
    app.view.moves.table.setCurrentCell(0, 1)
    assert (app.session.ply, app.controller.live, len(app.session.turns)) == (1, None, 4)
    assert app.status.startswith("Looking back")
    app.view.top_seat.slider.setValue(3)
    assert app.controller.live is None
    assert not app.commands.move_now.isEnabled()
    app.press(app.commands.pause)
    assert app.controller.is_thinking


def test_the_panel_names_the_limit_that_stopped_the_search(launch, no_delay):
    app = launch("connect4", HUMAN, {**ENDLESS, "seconds": 0.1})
    app.click("4")
    app.wait_for_human()
    assert "0.1 s time cap" in app.panel.nodes.ending.text()
    app.controller.set_seat(1, replace(app.session.seats[1], seconds=600))
    app.view.top_seat.slider.setValue(3)
    app.click("4")
    app.wait_for_human()
    assert "ply limit, at 3 plies" in app.panel.nodes.ending.text()
    app.press(app.commands.undo)
    assert "time cap" in app.panel.nodes.ending.text()


def test_watching_with_pause_and_step(launch, no_delay):
    app = launch("konane", ENDLESS, COMPUTER)
    app.press(app.commands.pause)
    assert (app.controller.live, app.moves) == (None, [])
    app.view.bottom_seat.slider.setValue(1)
    for count in (1, 2):
        app.press(app.commands.step)
        app.wait(lambda count=count: len(app.moves) == count)
        assert app.controller.live is None
    app.press(app.commands.pause)
    app.wait(lambda: app.session.position.result)


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_decides_the_game(launch, no_delay, game):
    app = launch(game, COMPUTER, COMPUTER)
    played = []
    for seed in (1, 1, 2, 3, 4):  # Until another seed has given another game.
        app.controller.new_game(app.session.start, app.session.seats, seed)
        app.wait(lambda: app.session.ply >= 12 or app.session.position.result)
        played.append(tuple(app.moves[:12]))
        if seed > 1 and played[-1] != played[0]:
            break
    assert played[0] == played[1]
    assert len(set(played)) > 1
    assert app.commands.seed.iconText() == f"Seed {seed}"


def test_a_hint_marks_a_good_move_and_plays_nothing(launch):
    app = launch("tictactoe", HUMAN, HUMAN)
    app.click("a1", "b2", "b1")
    app.press(app.commands.hint)
    app.wait(lambda: "Hint: c1" in app.status)
    assert [gesture.move for _, gesture in app.board.board.marks.line] == ["c1"]
    assert len(app.moves) == 3


def test_flip_turns_the_board_and_swaps_the_seats(launch):
    app = launch("konane")
    corner = app.board.point_of("a8")
    app.press(app.commands.flip)
    assert (app.board.point_of("h1"), app.view.top_seat.side) == (corner, 0)


def test_a_pause_does_not_outlast_the_human_s_turn(launch):
    app = launch("connect4", HUMAN, HUMAN)
    app.click("4")
    app.commands.back.trigger()
    app.commands.to_end.trigger()
    app.view.top_seat.kinds.by_key["computer"].trigger()
    assert app.controller.is_thinking


def test_a_step_survives_a_change_of_depth(launch, no_delay):
    app = launch("konane", ENDLESS, ENDLESS)
    app.press(app.commands.pause)
    app.press(app.commands.step)
    app.view.bottom_seat.slider.setValue(2)
    app.wait(lambda: app.moves)
    assert (len(app.moves), app.controller.live) == (1, None)
