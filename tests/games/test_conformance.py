"""What every registered game must do, checked along seeded random play."""

import pickle
import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plyglass
from playing import after, random_game
from plyglass.games.registry import GAMES
from plyglass.play.selector import Selector

pytestmark = pytest.mark.parametrize("name", GAMES)
SEEDS = range(6)


@cache
def games(name):
    return [random_game(plyglass.position(name), seed) for seed in SEEDS]


def some_positions(name, count):
    """Unfinished positions from all stages, always with one just before each game's end."""
    played = games(name)
    pool = [position for game in played for position in game[:-1]]
    return random.Random(1).sample(pool, min(count, len(pool))) + [game[-2] for game in played]


def walk(position, depth):
    level, counts = [position], [1]
    while depth and (level := [p.play(move) for p in level for move in p.moves()]):
        counts.append(len(level))
        depth -= 1
    return counts


def value(report):
    return report.score, report.outcome, report.plies_to_end


def test_unmake_restores_state_and_hash(name):
    for position in some_positions(name, 60):
        rules = position.rules()
        before = rules.state(), rules.position_key()
        for move in rules.legal_moves():
            rules.play(move)
            assert rules.position_key() == position.after(move).rules().position_key()
            assert rules.position_key() != before[1]
            rules.take_back()
            assert (rules.state(), rules.position_key()) == before


def test_positions_round_trip_through_text(name):
    for game in games(name):
        for position in game:
            copy = plyglass.position(name, str(position))
            assert (str(copy), copy.to_move) == (str(position), position.to_move)
            # The text has no history: no repetitions, and in Go no ko and no passes.
            if name == "go":
                assert set(copy.moves()) >= set(position.moves())
            elif position.result != "draw":
                assert (copy.moves(), copy.result) == (position.moves(), position.result)


def test_moves_round_trip_through_text(name):
    for position in some_positions(name, 30):
        moves = position.moves()
        assert len(set(moves)) == len(moves)
        for move, code in zip(moves, position.move_codes(), strict=True):
            assert position.play(move) == position.after(code)


def test_every_legal_move_can_be_entered_by_clicks(name):
    for position in some_positions(name, 30):
        assert [gesture.move for gesture in position.gestures()] == position.moves()
        for gesture in position.gestures():
            selector = Selector(position)
            entered = None
            for target in gesture.clicks:
                assert entered is None
                assert target in selector.next_targets()
                entered = selector.click(target).move
            assert entered == gesture.move


def test_every_refused_click_has_a_reason(name):
    for position in some_positions(name, 10):
        for target in position.game.display.picture(position).board.targets:
            selector = Selector(position)
            answer = selector.click(target.name)
            assert answer.move or selector.clicks or answer.refusal.endswith(".")


def test_a_finished_game_has_no_moves_and_names_its_rule(name):
    for end in (game[-1] for game in games(name) if game[-1].result):
        assert end.moves() == []
        assert end.game.display.ending(end) in str(end.ending())
        report = plyglass.search(end, depth=3)
        assert (report.move, report.outcome, report.nodes) == (None, end.result, 1)
        assert plyglass.solve(end).outcome == end.result


def test_minimax_enters_what_a_plain_walk_does(name):
    for position in some_positions(name, 4):
        depth = 3 if len(position.moves()) < 12 else 2 if len(position.moves()) < 60 else 1
        report = plyglass.search(position, depth=depth, algorithm="minimax")
        assert report.nodes_per_ply == walk(position, depth)
        assert report.cutoffs == 0


@pytest.mark.parametrize("ordering", [False, True])
def test_both_alpha_betas_give_minimax_s_value(name, ordering):
    for position in some_positions(name, 12):
        for evaluation in position.game.evaluations.evaluators:
            options = {
                "depth": 3 if len(position.moves()) < 50 else 2,
                "evaluation": evaluation,
                "ordering": ordering,
            }
            minimax, soft, hard = (
                plyglass.search(position, algorithm=algorithm, **options)
                for algorithm in ("minimax", "alphabeta", "alphabeta-hard")
            )
            assert soft.pv == hard.pv == minimax.pv
            assert value(soft) == value(hard)
            # With pruning, a draw can be proven although minimax also met unfinished games.
            assert value(soft) == value(minimax) or (soft.outcome, minimax.score) == ("draw", 0)
            assert soft.nodes_per_ply == hard.nodes_per_ply
            assert soft.nodes <= minimax.nodes


