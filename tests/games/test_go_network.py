"""Go's network, and PUCT, which searches with it."""

from dataclasses import replace

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.engine.network.file import file_bytes
from plyglass.explain.alternatives import compare
from plyglass.explain.review import Judgement
from plyglass.explain.review_praise import praise_for
from plyglass.explain.wording import assessment, estimated
from plyglass.games.go.network.features import bits, features_of, parity_bonus
from plyglass.games.go.network.layers import Network
from plyglass.games.go.network.parameters import Parameters, learnt_parameters
from plyglass.games.go.rules import PASS_MOVE
from plyglass.search.deepening import think
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan

# White's stone on B8 is dead. Black has 36 points of area, and White 45.
SETTLED = (
    "...XO..../.O.XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO..../...XO.... "
)
# Black's corner group lives if Black plays B1, and dies if White does.
STRAIGHT_THREE = (
    "....OX.../....OX.../..O.OX.../....OX.X./....OX.../.OO.OX.../OOOOOX.X./XXXXOX.../...XOX... "
)


def go(text=None, **options):
    return plyglass.position("go", text, **options)


def search(position, visits=100, memory=None, **changes):
    plan = Plan("montecarlo", "classic", 1, first_batch=visits // 2, wants_network=True, **changes)
    return think(position, plan, Limits(), memory=memory)


def having(feature, text):
    return sum(each >> bits()[feature] & 1 for each in features_of(go(text).rules()))


def test_no_ladder_is_read_for_a_stone_that_is_in_atari_already():
    assert having("ladders", ".X.../XO.../.X.../...../..... X") == 0
    assert having("ladders", ".X.../XO.../X..../...../..... X") > 0


def test_a_ladder_breaker_saves_the_stone():
    rows = ["........."] * 3 + ["....X....", "...XO....", ".....X..."] + ["........."] * 3
    assert having("laddered", f"{'/'.join(rows)} X") == 1
    rows[1], rows[7] = ".......O.", ".O......."
    assert having("laddered", f"{'/'.join(rows)} X") == 0


def test_it_is_told_of_a_ko():
    taken = go(".XO../XO.O./.XO../...../..... X").play("C4")
    banned = [at for at, each in enumerate(features_of(taken.rules())) if each >> bits()["ko"] & 1]
    assert banned == [6]


@pytest.mark.parametrize(
    ("komi", "size", "worth"), [(7.5, 9, 8), (6.5, 9, 6), (7, 9, 7), (-7.5, 19, -8), (7.5, 8, 7)]
)
def test_a_komi_by_area_is_worth_the_nearest_that_cannot_draw(komi, size, worth):
    assert komi + parity_bonus(komi, size) == worth


@pytest.mark.parametrize("size", [2, 9, 19])
def test_every_width_of_vector_gives_the_same_answers(size):
    features = features_of(go(size=size).play("A1").play("B2").rules())
    answers = [Network(learnt_parameters(), size, b).outputs(features) for b in (128, 256, 512)]
    assert answers[0] == answers[1] == answers[2]
    assert len({point[0] for point in answers[0][0]}) > 1


@pytest.mark.parametrize(
    ("file", "cause"), [(b"torn", "damaged"), (file_bytes(24, 48, b"few"), "another version")]
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    with pytest.raises(ValueError, match=cause):
        Parameters(file)


@pytest.mark.parametrize(
    ("options", "lead"),
    [
        ({"komi": 7.5}, -16.5),
        ({"komi": -30.5}, 21.5),
        ({"komi": 0.5, "handicap": 4}, -13.5),
        ({"komi": 6.5, "rules": "Japanese"}, -14.5),
    ],
)
@pytest.mark.parametrize("side", "XO")
def test_it_knows_the_komi_the_handicap_and_the_rules(options, lead, side):
    position = go(SETTLED + side, **options)
    assert position.game.count(position.state).margin == lead
    report = search(position)
    assert report.score == pytest.approx(lead, abs=3)
    assert (report.win_rate > 0.8) if lead > 0 else (report.win_rate < 0.2)
    assert report.ownership["B8"] > 0.5
    assert sum(term.score for term in report.terms) == pytest.approx(report.score)


@pytest.mark.parametrize("komi", [-60.5, 60.5])
@pytest.mark.parametrize("side", "XO")
def test_far_ahead_or_behind_it_still_takes_the_vital_point(komi, side):
    assert search(go(STRAIGHT_THREE + side, komi=komi), 200).move == "B1"


def test_a_reason_names_the_group_that_dies_and_the_points():
    why = plyglass.explain(go(STRAIGHT_THREE + "X"), "H8", "B1")
    [fact] = [each for each in why.facts if each.kind == "group dies"]
    assert {"A2", "D1"} <= set(fact.cells)
    assert why.text.startswith("H8 loses about ")
    assert "points: the black group at " in why.text


def test_the_candidates_have_their_four_figures():
    report = search(go().play("E5"), 200)
    best = report.candidates[0]
    assert (best.move, best.win_rate, best.score) == (report.move, report.win_rate, report.score)
    assert 0.5 < sum(each.prior for each in report.candidates) <= 1
    assert report.playouts == 200 >= sum(each.playouts for each in report.candidates)
    assert all((each.score > 0) == (each.win_rate > 0.5) for each in report.candidates)


@pytest.mark.parametrize("rules", ["Chinese", "Japanese"])
@pytest.mark.parametrize("visits", [2, 16])
def test_a_game_ends_by_passes_with_its_borders_closed(rules, visits):
    position = go(size=7, rules=rules)
    for _ in range(100):
        if not position.result:
            position = position.play(search(position, visits).move)
    assert position.result
    count = position.game.count(position.state)
    owned = {name for name, stone in position.cells.items() if stone} | set(count.territory)
    assert len(owned) >= 45


def after_an_early_pass():
    """White is far behind, but a second pass would win by the komi."""
    return go(handicap=3, rules="Japanese").play("F4").play("pass")


@pytest.mark.parametrize("wants_network", [True, False])
def test_ending_the_game_with_borders_open_is_not_the_next_best_move(wants_network):
    position = after_an_early_pass()
    plan = Plan("montecarlo", "classic", 1, first_batch=30, wants_network=wants_network)
    chosen = think(position, plan, Limits())
    assert "pass" not in (chosen.move, compare(position, plan, chosen, None, Limits()).other.move)
    assert compare(position, plan, chosen, "pass", Limits()).other.move == "pass"


def test_an_early_pass_costs_a_turn_and_not_the_game():
    position = go(handicap=3, rules="Japanese").play("F4")
    assert search(position, 200, root_moves=frozenset([PASS_MOVE])).pv[1] != "pass"


def test_with_borders_closed_the_last_pass_is_still_a_rival():
    position = go(SETTLED + "X").play("pass")
    assert search(position, 40, root_moves=frozenset(position.move_codes())).move == "pass"


def test_a_second_pass_is_told_as_the_end_of_the_game_and_by_the_count():
    text = plyglass.explain(after_an_early_pass(), "pass", "D4", 5_000).text
    assert text.startswith("pass ends the game while most of the board is undecided; ")
    assert "counted as it stands" in text


@pytest.mark.parametrize(("move", "praise"), [("E5", "only move"), ("B4", None)])
def test_a_move_that_is_told_as_wasted_is_not_praised(move, praise):
    position = go("/".join(["...X.O..."] * 9) + " X")
    found = search(position, 4)
    ownership = {point: 1 if point[0] in "ABCD" else -1 for point in found.ownership}
    played = replace(found, move=move, pv=[move], win_rate=0.6, ownership=ownership)
    rival = replace(found, win_rate=0.2)
    assert praise_for(Judgement(position, played, played), rival, None) == praise


def test_an_estimate_is_never_given_as_a_certainty():
    assert [estimated(each) for each in (0, 0.01, 0.99, 0.996)] == ["<1%", "1%", "99%", ">99%"]
    position = go(komi=-100)
    assert assessment(position, search(position, 4)) == "Black’s chance is >99%"


def test_a_seed_repeats_the_search():
    one, same, other = (search(go(), 40, seed=seed).candidates for seed in (1, 1, 2))
    assert one == same != other


def test_the_tree_is_kept_for_the_next_move():
    memory = Memory()
    first = search(go(), 200, memory)
    second = search(go().play(first.pv[0]).play(first.pv[1]), 50, memory)
    assert second.kept_playouts > 0
    assert second.playouts == 50


def test_threads_share_one_tree():
    report = think(go(), Plan("montecarlo", "classic", 5, first_batch=8, threads=2), Limits())
    assert report.by_network
    assert 256 <= report.playouts <= 257


def test_a_program_gets_playouts_or_the_network_as_the_manual_says():
    assert plyglass.search(go(size=5), depth=1).line_end == "playouts"
    assert plyglass.search(go(size=5), depth=1, evaluation="network").line_end == "network"
    assert plyglass.search(go(size=19), seconds=0.001).line_end == "network"
    with pytest.raises(plyglass.InputError, match="serves only the algorithm montecarlo"):
        plyglass.search(go(), depth=1, algorithm="alphabeta", evaluation="network")
