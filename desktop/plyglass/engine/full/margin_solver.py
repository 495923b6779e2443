"""What `full` expects of the search to which it hands the end of a game that has margins."""

import cython

if not cython.compiled:
    from plyglass.engine.search import Search


class MarginSolver(Search):
    """Its pass gives the exact margin."""

    def winning_move(self, likeliest: int) -> int | None:
        """A move that is sure to win, if there is one. This is known long before the margin is."""
        raise NotImplementedError
