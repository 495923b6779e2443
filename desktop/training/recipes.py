"""What the fit is told about each game, beyond its labels."""

from dataclasses import dataclass, field

Range = tuple[float, float]


@dataclass(frozen=True)
class SelfPlay:
    depth: int
    random_plies: tuple[int, int]  # The fewest and the most at the start of a game.
    later_share: float  # Of a label, which comes from later searches and the result: TD(λ)'s λ.
    decided: float = 0  # A game ends at this chance for the loser.


@dataclass(frozen=True)
class Round:
    """Of training a network."""

    batches: range
    epochs: int
    rate: float  # The learning rate at its highest.


@dataclass(frozen=True)
class Recipe:
    batches: int  # That `strong` is fitted to.
    self_play: SelfPlay | None  # Without it, Stockfish labels the positions.
    rounds: tuple[Round, ...]
    width: int = 128  # Of the network's first layer.
    # If the board may be transposed: the numbers whose XOR with a square turns it in other ways.
    turns: tuple[int, ...] = ()
    # Bounds on a weight, or on each step of a table, so that no phase denies what players know.
    ranges: dict[str, Range] = field(default_factory=dict)
    # Labels cannot judge a term that leads a won game to its end, and book draws need no fit.
    fixed: dict[str, float] = field(default_factory=dict)
    smoothing: float = 300  # A pull of a table's entries towards their neighbours.


RECIPES = {
    "chess": Recipe(
        batches=5,
        self_play=None,
        width=256,
        rounds=(Round(range(233), 5, 0.003),),
        smoothing=600,
        ranges={
            "Pawns": (1, 1.2),
            "Knights": (3, 3.3),
            "Bishops": (3.2, 3.5),
            "Rooks": (4.8, 5.5),
            "Queens": (9, 10),
            "Bishop mobility": (0, 0.08),
            "Rook mobility": (0, 0.045),
            "Queen mobility": (0, 0.02),
            "Outposts": (0.1, 1),
            "Rooks on open files": (0.07, 1),
            "Doubled pawns": (-1, -0.12),
            "Isolated pawns": (-1, -0.08),
            "Backward pawns": (-1, -0.05),
            # A label knows the coming tactics, and the fit would credit them to these three.
            "Threats": (0, 0.5),
            "Loose pieces": (0, 0.25),
            "The move": (0, 0.2),
        },
        fixed={
            "Cornering the king": 0.15,
            "Too little to mate": -0.98,
            "Wrong rook's pawn": -1,
            "Rook against minor piece": -0.9,
            "No pawns left": -0.8,
            "Opposite bishops": -0.5,
        },
    ),
    "checkers": Recipe(
        batches=4,
        self_play=SelfPlay(5, (4, 14), 0.9, decided=0.01),
        rounds=(Round(range(5), 5, 0.004), Round(range(12), 6, 0.003)),
        ranges={
            "Men": (0.9, 1.2),
            "Kings": (1.2, 2),
            "Bridge": (0.05, 1),
            "Back rank": (0, 0.25),
            "Central kings": (0.06, 0.2),
            "Trapped kings": (-1, -0.1),
        },
        fixed={"Closing in": -0.04, "Double corner": 0.15},
        smoothing=20,  # Neighbouring squares differ more than in chess.
    ),
    "konane": Recipe(
        batches=4,
        self_play=SelfPlay(4, (2, 14), 0.8),
        rounds=(Round(range(5), 8, 0.004), Round(range(2, 13), 14, 0.004)),
        turns=(0, 63),
        ranges={"Edge stones": (0.1, 1), "Extra jumps": (0.1, 1), "Contested jumpers": (0.2, 2)},
    ),
    "othello": Recipe(
        batches=4,
        self_play=SelfPlay(4, (4, 24), 0.85),
        width=256,
        rounds=(
            Round(range(8), 10, 0.004),
            Round(range(2, 20), 14, 0.004),
            Round(range(6, 40), 20, 0.005),
            Round(range(40, 94), 10, 0.003),
            Round(range(40, 122), 10, 0.002),
        ),
        turns=(0, 7, 56, 63),
        ranges={"Corners": (2, 20)},
    ),
}
