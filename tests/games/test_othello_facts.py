"""The facts of Othello: each kind where it holds, and after another move where it does not."""

import pytest

import plyglass
from lines import contrasted, found

pytestmark = pytest.mark.usefixtures("judged_by_terms")

# The kind, a position, a line and its winner, a line without the fact, and the phrase.
CASES = [
    (
        "corner",
        "......../......../......../...OOO../.X.OOO../OOXO..O./.OXX..../...X.... X",
        "a8",
        None,
        "a7",
        "takes the corner",
    ),
    (
        "corner given",
        "......../......../....XO../..XXXO../...OOOO./...O.X../..XO..../........ X",
        "g2 h1",
        None,
        "f2",
        "gives White the corner h1",
    ),
    (
        "corner denied",
        "......../......../......../...OOO../...OOX../.XXO..../.OXX..../...X.... O",
        "a6",
        None,
        "b5",
        "shuts Black out of the corner a8",
    ),
    (
        "corner threat",
        "......../......../......../...OOO../...OOX../..OX..../.O.X..../........ X",
        "b6",
        None,
        "g3",
        "threatens to take the corner a8",
    ),
    (
        "X-square",
        "......../......../..OOO.../..XXXO../...XXO../....XO../......../........ X",
        "b2",
        None,
        "c2",
        "is an X-square that puts the empty corner a1 at risk",
    ),
    (
        "C-square",
        "......../......../..X...X./...XXX../...OXO../...O.O../.....O../........ O",
        "h2",
        None,
        "f3",
        "is a C-square that puts the empty corner h1 at risk",
    ),
    (
        "wedge",
        "OOOOO.../..XOOO../OOOXOO../..XXXO../...XXO../....XO../......../........ X",
        "a2",
        None,
        "b2",
        "wedges between White's edge discs on a1 and a3",
    ),
    (
        "stable discs",
        "......../....O.../..XO..../..OOOO../.OXOOO../OOXX..O./.XXX..../X..X.... X",
        "a7",
        None,
        "a5",
        "gains a disc on a7 that can never be flipped",
    ),
    (
        "diagonal",
        "..XO..../..XXOO../..XXOO../.OXOXOOO/..XXOOO./..XXXO../..XXXO../...XXO.. O",
        "b7",
        None,
        "b6",
        "holds the whole diagonal a8–h1 so Black cannot take a8 yet",
    ),
    (
        "edge",
        "..OX..../..OXXO../..OXOO../..XXXO../...XXO../....XO../......../........ O",
        "e1",
        None,
        "b4",
        "takes d1 from Black along the edge",
    ),
    (
        "balanced edge",
        ".....O../....OO../.OOOOOOX/XXXXOOX./XXOXOX../XXXOXX../X.OXXX../.OOOOO.. O",
        "g8",
        None,
        "g7",
        "completes a balanced edge from b8 to g8",
    ),
    (
        "unbalanced edge",
        "..XXXX../..OXXX../..OXOO../.XOOOO../.XOOOO../..OOOO../..O...../..O..... X",
        "b1",
        None,
        "b2",
        "makes an unbalanced edge from b1 to f1 that is open to a later wedge",
    ),
    (
        "quiet move",
        "......../......../....O.../..XXOO../...XXX../..XO.X../......../........ O",
        "e6",
        None,
        "g6",
        "is a quiet move that flips only the inner disc on e5",
    ),
    (
        "quiet move denied",
        "......../......../..X..OX./...XOO../...OXO../...O.O../.....O../........ X",
        "g4",
        None,
        "g5",
        "spoils White's quiet move at e6",
    ),
    (
        "quiet move prepared",
        "......../......../......../..XXXO../...OXX../...O.X../......../........ O",
        "f3",
        None,
        "d3",
        "prepares a quiet move at e6",
    ),
    (
        "tempo",
        "......../......../......../...OX.../...XOX../.....O../......../........ X",
        "e6",
        None,
        "f7",
        "opens no new move for White",
    ),
    (
        "few moves",
        "......../......../......../...OX.../...XOX../.....O../......../........ X",
        "e6",
        None,
        "f7",
        "leaves White only d6 and f4 to play",
    ),
    (
        "no safe move",
        "..XXXX../..XXXX../.XXXOO../OOOOOO../.OOOOO../..OOOO../..O...../..O..... X",
        "g3",
        None,
        "g4",
        "leaves White only moves next to an empty corner",
    ),
    (
        "fewer replies",
        "......../......../......../...OX.../...XOX../.....O../......../........ X",
        "e6",
        None,
        "f7",
        "cuts White's moves from 5 to 2",
    ),
    (
        "few flips",
        "......../......../..O...../..OOX.../..OXX.../..XXX.../..OX..../.OOO.... O",
        "f6",
        None,
        "f4",
        "flips only e5 (opening just f4, f5 and g6 for Black)",
    ),
    (
        "more moves",
        "......../......../...XO.../...XX.../...XXX../......../......../........ O",
        "e6",
        None,
        "c3",
        "gives White new access to squares such as c2, c4 and c6",
    ),
    (
        "lead in moves",
        "......../......../...XO.../..XXO.../OOOOOX../....O.../......../........ X",
        "f6",
        None,
        "f2",
        "keeps more moves than White (11 to 9)",
    ),
    (
        "moves closed",
        "......../.....X../...XX.../.OXOO.../OXXXXXXX/X...O.../......../........ O",
        "f6",
        None,
        "g1",
        "takes away Black's move at c3",
    ),
    (
        "few openings",
        "..X.OO../..OOOO../..OOXOX./..OOXOXO/.OOOXOOO/..XXXOOO/..XXXX.O/...X..X. X",
        "a5",
        None,
        "a4",
        "opens only a6 for White",
    ),
    (
        "small frontier",
        "..X.OO../..OOOO../..OOXOX./.OXXXOXO/OOXOXOOO/OOOOOOOO/..XXXX.O/...X..X. X",
        "b3",
        None,
        "b2",
        "keeps fewer frontier discs than White (11 to 18)",
    ),
    (
        "centre",
        "......../......../..X...../...XX.O./...OXO../...OOO../..XO..../........ X",
        "c6",
        None,
        "c5",
        "stays compact in the centre by flipping only d5",
    ),
    (
        "forced pass",
        "XXOOXOOX/XOOOOOOO/XXOXOXOO/XXOXXOXO/XXOOXXXO/XXXXXXXO/X.XXXX.O/X....X.O O",
        "g7",
        None,
        "g8",
        "forces Black to pass",
    ),
    (
        "last move",
        ".OOO.X.O/..OOXXOO/.OOXOOXO/XXXOOOXO/.XXXXXOO/....XOOO/...XXO.O/...XXO.. X",
        "g1",
        None,
        "b2",
        "takes the last move in its region",
    ),
    (
        "last move",
        "..XXXXXO/.OOOOOOO/OOOOOOXX/OOXXOXX./OOXOOX../.XXXXX../X.O.OX../..O..... X",
        "a2 a1 b1",
        None,
        "a2",
        "plays into a region of three squares, to get the last move there at b1",
    ),
    (
        "even region",
        "..XXXXXO/XOOOOOOO/OXOOOOXX/OOXXOXX./OOXOOX../.XXXXX../X.O.OX../..O..... O",
        "a1 b1",
        None,
        "a1",
        "opens a region of two squares, leaving Black the last move there at b1",
    ),
]


