"""What is wrong with a move, for a player who has still to find a better one."""

from plyglass.explain.clauses import flaw_clause
from plyglass.explain.comparison import Comparison
from plyglass.explain.reasons import Explanation
from plyglass.explain.stories import Gap, story_of


def flaw_of(comparison: Comparison) -> Explanation:
    """Only what the other move runs into. What it misses would give the answer away."""
    move = comparison.other.pv[0]
    if comparison.wins_in(comparison.best) == 1:
        return Explanation(f"{move} misses a move that wins at once.", [])
    if comparison.is_best_better:
        gap = Gap(comparison)
        # A fact that contrasts the two lines speaks of the better move too.
        faults = story_of(fact for fact in gap.faults.facts if fact in gap.worse.facts)
        if faults:
            flaw = flaw_clause(comparison.position.game, gap.worse, faults)
            if faults.result or faults.weight >= gap.merits.weight:
                return Explanation(f"{flaw}.", faults.facts)
            return Explanation(f"{flaw}. Above all, it misses a stronger move.", faults.facts)
    if comparison.wins_in(comparison.best) and comparison.wins_in(comparison.other):
        return Explanation(f"{move} still wins, but another move wins sooner.", [])
    return Explanation(f"{move} misses a stronger move.", [])
