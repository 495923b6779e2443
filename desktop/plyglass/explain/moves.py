"""The public function that explains one move. It checks every argument."""

from dataclasses import replace

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted, whole_number
from plyglass.explain.budget import MOST_NODES, search_nodes, table_for, usual_nodes
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import Explanation, describe, fault, praise
from plyglass.games.position import Position
from plyglass.search.report import Report


def explain(
    position: Position, move: str, against: str | None = None, nodes: int | None = None
) -> Explanation:
    """Why `move` is better or worse than `against`, which by default is the best of the rest.

    >>> import plyglass
    >>> print(explain(plyglass.position("tictactoe", "xx./oo./... x"), "c3"))
    c3 wins at once.
    """
    if not isinstance(position, Position):
        raise InputError(f"Expected a position from plyglass.position, not {quoted(position)}.")
    if position.result:
        raise InputError(f"The game is over, so there is no move to explain. {position.ending()}")
    budget = usual_nodes(position)
    if nodes is not None:
        budget = whole_number(nodes, "The number of nodes", 1, MOST_NODES)
    code = _code_of(position, move)
    if against is None:
        rivals = frozenset(position.move_codes()) - {code}
    else:
        rivals = frozenset({_code_of(position, against)})
        if code in rivals:
            raise InputError(f"{quoted(move)} cannot be compared with itself. Name another move.")
    return replace(_explanation(position, code, rivals, budget, against), position=position)


def _explanation(
    position: Position, code: int, rivals: frozenset[int], budget: int, against: str | None
) -> Explanation:
    evaluation = position.game.evaluations.best
    if not rivals:
        return describe(position, search_nodes(position, Limits(), budget), evaluation)
    own, rival = _search_both(position, code, rivals, budget)
    reversed_comparison = Comparison(position, rival, own, evaluation)
    if reversed_comparison.is_best_better:
        return fault(reversed_comparison)
    return praise(Comparison(position, own, rival, evaluation, is_next_best=against is None))


def _code_of(position: Position, move: str) -> int:
    _, code = next(position.play(move).steps_back())
    return code


def _search_both(
    position: Position, code: int, rivals: frozenset[int], nodes: int
) -> tuple[Report, Report]:
    """To the same depth if the budget allows, since scores swing from one depth to the next."""
    limits = Limits()
    table = table_for(nodes)
    rival = search_nodes(position, limits, nodes, table, root_moves=rivals)
    is_estimate = rival.stopped_by == "nodes" and rival.win_rate is None
    depth = max(1, rival.depth) if is_estimate else None
    return search_nodes(position, limits, nodes, table, depth, frozenset({code})), rival
