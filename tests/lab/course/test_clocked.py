import sys
from types import ModuleType

import pytest

from plyglass.games.registry import position
from plyglass.lab.course.clocked import deepen
from plyglass.lab.marking.brief import Shape
from plyglass.players.python_host import PlayerHost


@pytest.fixture
def module(monkeypatch):
    made = ModuleType(PlayerHost.module_name)
    monkeypatch.setitem(sys.modules, PlayerHost.module_name, made)
    return made


def test_an_evaluation_that_builds_on_value_counts_once(module):
    module.evaluate = lambda board, me: board.value() + 1
    start = position("tictactoe")
    seen = set()

    def search(board, depth):
        seen.update((board.value(), module.evaluate(board, "first")))
        return 0, "b2"

    for _ in range(2):
        deepen(start, Shape(), 10, search, seen.add)
    assert seen == {start.value() + 1, "b2"}


def test_the_deepest_search_that_finished_gives_the_move(module):
    def search(board, depth):
        while depth > 1:
            board.play("a1")
        return "b2"

    moves = []
    deepen(position("tictactoe"), Shape(returns_value=False), 0.01, search, moves.append)
    assert moves == ["b2"]
