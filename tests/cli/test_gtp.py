import subprocess
import sys

import pytest

import plyglass
from plyglass.cli import gtp
from plyglass.cli.gtp import GtpServer
from plyglass.engine.limits import Limits


def talk(*lines, seconds=0.02):
    engine = GtpServer(seconds)
    return [engine.answer(line) for line in lines]


def test_the_real_command():
    script = "1 protocol_version\r\n# a comment\n\n2 boardsize 9\n3 genmove b\n4 quit\n5 name\n"
    command = [sys.executable, "-m", "plyglass", "gtp", "--seconds", "0.05"]
    answers = subprocess.check_output(command, input=script, text=True).split("\n\n")
    assert [answer[:2] for answer in answers] == ["=1", "=2", "=3", "=4", ""]


def test_handicap_undo_and_moves_out_of_turn():
    answers = talk(
        "fixed_handicap 3", "play b k10", "play b k10", "undo", "play w K10", "fixed_handicap 2"
    )
    assert answers == ["= D4 Q16 D16", "= ", "? illegal move", "= ", "= ", "? board not empty"]


def test_the_final_count():
    walls = [f"play {c} {x}{y}" for c, x in ("bD", "wE") for y in range(1, 10)]
    *_, dead, score = talk(
        "boardsize 9", "komi 0.5", *walls, "play w B8", "final_status_list dead", "final_score"
    )
    assert (dead, score) == ("= B8", "= W+9.5")


def test_the_clock_limits_a_move():
    engine = GtpServer()
    for line, most in (
        ("time_settings 60 0 0", 1),
        ("time_left b 10 5", 2),
        ("time_left b 0 0", 0.02),
    ):
        engine.answer(line)
        assert 0 < engine._time_for(engine._turn_of("b")) <= most


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("7 dance", "?7 unknown command"),
        ("answer x", "? unknown command"),
        ("boardsize 25", "? unacceptable size"),
        ("komi lots", "? syntax error"),
        ("play b", "? syntax error"),
        ("play red d4", "? syntax error"),
        ("play b z25", "? illegal move"),
        ("final_score", "? cannot score"),
        ("undo", "? cannot undo"),
        ("set_free_handicap d4 d4", "? bad vertex list"),
        ("known_command time_left", "= true"),
        ("time_left b 10.5 0", "= "),
    ],
)
def test_answers(line, answer):
    assert talk(line) == [answer]


@pytest.mark.parametrize(("settings", "allowed"), [("40 0 0", 40), ("10 5 10", 10 + 5 * 15)])
def test_it_keeps_its_own_clock(monkeypatch, settings, allowed):
    now = [0.0]

    def think(player, position, limits):
        now[0] += limits.remaining() + limits.elapsed()
        return plyglass.Report(move="pass")

    monkeypatch.setattr(gtp.SearchPlayer, "think", think)
    monkeypatch.setattr(gtp, "monotonic", lambda: now[0])
    talk(f"time_settings {settings}", "boardsize 9", *["genmove b"] * 150, seconds=None)
    assert allowed / 2 < now[0] < allowed


def test_any_komi():
    assert talk("boardsize 5", "komi -1234.25", "genmove b")[1] == "= "
    assert (
        talk("boardsize 2", "komi 1000", "play b pass", "play w pass", "final_score")[-1]
        == "= W+1000"
    )


@pytest.mark.parametrize(("size", "count"), [(2, 2), (5, 2), (5, 6), (7, 5), (9, 13)])
def test_free_handicap_on_any_board(size, count):
    _, stones, move = talk(f"boardsize {size}", f"place_free_handicap {count}", "genmove w")
    assert (len(set(stones.split()[1:])), move[0]) == (count, "=")


def test_the_tree_serves_again_while_the_sides_take_turns(monkeypatch):
    kept, real = [], gtp.SearchPlayer.think

    def think(player, position, limits):
        report = real(player, position, Limits(None, 600))
        kept.append(report.kept_playouts)
        return report

    monkeypatch.setattr(gtp.SearchPlayer, "think", think)
    talk(
        "boardsize 9",
        "genmove b",
        "genmove w",
        "genmove b",
        "genmove b",
        "clear_board",
        "genmove b",
        "genmove w",
        "komi 0.5",
        "genmove b",
    )
    assert [bool(playouts) for playouts in kept] == [False, False, True] + [False] * 4
