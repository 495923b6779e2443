"""What a modest move prepares: the same side's next move in the line, and what that does."""

from dataclasses import replace

from plyglass.explain.lines import Variation
from plyglass.explain.material import is_capture
from plyglass.games.facts import LASTING, SLIGHT, Fact
from plyglass.search.report import Report

WORTH_PLANNING = SLIGHT - 0.02  # The least weight of what the next move does.


def plan_after(variation: Variation, deed: Fact) -> Fact | None:
    """A fact about the line's third move, if the first makes that possible or gains the time."""
    steps = variation.line.steps
    if deed.weight >= LASTING or len(deed.line) > 1 or len(steps) < 4:
        return None
    start, after, ready = variation.positions[:3]
    first, _, third = steps[:3]
    if not third.gesture.route or third.mover != first.mover or is_capture(start, ready):
        return None
    could_pass, can_pass = (start.game.facts.after_pass(each.state) for each in (start, after))
    is_forcing = could_pass is not None and can_pass is None
    is_return = third.gesture.route == first.gesture.route[::-1]
    is_open_now = third.code in start.move_codes() or third.move in start.moves()
    if is_return or (is_open_now and not is_forcing):
        return None
    rest = list(steps[-1].moves[2:])
    line = Variation(ready, Report(move=rest[0], pv=rest), is_glance=True).line
    facts = [
        fact
        for fact in start.game.facts.find(line)
        if (fact.ply, fact.side, len(fact.line)) == (0, deed.side, 1)
        and fact.kind != deed.kind
        and fact.weight >= WORTH_PLANNING
    ]
    best = max(facts, key=lambda fact: fact.weight, default=None)
    return best and replace(best, line=list(third.moves), ply=2, weight=deed.weight, replaces=())
