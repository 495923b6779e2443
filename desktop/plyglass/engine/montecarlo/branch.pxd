# A node of the Monte Carlo tree. branch.pyi is the twin of this file for mypy.

from plyglass.engine.core cimport Move

# Wins are those of the side that makes `move`. A draw is half of one.
ctypedef struct Branch:
    Move move
    int first_child      # Children lie side by side. 0 until the node is expanded.
    short child_count
    short prior_visits   # Imagined playouts that carry the game's opinion of the move.
    short prior_wins
    char is_barred
    float probability    # That a good player would choose the move; 0 if the game has no idea.
    int visits
    int half_wins
    int rave_visits      # Playouts in which this side made the move at any later time.
    int rave_half_wins
