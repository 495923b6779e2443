"""Where each turn stands in a diagram of the variations: a column a ply, and a lane a line."""

from collections import defaultdict

from plyglass.play.move_tree import Turn

Place = tuple[int, int]  # The ply and the lane.


def lay_out(root: Turn) -> dict[Turn, Place]:
    """The main line has lane 0. Every other takes the first lane that is free all along it."""
    places: dict[Turn, Place] = {}
    free: defaultdict[int, int] = defaultdict(int)  # The first free lane at each ply.
    waiting = [(root, 0)]
    while waiting:  # Late branches are placed first, so that no two lines cross.
        first, start = waiting.pop()
        line = list(enumerate([first, *first.main_line()], start))
        # Its link to its parent comes down the column before, and slants in from the lane above.
        lane = max(free[start - 1] - 1, *(free[ply] for ply, _ in line))
        free[start - 1] = max(free[start - 1], lane)
        for ply, turn in line:
            places[turn] = (ply, lane)
            free[ply] = lane + 1
            others = [each for each in turn.children[1:] if not each.is_unread]
            waiting += [(each, ply + 1) for each in reversed(others)]
    return places
