"""Any change to a search or an evaluation shows here. The manual says when to update them."""

import pytest

import plyglass
from plyglass.games.registry import GAMES

# The depth, and the nodes that `full` enters from the opening.
SIGNATURES = {
    "tictactoe": (9, 4807),
    "nim": (8, 3077),
    "connect4": (10, 48722),
    "othello": (10, 8272),
    "konane": (10, 5322),
    "checkers": (12, 21768),
    "chess": (9, 29637),
    "go": (4, 25480),
}


@pytest.mark.parametrize("game", GAMES)
def test_the_full_search_is_unchanged(game):
    depth, nodes = SIGNATURES[game]
    report = plyglass.search(plyglass.position(game), depth=depth, algorithm="full")
    assert report.total_nodes == nodes


def test_the_monte_carlo_search_is_unchanged():
    assert plyglass.search(plyglass.position("go"), depth=3).total_nodes == 86791
