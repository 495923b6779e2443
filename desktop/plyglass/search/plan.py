"""How to search: the choices that a player, a command or a program makes."""

from dataclasses import dataclass

from plyglass.engine.textbook.alphabeta import AlphaBeta
from plyglass.engine.textbook.alphabeta_hard import AlphaBetaHard
from plyglass.engine.textbook.minimax import Minimax
from plyglass.search.evaluations import EvaluationChoice

MAX_DEPTH = 64
FIRST_BATCH = 100
TEXTBOOK = {"minimax": Minimax, "alphabeta": AlphaBeta, "alphabeta-hard": AlphaBetaHard}
ALGORITHMS = (*TEXTBOOK, "full", "montecarlo")


@dataclass(frozen=True)
class Plan:
    """How to search. Its values have been checked already."""

    algorithm: str
    evaluation: EvaluationChoice
    depth: int | None = None
    ordering: bool = False
    fast_wins: bool = True
    seed: int | None = None
    lenient: bool = False  # `full` only: find a move even after a draw by rule.
    root_moves: frozenset[int] | None = None
    threads: int = 1
    techniques: int = -1  # Which of them `full` may use, as in core.pxd.
    uses_databases: bool = True
    varies_opening: bool = False  # `full` only: see variety.py.
    repeats_depth: int | None = None  # It is a part of a search that was set to this depth.
    allowance: float | None = None  # On a clock: the seconds after which no pass should begin.
    quiescence: tuple[int, int] | None = None  # In place of `Rules.quiescence_limits`.
    first_batch: int = FIRST_BATCH  # Monte Carlo's playouts at depth 0. Each depth doubles them.
    wants_network: bool = False  # Monte Carlo only: use PUCT even at a low depth.

    @property
    def setting(self) -> int:
        """The depth by which `full` limits its quiescence."""
        return self.repeats_depth or self.depth or MAX_DEPTH

    def playouts_at(self, depth: int) -> int:
        return self.first_batch << depth

    @property
    def is_textbook(self) -> bool:
        return self.algorithm in TEXTBOOK
