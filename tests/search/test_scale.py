import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.players.weights_file import built_in
from plyglass.search.deepening import think
from plyglass.search.evaluations import Weighted
from plyglass.search.plan import Plan


def nodes_with(start, evaluation):
    return think(start, Plan("full", evaluation, 8, uses_databases=False), Limits()).total_nodes


@pytest.mark.parametrize("game", ["konane", "checkers", "chess"])
def test_the_size_of_the_weights_does_not_change_the_search(game):
    start = plyglass.position(game)
    # Plain numbers, since a blend is rounded to two decimals whatever its size.
    weights = built_in(start.game, "strong").weights
    plain = {name: w[1] if isinstance(w, tuple) else w for name, w in weights.items()}
    small, large = (
        nodes_with(start, Weighted("mine", "strong", {n: w * times for n, w in plain.items()}))
        for times in (1, 128)
    )
    assert large == pytest.approx(small, rel=0.02)


@pytest.mark.parametrize("game", ["konane", "checkers", "chess"])
def test_a_copy_of_the_weights_searches_as_they_do(game):
    start = plyglass.position(game)
    assert nodes_with(start, built_in(start.game, "strong")) == nodes_with(start, "strong")


def test_weights_that_are_all_zero():
    assert nodes_with(plyglass.position("konane"), Weighted("none", "strong", {})) > 0
