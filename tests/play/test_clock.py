import random

import chess
import pytest

from plyglass import position
from plyglass.errors import InputError
from plyglass.play.budget import LAG, on_the_clock
from plyglass.play.clock import Clock, TimeControl, clock_text
from plyglass.play.draws import answer_offer
from plyglass.play.move_tree import Turn
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.play.stop import Stop
from plyglass.play.timing import run_clock
from plyglass.records.saved_game import Damaged, SavedGame
from plyglass.records.sessions import Origin, session_text
from plyglass.search.report import Report


class Table:
    """Two humans, and a clock whose time passes only when it is told to."""

    def __init__(self, game="chess", text=None, moves=("e4", "e5")):
        self.now = 0.0
        self.session = Session.at(position(game, text), [Seat(False, "classic")] * 2, 1)
        self.session.set_clock(Clock(TimeControl(60, 2), lambda: self.now))
        for move in moves:
            self.play(move, 100)

    def wait(self, seconds):
        run_clock(self.session, True)
        self.now += seconds

    def play(self, move, seconds):
        self.wait(seconds)
        self.session.play(move)

    @property
    def times(self):
        return [self.session.time_left(side) for side in (0, 1)]


def test_first_moves_are_free_and_later_ones_earn_the_increment():
    table = Table()
    assert table.times == [60, 60]
    table.play("Nf3", 10)
    table.wait(5)
    assert table.times == [52, 55]


def test_lag_is_refunded_but_never_more_than_was_spent():
    table = Table()
    for lag, left in ((2, 57), (99, 60)):
        table.wait(5)
        table.session.clock.refund(lag)
        assert table.times == [left, 60]


def test_looking_back_shows_the_old_times_and_holds_the_clock():
    table = Table()
    table.play("Nf3", 10)
    table.wait(5)
    table.session.show(2, paused=True)
    table.wait(500)
    assert table.times == [60, 60]
    table.session.show(3, paused=False)
    table.wait(1)
    assert table.times == [52, 54]


def test_undo_gives_the_time_back_and_the_clock_runs_on():
    table = Table()
    table.play("Nf3", 10)
    table.session.take_back(2)
    table.session.show(2, paused=True)
    table.play("d4", 3)
    assert table.times == [59, 60]


def test_study_holds_the_clock_and_keeps_the_result():
    table = Table()
    session = table.session
    session.study(True)
    table.wait(500)
    assert table.times == [60, 60]
    session.outcome.resign(session.line.turn_at(2))
    session.show(1, paused=True)
    session.play("c5")
    again = SavedGame.of(session, Origin()).restore()[0]
    assert str(again.at_its_end().ending()) == "Black wins: White resigned."


@pytest.mark.parametrize(("side", "result"), [(0, "draw"), (1, "first")])
def test_a_flag_loses_but_not_to_a_bare_king(side, result):
    session = Table(text="4k3/8/8/8/8/8/8/R3K3 w - - 0 1", moves=()).session
    session.outcome.stop_at(session.root, "time", side)
    assert session.result == result


LOCKED = "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1"


@pytest.mark.parametrize(
    ("game", "text", "moves", "result"),
    [
        ("chess", "8/6r1/8/8/8/7k/8/6K1 w - - 0 1", ("Kh1", "Rg1+"), "draw"),
        ("chess", "8/6r1/8/8/8/7k/8/6K1 w - - 0 1", ("Kh1", "Ra7"), "second"),
        ("chess", "8/6rp/8/8/8/7k/8/6K1 w - - 0 1", ("Kh1", "Rg1+"), "second"),
        ("chess", "4k2r/8/8/8/8/8/8/4K3 w - - 99 80", (), "draw"),
        ("chess", "4k2r/8/8/8/8/8/8/4K3 w - - 60 80", (), "second"),
        ("chess", LOCKED, (), "draw"),
        ("chess", "1b1b4/8/k7/p1p1p1p1/P1P1P1P1/8/8/KB1B4 w - - 0 1", (), "draw"),
        ("chess", "2b5/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1", (), "second"),
        ("chess", "1n6/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w - - 0 1", (), "second"),
        ("chess", "8/8/k7/p1p1p3/P1P1P3/8/8/K7 w - - 0 1", (), "second"),
        ("chess", None, ("e4", "e5"), "second"),
        ("checkers", "B:W18:B14", (), "draw"),  # Black's only move takes the last man.
        ("checkers", "B:W18,32:B14", (), "draw"),  # Then only Black ever stands next to a man.
        ("checkers", "B:W18,31,32:B14", (), "second"),
        ("tictactoe", "XOX/XOO/OX. X", (), "draw"),
        ("tictactoe", None, (), "second"),
        ("go", None, (), "second"),
    ],
)
def test_a_flag_draws_if_no_legal_line_lets_the_other_side_win(game, text, moves, result):
    here = position(game, text)
    for move in moves:
        here = here.play(move)
    assert Stop(Turn("", here), "time", 0).result == result


