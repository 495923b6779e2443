"""The facts of Nim, as `plyglass.explain` tells them."""

from functools import cache
from itertools import product

import pytest

import plyglass
from lines import line_of


def explained(heaps, move, **options):
    return plyglass.explain(plyglass.position("nim", heaps=heaps, **options), move, nodes=2000)


def test_a_nim_sum_of_zero_shows_its_columns():
    assert explained([1, 2, 7], "3:4").text == (
        "3:4 leaves heaps of 1, 2 and 3: in binary (01, 10, 11) every column has an even number "
        "of ones, a nim-sum of 0, so Second loses to best play."
    )


def test_another_nim_sum_names_the_odd_columns_and_the_answer():
    why = explained([3, 4], "1:1")
    assert why.text == (
        "1:1 leaves heaps of 2 and 4: in binary (010, 100) the 4s and 2s columns are odd, "
        "a nim-sum of 6, so Second can win with 2:2."
    )
    assert why.facts[0].cells == [f"heap 2, stick {stick}" for stick in (1, 2, 3, 4)]


def test_single_sticks_turn_the_rule_round_only_when_the_last_stick_loses():
    assert "three single sticks, an odd number, so Second" in explained([1, 1, 3], "3:2").text
    assert explained([1, 1, 3], "3:3", misere=False).facts[0].kind == "nim-sum"


def test_with_a_limit_only_the_remainders_count():
    text = explained([20], "1:3", max_take=3).text
    assert text.startswith("1:3 leaves one heap of 17, or 1 after taking out multiples of 4")


@pytest.mark.parametrize(("misere", "max_take"), list(product((True, False), (None, 1, 2, 3))))
def test_each_fact_favours_the_side_that_wins_with_best_play(misere, max_take):
    @cache
    def winner(position):
        if position.result:
            return position.result
        results = {winner(position.play(move)) for move in position.moves()}
        return position.to_move if position.to_move in results else results.pop()

    for heaps in product((0, 1, 2), (1, 3, 4), (1, 5)):
        position = plyglass.position("nim", heaps=heaps, misere=misere, max_take=max_take)
        for move in position.moves():
            (fact,) = position.game.facts.find(line_of(position, move))
            assert fact.side == winner(position.play(move))
            assert fact.cells and position.game.facts.phrase(fact)


def test_the_nim_sum_is_not_given_for_an_answer_that_breaks_its_rule():
    assert explained([3, 4], "1:2").text == (
        "1:2 leaves heaps of 1 and 4: with only one heap above 1, "
        "Second can win with 2:4 by leaving an odd number of single sticks."
    )
    assert (
        "a nim-sum of 5, so Second can win with 2:3" in explained([3, 4], "1:2", misere=False).text
    )


def test_taking_the_last_stick_is_named():
    assert explained([2], "1:2").text == "1:2 takes the last stick, which loses the game."


def test_a_nim_sum_that_both_moves_leave_is_not_credited_to_one():
    text = explained([3, 2, 2], "2:1").text
    assert text.startswith("2:1 still wins in 3 moves, but 1:3 wins sooner by leaving heaps of 2")
    assert text.endswith("(2:1 wins by the same rule).")
