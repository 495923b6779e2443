from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.explain.alternatives import compare
from plyglass.games.registry import GAMES
from plyglass.search.deepening import think
from plyglass.search.ladder import default_notch, find_notch, notches, styles
from plyglass.search.plan import MAX_DEPTH

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
EVEN_GAMES = ("chess", "checkers", "konane", "othello", "connect4", "go")
STYLED = [
    pytest.param(game, notch, id=f"{game.name} {notch.words}")
    for game in GAMES.values()
    for notch in notches(game)
    if notch.style and notch.depth <= 4
]


def middle_game(game):
    dice = Random(3)
    position = plyglass.position(game.name)
    for _ in range(4):
        position = position.play(dice.choice(position.moves()))
    return position


@pytest.mark.parametrize(("depth", "beyond"), [(1, 0), (2, 1), (3, 1), (4, 1)])
def test_low_settings_look_only_a_little_past_their_depth(depth, beyond):
    report = plyglass.search(plyglass.position("chess", KIWIPETE), depth=depth)
    assert len(report.nodes_per_ply) == 1 + depth + beyond
    assert sum(term.score for term in report.terms) == pytest.approx(report.score)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_notches_climb_and_each_has_words_of_its_own(game):
    ladder = notches(game)
    assert [notch.number for notch in ladder] == list(range(1, len(ladder) + 1))
    assert len({notch.words for notch in ladder}) == len(ladder)
    assert default_notch(game) in ladder
    for lower, higher in pairwise(ladder):
        begins_network = higher.style.startswith("network") and not lower.style.startswith(
            "network"
        )
        assert lower.depth <= higher.depth or begins_network
        assert lower.rating <= higher.rating


@pytest.mark.parametrize("name", EVEN_GAMES)
def test_each_rating_follows_from_its_step_or_is_called_an_estimate(name):
    for lower, higher in pairwise(notches(GAMES[name])):
        assert higher.is_rating_estimated == (higher.step is None)
        if higher.step:
            expected = 1 / (1 + 10 ** ((lower.rating - higher.rating) / 400))
            assert higher.step.score == pytest.approx(expected, abs=0.015)


@pytest.mark.parametrize("name", EVEN_GAMES)
def test_the_top_notch_is_stopped_by_time(name):
    top = notches(GAMES[name])[-1]
    assert (top.depth, top.words) == (MAX_DEPTH, "Until time is up")
    report = think(plyglass.position(name), top.plan(GAMES[name]), Limits(0.01))
    assert (report.stopped_by, bool(report.move)) == ("time", True)


@pytest.mark.parametrize(("game", "notch"), STYLED)
def test_the_terms_add_up_and_a_reason_repeats_the_same_search(game, notch):
    position = middle_game(game)
    plan = notch.plan(game)
    report = think(position, plan, Limits())
    assert report.terms
    assert sum(term.score for term in report.terms) == pytest.approx(report.score)
    found = compare(position, plan, report, report.move, Limits())
    if notch.counts_playouts:
        assert found.other.playouts == report.playouts
        assert notch.words.startswith(f"{report.playouts:,} {report.simulation_name}s")
    else:
        assert found.other.score == pytest.approx(report.score)
        assert found.evaluation == plan.evaluation


@pytest.mark.parametrize(("game", "notch"), [p for p in STYLED if not p.values[1].counts_playouts])
def test_a_seed_only_chooses_between_equal_moves(game, notch):
    plans = [replace(notch.plan(game), seed=seed) for seed in range(5)]
    assert len({think(middle_game(game), plan, Limits()).score for plan in plans}) == 1


@pytest.mark.parametrize(("game", "notch"), STYLED)
def test_a_style_counts_only_terms_that_the_game_has(game, notch):
    kinds = game.evaluations.evaluators[game.evaluations.best_of_terms].terms.kinds
    known = {name for kind in kinds for name in (kind.name, kind.group)}
    assert set(getattr(styles()[notch.style].evaluation, "chosen", ())) <= known


def test_a_notch_that_stops_in_an_exchange_sees_nothing_past_its_depth():
    chess = GAMES["chess"]
    notch = find_notch(chess, 2, "material-cut")
    assert notch.words == "2 plies, counts only material, stops in an exchange"
    position = plyglass.position("chess", KIWIPETE)
    report = think(position, notch.plan(chess), Limits())
    textbook = plyglass.search(position, depth=2, algorithm="alphabeta")
    assert (len(report.nodes_per_ply), report.score) == (3, textbook.score)


def test_a_part_of_an_evaluation_lists_only_its_own_terms():
    othello = GAMES["othello"]
    report = think(middle_game(othello), notches(othello)[0].plan(othello), Limits())
    assert [term.name for term in report.terms] == ["Discs"]
