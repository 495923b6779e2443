"""The field's words, for someone who meets them for the first time."""

MAX_AND_MIN = (
    "MAX is the side that wants the score high, and MIN the side that wants it low. "
    "A computer that plays a human is MAX; otherwise the first player is."
)
PLY = "A ply is one move by one side."
VARIATION = (
    "The principal variation is the line that the search expects, if both sides play their best. "
    "Point at a move to see it on the board."
)
QUIESCENCE = (
    "Quiescence is searching on past the ply limit, through captures and forced moves, "
    "so that no position is judged in the middle of an exchange."
)
EXTENSION = "An extension is one more ply, given to a check or to the only good move."
EVALUATION = (
    "An evaluation guesses who is ahead without looking at any move. Each term counts something "
    "for both sides, and the difference is multiplied by a weight. Point at a term to see it."
)
PLAYOUT = "A playout is one quick game, played to its end with partly random moves."
VISIT = "In a visit, the search walks down its tree to a new position, which a network judges."
CANDIDATES = (
    "The prior is how likely the network thinks a move is, before any search. Visits go to likely "
    "moves and to those that do well, and the move with the most is played. The chance and the "
    "points are the mover’s, as the network judged the positions that followed."
)
SEED = (
    "The seed is the number that the computer's random choices start from. "
    "The same seed, settings and moves give the same game"
)
