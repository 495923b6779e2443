# What one walk of a subgame is to do. walk.pyi is its twin for mypy.

cdef enum:
    FOLLOW = 0   # The player follows the average strategy, as the opponent does.
    RESPOND = 1  # The player takes the best action against the opponent's average strategy.
    LEARN = 2    # Both follow their regrets, and the player's are brought up to date.

ctypedef struct Walk:
    int player, mode
    float discount  # Of the player's regrets.
    float weight    # Of the opponent's present strategy in its average.
