import pytest

import plyglass
from playing import after
from plyglass.search.evaluations import explain
from plyglass.search.piece_worths import piece_worths


def score(game, text):
    return sum(term.score for term in explain(plyglass.position(game, text), "network", 0))


def test_a_piece_is_worth_what_its_own_side_loses_without_it():
    whole = "r3k3/pp6/8/3N4/8/8/PP6/4K3 w - - 0 1"
    worths = piece_worths(plyglass.position("chess", whole))
    no_knight = score("chess", whole.replace("3N4", "8"))
    no_rook = score("chess", whole.replace("r3k3", "4k3"))
    assert worths["d5"] == pytest.approx(score("chess", whole) - no_knight)
    assert worths["a8"] == pytest.approx(no_rook - score("chess", whole))
    assert min(worths["d5"], worths["a8"]) > 1
    assert set(worths) == {"a8", "a7", "b7", "d5", "a2", "b2"}


def test_a_piece_that_keeps_its_king_from_being_taken_has_no_worth():
    worths = piece_worths(plyglass.position("chess", "4k3/p3n3/8/8/8/8/P3R3/4K3 w - - 0 1"))
    assert set(worths) == {"a7", "a2", "e2"}


def test_the_last_piece_of_a_side_has_no_worth():
    for mover in "BW":
        assert set(piece_worths(plyglass.position("checkers", f"{mover}:W30:B1,2"))) == {"1", "2"}


def test_othellos_centre_is_never_emptied():
    assert set(piece_worths(after(plyglass.position("othello"), "f5 d6"))) == {"f5", "d6"}


@pytest.mark.parametrize("size", [6, 8])
def test_every_stone_of_konane_has_a_worth(size):
    position = plyglass.position("konane", size=size, coordinates="from-1")
    for _ in range(8):
        position = position.play(position.moves()[-1])
    assert set(piece_worths(position)) == {cell for cell, held in position.cells.items() if held}
