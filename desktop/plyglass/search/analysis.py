"""The public functions that analyse a position. They check every argument."""

from dataclasses import replace

from plyglass.engine.counting import Perft
from plyglass.engine.evaluation import Evaluation
from plyglass.engine.limits import Limits
from plyglass.errors import InputError, positive_seconds, quoted, whole_number
from plyglass.games.evaluations import NETWORK
from plyglass.games.position import Position
from plyglass.search.cores import MOST_THREADS
from plyglass.search.deepening import think
from plyglass.search.evaluations import (
    CustomEvaluation,
    Evaluate,
    EvaluationChoice,
    LocalEvaluation,
    PythonFunction,
)
from plyglass.search.plan import ALGORITHMS, MAX_DEPTH, TEXTBOOK, Plan
from plyglass.search.report import Report
from plyglass.search.solving import solve_within

MAX_SEED = 2**64 - 1


def perft(position: Position, depth: int) -> int:
    """The number of move sequences `depth` plies long. Draw rules are ignored."""
    _check_position(position)
    counter = Perft(position.rules(), Evaluation(), Limits())
    counter.run(whole_number(depth, "The depth", 0, MAX_DEPTH))
    return counter.count


def search(
    position: Position,
    *,
    depth: int | None = None,
    seconds: float | None = None,
    algorithm: str | None = None,
    evaluation: str | Evaluate | LocalEvaluation | None = None,
    ordering: bool = False,
    fast_wins: bool = True,
    threads: int = 1,
    seed: int | None = None,
) -> Report:
    """Look for the best move, to `depth` plies or for `seconds`, whichever ends first."""
    _check_position(position)
    if depth is None and seconds is None:
        raise InputError("A search needs a depth, a time in seconds, or both.")
    chosen = PythonFunction(evaluation) if callable(evaluation) else evaluation
    plan = checked_plan(position, depth, algorithm, chosen, ordering, fast_wins, threads, seed)
    return think(position, plan, checked_limits(seconds))


def checked_plan(
    position: Position,
    depth: int | None,
    algorithm: str | None,
    evaluation: EvaluationChoice | None,
    ordering: bool,
    fast_wins: bool,
    threads: int,
    seed: int | None,
) -> Plan:
    if depth is not None:
        whole_number(depth, "The depth", 1, MAX_DEPTH)
    if seed is not None:
        whole_number(seed, "The seed", -MAX_SEED, MAX_SEED)
    whole_number(threads, "The number of threads", 1, MOST_THREADS)
    if algorithm is None:
        is_own = isinstance(evaluation, CustomEvaluation)
        algorithm = "full" if is_own else position.game.algorithm
    if algorithm not in ALGORITHMS:
        known = ", ".join(ALGORITHMS)
        raise InputError(f"Unknown algorithm {quoted(algorithm)}. Choose from {known}.")
    if evaluation is None:
        evaluation = "classic" if algorithm in TEXTBOOK else position.game.evaluations.best_of_terms
    game = position.game
    wants_network = evaluation == NETWORK and game.search_aids.has_judge
    if wants_network:
        if algorithm != "montecarlo":
            raise InputError(f"The network of {game.title} serves only the algorithm montecarlo.")
        evaluation = (
            game.evaluations.best_of_terms
        )  # For the panel's view of the board as it stands.
    elif not isinstance(evaluation, CustomEvaluation):
        game.evaluations.build(evaluation, position.rules())  # Refuses a name that it lacks.
    elif algorithm == "montecarlo":
        raise InputError("Monte Carlo search uses no evaluation. Choose an algorithm such as full.")
    plan = Plan(algorithm, evaluation, depth, bool(ordering), bool(fast_wins), seed)
    return replace(plan, threads=threads, wants_network=wants_network)


def solve(position: Position, *, seconds: float | None = None) -> Report:
    """Search to the end of the game: the result of best play, and the shortest win.

    Where a win has a size, as in Othello, best play is for the largest `margin` instead.
    """
    _check_position(position)
    return solve_within(position, checked_limits(seconds))


def _check_position(position: object) -> None:
    if not isinstance(position, Position):
        raise InputError(f"Expected a position from plyglass.position, not {quoted(position)}.")


def checked_limits(seconds: object) -> Limits:
    return Limits(None if seconds is None else positive_seconds(seconds))
