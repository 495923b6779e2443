import pytest

import plyglass
from playing import after
from plyglass.explain.material import trade_along


def trade(start, line):
    positions = [start]
    for move in line.split():
        positions.append(positions[-1].play(move))
    return trade_along(positions)


@pytest.mark.parametrize(
    ("before", "line", "net", "plies", "taken", "given"),
    [
        ("e4 d5", "exd5 Qxd5 Nc3", 0, 0, [], []),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 d3", 0, 0, [], []),
        ("e4 e5 Nf3 Nc6", "Nxe5 Nxe5 d4 Nc6", -2, 2, [("knight", "e5")], [("pawn", "e5")]),
        ("e4 e5 Qh5 Nf6", "d3 Nxh5 Nf3", -9, 2, [("queen", "h5")], []),
        ("e4 a6 e5 d5", "exd6 Nf6", 1, 1, [("pawn", "d5")], []),
    ],
)
def test_material_is_counted_once_the_exchange_is_over(before, line, net, plies, taken, given):
    found = trade(after(plyglass.position("chess"), before), line)
    assert (found.net, found.plies) == (net, plies)
    assert [(each.kind, each.cell) for each in found.taken] == taken
    assert [(each.kind, each.cell) for each in found.given] == given


def test_a_promotion_is_not_a_lost_pawn():
    found = trade(plyglass.position("chess", "8/P7/8/8/8/7k/8/K7 w - - 0 1"), "a8=Q Kg3")
    assert (found.net, found.taken, found.given, found.made) == (8, (), (), ("queen",))


def test_a_new_queen_that_is_taken_costs_only_the_pawn():
    found = trade(plyglass.position("chess", "7r/P7/8/8/8/7k/8/K7 w - - 0 1"), "a8=Q Rxa8+ Kb2")
    assert (found.net, [each.kind for each in found.taken], found.made) == (-1, ["pawn"], ())
