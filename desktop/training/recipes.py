"""What the fit is told about each game, beyond its labels."""

from dataclasses import dataclass, field

Range = tuple[float, float]


@dataclass(frozen=True)
class Recipe:
    batches: int
    # Bounds on a weight, so that no phase denies what players know.
    ranges: dict[str, Range] = field(default_factory=dict)
    # Labels cannot judge a term that leads a won game to its end, and book draws need no fit.
    fixed: dict[str, float] = field(default_factory=dict)
    # Fitted, but then replaced. A label knows the coming tactics, which the fit credits to the move
    # and takes off the pieces' worth. Our search finds them itself, and plays better with these.
    replaced: dict[str, float | list[float]] = field(default_factory=dict)
    smoothing: float = 300  # A pull of a table's entries towards their neighbours.


RECIPES = {
    "chess": Recipe(
        batches=56,
        ranges={"Doubled pawns": (-1, -0.08), "Isolated pawns": (-1, -0.05)},
        fixed={
            "Cornering the king": 0.15,
            "Too little to mate": -0.98,
            "Wrong rook's pawn": -1,
            "Rook against minor piece": -0.9,
            "No pawns left": -0.8,
            "Opposite bishops": -0.5,
        },
        replaced={
            "The move": 0.15,
            "Pawns": [1, 1.2],
            "Knights": [4.2, 3.4],
            "Bishops": [4.4, 3.7],
            "Rooks": [5.6, 6.5],
            "Queens": 12,
        },
    ),
    "checkers": Recipe(
        batches=15,
        ranges={
            "Men": (0.9, 1.2),
            "Kings": (1.2, 2),
            "Bridge": (0.05, 1),
            "Trapped kings": (-1, -0.1),
        },
        fixed={"Closing in": -0.04, "Double corner": 0.15},
        smoothing=20,  # Neighbouring squares differ more than in chess.
    ),
    "konane": Recipe(batches=17),
    "othello": Recipe(batches=20, ranges={"Corners": (2, 20)}),
}
