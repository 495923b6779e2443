import sys
import weakref

import chess
import chess.engine
import pytest

import plyglass
from plyglass.cli import uci
from plyglass.cli.uci import GameCache, UciServer
from plyglass.cli.uci_go import read_go
from plyglass.engine.full.table import Table

Limit = chess.engine.Limit


@pytest.fixture(scope="module")
def engine():
    with chess.engine.SimpleEngine.popen_uci([sys.executable, "-m", "plyglass", "uci"]) as engine:
        yield engine


def talk(*lines):
    answers = []
    UciServer(answers.append).serve(lines)
    return answers


def test_a_game_under_every_kind_of_limit(engine):
    engine.configure({"Hash": 8})
    clocks = Limit(white_clock=1, black_clock=1, white_inc=0.01, black_inc=0.01)
    board = chess.Board()
    for limit in [Limit(depth=3), Limit(nodes=2000), Limit(time=0.01), clocks] * 8:
        if not board.is_game_over():
            board.push(engine.play(board, limit).move)
    assert board.ply() == 32 or board.is_game_over()


def test_info_matches_the_search(engine):
    board = chess.Board()
    board.push_san("e4")
    info = engine.analyse(board, Limit(depth=4), game=object())
    report = plyglass.search(plyglass.position("chess").play("e4"), depth=4, evaluation="network")
    assert (info["depth"], info["score"].white().score()) == (4, round(100 * report.score))
    assert board.san(info["pv"][0]) == report.move


def test_mates_are_counted_in_moves_from_the_mover_s_side(engine):
    for fen, moves in (("k7/8/1K6/8/8/8/8/7R w", 1), ("k7/8/1K6/8/8/8/8/7R b", -1)):
        assert engine.analyse(chess.Board(fen), Limit(depth=4))["score"].relative.mate() == moves


def test_infinite_analysis_stops_on_request(engine):
    with engine.analysis(chess.Board()) as analysis:
        assert any(info.get("depth", 0) >= 4 for info in analysis)
    assert analysis.wait().move in chess.Board().legal_moves


def test_infinite_holds_its_answer_even_after_a_proof():
    answers = talk("position fen k7/8/1K6/8/8/8/8/7R w - - 0 1", "go infinite", "isready", "stop")
    assert answers.index("readyok") < answers.index("bestmove h1h8")


def test_searchmoves():
    assert talk("go depth 3 searchmoves a2a3")[-1].startswith("bestmove a2a3")


def test_it_plays_on_after_a_draw_that_nobody_claimed():
    answers = talk("position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * 30, "go depth 4")
    assert chess.Move.from_uci(answers[-1].split()[1]) in chess.Board().legal_moves


def test_a_finished_game_has_no_move():
    assert talk("position startpos moves f2f3 e7e5 g2g4 d8h4", "go depth 2")[-1] == "bestmove 0000"


@pytest.mark.parametrize(
    ("command", "fault"),
    [
        ("position fen 8/8/8/8/8/8/8/8 w - - 0 1", "no king"),
        ("position startpos moves e2e4 e7e4", "Move 2"),
        ("position startpos e2e4", "Expected"),
        ("position", "Expected"),
    ],
)
def test_a_bad_position_is_reported_and_never_searched(command, fault):
    answers = talk(command, "go depth 2")
    assert fault in answers[0]
    assert answers[-1] == "bestmove 0000"


@pytest.mark.parametrize(
    "command",
    ["setoption name Hash value lots", "setoption name Style value 1", "go depth x", "hi"],
)
def test_other_bad_commands_are_reported(command):
    answers = talk(command, "isready")
    assert answers[0].startswith("info string error")
    assert answers[-1] == "readyok"


@pytest.mark.parametrize("clock", [0, 50, 1000, 60_000])
def test_the_time_for_a_move_stays_within_the_clock(clock):
    go = read_go(f"wtime {clock} btime 9 winc 5000 movestogo 1".split(), plyglass.position("chess"))
    assert go.seconds <= 0.7 * clock / 1000


def test_stop_is_heard_behind_a_queued_search():
    answers = talk("go depth 60", "ucinewgame", "go depth 60 sideways", "stop")
    assert sum(answer.startswith("bestmove") and "0000" not in answer for answer in answers) == 2


def test_a_position_is_replayed_only_from_where_it_differs():
    game = GameCache()
    first = game.read(["startpos", "moves", "e2e4", "e7e5"])
    assert game.read(["startpos", "moves", "e2e4", "e7e5", "g1f3"]).follows(first)
    other = game.read(["startpos", "moves", "e2e4", "c7c5"])
    assert other == plyglass.position("chess").play("e4").play("c5")
    assert game.read(["startpos"]) is first.start


def test_the_time_spent_replaying_comes_off_the_move():
    assert read_go(["movetime", "100"], plyglass.position("chess"), 0.04).seconds == pytest.approx(
        0.06
    )


def test_the_other_side_s_clock_is_better_than_none():
    assert talk("go btime 300")[-1].startswith("bestmove")
    assert not read_go(["btime", "300"], plyglass.position("chess")).is_infinite


def test_unknown_searchmoves_are_passed_over():
    assert talk("go searchmoves e2e5 zz a2a3 depth 2")[-1] == "bestmove a2a3"
    answers = talk("go depth 1 searchmoves e2e5")
    assert answers[-1] != "bestmove 0000"
    assert "searchmoves: 'e2e5' is illegal. The pawn cannot" in answers[0]


def test_a_stray_ponderhit_stops_nothing():
    assert talk("go depth 9", "ponderhit")[-2].startswith("info depth 9")
    assert talk("go ponder wtime 1000", "ponderhit")[-1].startswith("bestmove")


def test_the_old_table_goes_before_the_new_one_comes(monkeypatch):
    held, peaks = weakref.WeakKeyDictionary(), []

    class Counted(Table):
        def __init__(self, megabytes):
            super().__init__(megabytes)
            held[self] = megabytes
            peaks.append(sum(held.values()))

    monkeypatch.setattr(uci, "Table", Counted)
    talk("setoption name Hash value 50", "ucinewgame")
    assert max(peaks) == 64
