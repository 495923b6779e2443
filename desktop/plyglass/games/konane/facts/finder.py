"""The part of Konane that `explain/` asks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from plyglass.games.facts import LASTING, SLIGHT, STRONG, Fact, FactsWithoutPass, Line, Phrase, Step
from plyglass.games.konane.display import SIDES, grid_of, holes
from plyglass.games.konane.facts.board import (
    CROWDED,
    Jump,
    apart_from,
    emptied,
    hops_of,
    jumps_of,
    movable_stones,
    reserve_of,
    safe_jumpers,
    separate,
    victims_of,
    with_turn,
)
from plyglass.games.konane.facts.phrases import phrase
from plyglass.games.konane.rules import KonaneState
from plyglass.games.node import SIDES as ROLES

JUMP = 0.08  # The winning chance that one jump is worth early on. It doubles by the end.
LAST_SHARE = 2 / 3  # A game seldom lasts until more of the board than this is empty.
FEW = 4  # Movable stones.
FARTHEST_COUNT = 4  # Plies. Nobody can check a count after a longer line.
# What each kind of fact is worth, in jumps, for each jump or stone that it counts.
WORTH = {
    "jump taken away": 1,
    "reserve": 1.3,
    "new jumps": 0.5,
    "jumps given": 0.8,
    "reserve given": 1.3,
    "own jump lost": 0.8,
    "reserve spent": 1,
    "multiple jump": 0.5,
    "running out": 0.5,
    "mobility": 0.4,
    "safe jumpers": 0.35,
    "exposed stone": 0.7,
    "corner": 1,
    "escape": 0.4,
    "reserve kept": 0.015,
    "count": 0.01,
}
REPLY_SHARE = 0.6  # Any reply does something, so the move before is only partly to blame.
STANDING = ("reserve kept", "count")  # Told only for want of something that the move changes.
REPLACES = {
    "reserve": ("new jumps", "escape"),
    "reserve given": ("jumps given", "exposed stone"),
    "jump taken away": ("escape",),
    "jumps given": ("exposed stone",),
    "running out": ("mobility",),
    "reserve kept": ("count",),
}


class KonaneFacts(FactsWithoutPass[KonaneState]):
    """A pass would be a gift in this game, so it shows no threat."""

    has_scarce_moves = True

    def find(self, line: Line) -> Iterator[Fact]:
        first = line.steps[0]
        if holes(first.before.state) < 2:
            yield _removal(first)
            return
        for step in line.steps[:2]:
            if not step.after.result:
                yield from _jumps_gained(step)
                yield from _multiple_jump(line, step)
                yield from _running_out(line, step)
        if not first.after.result:
            for fact in (*_jumps_lost(first), *_safe_landing(first), *_standing(line, first)):
                # In a lost game, what the move gives away is told as the cause of the loss.
                is_cause = line.winner == 1 - first.mover and fact.side != ROLES[first.mover]
                weight = min(fact.weight + LASTING, STRONG - SLIGHT)
                yield replace(fact, weight=weight) if is_cause else fact

    def contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        if holes(better.steps[0].before.state) >= 2:
            yield from _reserve_spent(better, worse)
            yield from _safe_jumpers(better.steps[0], worse.steps[0])
            yield from _later_count(better, worse)

    def phrase(self, fact: Fact) -> Phrase | None:
        return phrase(fact)


def _fact(step: Step, kind: str, amount: int, cells: Sequence[str], **more: Any) -> Fact:
    jump = JUMP * (1 + min(1, emptied(step.before) / LAST_SHARE))
    weight = WORTH[kind] * amount * jump * (REPLY_SHARE if step.ply else 1)
    return step.fact(
        kind,
        min(weight, STRONG - SLIGHT),
        cells,
        replaces=REPLACES.get(kind, ())
        if kind in STANDING
        else (*STANDING, *REPLACES.get(kind, ())),
        own=SIDES[step.mover],
        enemy=SIDES[1 - step.mover],
        **more,
    )


def _about_jumps(step: Step, kind: str, amount: int, jumps: Sequence[Jump], **more: Any) -> Fact:
    arrows = [(jump.origin, jump.landing) for jump in jumps]
    cells = [cell for arrow in arrows for cell in arrow]
    return _fact(step, kind, amount, cells, arrows=arrows, jumps=_texts(jumps), **more)


def _texts(jumps: Sequence[Jump]) -> list[str]:
    return [str(jump) for jump in jumps]


def _count(step: Step, kind: str, amount: int, until: Step | None = None, **more: Any) -> Fact:
    """A fact that compares the movable stones of the two sides."""
    board = (until or step).after
    own = movable_stones(board, step.mover)
    rival = movable_stones(board, 1 - step.mover)
    counts = (len(own), len(rival))
    return _fact(step, kind, amount, [*own, *rival], until=until, counts=counts, **more)


def _lead(step: Step, side: int) -> int:
    return len(movable_stones(step.after, side)) - len(movable_stones(step.after, 1 - side))


def _standing(line: Line, step: Step) -> Iterator[Fact]:
    """How things stand after a move that changes little. A deficit is no merit of the move."""
    kept, rivals = (reserve_of(step.after, side) for side in (step.mover, 1 - step.mover))
    is_lost = line.winner == 1 - step.mover
    told, others = (rivals, kept) if is_lost else (kept, rivals)
    is_lead = len(told) > len(others) and separate(told) > separate(others)
    if told and (is_lead or not is_lost):
        against = len(others) if is_lead else None
        fact = _about_jumps(step, "reserve kept", 1, told, is_flaw=is_lost, against=against)
        yield replace(fact, weight=WORTH["reserve kept"] if line.winner is None else SLIGHT)
    if lead := _lead(step, step.mover):
        yield replace(_count(step, "count", 1, is_flaw=lead < 0), weight=WORTH["count"])


def _removal(step: Step) -> Fact:
    is_first = holes(step.before.state) == 0
    jumps = [] if is_first else jumps_of(step.after, 1 - step.mover)
    cells = [step.move, *(jump.origin for jump in jumps)]
    return step.fact("removal", SLIGHT, cells, jumps=_texts(jumps))


def _jumps_gained(step: Step) -> Iterator[Fact]:
    """Nearly every move opens some jumps and closes others, so only a net gain is told."""
    side = step.mover
    rival_before = jumps_of(step.before, 1 - side)
    rival = jumps_of(step.after, 1 - side)
    if (fewer := len(rival_before) - len(rival)) > 0:
        gone = apart_from(rival_before, rival)
        opened = len(apart_from(rival, rival_before))
        yield _about_jumps(step, "jump taken away", fewer, gone, opened=opened, stops=_texts(gone))
    own_before = jumps_of(step.before, side)
    reserve = reserve_of(step.after, side)
    more = separate(reserve) - separate(reserve_of(step.before, side))
    if more > 0 and (fresh := apart_from(reserve, own_before)):
        yield _about_jumps(step, "reserve", min(more, separate(fresh)), fresh)
    own = jumps_of(step.after, side)
    new = apart_from(own, own_before)
    # They are no gain if they all belong to one stone, which the opponent can jump first.
    is_fleeting = any(
        all(jump.origin == victim for jump in new) for victim in victims_of(step.after, 1 - side)
    )
    if step.ply == 0 and len(own) >= len(own_before) and not is_fleeting:
        counts = tuple(len(movable_stones(step.after, each)) for each in (side, 1 - side))
        yield _about_jumps(step, "new jumps", 1 + len(own) - len(own_before), new, counts=counts)


def _jumps_lost(step: Step) -> Iterator[Fact]:
    side = step.mover
    rival_before = jumps_of(step.before, 1 - side)
    rival = jumps_of(step.after, 1 - side)
    if (more := len(rival) - len(rival_before)) > 0:
        given = apart_from(rival, rival_before)
        yield _about_jumps(step, "jumps given", more, given, is_flaw=True, allows=_texts(given))
    reserve = reserve_of(step.after, 1 - side)
    more = separate(reserve) - separate(reserve_of(step.before, 1 - side))
    if more > 0 and (given := apart_from(reserve, rival_before)):
        yield _about_jumps(step, "reserve given", min(more, separate(given)), given, is_flaw=True)
    own_before = jumps_of(step.before, side)
    own = jumps_of(step.after, side)
    origin = step.gesture.route[0]
    spoilt = [jump for jump in apart_from(own_before, own) if jump.origin != origin]
    fewer = len(own_before) - 1 - len(own)  # Every move uses up one jump.
    if spoilt and fewer > 0:
        yield _about_jumps(step, "own jump lost", min(len(spoilt), fewer), spoilt, is_flaw=True)


def _multiple_jump(line: Line, step: Step) -> Iterator[Fact]:
    route = step.gesture.route
    victims = [hop.victim for hop in hops_of(step.before.state, route)]
    if len(victims) < 2:
        return
    if step.ply and step.move in with_turn(line.steps[0].before, step.mover).moves():
        return  # The move before did not make it possible.
    # The stones themselves win nothing, so the mover's own long jump counts for little.
    amount = 2 * len(victims) if step.ply else 1
    yield _fact(step, "multiple jump", amount, victims, arrows=[(route[0], route[-1])])


def _running_out(line: Line, step: Step) -> Iterator[Fact]:
    lead = _lead(step, step.mover)
    if lead <= 0 or line.winner == 1 - step.mover or emptied(step.after) < CROWDED:
        return
    is_short = len(movable_stones(step.after, 1 - step.mover)) < FEW
    if line.winner == step.mover and (is_short or lead > 1 or not step.ply):
        is_slow = step.ply and not is_short  # Then what the move before gave away is told first.
        yield replace(_count(step, "running out", lead), weight=LASTING if is_slow else STRONG)
    elif is_short:
        yield _count(step, "running out", lead)


def _safe_landing(step: Step) -> Iterator[Fact]:
    state: KonaneState = step.after.state
    origin = step.gesture.route[0]
    landing = step.gesture.route[-1]
    row, column = divmod(grid_of(state).squares[landing], 8)
    attacks = [jump for jump in jumps_of(step.before, 1 - step.mover) if jump.victim == origin]
    replies = [jump for jump in jumps_of(step.after, 1 - step.mover) if jump.victim == landing]
    if {row, column} <= {0, state.size - 1}:
        yield _fact(step, "corner", 1, [landing])
    elif attacks and landing not in victims_of(step.after, 1 - step.mover):
        yield _about_jumps(step, "escape", 1, attacks, stops=_texts(attacks))
    elif replies and origin not in victims_of(step.before, 1 - step.mover):
        yield _about_jumps(step, "exposed stone", 1, replies, is_flaw=True, stone=landing)


def _reserve_spent(better: Line, worse: Line) -> Iterator[Fact]:
    """The worse move uses a jump that the better move leaves safely waiting."""
    step = worse.steps[0]
    kept = reserve_of(better.steps[0].after, step.mover)
    played = hops_of(step.before.state, step.gesture.route)[0]
    if played in kept and separate(reserve_of(step.after, step.mover)) < separate(kept):
        other = better.steps[0].move
        yield _about_jumps(step, "reserve spent", 1, [played], is_flaw=True, other=other)


def _safe_jumpers(good: Step, bad: Step) -> Iterator[Fact]:
    """The stones that one move leaves free to jump and out of reach, and the other does not."""
    side = good.mover
    stones = {
        (step.move, owner): safe_jumpers(step.after, owner)
        for step in (good, bad)
        for owner in (0, 1)
    }
    gained = len(stones[good.move, side]) - len(stones[bad.move, side])
    denied = len(stones[bad.move, 1 - side]) - len(stones[good.move, 1 - side])
    if gained + denied <= 0:
        return
    step, other, owner = (good, bad, side) if gained >= denied else (bad, good, 1 - side)
    extra = [each for each in stones[step.move, owner] if each not in stones[other.move, owner]]
    jumps = {jump.origin: jump for jump in jumps_of(step.after, owner)}
    yield _about_jumps(
        step,
        "safe jumpers",
        gained + denied,
        [jumps[stone] for stone in extra],
        is_flaw=step is bad,
        owner=SIDES[owner],
        other=other.move,
    )


def _later_count(better: Line, worse: Line) -> Iterator[Fact]:
    """The first point at which the lines part by two movable stones, if they stay apart."""
    if better.winner is not None or worse.winner is not None:
        return
    side = better.mover
    pairs = list(zip(better.steps, worse.steps, strict=False))
    leads = [(_lead(good, side), _lead(bad, side)) for good, bad in pairs]
    gaps = [good - bad for good, bad in leads]
    for ply, (good, bad) in enumerate(leads[:FARTHEST_COUNT]):
        later = gaps[ply:]
        if gaps[ply] < 2 or sum(later) < len(later):
            continue
        is_flaw = -bad >= good
        line = worse if is_flaw else better
        amount = gaps[ply] if ply <= 1 else 1  # A distant count is hard to check.
        yield _count(line.steps[0], "mobility", amount, line.steps[ply], is_flaw=is_flaw)
        return
