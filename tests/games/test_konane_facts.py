"""The facts of Konane: each kind where it holds, and after another move where it does not."""

import pytest

import plyglass
from lines import contrasted, found

pytestmark = pytest.mark.usefixtures("judged_by_terms")

# The kind, a position, a line and its result, a line without the fact, and the phrase.
CASES = [
    (
        "jump taken away",
        "...O..XO/....O.../X......O/......../X...XO../O..X..O./..X...../OX..OX.X O",
        "a3-a7",
        {},
        "h8-f8",
        "takes away the jump a4-a2 from Black",
    ),
    (
        "reserve",
        "XO..XO../......OX/....XO.O/O..X.X../.......O/O...O..X/.O....../..O..X.X X",
        "e8-g8",
        {},
        "a8-c8",
        "gains the reserve jump g8-g6 (safe from any reply)",
    ),
    (
        "new jumps",
        "XO.O...O/O.O...../....X.XO/...X.X../XOX...../OXOX..OX/XOXOXOXO/OXOXOXOX X",
        "f1-f3",
        {},
        "a8-e8",
        "opens the jumps d1-f1 and h1-f1 for Black",
    ),
    (
        "jumps given",
        "...O..XO/O...O.../.......O/...X..../......../......O./..X...../OX.X...X O",
        "a1-c1",
        {},
        "h8-f8",
        "gives Black the new jump d1-b1",
    ),
    (
        "reserve given",
        "...O..XO/....O.../X......O/......../X...XO../O..X..O./..X...../OX..OX.X O",
        "e1-g1",
        {},
        "h8-f8",
        "gives Black the new jump h1-f1 to keep in reserve",
    ),
    (
        "own jump lost",
        "XO..XO../......OX/....XO.O/O..X.X../.......O/O...O..X/.O....../..O..X.X X",
        "h7-f7",
        {},
        "a8-c8",
        "spoils the jump f5-f7 that Black had",
    ),
    (
        "multiple jump",
        "...O..XO/O...O.../.......O/......../....XO../...X..O./..X...../OX.X...X O",
        "a1-e1",
        {},
        "a1-c1",
        "takes two stones at once (b1 and d1)",
    ),
    (
        "running out",
        "...O..XO/O...O.../.......O/...X..../......../......O./..X...../OX.X...X O",
        "a1-c1",
        {},
        "h8-f8",
        "leaves Black only 1 movable stone against White's 2",
    ),
    (
        "count",
        "...O..XO/O...O.../.......O/...X..../......../......O./..X...../OX.X...X O",
        "a1-c1",
        {},
        "h8-f8",
        "leaves White 2 movable stones against Black's 1",
    ),
    (
        "escape",
        "XO....../.....X../....XO.O/O..X.X.X/......../O...O.../.O....../..O..X.X O",
        "f6-f8",
        {},
        "f6-d6",
        "captures with a stone that Black threatened to jump (e6-g6)",
    ),
    (
        "corner",
        ".O.OXOXO/.XO.OXOX/X.X..OXO/O..XOXOX/..XOXOXO/OX.XOXOX/XOXOXOXO/OXOXOXOX X",
        "e8-a8",
        {},
        "e8-c8",
        "puts a stone beyond capture in the corner a8",
    ),
]
CONTRASTS = [
    (
        "reserve spent",
        "...O..XO/O...O.../.......O/......../....XO../...X..O./..X...../OX.X...X O",
        "f4-d4 d3-d5 h8-f8",
        "h8-f8 e4-g4 g3-g5",
        "spends a jump that f4-d4 would keep in reserve",
    ),
    (
        "mobility",
        "XOX.XOXO/.....X.X/XO.OXO.O/......../......../.X..O..X/...O.OXO/OX.X..OX X",
        "h7-h5 h2-h6 g2-c2 f8-d8 c8-e8 f6-f8",
        "a6-c6 h2-h4 g2-c2 d6-b6 f7-f5 a1-c1",
        "leaves Black 5 movable stones against White's 3 after h2-h6 g2-c2 f8-d8",
    ),
]


@pytest.mark.parametrize(("kind", "start", "moves", "result", "other", "text"), CASES)
def test_a_fact_is_found_only_where_it_holds(kind, start, moves, result, other, text):
    assert found("konane", start, kind, moves, **result) == [text]
    assert found("konane", start, kind, other, **result) == []


@pytest.mark.parametrize(("kind", "start", "better", "worse", "text"), CONTRASTS)
def test_a_contrast_needs_two_different_lines(kind, start, better, worse, text):
    assert contrasted("konane", start, kind, better, worse) == [text]
    assert contrasted("konane", start, kind, worse, worse) == []


def test_a_multiple_jump_is_blamed_only_on_the_move_that_made_it_possible():
    opened = "....../OX..../...O../...X../XO..../...... X"
    waiting = "....../OX.X../....../....../XO..../....OX X"
    assert found("konane", opened, "multiple jump", "d3-d5 a5-e5") == [
        "takes two stones at once (b5 and d5)"
    ]
    assert found("konane", waiting, "multiple jump", "f1-d1 a5-e5") == []


def test_the_opening_removals_are_told():
    assert found("konane", None, "removal", "d5 e5") == ["opens the board at d5"]
    assert found("konane", None, "count", "d5 e5") == []
    opened = str(plyglass.position("konane").play("a8"))
    assert found("konane", opened, "removal", "b8") == ["leaves Black the jump a6-a8"]


def test_a_forced_win_says_who_runs_out_first():
    start = ".O.O..../...X..../..X...../.X....../.O...O../......../..XO..../.X.....X O"
    why = plyglass.explain(plyglass.position("konane", start), "d2-b2", nodes=2000)
    assert "wins in 2 moves (b5-b3 b2-b4), as Black runs out of jumps first" in why.text


def test_the_jumps_of_a_stone_that_can_be_taken_first_are_no_gain():
    start = "...O..XO/O...O.../.......O/...X..../......../......O./..X...../OX.X...X O"
    assert found("konane", start, "new jumps", "a1-c1") == []


def test_a_stone_that_a_double_jump_can_take_is_not_safe():
    start = "XO..XO.O/...X.X.X/.O..X.XO/....OX.X/..XOXO../OXO..XO./XOX..O.O/OXOX..OX O"
    assert contrasted("konane", start, "safe jumpers", "f8-d8", "c3-c5")[0] == (
        "leaves White the jump d4-b4 from a stone that Black cannot capture"
    )


def test_a_stone_does_not_escape_into_a_multiple_jump():
    start = "XO.O..../.....X../....XO.O/O..X.X.X/......../O...O.../.O....../..O..X.X O"
    assert found("konane", start, "escape", "f6-f8") == []


def test_a_reserve_that_only_stays_is_no_merit_in_a_lost_game():
    start = "XOXO..XO/......../X..O..XO/O......./X.....X./......../......../OXO..... O"
    assert found("konane", start, "reserve kept", "a5-a7")
    assert found("konane", start, "reserve kept", "a5-a7", winner=0) == [
        "leaves Black the jumps a8-a6, c8-e8 and b1-d1 in reserve against two for White"
    ]
