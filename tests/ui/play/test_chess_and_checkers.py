import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

import plyglass
from driving import COMPUTER, HUMAN, LEFT, PLAIN
from plyglass.games.picture import Piece
from plyglass.ui.panel.term_table import ROW


@pytest.fixture
def set_up(launch):
    def open_at(game, text):
        app = launch(game, HUMAN, HUMAN)
        app.start_from(plyglass.position(game, text))
        return app

    return open_at


def test_a_first_launch_opens_checkers_with_the_human_at_the_bottom(launch):
    app = launch()
    assert app.session.game.name == "checkers"
    assert app.board.point_of("1").y() > app.board.point_of("32").y()
    assert launch("chess", COMPUTER, HUMAN).board.board.layout.turned


def test_a_compulsory_capture_is_shown_and_explained(set_up):
    app = set_up("checkers", "B:W15,23,32:B1,10")
    assert app.board.board.picture.alerts == ("10",)
    app.click("1")
    assert app.status.startswith("Capturing is compulsory")
    app.drag("10", "19")
    assert (app.moves, "jump goes on" in app.status) == ([], True)
    app.drag("19", "26")
    assert app.moves == ["10x19x26"]


def test_a_multi_jump_is_animated_hop_by_hop(set_up):
    app = set_up("checkers", "B:W15,23,32:B1,10")
    app.click("26")
    scene = app.board.board
    scene.animation.setCurrentTime(scene.animation.duration() // 2)
    assert scene.pieces["10"].pos() == scene.layout.centres["19"]
    assert (scene.pieces["15"].opacity(), scene.pieces["23"].opacity()) == (0, 1)


def test_the_promotion_chooser(set_up):
    app = set_up("chess", "7k/P7/8/8/8/8/8/K7 w - - 0 1")
    app.drag("a7", "a8")
    assert list(app.board.board.areas()) == ["queen", "rook", "bishop", "knight"]
    app.keys("Escape")
    assert (app.moves, app.shows_the_real_position()) == ([], True)
    elsewhere = app.board.point_of("e4")
    app.click("a7", "a8")
    QTest.mouseClick(app.board.viewport(), LEFT, PLAIN, elsewhere)
    assert (app.moves, app.board.selector.clicks) == ([], ())
    app.click("a7", "a8", "rook")
    assert app.moves == ["a8=R+"]
    assert app.board.board.picture.alerts == ("h8",)


def test_promotion_by_keyboard(set_up):
    app = set_up("chess", "7k/4P3/8/8/8/8/8/K7 w - - 0 1")
    app.keys("Up", "Return", "Up", "Return", "Down", "Return")
    assert app.moves == ["e8=R+"]


def test_castling_en_passant_and_the_tray(set_up):
    app = set_up("chess", "4k3/3p4/8/4P3/8/8/8/4K2R w K - 0 1")
    app.click("e1", "g1", "d7", "d5", "e5", "d6")
    assert app.moves == ["O-O", "d5", "exd6"]
    assert app.shows_the_real_position()
    assert app.board.board.picture.captured == (Piece("pawn", 1),)


def test_groups_open_into_their_terms(set_up):
    table = set_up("chess", "4k3/3p4/8/4P3/8/8/8/4K2R w K - 0 1").panel.breakdown.table
    groups = [row.name for row in table.rows]
    assert {"Material", "King safety"} <= set(groups)
    assert "Passed pawns" not in groups  # Neither side has one.
    assert sum(row.score for row in table.rows) == pytest.approx(table.total)
    QTest.mouseClick(table, LEFT, PLAIN, QPoint(30, ROW + 5))
    inner = [row for row in table.rows if row.is_in_group]
    assert inner[0].name == "Pawns"
    assert sum(row.score for row in inner) == pytest.approx(table.rows[0].score)


def test_the_table_is_kept_until_a_move_is_taken_back(launch, no_delay):
    app = launch("chess", HUMAN, {**COMPUTER, "depth": 7})

    def is_kept_after(move):
        app.type_move(move)
        app.wait_for_human()
        return app.session.line.nearest_thought().report.kept_table

    assert [is_kept_after(move) for move in ("Nf3", "g3")] == [False, True]
    app.controller.navigation.undo()
    assert [is_kept_after(move) for move in ("g3", "b3")] == [False, True]


def test_a_search_that_is_dropped_takes_its_table_with_it(launch, no_delay):
    app = launch("chess", HUMAN, {**COMPUTER, "depth": 64, "seconds": 600})

    def is_kept():
        app.wait(lambda: app.controller.live and app.controller.live.report)
        return app.controller.live.report.kept_table

    app.type_move("Nf3")
    assert not is_kept()
    app.controller.playback.move_now()
    app.wait_for_human()
    app.type_move("g3")
    assert is_kept()
    for _ in range(2):
        app.press(app.commands.pause)
    assert not is_kept()
