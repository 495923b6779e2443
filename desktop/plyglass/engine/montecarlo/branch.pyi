from plyglass.engine.core import Move

class Branch:
    move: Move
    first_child: int
    child_count: int
    prior_visits: int
    prior_wins: int
    is_barred: bool
    visits: int
    half_wins: int
    rave_visits: int
    rave_half_wins: int
    prior: float
    judged: int
    chance: float
    lead: float
