from functools import cache, reduce
from itertools import product
from operator import xor

import pytest

import plyglass
from playing import static_terms


@cache
def plain_solution(heaps, max_take, misere):
    """(whether the mover wins, in how many plies), by trying everything."""
    if not any(heaps):
        return misere, 0
    children = [
        plain_solution((*heaps[:i], size - take, *heaps[i + 1 :]), max_take, misere)
        for i, size in enumerate(heaps)
        for take in range(1, min(size, max_take or size) + 1)
    ]
    wins = [plies for won, plies in children if not won]
    return (True, 1 + min(wins)) if wins else (False, 1 + max(plies for _, plies in children))


def test_bouton_s_rule():
    for heaps in product(range(4), range(6), range(1, 8)):
        loses = reduce(xor, heaps) == 0 if max(heaps) > 1 else sum(heaps) % 2 == 1
        report = plyglass.solve(plyglass.position("nim", heaps=heaps))
        assert report.outcome == ("second" if loses else "first")


@pytest.mark.parametrize("misere", [True, False])
@pytest.mark.parametrize("max_take", [None, 1, 2, 3])
def test_solve_and_the_nim_sum_rule_agree_with_trying_everything(max_take, misere):
    for heaps in product(range(3), range(6), range(1, 9)):
        wins, plies = plain_solution(heaps, max_take, misere)
        position = plyglass.position("nim", heaps=heaps, max_take=max_take, misere=misere)
        report = plyglass.solve(position)
        assert (report.outcome == "first", report.plies_to_end) == (wins, plies)
        assert static_terms(position, "strong")[0].score == (1 if wins else -1)


def test_text_forms():
    start = plyglass.position("nim")
    assert (str(start), str(start.play("2:3"))) == ("3 5 7 X", "3 2 7 O")


def test_classic_is_zero_until_the_end():
    report = plyglass.search(plyglass.position("nim"), depth=2, algorithm="minimax")
    assert (report.score, report.terms) == (0, [])


def test_the_longest_game_fits_the_buffers():
    position = plyglass.position("nim", heaps=[100, 100], max_take=1)
    assert plyglass.solve(position).plies_to_end == 200


@pytest.mark.parametrize(
    "options",
    [
        {"heaps": []},
        {"heaps": [0, 0]},
        {"heaps": [-1, 3]},
        {"heaps": [10**9]},
        {"heaps": [10**5000]},
        {"heaps": [1] * 11},
        {"heaps": [100, 100, 1]},
        {"heaps": [1.5]},
        {"heaps": "357"},
        {"heaps": range(10**30)},
        {"max_take": 0},
        {"misere": "no"},
        {"size": 3},
    ],
    ids=lambda options: next(iter(options)),
)
def test_absurd_options(options):
    with pytest.raises(plyglass.InputError):
        plyglass.position("nim", **options)


@pytest.mark.parametrize(
    ("move", "fault"),
    [("4:1", "1 to 3"), ("1:4", "only 3"), ("3:3", "most in a turn"), ("1:0", "at least one")],
)
def test_bad_moves(move, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        plyglass.position("nim", max_take=2).play(move)
