import os
import random
import re
from functools import cache
from pathlib import Path

import pytest

import plyglass
from playing import after, random_game, static_terms
from plyglass.engine.full.margin_solver import MarginSolver
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits, Stopped
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import fault
from plyglass.explain.wording import assessment
from plyglass.search import deepening
from plyglass.search.deepening import think
from plyglass.search.margins import margin_solver
from plyglass.search.plan import Plan

START = plyglass.position("othello")
BEFORE_A_PASS = "d3c3b3b2f5a3a1c1"  # Then Black has no move.
WIPE_OUT = "e6f4e3f6g5d6e7f5c5"
STEPS = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1) if right or down]


def discs(position, side):
    return {name for name, held in position.cells.items() if held and held.owner == side}


def plain_flips(own, enemies, square):
    """The rule as it is worded, with no bitboards."""
    found = set()
    for right, down in STEPS:
        ray = [f"{chr(ord(square[0]) + n * right)}{int(square[1]) + n * down}" for n in range(1, 9)]
        length = next(n for n, name in enumerate(ray) if name not in enemies)
        found.update(ray[:length] if ray[length] in own else ())
    return found


@cache
def plain_margin(position):
    if position.result:
        black, white = (len(discs(position, side)) for side in ("first", "second"))
        return 0 if black == white else 64 - 2 * white if black > white else 2 * black - 64
    best = max if position.to_move == "first" else min
    return best(plain_margin(position.play(move)) for move in position.moves())


def ending(seed, empties):
    return next(p for p in random_game(START, seed) if str(p).count(".") == empties)


def test_the_opening():
    assert START.moves() == ["d3", "c4", "f5", "e6"]
    assert (discs(START, "first"), discs(START, "second")) == ({"d5", "e4"}, {"d4", "e5"})
    counts = [plyglass.perft(START, depth) for depth in range(1, 11)]
    assert counts == [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056]


@pytest.mark.parametrize("seed", range(4))
def test_moves_and_flips_follow_the_rule_as_worded(seed):
    for position in random_game(START, seed)[:-1]:
        mover = position.to_move
        own = discs(position, mover)
        enemies = discs(position, "second" if mover == "first" else "first")
        empty = position.cells.keys() - own - enemies
        legal = {at: turned for at in empty if (turned := plain_flips(own, enemies, at))}
        assert set(position.moves()) == (legal.keys() or {"pass"})
        for at, turned in legal.items():
            assert discs(position.play(at), mover) == own | turned | {at}


def test_a_pass_is_forced_or_else_illegal():
    stuck = plyglass.position("othello", BEFORE_A_PASS)
    assert (stuck.moves(), stuck.result) == (["pass"], None)
    assert stuck.play("pass").moves("first") == []
    with pytest.raises(plyglass.InputError, match="must pass"):
        stuck.play("e6")
    with pytest.raises(plyglass.InputError, match="may not pass"):
        START.play("pass")
    assert plyglass.position("othello", BEFORE_A_PASS + "e3") == after(stuck, "pass e3")


def test_empty_squares_go_to_the_winner():
    end = plyglass.position("othello", WIPE_OUT)
    assert str(end.ending()) == "Black wins: 13 discs to 0, and neither side can move."
    assert plyglass.solve(end).margin == 64


