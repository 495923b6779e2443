import pytest

import plyglass
from playing import after

START = plyglass.position("tictactoe")


@pytest.mark.parametrize(
    ("algorithm", "fast_wins", "nodes"),
    [
        ("minimax", True, [1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]),
        ("alphabeta", True, [1, 9, 30, 132, 454, 1597, 2948, 6172, 5911, 3612]),
        ("alphabeta-hard", True, [1, 9, 30, 132, 454, 1597, 2948, 6172, 5911, 3612]),
        ("alphabeta", False, [1, 9, 30, 132, 409, 1306, 2645, 5173, 5316, 3276]),
    ],
)
def test_nodes_per_ply_of_the_whole_game(algorithm, fast_wins, nodes):
    report = plyglass.search(START, depth=9, algorithm=algorithm, fast_wins=fast_wins)
    assert (report.nodes_per_ply, report.nodes) == (nodes, sum(nodes))
    assert (report.outcome, report.score, report.line_end) == ("draw", None, "draw")


def test_the_two_ply_lecture_example():
    report = plyglass.search(START, depth=2, algorithm="alphabeta")
    assert (report.move, report.score, report.nodes_per_ply) == ("b2", 1, [1, 9, 26])
    for move, value in (("b2", 1), ("a3", -1), ("b3", -2)):
        assert plyglass.search(START.play(move), depth=1, algorithm="minimax").score == value


def test_moves_go_row_by_row_from_the_top_left():
    assert " ".join(START.moves()) == "a3 b3 c3 a2 b2 c2 a1 b1 c1"
    assert str(after(START, "a3 c3 b2")) == "X.O/.X./... O"


def test_solved_as_a_draw():
    assert plyglass.solve(START).outcome == "draw"
    assert plyglass.search(START, depth=9).outcome == "draw"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("XX./.../... O", "take turns"),
        ("X../.../... X", "O is to move"),
        ("XXX/OOO/... X", "X has a line"),
        ("X../... O", "3 rows"),
        ("X.../.../... O", "3 cells"),
        ("Q../.../... O", "'Q'"),
        ("X../.../...", "side to move"),
        ("", "side to move"),
    ],
)
def test_bad_positions(text, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        plyglass.position("tictactoe", text)


@pytest.mark.parametrize(("move", "fault"), [("b2", "already taken"), ("d4", "not a move")])
def test_bad_moves(move, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        START.play("b2").play(move)