@pytest.mark.parametrize(("kind", "text", "line", "winner", "without", "phrase"), CASES)
def test_each_kind_is_found_only_where_it_holds(kind, text, line, winner, without, phrase):
    assert found("othello", text, kind, line, winner=winner) == [phrase]
    assert found("othello", text, kind, without, winner=winner) == []


OPENING = "......../......../...X..../...XX.../...XO.../......../......../........ O"
CONTRASTS = [
    (
        "exposure",
        OPENING,
        "e3 f4",
        "c3 c4",
        "pushes White's frontier out next to squares such as b2, b3 and b4, "
        "where Black may find moves",
    ),
    (
        "reply opened",
        OPENING,
        "e3 f4",
        "c3 c4",
        "lets Black in at c4 (a square that e3 keeps closed)",
    ),
    (
        "moves left",
        "......../......../......../...OOO../...XX.../....X.../......../........ X",
        "d3 c4",
        "e3 d6",
        "flips discs that Black needs for access to f3 (playing d3 instead keeps it)",
    ),
    (
        "moves left",
        "......../......../......../...OX.../...XOX../.....O../......../........ X",
        "e6 d6",
        "c4 g5",
        "lets White answer g5 and cut off Black's access to f7 (playing e6 instead keeps it)",
    ),
    (
        "access gained",
        "......../......../......../...OOO../...XX.../....X.../......../........ X",
        "c3 c6",
        "g3 c6",
        "gives Black new access to g4",
    ),
    (
        "mobility",
        "......../......../......../...OX.../...XOX../.....O../......../........ X",
        "e6",
        "f7",
        "leaves White 2 replies (f7 would leave 6)",
    ),
    (
        "frontier",
        "......../......../....X.../...OXO../...XXX../......../......../........ O",
        "f2",
        "d6",
        "flips two frontier discs, opening c6 and e6 for Black",
    ),
    (
        "later corner",
        "..XOO.../..OO.X../..OOXO../...XOO../..XOOO../..XOOO../..X...../........ X",
        "f1 e2 d7 c4",
        "b2 b1 e2 a1",
        "loses the corner a1 after b1 and e2",
    ),
]


