"""A position answers through a cursor that all share, so the order of questions must not matter."""

import copy
import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import chess
import pytest

import plyglass
from plyglass.games.position import Position
from plyglass.games.registry import GAMES


def answers(position):
    return position.moves(), position.to_move, position.value(), hash(position), str(position)


def random_tree(start, size, seed):
    """Mostly one long line, with branches from anywhere."""
    dice, found = random.Random(seed), [start]
    for _ in range(size):
        parent = found[-1] if dice.random() < 0.98 else dice.choice(found)
        while not (moves := [move for move in parent.moves() if move != "pass"]):
            parent = dice.choice(found)
        found.append(parent.play(dice.choice(moves)))
    return found


@pytest.mark.parametrize("name", GAMES)
def test_positions_asked_in_any_order_answer_as_fresh_ones_do(name):
    found = random_tree(plyglass.position(name), 300, seed=1)
    random.Random(2).shuffle(found)
    for position in found:
        given = answers(position)
        assert given == answers(Position(position.game, position.state))
        game, state = position.game, position.state
        if not position.result:
            assert given[0] == [game.notation.move_text(state, m) for m in position.move_codes()]


def test_boards_of_two_sizes_keep_their_own_texts():
    small, large = plyglass.position("go", size=5), plyglass.position("go", size=9)
    assert [each.moves()[0] for each in (small, large, small)] == ["A5", "A9", "A5"]


def test_san_is_what_python_chess_writes():
    crowded = plyglass.position("chess", "6k1/1P3ppp/8/Q1Q5/8/Q1Q4n/1p6/R3K2R w KQ - 0 1")
    for start in (plyglass.position("chess"), crowded):
        for position in random_tree(start, 400, seed=3):
            if not position.result:
                board = chess.Board(str(position))
                assert sorted(position.moves()) == sorted(map(board.san, board.legal_moves))


def test_threads_do_not_disturb_each_other():
    def texts(seed):
        return [str(each) for each in random_tree(plyglass.position("checkers"), 2000, seed)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(texts, range(4))) == list(map(texts, range(4)))


def test_a_very_long_history_is_pickled():
    position = plyglass.position("chess")
    for _ in range(500):
        for move in ("Nf3", "Nf6", "Ng1", "Ng8"):
            position = position.play(move, lenient=True)
    copy = pickle.loads(pickle.dumps(position))
    assert copy == position
    assert sum(1 for _ in copy.steps_back()) == 2_000


def test_a_position_cannot_be_changed():
    position = plyglass.position("tictactoe")
    position.moves().clear()
    assert len(position.moves()) == 9
    with pytest.raises(AttributeError):
        position.result = "draw"


def test_a_copy_costs_nothing_however_long_the_game():
    position = plyglass.position("chess").play("e4")
    assert copy.copy(position) is position
    assert copy.deepcopy([position])[0] is position


def test_changing_cells_or_rows_leaves_the_position_as_it_was():
    position = plyglass.position("tictactoe").play("a3")
    position.rows[0][0] = None
    position.cells.clear()
    assert position.rows[0] == [("first", "cross"), None, None]
    assert position.cells["a3"] == ("first", "cross")
