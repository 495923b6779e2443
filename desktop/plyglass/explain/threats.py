"""Threats: what would follow a pass, and whether a move makes or stops one."""

from dataclasses import dataclass

from plyglass.explain.budget import glance
from plyglass.explain.lines import Variation, arrows_of, landing_cells
from plyglass.explain.material import ENOUGH, army_in, is_capture
from plyglass.explain.results import RESULTS, facts_along
from plyglass.games.facts import DEFENCE, FORCED_WIN, LASTING, MATERIAL, STRONG, THREAT, Fact, Step
from plyglass.games.node import SIDES
from plyglass.games.position import Position

DEPTH = 4
SOON = 3  # Plies. What takes longer to carry out is a plan, and no threat.
RESCUE = LASTING + 0.02  # Meeting a threat is told before making one.
MOST_REPLIES = 20  # To try one by one, in a game that cannot pass.


@dataclass(frozen=True)
class Threat:
    step: Step
    facts: list[Fact]  # What it would achieve. Their lines begin with `step`.

    @property
    def is_to_win(self) -> bool:
        return any(fact.kind == FORCED_WIN for fact in self.facts)

    @property
    def cells(self) -> list[str]:
        return [*landing_cells(self.step), *(cell for fact in self.facts for cell in fact.cells)]


def threat_made(variation: Variation, ply: int) -> Fact | None:
    """What the move at that ply threatens, if the mover could not have done it already."""
    steps = variation.line.steps
    before, after = variation.positions[ply : ply + 2]
    # A piece that is taken in an exchange threatens nothing.
    is_taken = _is_exchanged(variation, ply)
    is_losing = variation.line.gain_for(steps[ply].mover) < 0
    is_lost = variation.line.winner == 1 - steps[ply].mover
    threat = None if is_taken or is_lost else _threat_against(after)
    if not threat or (is_losing and not threat.is_to_win) or _carried_out(before, threat):
        return None
    # A move that had to be made, as in check, does not create the threat of another piece.
    is_forced = _can_pass(after) and not _can_pass(before) and not is_capture(before, after)
    is_own = set(threat.step.gesture.route[:1]) <= set(landing_cells(steps[ply]))
    return steps[ply].fact(
        THREAT,
        STRONG if threat.is_to_win else LASTING,
        threat.cells,
        arrows=arrows_of(threat.step),
        move=threat.step.move,
        facts=threat.facts,
        is_standing=is_forced and not is_own,
    )


def threat_stopped(variation: Variation) -> Fact | None:
    before, after = variation.positions[:2]
    step = variation.line.steps[0]
    if after.result or variation.line.winner == 1 - step.mover:
        return None
    threat = _threat_against(before)
    if not threat or _carried_out(after, threat):
        return None
    route = threat.step.gesture.route
    takes_attacker = bool(route) and route[0] in landing_cells(step) and is_capture(before, after)
    # A check only puts a threat off, and so does a move after which material goes anyway.
    is_forcing = _can_pass(before) and not _can_pass(after)
    if (is_forcing and not takes_attacker) or (variation.line.gain < 0 and not threat.is_to_win):
        return None
    if not threat.is_to_win and _strikes_elsewhere(variation, threat.step):
        return None
    origin = step.gesture.route[0] if step.gesture.route else ""
    is_saved = not _is_exchanged(variation, 0)
    is_target = origin in landing_cells(threat.step)
    rescued = army_in(before).get(origin) if is_target and is_saved else None
    anyway = _played_anyway(variation.line.steps, threat.step)
    if anyway and not (threat.is_to_win or rescued):
        return None
    return step.fact(
        DEFENCE,
        STRONG if threat.is_to_win else RESCUE,
        threat.cells,
        arrows=arrows_of(threat.step),
        move=threat.step.move,
        facts=threat.facts,
        rescued=rescued.kind if rescued and not threat.is_to_win else "",
        played_anyway=anyway,
    )


def _strikes_elsewhere(variation: Variation, threatened: Step) -> bool:
    """Whether the piece that made the threat answers by taking another piece instead."""
    steps = variation.line.steps
    if len(steps) < 2 or _is_taken_at_once(steps, 0):
        return False
    is_same_piece = steps[1].gesture.route[:1] == threatened.gesture.route[:1]
    return is_same_piece and is_capture(*variation.positions[1:3])


