import pytest

import plyglass
from playing import after, random_game
from plyglass.play.move_tree import Turn
from plyglass.records.collection import games_in
from plyglass.records.formats import game_text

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


def board(rows, columns, line, text=None):
    return plyglass.position("tictactoe", text, rows=rows, columns=columns, line=line)


def test_perft_on_four_by_three():
    counts = [plyglass.perft(board(4, 3, 3), depth) for depth in range(1, 7)]
    assert counts == [12, 132, 1320, 11880, 95040, 622944]


@pytest.mark.parametrize(
    ("shape", "outcome"),
    [
        *((shape, "first") for shape in [(4, 3, 3), (4, 4, 3), (6, 5, 4), (1, 1, 1), (8, 8, 2)]),
        *((shape, "draw") for shape in [(4, 4, 4), (5, 4, 4), (5, 5, 5), (1, 8, 3), (8, 8, 8)]),
    ],
)
def test_known_values(shape, outcome):
    assert plyglass.solve(board(*shape)).outcome == outcome


@pytest.mark.parametrize("shape", [(3, 4, 3), (4, 4, 3), (4, 4, 4), (2, 7, 3), (3, 5, 4)])
def test_the_solver_s_short_cuts_agree_with_plain_alpha_beta(shape):
    for seed in range(12):
        for position in random_game(board(*shape), seed):
            if len(position.moves()) <= 9:
                plain = plyglass.search(position, depth=9, algorithm="alphabeta")
                for quick in (plyglass.solve(position), plyglass.search(position, depth=9)):
                    assert quick.outcome == plain.outcome
                assert plyglass.solve(position).plies_to_end == plain.plies_to_end


def test_the_largest_board_counts_a_longer_line_and_none_that_wraps():
    assert after(board(8, 8, 5), "f1 a8 g1 b8 h1 c8 a2 d8 b2").result is None
    end = after(board(8, 8, 5), "c6 a8 d5 b8 e4 c8 g2 a1 h1 b1 f3")
    assert str(end.ending()) == "X wins: five in a row."
    assert plyglass.position("tictactoe", str(end), line=5) == end
    assert (
        len(board(8, 8, 5).game.search_aids.folded_rules(board(8, 8, 5).state).legal_moves()) == 10
    )
    assert len(START.game.search_aids.folded_rules(board(3, 4, 3).state).legal_moves()) == 4


def test_the_text_of_another_board_asks_for_its_line():
    with pytest.raises(plyglass.InputError, match=r"not 4 of 5.*set the options"):
        plyglass.position("tictactoe", str(board(4, 5, 4)))


def test_the_board_is_saved_with_the_game():
    start = board(4, 5, 4)
    assert games_in(game_text(Turn("", start), []))[0].start == start
    assert board(3, 3, 3) == START
    assert "Rows" not in game_text(Turn("", START), [])


@pytest.mark.parametrize(
    ("shape", "fault"),
    [((9, 3, 3), "rows"), ((3, 0, 3), "columns"), ((3, 3, 4), "not fit"), ((3, 3, "3"), "line")],
)
def test_bad_boards(shape, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        board(*shape)
