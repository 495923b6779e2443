import threading

import pytest

import plyglass
from playing import after, random_game
from plyglass.engine.limits import Limits
from plyglass.search import simulation
from plyglass.search.deepening import think
from plyglass.search.memory import Memory
from plyglass.search.plan import ALGORITHMS, TEXTBOOK, Plan

CONNECT4 = plyglass.position("connect4")
WIN_IN_THREE = after(CONNECT4, "4 4 3 3")


def test_a_textbook_search_reaches_its_depth_even_after_a_proof():
    report = plyglass.search(WIN_IN_THREE, depth=6, algorithm="alphabeta")
    assert (report.depth, report.stopped_by, report.plies_to_end) == (6, "depth", 3)
    assert report.total_nodes > report.nodes


def test_full_stops_once_it_has_a_proof():
    report = plyglass.search(WIN_IN_THREE, depth=12)
    assert (report.depth, report.stopped_by, report.outcome) == (3, "solved", "first")


def test_without_fast_wins_the_first_win_found_is_kept():
    position = after(plyglass.position("tictactoe"), "b2 b3 a1 a2")
    fast = plyglass.search(position, depth=5, algorithm="alphabeta")
    alike = plyglass.search(position, depth=5, algorithm="alphabeta", fast_wins=False)
    assert (fast.move, fast.plies_to_end) == ("c3", 1)
    assert (alike.move, alike.outcome) == ("a3", "first")


@pytest.mark.parametrize("algorithm", [*TEXTBOOK, "full"])
def test_a_stopped_search_reports_its_last_complete_pass(algorithm):
    timed = plyglass.search(CONNECT4, seconds=0.02, algorithm=algorithm, evaluation="classic")
    assert timed.stopped_by == "time"
    same = think(CONNECT4, Plan(algorithm, "classic"), Limits(nodes=5000))
    again = think(CONNECT4, Plan(algorithm, "classic"), Limits(nodes=same.total_nodes - 100))
    assert (same.pv, same.nodes_per_ply) == (again.pv, again.nodes_per_ply)
    whole = plyglass.search(CONNECT4, depth=same.depth, algorithm=algorithm, evaluation="classic")
    assert (same.pv, same.score) == (whole.pv, whole.score)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_there_is_a_move_however_early_the_stop(algorithm):
    limits = Limits()
    limits.stop()
    report = think(CONNECT4, Plan(algorithm, "classic", 20), limits)
    assert (report.depth, report.stopped_by) == (0 if report.playouts else 1, "user")
    assert report.move in CONNECT4.moves()


def test_another_thread_can_stop_a_search():
    limits = Limits()
    threading.Timer(0.05, limits.stop).start()
    assert think(CONNECT4, Plan("minimax", "classic", 40), limits).stopped_by == "user"


def test_solve_admits_when_time_ran_out():
    report = plyglass.solve(CONNECT4, seconds=0.02)
    assert (report.outcome, report.move, report.stopped_by) == (None, None, "time")


def test_seeds_vary_the_choice_among_equal_moves_only():
    start = plyglass.position("tictactoe")
    assert len({plyglass.search(start, depth=9, seed=seed).move for seed in range(20)}) > 3
    assert {plyglass.search(start, depth=2, seed=seed).move for seed in range(20)} == {"b2"}


@pytest.mark.parametrize(
    "start", [plyglass.position("tictactoe"), plyglass.position("konane", size=4)], ids=str
)
def test_solve_and_full_agree_with_minimax_to_the_end(start):
    for position in (p for seed in range(12) for p in random_game(start, seed)[1:]):
        truth = plyglass.search(position, depth=16, algorithm="minimax")
        solved, full = plyglass.solve(position), plyglass.search(position, depth=16)
        assert (solved.outcome, solved.plies_to_end) == (truth.outcome, truth.plies_to_end)
        assert after(position, solved.pv).result == full.outcome == truth.outcome


def test_monte_carlo_with_plain_playouts_wins_and_blocks():
    for moves, best in (("1 7 2 7 3 6", "4"), ("1 7 2 7 3", "4")):
        assert plyglass.search(after(CONNECT4, moves), depth=5, algorithm="montecarlo").move == best


def test_the_monte_carlo_tree_keeps_to_its_memory(monkeypatch):
    monkeypatch.setattr(simulation, "TREE_MEGABYTES", 1)
    run = simulation.Simulation(CONNECT4, Plan("montecarlo", "classic", 10), Limits(), Memory())
    assert run.run(None).playouts == 102_400
    assert run.search.capacity - 600 < run.search.size <= run.search.capacity


def test_checkers_sees_the_shot_that_14_18_walks_into():
    position = plyglass.position("checkers", "B:W15,16,24,25,26,28,30,32:B1,2,4,6,7,12,14,19")
    moves = [plyglass.search(position, depth=depth).move for depth in (10, 14, 18)]
    assert "14-18" not in moves and moves[-1] == "19-23"