@pytest.mark.parametrize("seed", range(8))
def test_the_margin_is_plain_minimax_s_and_the_line_reaches_it(seed):
    position = ending(seed, 7 + seed // 6)
    report = plyglass.solve(position)
    end = after(position, report.pv)
    assert report.margin == plain_margin(position) == plain_margin(end)
    assert report.outcome == end.result is not None


def test_ffo_endgames():
    if not (samples := os.environ.get("PLYGLASS_SAMPLES")):
        pytest.skip("needs the public samples")
    for record in plyglass.read_games(Path(samples, "othello", "fforum-1-19.obf"))[:7]:
        scores = {at.lower(): int(n) for at, n in re.findall(r"(\w\d):([+-]\d+)", record.text)}
        report = plyglass.solve(record.start)
        for_mover = report.margin * (1 if record.start.to_move == "first" else -1)
        assert for_mover == scores[report.move] == max(scores.values())


def test_full_plays_for_the_margin_only_once_its_depth_reaches_the_end():
    position = ending(1, 10)
    report = plyglass.search(position, depth=10, seed=3)
    assert (report.margin, report.stopped_by) == (plyglass.solve(position).margin, "solved")
    assert assessment(position, report).endswith(f"wins by {abs(report.margin)} discs")
    assert plyglass.search(position, depth=9).margin is None
    assert plyglass.search(position, depth=10, algorithm="alphabeta").margin is None


@pytest.mark.parametrize("seed", range(6))
def test_a_winning_move_is_found_exactly_where_there_is_one(seed):
    position = ending(seed, 8)
    solver = position.game.search_aids.margin_solver(position.state, Limits(), Table(1))
    move = solver.winning_move(position.move_codes()[-1])
    sign = 1 if position.to_move == "first" else -1
    assert (move is not None) == (sign * plain_margin(position) > 0)
    assert move is None or sign * plain_margin(position.after(move)) > 0


@pytest.mark.parametrize("stops_at_once", [False, True])
def test_a_proven_win_is_played_though_its_margin_is_not_known_in_time(monkeypatch, stops_at_once):
    limits = Limits()

    class OutOfTime(MarginSolver):
        def __init__(self, solver):
            self.solver = solver

        def winning_move(self, likeliest):
            move = self.solver.winning_move(likeliest)
            if stops_at_once:
                limits.stop()
            return move

        def run(self, depth):
            raise Stopped("time")

    def out_of_time(*arguments):
        solver = margin_solver(*arguments)
        return solver and OutOfTime(solver)

    text = "X..O..../X.OXOO../XOXXXOOO/XOOOXXOO/XOOXXOXO/XOXXXXXX/XXXXXX../X.XXX... O"
    position = plyglass.position("othello", text)
    assert plyglass.solve(position.play(plyglass.search(position, depth=9).move)).outcome == "first"
    monkeypatch.setattr(deepening, "margin_solver", out_of_time)
    report = think(position, Plan("full", "strong"), limits)
    assert (report.stopped_by, report.outcome) == ("user" if stops_at_once else "time", None)
    assert plyglass.solve(position.play(report.move)).outcome == "second"


def test_two_solved_moves_are_compared_by_margin():
    position = ending(1, 10)
    plans = (Plan("full", "strong", 10, root_moves=frozenset([m])) for m in position.move_codes())
    reports = [think(position, plan, Limits()) for plan in plans]
    reports.sort(key=lambda report: report.rank(), reverse=position.to_move == "first")
    best, worst = reports[0], reports[-1]
    assert worst.margin == plyglass.solve(position.play(worst.move)).margin != best.margin
    reason = fault(Comparison(position, best, worst)).text
    assert re.findall(r"by (\d+)", reason) == [str(abs(r.margin)) for r in (worst, best)]


def test_a_solve_that_is_stopped_claims_nothing():
    report = plyglass.solve(START, seconds=0.05)
    assert (report.stopped_by, report.outcome, report.margin) == ("time", None, None)


def test_stable_discs_are_never_flipped():
    seen = 0
    for seed in range(6):
        game = random_game(START, seed)
        for index, position in list(enumerate(game[:-1]))[40::4]:
            term = next(t for t in static_terms(position, "strong") if t.name == "Stable discs")
            ends = game[index:][::3] + random_game(position, random.Random(index).random())[-1:]
            for side, cells in term.cells.items():
                seen += len(cells)
                assert all(set(cells) <= discs(later, side) for later in ends)
    assert seen > 100


def test_terms_name_what_they_counted():
    text = ".XXXXX../.O....../......../...OX.../...XO.../......../O......./OO....X. X"
    position = plyglass.position("othello", text)
    found = {term.name: term.cells for term in static_terms(position, "strong")}
    assert found["Unbalanced edges"]["first"] == ["b1", "c1", "d1", "e1", "f1"]
    assert found["X-squares"] == {"first": [], "second": ["b2"]}
    assert found["C-squares"] == {"first": ["g8"], "second": []}
    assert found["Corners"]["second"] == ["a8"]
    assert found["Stable discs"]["second"] == ["a7", "b8"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("-" * 27 + "OX------XO" + "-" * 26 + " X", "64 cells.*63"),
        ("-" * 64 + " X", "centre"),
        ("-" * 27 + "OX------XO" + "-" * 27, "side to move"),
        ("f5d6a1", "Move 3.*flip nothing"),
        ("f5f5", "Move 2.*taken"),
        ("f5i9", "Move 2.*not a move"),
        (WIPE_OUT + "a1", "Move 10.*over"),
        ("", "64 cells"),
    ],
)
def test_bad_positions(text, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        plyglass.position("othello", text)
