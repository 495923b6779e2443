import doctest
from importlib import import_module

import pytest

import plyglass
from plyglass.games import registry

START = plyglass.position("connect4")


@pytest.mark.parametrize("module", [plyglass, registry])
def test_the_examples_in_docstrings(module):
    results = doctest.testmod(module)
    assert results.attempted and not results.failed


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ({}, "needs a depth"),
        ({"depth": -1}, "depth must be"),
        ({"depth": 0}, "depth must be"),
        ({"depth": 10**9}, "depth must be"),
        ({"depth": 2.5}, "depth must be"),
        ({"depth": True}, "depth must be"),
        ({"seconds": 0}, "time must be"),
        ({"seconds": float("nan")}, "time must be"),
        ({"seconds": True}, "time must be"),
        ({"seconds": "1"}, "time must be"),
        ({"depth": 1, "algorithm": "best"}, "Unknown algorithm"),
        ({"depth": 1, "algorithm": []}, "Unknown algorithm"),
        ({"depth": 1, "evaluation": "best"}, "no evaluation"),
        ({"depth": 1, "seed": "x"}, "seed must be"),
        ({"depth": 1, "threads": 0}, "thread"),
    ],
)
def test_bad_search_options(options, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        plyglass.search(START, **options)


@pytest.mark.parametrize(
    "call",
    [
        lambda: plyglass.position("ludo"),
        lambda: plyglass.position(None),
        lambda: plyglass.position("nim", 357),
        lambda: plyglass.position("konane", size=5),
        lambda: plyglass.perft(START, -1),
        lambda: plyglass.perft(START, 10**6),
        lambda: plyglass.solve("connect4"),
        lambda: START.play(4),
    ],
)
def test_other_bad_input(call):
    with pytest.raises(plyglass.InputError):
        call()


def test_default_evaluations():
    assert [t.name for t in plyglass.search(START, depth=1, algorithm="minimax").terms] == [
        "Open lines"
    ]
    assert len(plyglass.search(START, depth=1).terms) > 1


def test_positions_are_immutable():
    START.play("4")
    assert plyglass.position("connect4") == START
    with pytest.raises(AttributeError):
        START.to_move = "second"


def test_the_package_called_search_does_not_hide_the_function():
    import_module("plyglass.search.plan")
    assert callable(plyglass.search)
