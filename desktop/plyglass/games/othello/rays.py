"""For each square, the squares that lie beyond it in each of the eight directions."""

DIRECTIONS = ((0, 1), (1, -1), (1, 0), (1, 1))  # In rows and columns, towards higher bits.


def ray(square: int, down: int, right: int) -> int:
    row, column = divmod(square, 8)
    places = [(row + down * step, column + right * step) for step in range(1, 8)]
    return sum([1 << 8 * y + x for y, x in places if 0 <= y < 8 and 0 <= x < 8])


RAYS_DOWN = [[ray(square, down, right) for down, right in DIRECTIONS] for square in range(64)]
RAYS_UP = [[ray(square, -down, -right) for down, right in DIRECTIONS] for square in range(64)]
