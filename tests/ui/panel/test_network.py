"""The network in the window: choosing it, its row and its map, and a damaged file."""

import sys
from dataclasses import asdict

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

import plyglass
from driving import COMPUTER, HUMAN
from plyglass.games.registry import GAMES
from plyglass.records.seats import read_seats
from plyglass.search.evaluations import explain
from plyglass.search.ladder import notches
from plyglass.search.piece_worths import piece_worths
from plyglass.search.plan import MAX_DEPTH
from plyglass.ui.common.safety import ErrorReporter

NETWORK = {"evaluation": "network"}
ENDING = plyglass.position("chess", "4k3/p7/8/3P4/8/5N2/8/4K3 w - - 0 1")


def messages(app):
    boxes = app.window.findChildren(QMessageBox)
    return [f"{box.text()} {box.informativeText()}" for box in boxes]


def test_the_last_row_completes_the_sum_and_maps_the_pieces(launch):
    app = launch("chess", HUMAN | NETWORK, HUMAN | NETWORK)
    app.start_from(ENDING)
    table = app.panel.breakdown.table
    whole = sum(term.score for term in explain(ENDING, "network", 0))
    assert abs(sum(row.score for row in table.rows)) == pytest.approx(abs(whole))
    QTest.keyClick(table, Qt.Key.Key_Up)
    assert (table.pointed_row.name, table.pointed_row.figures) == ("Beyond the terms", ("", "", ""))
    assert app.board.board.marks.spotlight.heat == piece_worths(ENDING) != {}
    QTest.keyClick(table, Qt.Key.Key_Escape)
    assert not app.board.board.marks.spotlight.heat


def test_a_terms_table_still_shows_beside_the_network(launch):
    app = launch("chess", HUMAN | NETWORK, HUMAN | NETWORK)
    table = app.panel.breakdown.table
    table.opened = {"Piece placement"}
    app.start_from(ENDING)
    for _ in range([row.name for row in table.rows].index("Knight squares")):
        QTest.keyClick(table, Qt.Key.Key_Down)
    assert len(app.board.board.marks.spotlight.heat) == 64


def test_the_menu_offers_the_network_only_where_there_is_one(launch):
    app = launch("othello", HUMAN, COMPUTER)
    app.view.top_seat.evaluations.by_key["network"].trigger()
    seats = app.session.seats
    assert seats[1].plan(None).evaluation == "network"
    assert read_seats(app.session.game, [asdict(seat) for seat in seats]) == list(seats)
    app = launch("connect4", HUMAN, COMPUTER)
    assert not app.view.top_seat.evaluations.by_key["network"].isVisible()


def test_the_top_notch_says_that_it_uses_the_network(launch):
    bar = launch("chess", HUMAN, COMPUTER).view.top_seat
    bar.slider.setValue(bar.slider.maximum())
    assert "judges with the network" in bar.slider.accessibleDescription()
    assert bar.evaluations.checkedAction().data() == "network"


def test_a_stored_depth_keeps_strong_and_rests_at_the_notch_of_that_depth(launch):
    notch = notches(GAMES["chess"])[-2]
    app = launch("chess", HUMAN, COMPUTER | {"depth": notch.depth})
    assert app.session.seats[1].plan(None).evaluation == "strong"
    assert app.view.top_seat.slider.value() == notch.number
    assert "without the network" in app.view.top_seat.slider.accessibleDescription()


@pytest.mark.parametrize("name", ["chess", "checkers", "konane", "othello"])
def test_a_seat_that_was_stored_at_the_top_notch_stays_there(name):
    seat, _ = read_seats(GAMES[name], [COMPUTER | {"depth": MAX_DEPTH}] * 2)
    assert seat.notch(GAMES[name]) == notches(GAMES[name])[-1]
    assert seat.uses_network


def test_a_damaged_file_pauses_the_game_with_one_message(launch, damaged_networks):
    app = launch("chess", HUMAN, COMPUTER | NETWORK)
    assert "cannot be used" in app.panel.breakdown.message.text()
    app.type_move("e4")
    app.wait(lambda: app.session.paused)
    (message,) = messages(app)
    assert "chess.network cannot be used: it is damaged" in message


@pytest.mark.qt_no_exception_capture
def test_a_review_tells_of_a_damaged_file_as_no_bug(
    launch, damaged_networks, monkeypatch, tmp_path
):
    app = launch("chess", HUMAN, HUMAN)
    monkeypatch.setattr(sys, "excepthook", ErrorReporter(app.window, tmp_path / "log").report)
    app.type_move("e4")
    app.view.study.review.toggle()
    app.wait(lambda: messages(app))
    (message,) = messages(app)
    assert message.startswith("The network in")
    assert not app.view.study.review.is_running
