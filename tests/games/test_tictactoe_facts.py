"""The facts of tic-tac-toe: each kind where it holds, and after another move where it does not."""

import pytest

import plyglass
from lines import contrasted, found

# The kind, a position, a line and its winner, a line without the fact, and the phrase.
CASES = [
    (
        "centre",
        ".../.../... X",
        "b2",
        None,
        "b3",
        "takes a centre cell on four possible winning lines",
    ),
    (
        "open lines",
        ".../.../... X",
        "a1",
        None,
        "b2",
        "takes a cell on three possible winning lines",
    ),
    ("spoiling", ".../.../X.. O", "b1", None, "b3", "gets in X's way in row 1"),
    (
        "threat",
        ".../.O./.X. X",
        "a1",
        None,
        "b3",
        "lines up two in row 1, threatening to win at c1",
    ),
    ("defence", "..X/.O./..X O", "c2", None, "b3", "blocks X's two in column c"),
    ("double threat", "..X/O.O/..X X", "b2", None, "b3", "makes a double threat (at a1 and at a3)"),
    (
        "open threat",
        "..X/.O./..X O",
        "a1",
        None,
        "c2",
        "fails to block X's two in column c, so X wins at c2",
    ),
    (
        "missed win",
        "O.X/OXO/..X X",
        "b1",
        None,
        "a1",
        "misses the win at a1, which would make three on the diagonal a1–c3",
    ),
    (
        "combination",
        ".../O../..X X",
        "c3 c2 b2",
        0,
        "b3",
        "forces a block at c2 on the way to a double threat (at a1 and at a3)",
    ),
]


@pytest.mark.parametrize(("kind", "text", "line", "winner", "without", "phrase"), CASES)
def test_each_kind_is_found_only_where_it_holds(kind, text, line, winner, without, phrase):
    assert found("tictactoe", text, kind, line, winner=winner) == [phrase]
    assert found("tictactoe", text, kind, without, winner=winner) == []


def test_what_holds_a_draw_is_told_only_beside_a_move_that_loses():
    position = plyglass.position("tictactoe", "..X/.O./..X O")
    why = plyglass.explain(position, "c2")
    assert why.text == "c2 blocks X's two in column c, and draws with best play."
    assert why.facts[0].kind == "holding move"
    assert contrasted("tictactoe", str(position), "holding move", "c2", "a1") == []


def test_a_larger_board_has_the_same_facts():
    text = "...../.O.../.XX../...O./..... X"
    position = plyglass.position("tictactoe", text, line=4)
    why = plyglass.explain(position, "d3", "a1", nodes=2_000)
    assert why.text.startswith("d3 makes a double threat (at a3 and at e3)")


def test_against_a_double_threat_no_term_of_the_evaluation_is_offered():
    why = plyglass.explain(plyglass.position("tictactoe", "..X/OXO/..X O"), "b3", "b1")
    assert why.text.startswith("b3 comes too late against X's double threat (at a1 and at a3)")


def test_a_move_that_only_draws_is_told_by_the_win_that_it_misses():
    why = plyglass.explain(plyglass.position("tictactoe", "O../..X/... X"), "b2", "c3")
    assert why.text.startswith("b2 misses a forced win at c3, which would force a block at c1")


def test_a_shallow_search_is_told_by_lines_and_not_by_a_term():
    position = plyglass.position("tictactoe", ".../.X./... O")
    why = plyglass.explain(position, "a1", "b1", nodes=20)
    assert "possible winning lines" in why.text
    assert "“" not in why.text
