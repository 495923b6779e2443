"""The facts of Connect Four: each kind where it holds, and after another move where it does not."""

import pytest

import plyglass
from lines import contrasted, found, line_of
from playing import after

# The kind, a position, a line and its winner, a line without the fact, and the phrase.
CASES = [
    (
        "odd threat",
        "......./......./......./....O../..X.O../.XO.XXO X",
        "5",
        None,
        "1",
        "sets up an odd threat in row 3 of column 4 (odd rows favour Red)",
    ),
    (
        "building",
        "......./......./......./......./......./..X.O.. X",
        "4",
        None,
        "5",
        "lines up two of a possible four along row 1",
    ),
    (
        "centre",
        "......./......./......./......./......./....... X",
        "4",
        None,
        "3",
        "takes the centre column (every four across or on a diagonal needs a cell there)",
    ),
    (
        "open lines",
        "......./......./......./......./......./....... X",
        "3",
        None,
        "4",
        "starts a line along row 1",
    ),
    (
        "spoiling",
        "......./......./......./......./......./.OXX... O",
        "5",
        None,
        "2",
        "blocks Red's two along row 1",
    ),
    (
        "threat",
        "......./......./......./......./..O..../.OXX... X",
        "5",
        None,
        "4",
        "lines up three along row 1, threatening to win in column 6",
    ),
    (
        "threat",
        "......./......./......./......./..O..../..X.... X",
        "4",
        None,
        "6",
        "prepares a double threat by playing next in column 2",
    ),
    (
        "defence",
        "......./......./......./......./..O..../.OXXX.. O",
        "6",
        None,
        "5",
        "blocks Red's three along row 1",
    ),
    (
        "defence",
        "......./......./......./......./......./.XX..O. O",
        "4",
        None,
        "7",
        "takes the cell where Red could make a double threat",
    ),
    (
        "double threat",
        "......./......./......./......./..OO.../..XX... X",
        "5",
        None,
        "4",
        "makes a double threat (in column 2 and in column 6)",
    ),
    (
        "double threat",
        "......./...X.../...XO../..OOO../..XOX../XOXXOX. O",
        "2",
        None,
        "1",
        "makes a double threat (one above the other in column 2)",
    ),
    (
        "open threat",
        "......./......./......./......./..O..../.OXXX.. O",
        "2",
        None,
        "6",
        "fails to block Red's three along row 1, so Red wins in column 6",
    ),
    (
        "missed win",
        "......./......./......./......./..OO.../.OXXX.. X",
        "4",
        None,
        "6",
        "misses the win in column 6, which would make four along row 1",
    ),
    (
        "combination",
        "......./......./..X..../..O..../X.O..O./XOXOXX. O",
        "4 5 4 4 5",
        1,
        "3",
        "forces a block in column 5 on the way to a double threat (in column 5 and in column 6)",
    ),
    (
        "under a winning cell",
        "......./......./......./...O.../..OOX../XOXXXO. X",
        "5",
        None,
        "4",
        "plays under a winning cell, so Yellow drops on top for four "
        "on the diagonal rising from column 2 to 5",
    ),
    (
        "wasted threat",
        "......./......./......./...O.../X.OOX../XOXXXO. O",
        "5",
        None,
        "4",
        "plays under Yellow's own winning cell in row 4 of column 5, so that Red can block it",
    ),
    (
        "waiting move",
        ".OO.XO./.OO.XXX/.XX.XOO/.XX.OXX/.OOOXOO/.OXXXOX O",
        "7",
        None,
        "4",
        "avoids playing under Red's winning cell in row 4 of column 4",
    ),
    (
        "outwaiting",
        ".OO.XO./.OO.XXX/.XX.XOO/.XX.OXX/.OOOXOO/.OXXXOX O",
        "7 1 1",
        1,
        "4",
        "leaves Red to run out of safe moves and play under Yellow's winning cell in "
        "row 2 of column 1",
    ),
    (
        "even threat",
        "......./......./......./..X..../.XO..../.OXO..X O",
        "2",
        None,
        "1",
        "sets up an even threat in row 4 of column 1 (even rows favour Yellow)",
    ),
    (
        "odd threat",
        "......./...X.../...O.../...X.../...X.../OOXX.O. O",
        "2",
        None,
        "1",
        "sets up a winning cell for later in row 3 of column 3",
    ),
    (
        "denied threat",
        "......./......./......./...X.../.O.O.../.OXX... X",
        "3",
        None,
        "2",
        "denies Yellow an even threat in row 2 of column 1",
    ),
    (
        "stacked threats",
        "......./......./..O..../..XX.../.OXO.../.OXXO.. X",
        "2",
        None,
        "1",
        "stacks two winning cells in rows 3 and 4 of column 1",
    ),
    (
        "zugzwang",
        ".OO.XO./.OO.XXX/.XX.XOO/.XX.OXX/.OOOXOO/.OXXXOX O",
        "7",
        None,
        "4",
        "forces Red to play under a winning cell (row 2 of column 1 and row 4 of column 4)",
    ),
    (
        "doom",
        "......./......./......./......./...O.../..XX... O",
        "4 5 2 6",
        0,
        "4",
        "leaves Red on course to make four along row 1",
    ),
    (
        "standing threat",
        "..X.O../..X.O../X.X.XO./O.O.OXO/X.OXOOX/X.OXXXO O",
        "6",
        1,
        "4",
        "keeps Yellow's winning cell in row 4 of column 4 in hand",
    ),
]


