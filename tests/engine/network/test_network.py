import random
import zlib
from importlib.resources import files

import pytest

import plyglass
from plyglass.engine.evaluation import to_points
from plyglass.engine.limits import Limits
from plyglass.engine.network.file import file_bytes
from plyglass.engine.network.parameters import Parameters
from plyglass.errors import InputError
from plyglass.games import evaluations
from plyglass.games.registry import GAMES
from plyglass.search.deepening import think
from plyglass.search.plan import Plan

WITH_NETWORKS = [name for name, game in GAMES.items() if "network" in game.evaluations.names]


def wander(rules, steps, seed):
    """Moves forwards and backwards at random, as a search does."""
    dice = random.Random(seed)
    depth = 0
    for _ in range(steps):
        moves = rules.legal_moves()
        if depth and (not moves or depth > 120 or dice.random() < 0.25):
            rules.take_back()
            depth -= 1
        else:
            rules.play(dice.choice(moves))
            depth += 1
        yield


def network_file(name):
    return (files("plyglass.resources") / "weights" / f"{name}.network").read_bytes()


@pytest.mark.parametrize("name", WITH_NETWORKS)
def test_kept_sums_and_every_width_of_vector_give_the_score_of_a_fresh_start(name):
    game = GAMES[name]
    rules = game.rules(game.start())
    kept = [game.evaluations.correction(rules, bits) for bits in (128, 256, 512)]
    scores = set()
    for _ in wander(rules, 400, name):
        fresh = game.evaluations.correction(game.rules(rules.state())).value()
        assert [each.value() for each in kept] == [fresh] * 3
        scores.add(fresh)
    assert len(scores) > 30


@pytest.mark.parametrize("name", WITH_NETWORKS)
def test_the_breakdown_is_that_of_strong_and_one_more_row_and_adds_up(name):
    game = GAMES[name]
    rules = game.rules(game.start())
    network, strong = (game.evaluations.build(each, rules) for each in ("network", "strong"))
    for _ in wander(rules, 40, name):
        *terms, beyond = network.explain()
        assert terms == strong.explain()
        assert beyond.score == (beyond.first - beyond.second) * beyond.weight
        total = beyond.score + sum(term.score for term in terms)
        assert total == pytest.approx(to_points(network.value()))


def score(name, text=None, **options):
    position = plyglass.position(name, text, **options)
    return position.game.evaluations.correction(position.rules()).value()


def test_the_colours_and_the_wings_of_a_chessboard_are_judged_alike():
    white = score("chess", "r4rk1/pp3ppp/2n5/3p4/3P4/2NB4/PP3PPP/R4RK1 w - - 0 1")
    assert score("chess", "r4rk1/pp3ppp/2nb4/3p4/3P4/2N5/PP3PPP/R4RK1 b - - 0 1") == -white != 0
    assert score("chess", "1kr4r/ppp3pp/5n2/4p3/4P3/4BN2/PPP3PP/1KR4R w - - 0 1") == white


def test_the_network_adds_nothing_on_a_board_that_it_has_not_learnt():
    assert score("konane", size=6, fixed_opening=True) == 0


@pytest.mark.parametrize(
    ("name", "text", "is_lopsided"),
    [
        ("chess", "8/8/4k3/8/8/8/8/KBN5 w - - 0 1", True),
        ("chess", "8/8/4k3/8/8/8/P7/K7 w - - 0 1", True),
        ("chess", "8/8/3kr3/8/8/8/3K4/Q7 w - - 0 1", True),
        ("chess", "r7/4k3/8/8/8/4K3/5PPP/8 w - - 0 1", True),
        ("chess", "8/3p4/3kr3/8/8/8/3K4/Q7 w - - 0 1", False),
        ("chess", "8/8/3kr3/8/8/8/3KP3/R7 w - - 0 1", False),
        ("checkers", "B:WK28,K32:BK1,K2,7", True),
        ("checkers", "B:WK28,32:BK1,K2,K3", False),
    ],
)
def test_the_terms_alone_judge_a_lopsided_ending(name, text, is_lopsided):
    position = plyglass.position(name, text)
    features = position.game.evaluations.features(position.rules())
    assert (features.packed() is None) == is_lopsided


@pytest.mark.parametrize(
    ("name", "text", "most_plies"),
    [
        ("chess", "8/8/4k3/4n3/8/8/4K3/Q7 w - - 0 1", 80),
        ("chess", "8/8/8/3k4/3p4/8/8/Q5K1 w - - 0 1", 30),
        ("checkers", "B:WK28,K32:BK1,K2,K3", 80),
    ],
)
def test_the_network_finishes_a_won_ending(name, text, most_plies):
    position = plyglass.position(name, text)
    plan = Plan("full", "network", 6, uses_databases=False)
    for _ in range(most_plies):
        if not position.result:
            position = position.play(think(position, plan, Limits()).pv[0])
    assert position.result == "first"


@pytest.mark.parametrize("name", WITH_NETWORKS)
def test_a_network_is_at_most_three_megabytes(name):
    assert len(zlib.decompress(network_file(name))) <= 3_000_000


def test_a_search_uses_the_network_only_when_asked():
    position = plyglass.position("chess")
    usual = plyglass.search(position, depth=5)
    assert usual.score == plyglass.search(position, depth=5, evaluation="strong").score
    learnt = plyglass.search(position, depth=5, evaluation="network")
    assert learnt.terms[-1].name == "Beyond the terms"
    assert sum(term.score for term in learnt.terms) == pytest.approx(learnt.score)


def test_a_game_without_a_network_says_so():
    with pytest.raises(InputError, match="has no evaluation 'network'"):
        plyglass.search(plyglass.position("connect4"), depth=1, evaluation="network")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: b"", "damaged"),
        (lambda file: file[:-9], "damaged"),
        (lambda file: file[:999] + bytes([file[999] ^ 1]) + file[1000:], "damaged"),
        (lambda file: network_file("othello"), "another game"),
        (lambda file: file_bytes(12, 128, b"too few"), "another game"),
    ],
)
def test_a_file_that_is_not_the_whole_network_is_refused(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        Parameters(spoil(network_file("chess")), 12)


@pytest.mark.parametrize(("content", "cause"), [(b"junk", "damaged"), (None, "No such file")])
def test_the_error_names_the_file_and_what_to_do(tmp_path, monkeypatch, content, cause):
    (tmp_path / "weights").mkdir()
    if content:
        (tmp_path / "weights" / "broken.network").write_bytes(content)
    monkeypatch.setattr(evaluations, "files", lambda package: tmp_path)
    with pytest.raises(InputError, match=rf"broken\.network cannot be used: .*{cause}.*Install"):
        evaluations._parameters("broken", 12)