def _played_anyway(steps: tuple[Step, ...], threatened: Step) -> str:
    """The threatened move as the line writes it, if the opponent soon makes it all the same."""
    for step in steps[1 : SOON + 1]:
        is_alike = step.gesture.route == threatened.gesture.route
        is_alike &= landing_cells(step) == landing_cells(threatened)
        if is_alike and step.mover == threatened.mover:
            return step.move
    return ""


def _is_taken_at_once(steps: tuple[Step, ...], ply: int) -> bool:
    return len(steps) > ply + 1 and landing_cells(steps[ply + 1]) == landing_cells(steps[ply])


def _is_exchanged(variation: Variation, ply: int) -> bool:
    """Whether the piece is taken at once or, if it captures, after a check or the like."""
    steps = variation.line.steps
    if _is_taken_at_once(steps, ply):
        return True
    is_retaken = len(steps) > ply + 3 and landing_cells(steps[ply + 3]) == landing_cells(steps[ply])
    return is_retaken and is_capture(*variation.positions[ply : ply + 2])


def _can_pass(position: Position) -> bool:
    return position.game.facts.after_pass(position.state) is not None


def _threat_against(position: Position) -> Threat | None:
    """What the side that is not to move would do if it were."""
    game = position.game
    if position.result or game.algorithm == "montecarlo":
        return None
    if position.rules().is_slow():
        return _win_after_most_replies(position)
    state = game.facts.after_pass(position.state)
    if state is None:
        return None
    passed = Position(game, state)
    return None if passed.result else _best_blow(passed)


def _carried_out(position: Position, threat: Threat) -> bool:
    """Whether the threatened move works here, where its side is to move."""
    gesture = threat.step.gesture
    codes = position.move_codes()
    if position.rules().is_slow():  # A user's game numbers its moves anew in each position.
        moves = position.moves()
        return gesture.move in moves and position.play(gesture.move).result == position.to_move
    if position.result or threat.step.code not in codes:
        return False
    blow = _best_blow(position, threat.step.code)
    return blow is not None and (blow.is_to_win or not threat.is_to_win)


def _best_blow(position: Position, only: int | None = None) -> Threat | None:
    report = glance(position, DEPTH, None if only is None else [only])
    if not report.pv:
        return None
    variation = Variation(position, report, is_glance=True)
    is_soon = variation.trade.plies <= SOON + 2
    facts = [
        fact
        for fact in facts_along(variation)
        if fact.side == position.to_move
        and ((is_soon and len(fact.line) <= SOON) or fact.details.get("outright"))
        and (fact.kind in RESULTS or (fact.ply == 0 and fact.weight >= STRONG))
    ]
    # A move that picks up the cheapest piece only later, by no tactic, is a plan too.
    is_plan = all(fact.kind == MATERIAL and not _takes_its_gain(fact) for fact in facts)
    if not facts or (is_plan and variation.trade.net < ENOUGH):
        return None
    return Threat(variation.line.steps[0], facts)


def _takes_its_gain(material: Fact) -> bool:
    """Whether the first move takes a piece that is won, and does not merely begin an exchange."""
    victims = material.details["trade"].taken
    return any(victim.taken_on in material.details["taken_on"] for victim in victims)


def _win_after_most_replies(position: Position) -> Threat | None:
    """A user's game cannot pass. There a threat is a move that wins after most of the replies."""
    waiting = SIDES[1 - position.side]
    replies = [position.after(code) for code in position.move_codes()[: MOST_REPLIES + 1]]
    if not 1 < len(replies) <= MOST_REPLIES:
        return None
    wins: dict[str, list[Position]] = {}
    for reply in replies:
        if reply.result or reply.to_move != waiting:
            continue
        report = glance(reply, 1)
        if report.outcome == waiting and len(report.pv) == 1:
            wins.setdefault(report.pv[0], []).append(reply)
    for after_replies in wins.values():
        if 2 * len(after_replies) >= len(replies):
            return _best_blow(after_replies[0])
    return None