@pytest.mark.parametrize(("kind", "text", "line", "winner", "without", "phrase"), CASES)
def test_each_kind_is_found_only_where_it_holds(kind, text, line, winner, without, phrase):
    assert found("connect4", text, kind, line, winner=winner) == [phrase]
    assert found("connect4", text, kind, without, winner=winner) == []


EMPTY = "......./......./......./......./......./....... X"
CONTRASTS = [
    ("centre column", EMPTY, "4 4", "7 4", "takes the centre column to start a line along row 1"),
    (
        "nearer the centre",
        EMPTY,
        "3",
        "7",
        "stays nearer the centre with room for four along row 1 "
        "and on the diagonal rising from column 3 to 6",
    ),
    (
        "line cut",
        "......./......./......./......./..O..../.XO.OXX X",
        "5",
        "6",
        "cuts Yellow's lines along row 2 and in column 5",
    ),
    (
        "line joined",
        "...X.../...X.../...X..X/...O..X/.OOX..O/OXOX..O O",
        "6",
        "5",
        "lines up two of a possible four on the diagonal falling from column 3 to 6",
    ),
    (
        "contested cell",
        "......./.....X./.....O./.....X./...O.X./...X.O. O",
        "4",
        "5",
        "takes a cell that both sides need "
        "(Yellow on the diagonal falling from column 3 to 6, Red along row 3)",
    ),
    (
        "idle cell",
        "......./......./......./......./...X.../.XOX..O O",
        "2",
        "1",
        "adds to no line of Yellow's and blocks none of Red's",
    ),
    (
        "cell given",
        EMPTY,
        "3 4",
        "4 4",
        "lets Yellow drop on top in row 2 of column 4 and start a line along row 2",
    ),
]


@pytest.mark.parametrize(("kind", "text", "better", "worse", "phrase"), CONTRASTS)
def test_a_contrast_needs_a_line_that_differs(kind, text, better, worse, phrase):
    assert contrasted("connect4", text, kind, better, worse) == [phrase]
    assert contrasted("connect4", text, kind, better, better) == []


def test_a_reason_names_columns_and_never_a_cell_that_the_board_does_not_show():
    position = plyglass.position("connect4", "......./......./......./......./..O..../.OXXX.. O")
    assert plyglass.explain(position, "6", "1").text == "6 blocks Red's three along row 1."
    assert position.game.facts.cell_words("e3") == "row 3 of column 5"


def test_a_forced_block_is_told_before_the_plan_that_follows_it():
    text = "..X..../.XO.X../.OX.O../.OO.X.X/OXO.O.X/OXX.O.X O"
    why = plyglass.explain(plyglass.position("connect4", text), "7")
    assert why.text.startswith("7 blocks Red's three in column 7 on the way to a double threat")


def test_a_lone_disc_starts_no_line_that_hangs_high_above_empty_columns():
    start = "......./.O..XO./.X..OX./.O..OO./.X..XX./OX..OX. X"
    assert found("connect4", start, "open lines", "5") == []


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [
        ("3 1 4", "7", "7 allows 5, which makes a double threat"),
        ("5 2 7 4 4 5 2 3", "2", "2 fails to block Yellow's three along row 1"),
    ],
)
def test_a_move_that_ignores_a_threat_is_explained(moves, move, words):
    position = after(plyglass.position("connect4"), moves)
    assert plyglass.explain(position, move, nodes=300).text.startswith(words)


@pytest.mark.parametrize(
    ("game", "moves", "defence", "threatened"),
    [
        ("connect4", "5 2 7 4 4 5 2 3", "1", "1"),
        ("connect4", "3 1 4", "6", "5"),
        ("tictactoe", "c3 b2 c1", "c2", "c2"),
    ],
)
def test_a_defence_names_the_move_that_it_stops(game, moves, defence, threatened):
    position = after(plyglass.position(game), moves)
    facts = position.game.facts.find(line_of(position, defence))
    assert [fact.details["move"] for fact in facts if fact.kind == "defence"] == [threatened]
