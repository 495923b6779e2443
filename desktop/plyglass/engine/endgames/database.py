"""An endgame database: one byte for every position with few enough pieces.

The byte is 0 for a draw, and otherwise one more than the plies to the end under best play. The
mover wins if that distance is odd, since the winner moves last.
"""

import cython

if not cython.compiled:
    from plyglass.engine.core import INFINITE, WIN, Score
    from plyglass.engine.rules import Rules


class Database:
    """A game numbers its positions by overriding `index` and `arrange`. This one has none."""

    def __init__(self, rules: Rules, store: bytearray) -> None:
        self.rules = rules
        self.store = store  # Held, so that `values` stays good.
        self.values: bytearray = store
        self.size = len(store)
        self.trusts_wins = not rules.has_repeated()

    def index(self) -> int:
        """The number of the position that the rules are in, or −1 if it has none."""
        return -1

    def arrange(self, index: int) -> bool:
        """Put the rules in the position with that number. False if it could not arise."""
        return False

    def ideal(self, ply: int) -> Score:
        """The mover's score if no rule drew long games, or INFINITE if it is not known."""
        index = self.index()
        if index < 0 or index >= self.size:
            return INFINITE
        distance = self.values[index] - 1
        if distance < 0:
            return 0
        return WIN - ply - distance if distance % 2 else -(WIN - ply - distance)

    def probe(self, ply: int) -> Score:
        """The same, unless the draw clock or a third repetition might spoil the win."""
        score = self.ideal(ply)
        if score in (0, INFINITE):
            return score
        is_in_time = WIN - max(score, -score) - ply <= self.rules.plies_to_draw()
        return score if is_in_time and self.trusts_wins else INFINITE

    def knows(self) -> bool:
        """For interpreted code."""
        return self.probe(0) != INFINITE