def test_who_can_mate_agrees_with_python_chess():
    dice, seen = random.Random(1), set()
    for _ in range(400):
        board = chess.Board("4k3/8/8/8/8/8/8/4K3 w - - 0 1")
        for square in dice.sample(range(16, 48), dice.randint(1, 3)):
            board.set_piece_at(square, chess.Piece.from_symbol(dice.choice("NBBnbbPpRrQq")))
        if board.is_valid():
            here = position("chess", board.fen())
            for side in (0, 1):
                seen.add(can_win := here.game.can_win(here.state, side))
                assert can_win != board.has_insufficient_material(not side), board.fen()
    assert seen == {True, False}


@pytest.mark.parametrize(("game", "seconds", "moves"), [("chess", 60, 100), ("go", 180, 150)])
def test_the_budget_lasts_a_long_game_though_every_move_takes_its_most(game, seconds, moves):
    start = position(game)
    player = Seat(True, "classic", 9, start.game.algorithm, seconds=600).player()
    for _ in range(moves):
        timed = on_the_clock(player, start, seconds, 0)
        seconds -= timed.seconds + LAG / 5
    assert seconds > 0
    assert timed.plan.depth == 9


@pytest.mark.parametrize(
    ("report", "plies", "accepts", "words"),
    [
        (Report(score=3), 9, True, "−3 for itself"),
        (Report(score=-3), 90, False, "+3 for itself"),
        (Report(score=0.1), 9, False, "too early"),
        (Report(score=0.1), 90, True, "level"),
        (Report(outcome="draw"), 0, True, "proves"),
        (Report(outcome="second"), 90, False, "mate for itself"),
        (Report(win_rate=0.8), 9, True, "20%"),
        (Report(), 90, False, "no score"),
    ],
)
def test_the_computer_answers_an_offer_from_its_own_side(report, plies, accepts, words):
    answer = answer_offer(report, position("chess"), 1, plies)
    assert answer.accepts == accepts
    assert words in answer.reason


@pytest.mark.parametrize(
    ("game", "moves", "how", "words"),
    [
        ("chess", "e4 e5 Nf3", "time", ['"1-0"', '"time forfeit"', '"60+2"', "[%clk 0:00:52]"]),
        ("chess", "e4 e5 Nf3", "agreement", ['"1/2-1/2"', '"normal"', '[White "Human"]']),
        ("connect4", "4 4 3", "time", ['"1-0"', "[%clk 0:00:52]"]),
        ("checkers", "11-15 22-18 15x22", "time", ['"time forfeit"', "[%clk 0:00:52]"]),
        ("go", "c3 d4 e5", "time", ["RE[B+T]", "TM[60]", "OT[2 fischer]", "BL[52"]),
        ("go", "c3 d4 e5", "resignation", ["RE[B+R]"]),
    ],
)
def test_records_and_kept_games_hold_the_clocks_and_the_ending(game, moves, how, words):
    table = Table(game, moves=())
    for move in moves.split():
        table.play(move, 10)
    table.wait(7)
    session = table.session
    session.outcome.stop_at(session.turns[-1], how, 1)
    again = SavedGame.of(session, Origin()).restore()[0]
    assert [again.time_left(side) for side in (0, 1)] == [52, 53]
    assert again.ending() == session.ending()
    assert [each for each in words if each not in session_text(again)] == []


@pytest.mark.parametrize(
    "fields",
    [
        {"clock": {"control": "60+0", "ply": 0, "spent": float("nan")}},
        {"clock": {"control": "0+0", "ply": 0, "spent": 0}},
        {"stop": {"how": "boredom", "side": 0, "ply": 0, "is_main": True}},
        {"stop": [1]},
    ],
)
def test_a_damaged_clock_or_ending_is_refused(fields):
    saved = SavedGame.of(Table().session, Origin())
    with pytest.raises(Damaged):
        SavedGame(**vars(saved) | fields).restore()


def test_times_are_written_as_players_expect():
    shown = [clock_text(seconds) for seconds in (3600, 59.99, 9.96, -1)]
    assert shown == ["1:00:00", "0:59", "0:09.9", "0:00.0"]
    assert TimeControl.read("30+1").title == "0:30+1"
    with pytest.raises(InputError, match="such as 300"):
        TimeControl.read("5 min")
