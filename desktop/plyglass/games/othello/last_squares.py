"""The last few plies of the endgame solver, in which nearly all of its nodes lie.

Here a plain loop over the empty squares costs less than sorting moves or looking in the table.
Each function answers as `Endgame.test` does. `nodes` points at this ply's count, and the counts of
the plies below follow it.
"""

import cython

if not cython.compiled:
    from plyglass.engine.bits import Bits, bit, lowest, popcount, without_lowest
    from plyglass.games.othello.flipping import flips
    from plyglass.games.othello.rules import final_margin
    from plyglass.games.othello.squares import around

    BEYOND = 65

QUADRANTS = [0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F00000000, 0xF0F0F0F000000000]


def odd_regions(empty: Bits) -> Bits:
    """Parity: whoever plays first in a region with an odd number of squares also plays last."""
    odd = 0
    for index in range(4):
        odd |= QUADRANTS[index] if popcount(empty & QUADRANTS[index]) & 1 else 0
    return odd


def test_last_squares(own: Bits, enemies: Bits, target: int, nodes: list[int]) -> int:
    if popcount(~(own | enemies)) == 2:
        return test_two_squares(own, enemies, target, nodes)
    nodes[0] += 1
    best = try_squares(own, enemies, target, nodes)
    if best > -BEYOND:
        return best
    best = try_squares(enemies, own, 1 - target, cython.address(nodes[1]))
    if best > -BEYOND:  # The mover had to pass.
        nodes[1] += 1
        return -best
    return final_margin(own, enemies)


def try_squares(own: Bits, enemies: Bits, target: int, nodes: list[int]) -> int:
    """The best result of the mover's moves, or −BEYOND if there is none."""
    empty = ~(own | enemies)
    left = empty & around(enemies)
    odd = odd_regions(empty)
    best = -BEYOND
    while left and best < target:
        square = lowest(left & odd if left & odd else left)
        left ^= bit(square)
        turned = flips(square, own, enemies)
        if turned:
            after = own | turned | bit(square)
            reply = test_last_squares(enemies ^ turned, after, 1 - target, cython.address(nodes[1]))
            best = max(best, -reply)
    return best


def test_two_squares(own: Bits, enemies: Bits, target: int, nodes: list[int]) -> int:
    nodes[0] += 1
    best = try_two_squares(own, enemies, target, nodes)
    if best > -BEYOND:
        return best
    best = try_two_squares(enemies, own, 1 - target, cython.address(nodes[1]))
    if best > -BEYOND:
        nodes[1] += 1
        return -best
    return final_margin(own, enemies)


def try_two_squares(own: Bits, enemies: Bits, target: int, nodes: list[int]) -> int:
    empty = ~(own | enemies)
    square = lowest(empty)
    other = lowest(without_lowest(empty))
    best = -BEYOND
    for _ in range(2):
        turned = flips(square, own, enemies)
        if turned:
            after = own | turned | bit(square)
            best = max(best, -last_square(other, enemies ^ turned, after, cython.address(nodes[1])))
            if best >= target:
                break
        square, other = other, square
    return best


def last_square(square: int, own: Bits, enemies: Bits, nodes: list[int]) -> int:
    """The final margin needs only the number of discs that are flipped."""
    nodes[0] += 1
    lead = popcount(own) - popcount(enemies)
    turned = popcount(flips(square, own, enemies))
    if turned:
        return lead + 2 * turned + 1
    turned = popcount(flips(square, enemies, own))
    if turned:
        return lead - 2 * turned - 1
    return lead + 1 if lead > 0 else lead - 1