@pytest.mark.parametrize("depth", [1, 2])
def test_full_looks_no_further_than_one_or_two_plies(name, depth):
    captures = {"chess": 1, "checkers": 2}.get(name, 0) if depth == 2 else 0  # As in the manual.
    for position in some_positions(name, 20):
        full = plyglass.search(position, depth=depth, algorithm="full", evaluation="classic")
        minimax = plyglass.search(position, depth=depth, algorithm="minimax")
        assert len(full.nodes_per_ply) <= depth + captures + 1
        if not any(full.quiescence_per_ply):
            assert (full.score or 0) == (minimax.score or 0)
            assert full.plies_to_end == minimax.plies_to_end


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "alphabeta-hard", "full"])
def test_the_terms_at_the_end_of_the_line_add_up_to_the_score(name, algorithm):
    for seed, position in enumerate(some_positions(name, 16)):
        for evaluation in position.game.evaluations.evaluators:
            depth = 1 + seed % (7 if algorithm == "full" else 3)
            if len(position.moves()) > 50:
                depth = min(depth, 3 if algorithm == "full" else 2)
            report = plyglass.search(
                position, depth=depth, algorithm=algorithm, evaluation=evaluation, seed=seed
            )
            end = after(position, report.pv)
            if report.line_end == "evaluation":
                assert end.result is None
                assert sum(term.score for term in report.terms) == pytest.approx(report.score)
                for term in report.terms:
                    assert (term.first - term.second) * term.weight == pytest.approx(term.score)
                    assert term.explanation
            elif report.line_end == "win":
                assert (report.outcome, report.plies_to_end) == (end.result, len(report.pv))
            else:
                assert (end.result, report.score or 0) == ("draw", 0)


def test_monte_carlo_reports_truthfully(name):
    for seed, position in enumerate(some_positions(name, 3)):
        report = plyglass.search(position, depth=2, algorithm="montecarlo", seed=seed)
        assert (report.playouts, report.line_end, report.pv[0]) == (400, "playouts", report.move)
        assert after(position, report.pv) != position
        assert sum(term.score for term in report.terms) == pytest.approx(report.score)
        assert 1 < report.nodes <= 1 + report.playouts + len(report.nodes_per_ply) * 100


def test_a_search_is_repeatable_to_the_node(name):
    position = plyglass.position(name)
    depth = 4 if name == "go" else 5  # At 5, its network would take minutes under the sanitizer.
    one, two = (plyglass.search(position, depth=depth, seed=7) for _ in range(2))
    assert (one.pv, one.total_nodes) == (two.pv, two.total_nodes)


def test_positions_survive_pickling(name):
    end = games(name)[0][-1]
    copy = pickle.loads(pickle.dumps(end))
    assert (copy, copy.result, str(copy.start)) == (end, end.result, str(end.start))


@given(data=st.data())
def test_mangled_text_gives_a_position_or_a_clear_error(name, data):
    position = random_game(plyglass.position(name), data.draw(st.integers(0, 9)), 9)[-1]
    text = str(position)
    at = data.draw(st.integers(0, len(text)))
    noise = data.draw(st.text(text + "XO./ 0123456789-:x²\0é", max_size=4))
    mangled = text[:at] + noise + text[at + data.draw(st.integers(0, 3)) :]
    for attempt in (lambda: plyglass.position(name, mangled), lambda: position.play(noise)):
        try:
            read = attempt()
        except plyglass.InputError as error:
            assert "\n" not in str(error)
        else:
            assert plyglass.search(read, depth=2).move in (read.moves() or [None])