@pytest.mark.parametrize(("kind", "text", "better", "worse", "phrase"), CONTRASTS)
def test_a_contrast_needs_a_line_that_differs(kind, text, better, worse, phrase):
    assert contrasted("othello", text, kind, better, worse) == [phrase]
    assert contrasted("othello", text, kind, better, better) == []


def test_a_corner_that_the_opponent_can_take_at_leisure_is_opened_to_it():
    text = "......../......../....XO../..XXXO../...OOOO./...O.X../..XO..../........ X"
    assert found("othello", text, "corner given", "g2") == ["opens the corner h1 to White"]


def test_one_reply_more_or_less_is_no_reason():
    text = "......../......../....OXX./...OOOX./..XOOOX./..OOOO../...OOO../...OOO.. X"
    assert contrasted("othello", text, "mobility", "c7", "d2") == []


def test_a_move_that_opens_a_corner_is_not_praised_for_opening_little():
    text = "...OOOO./..X.OO../X.XXXOO./OXXXXXO./.OXOXXXO/OOOXXXXO/..XXXX.O/.X..X... X"
    assert found("othello", text, "few flips", "a7") == []


def test_between_two_margins_the_reason_says_what_makes_the_difference():
    text = ".XX.OOO./XOOOOO.X/XXOXOXXX/XOXOXOXX/XOXXOXOX/XXOOXOOX/XXXXXXOX/XXXXXX.O O"
    why = plyglass.explain(plyglass.position("othello", text), "g2", "h1")
    assert why.text == (
        "g2 gives Black the corner h1; "
        "with best play Black wins by 50 discs after g2, and by 22 after h1."
    )


def test_a_move_is_blamed_for_a_corner_only_if_it_was_shut_before():
    open_already = "OXOOOOO./XXXXXO.X/XXOXXOX./XOXOXXO./XOXXOOOO/XXXOXXOO/XXOOOO.O/.O..O... O"
    assert found("othello", open_already, "corner", "h4 h1") == []
    shut = "......../......../....XO../..XXXO../...OOOO./...O.X../..XO..../........ X"
    assert found("othello", shut, "corner", "g2 h1") == ["takes the corner"]


def test_a_move_is_not_blamed_for_a_quiet_reply_that_was_there_before():
    text = "..OX.X../..OOXO../..OXOO../.OOOOO../.X.XXO../....XO../......../........ X"
    assert found("othello", text, "quiet move", "g3 e1") == []


def test_a_disc_on_the_edge_is_not_called_inner():
    text = "..OX.X../..OOXO../..OXXXX./.OOOOX../.X.XXOX./....XOO./......../........ O"
    assert found("othello", text, "quiet move", "e1") == [
        "is a quiet move that flips only the enclosed discs on d1, e2 and e3"
    ]


def test_a_move_is_not_better_for_opening_nothing_when_its_rival_opens_nothing_either():
    start = "...X..../O.XXO.../OOOXOOO./OOXXXO../OOOXOXX./OOOXOX../O.XXOO../..XXOO.. X"
    assert found("othello", start, "tempo", "g8") == found("othello", start, "tempo", "f1") != []
    assert "no new move" not in plyglass.explain(plyglass.position("othello", start), "g8").text


def test_access_is_not_kept_if_the_same_reply_would_cut_it_off():
    start = "......../......../..O...../..OOX.../..OXO.../...X..../..OX..../........ X"
    assert contrasted("othello", start, "moves left", "e6 f6", "f5 d8") == [
        "lets White answer d8 and cut off Black's access to b3 (playing e6 instead keeps it)"
    ]


def test_a_corner_that_can_be_taken_in_both_lines_is_won_by_neither_move():
    start = "...XOO../.XXOOO../OXXOOOOO/OXOXOOOX/OXXOOXOX/OXOXXXXX/XXXXXOO./OXXX.OO. O"
    assert contrasted("othello", start, "later corner", "e8 h2 a1", "h7 h8") == []
