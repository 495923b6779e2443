# A node of the Monte Carlo tree. branch.pyi is the twin of this file for mypy.

from plyglass.engine.core cimport Move

# All its figures are for the side that makes `move`. A draw is half of a win.
ctypedef struct Branch:
    Move move
    int first_child      # Children lie side by side. 0 until the node is expanded.
    short child_count
    char is_barred
    int visits

    # With playouts.
    short prior_visits   # Imagined playouts that carry the game's opinion of the move.
    short prior_wins
    int half_wins
    int rave_visits      # Playouts in which this side made the move at any later time.
    int rave_half_wins

    # With a network.
    float prior          # The probability that a good player would choose the move.
    int judged           # The visits whose results are in.
    float chance         # Their mean chance of winning,
    float lead           # and their mean lead in points.
