"""Choosing the facts that account for the gap between two moves."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from plyglass.explain.comparison import Comparison
from plyglass.explain.lines import Variation
from plyglass.explain.material import (
    ENOUGH,
    WHOLE_PIECE,
    Trade,
    first_exchange,
    promotes_in,
    taken_on,
)
from plyglass.explain.results import (
    RESULTS,
    SHOWN_EXCHANGE,
    draw_fact,
    facts_after_move,
    facts_along,
    horizon_fact,
    loss_at_once,
)
from plyglass.explain.terms import term_gained, terms_in_gap
from plyglass.explain.threats import threat_made, threat_stopped
from plyglass.games.facts import (
    DECISIVE,
    DEFENCE,
    DRAW,
    FORCED_WIN,
    LASTING,
    MATERIAL,
    RECAPTURE,
    SLIGHT,
    STRONG,
    TERM,
    THREAT,
    Fact,
)
from plyglass.games.node import SIDES
from plyglass.search.report import Report
from plyglass.search.styles import OurEvaluation

FARTHEST_CAUSE = 3  # Plies. Nobody follows a longer line in a sentence.
COMPENSATED = 0.35  # Of its worth: material that moves the score less is paid for in other ways.
NEARLY_ALL = 0.8  # Of the material won: a move that wins so much has not missed it.
TRIFLE = 0.3  # Of the winning chance that is lost.
TERM_DISCOUNT = 5
SOON_PROMOTED = 8  # Plies.
SHORT_WIN = 3  # Moves. A longer win is better told by what brings it about.


@dataclass(frozen=True)
class Story:
    """The facts of one line that favour one side. At most two are told: a cause and its result."""

    facts: list[Fact]  # The most telling first.
    cause: Fact | None = None
    result: Fact | None = None

    def __bool__(self) -> bool:
        return bool(self.cause or self.result)

    @property
    def weight(self) -> float:
        """A cause accounts for no more than its result does."""
        told = self.result or self.cause
        return told.weight if told else 0

    @property
    def is_plain(self) -> bool:
        """Whether it has more to tell than a term of the evaluation."""
        return any(fact.kind != TERM for fact in self.told)

    @property
    def told(self) -> list[Fact]:
        return [fact for fact in (self.cause, self.result) if fact]


def story_of(facts: Iterable[Fact]) -> Story:
    ordered = sorted(facts, key=lambda fact: (-fact.weight, fact.ply))
    result = next((fact for fact in ordered if fact.kind in RESULTS), None)
    replaced = {kind for fact in ordered for kind in fact.replaces}
    causes = [
        fact
        for fact in ordered
        if fact.kind not in RESULTS and fact.kind not in replaced and fact.ply <= FARTHEST_CAUSE
    ]
    if result:
        causes = [fact for fact in causes if _may_cause(fact, result)]
    cause = causes[0] if causes else None
    if result and not cause and result.kind == MATERIAL and result.details["is_remote"]:
        return story_of(fact for fact in ordered if fact is not result)
    told = [fact for fact in (cause, result) if fact]
    return Story(told + [fact for fact in ordered if fact not in told], cause, result)


def _may_cause(fact: Fact, result: Fact) -> bool:
    if result.kind in fact.replaces:
        return True
    if fact.kind in (TERM, DEFENCE) or result.details.get("is_at_once"):
        return False
    if result.kind != FORCED_WIN:
        # A threat that comes after the material has gone did not win it.
        is_late = fact.kind == THREAT and len(result.line) <= fact.ply + 1
        return fact.weight >= STRONG and not is_late
    is_short = result.details["moves"] <= SHORT_WIN and not result.details["margin"]
    if is_short:
        return fact.weight >= STRONG and fact.kind != THREAT
    is_first_step = fact.ply == result.ply and fact.weight > SLIGHT / 2
    return fact.weight >= LASTING or is_first_step


class Findings:
    """Every fact of one move's line."""

    def __init__(self, variation: Variation, rival: Variation | None = None) -> None:
        self.variation = variation
        self.rival = rival  # The line of a better move.
        self.move = variation.move
        self.facts = facts_along(variation)
        others = [threat_made(variation, 0), threat_stopped(variation), horizon_fact(variation)]
        if variation.line.gain < 0:  # The reply's threat matters only as the cause of a loss.
            others.append(threat_made(variation, 1))
        self.facts += [fact for fact in others if fact]

    def favouring(self, side: int) -> list[Fact]:
        return [fact for fact in self.facts if fact.side == SIDES[side]]

    def deeds(self, evaluation: OurEvaluation | None) -> Story:
        """What the move itself does, whether or not another move does the same."""
        side = self.variation.position.side
        own = [fact for fact in self.favouring(side) if fact.ply == 0]
        if any(fact.kind in RESULTS for fact in own):
            own += [fact for fact in self.favouring(side) if fact.ply and fact.weight >= STRONG]
        if self.variation.positions[1].result == "draw":
            ending = [fact for fact in self.facts if DRAW in fact.replaces]
            draw = draw_fact(self.variation, side)
            return story_of(ending or filter(None, [draw]))
        story = story_of(own)
        if story.result and not _is_own_work(story.result, story.cause):
            own = [fact for fact in own if fact.kind not in RESULTS and fact.ply == 0]
        flaws = story_of(fact for fact in self.favouring(1 - side) if fact.ply == 0)
        # Beside a grave flaw, or in a lost game, it is idle to say which term the move raises.
        is_fatal = flaws.weight >= STRONG or self.variation.line.winner == 1 - side
        if not story_of(own) and not is_fatal and (term := term_gained(self.variation, evaluation)):
            own.append(term)
        return story_of(own) or flaws

    def drawback(self) -> Fact | None:
        """What a player would miss in a list of the move's merits: a grave flaw, or the end."""
        for fact in self.favouring(1 - self.variation.position.side):
            is_flaw = not fact.ply and fact.weight >= STRONG and fact.kind not in RESULTS
            if is_flaw or DRAW in fact.replaces or fact.details.get("is_at_once"):
                return fact
        return None

    def has_like(self, fact: Fact) -> bool:
        """Whether this line has such a fact too, or one that says more."""
        for each in self.favouring(SIDES.index(fact.side)):
            is_implied = fact.kind in each.replaces and each.ply == fact.ply
            if each.weight >= fact.weight and (each.kind == fact.kind or is_implied):
                return True
            if each.kind == fact.kind and each.cells == fact.cells and fact.weight < LASTING:
                return True
        return False

    def does_too(self, fact: Fact) -> bool:
        """Whether this move takes or stops the same as another, whatever its line loses later."""
        if fact.ply or fact.side != self.variation.position.to_move:
            return False
        if fact.kind in (MATERIAL, RECAPTURE):
            positions = self.variation.positions
            cells = taken_on(*positions[:2])
            if not cells or cells != fact.details["taken_on"]:
                return False
            if fact.kind == RECAPTURE:
                return True
            outright = fact.details["outright"]
            return outright is not None and first_exchange(positions, 0).net >= outright.net
        if fact.kind != DEFENCE and not fact.details.get("is_capture"):
            return False
        return any(
            (each.kind, each.ply, each.cells) == (fact.kind, 0, fact.cells)
            for each in self._facts_until_reply
        )

    @cached_property
    def _facts_until_reply(self) -> list[Fact]:
        report = self.variation.report
        start = Variation(self.variation.position, replace(report, pv=report.pv[:2]))
        defence = threat_stopped(start)
        return [*facts_along(start), *([defence] if defence else [])]

    def is_reply_prevented(self, story: Story) -> bool:
        """Whether the better move would keep this line's reply from doing what is told of it."""
        if self.rival is None:
            return False
        reply = self.variation.line.steps[1].move
        if self.rival.report.pv[1:2] == [reply]:
            return False
        if self.rival.position.game.facts.has_scarce_moves:
            return reply not in self.rival.positions[1].moves()
        cause = story.cause
        if not cause or cause.ply != 1 or story.result:
            return True
        return all(each.kind != cause.kind for each in _same_reply(cause, self.rival))

    def setback(self) -> Story:
        """What the line loses, if it loses something."""
        story = story_of(self.favouring(1 - self.variation.position.side))
        return story if story.result else Story([])


def _is_own_work(result: Fact, cause: Fact | None) -> bool:
    """Material that is won later, and not by this move's doing, might be won after any move."""
    if result.kind != MATERIAL or (cause and cause.ply == 0):
        return True
    trade = result.details["trade"]
    if trade.net >= ENOUGH:
        return bool(cause or result.details["taken_on"])
    return any(victim.taken_on in result.details["taken_on"] for victim in trade.taken)


class Gap:
    """What the better of two moves has and the worse lacks, and what the worse runs into."""

    def __init__(self, comparison: Comparison) -> None:
        position = comparison.position
        self.comparison = comparison
        self.better = Findings(Variation(position, comparison.best))
        self.worse = Findings(Variation(position, comparison.other), self.better.variation)
        better = self.better.variation
        worse = self.worse.variation
        contrasts = list(position.game.facts.contrast(better.line, worse.line))
        if position.game.piece_values:  # A piece that falls much later cannot be followed.
            contrasts = [fact for fact in contrasts if len(fact.line) <= SHOWN_EXCHANGE + 1]
        contrasts += terms_in_gap(better, worse, comparison.evaluation)
        self.term = next((fact for fact in contrasts if fact.kind == TERM), None)
        at_once = [fact for fact in contrasts if fact.kind != TERM or len(fact.line) == 1]
        self.merits = self._story(self.better, self.worse, position.side, at_once)
        self.faults = self._story(self.worse, self.better, 1 - position.side, at_once)
        if not (self.merits.result or self.faults.result or comparison.is_gap_slight):
            loss = loss_at_once(worse)
            if loss and not _is_lost_anyway(loss.details["trade"], better):
                self.faults = story_of([loss])
            elif any(self.worse.does_too(f) for f in self.better.facts if f.kind in RESULTS):
                self.faults = self._loss_after_same_capture() or self.faults
        weight = self.merits.weight + self.faults.weight
        has_result = self.merits.result or self.faults.result
        if comparison.loss >= LASTING and weight < TRIFLE * comparison.loss and not has_result:
            self.merits = Story([])  # To offer a trifle as the reason for a blunder would mislead.
            self.faults = Story([])

    def deeds_of_better(self, evaluation: OurEvaluation | None) -> Story:
        """What the better move does, unless the worse one does it too."""
        deeds = self.better.deeds(evaluation)
        return Story([]) if any(map(self.worse.does_too, deeds.told)) else deeds

    def deeds_of_worse(self) -> Story:
        """What the worse move does, unless that is a flaw which the better one has too."""
        deeds = self.worse.deeds(None)
        flaws = [fact for fact in deeds.told if fact.side != self.comparison.position.to_move]
        return Story([]) if any(map(self.better.has_like, flaws)) else deeds

    def is_threat_carried_out(self, defence: Fact) -> bool:
        """Whether the worse move is answered by the very move that the better one stops."""
        return self.worse.variation.report.pv[1:2] == [defence.details["move"]]

    def _loss_after_same_capture(self) -> Story:
        """Both moves take the same piece, so they differ in what is lost from there on."""
        better, worse = (
            story_of(facts_after_move(each.variation)) for each in (self.better, self.worse)
        )
        return worse if _net_told(worse) - _net_told(better) >= WHOLE_PIECE else Story([])

    def _story(self, own: Findings, rival: Findings, side: int, contrasts: list[Fact]) -> Story:
        """The facts that favour `side` in one line and not in the other."""
        facts = own.favouring(side)
        if own is self.better:
            facts = [fact for fact in facts if not rival.does_too(fact)]
        has_result = any(f.kind in RESULTS and self._result_differs(f) for f in facts)
        shares_result = not has_result and any(fact.kind in RESULTS for fact in facts)
        draw = draw_fact(own.variation, side)
        if draw and draw.weight < DECISIVE and self.comparison.is_gap_slight:
            draw = None  # Where both moves keep the game level, a repetition is only a choice.
        if draw and not has_result and not draw_fact(rival.variation, side):
            facts = [draw, *(fact for fact in facts if fact.kind not in RESULTS)]
            has_result = True

        def differs(fact: Fact) -> bool:
            if fact.kind in RESULTS:
                return has_result
            if has_result and fact.weight >= STRONG:
                return True  # The other line may have a fork too, but not one that wins this.
            if has_result and fact.ply == 0 and fact.weight >= 2 * LASTING:
                return True  # So is a tactic that the move itself plays on the way.
            if fact.kind == THREAT and fact.ply:
                return False
            if any(kind in RESULTS for kind in fact.replaces) or (shares_result and fact.ply > 1):
                return False  # It only leads to a result that the other line has as well.
            return not rival.has_like(fact)

        differing = [fact for fact in facts if differs(fact)]
        if not has_result:
            differing = [fact for fact in differing if not is_idle(fact, own, rival)]
        differing += [fact for fact in contrasts if fact.side == SIDES[side]]
        # A small gain some moves later is only one of many ways in which the line might go.
        story = story_of(fact for fact in differing if _is_near(fact, own.variation))
        if story.cause and story.cause.kind == TERM:
            # A player's word for the move is better than a term, unless it is far slighter.
            plain = story_of(fact for fact in story.facts if fact.kind != TERM)
            if TERM_DISCOUNT * plain.weight >= story.weight:
                return Story([*plain.facts, story.cause], plain.cause)
        return story

    def _result_differs(self, fact: Fact) -> bool:
        better = self.better.variation
        worse = self.worse.variation
        if fact.kind not in (MATERIAL, RECAPTURE):
            return better.report.rank() != worse.report.rank()
        if better.line.winner is not None or worse.line.winner is not None:
            return True
        is_loss = fact.side != better.position.to_move
        if is_loss and _is_lost_anyway(worse.trade, better):
            return False
        if not is_loss and worse.trade.net >= NEARLY_ALL * better.trade.net > 0:
            return False
        least = better.trade.net - worse.trade.net
        # Material for which the other side gets nearly full value does not part the moves.
        gap = self.comparison.sign * ((better.report.score or 0) - (worse.report.score or 0))
        return least >= WHOLE_PIECE and gap >= min(COMPENSATED * least, 1)


def _net_told(story: Story) -> float:
    """The material that a sentence would name, which leaves out the far end of the line."""
    if not story.result:
        return 0
    trade: Trade = story.result.details["outright"] or story.result.details["trade"]
    return trade.net


def _is_lost_anyway(trade: Trade, other: Variation) -> bool:
    """Whether the other line loses all of this too, for good or at least to the first reply."""
    trades = [other.trade]
    if len(other.positions) > 2:
        trades.append(first_exchange(other.positions, 1))
    lost = _losses(trade)
    return bool(lost) and any(each.net < 0 and lost <= _losses(each) for each in trades)


def _losses(trade: Trade) -> set[tuple[str, str]]:
    """The pieces taken, with their cells, and those that the winner gets by promotion."""
    taken = {(victim.kind, victim.cell) for victim in trade.taken}
    return taken | {(kind, "") for kind in trade.made}


def is_idle(fact: Fact, own: Findings, rival: Findings) -> bool:
    """Whether a quiet fact, though only one line has it, is no ground to choose between them."""
    if fact.weight >= STRONG:
        return fact.ply == 1 and _is_allowed_anyway(fact, rival.variation)
    if not fact.ply:
        replies = set(rival.variation.positions[1].moves())
        if (stops := fact.details.get("stops")) and replies.isdisjoint(stops):
            return True
        if (allows := fact.details.get("allows")) and replies.issuperset(allows):
            return True
    side = SIDES.index(fact.side)
    soon = rival.variation.positions[: SOON_PROMOTED + 1]
    if fact.details.get("will_promote") and promotes_in(soon, side):
        return True
    if fact.ply != 1:
        return False
    is_outweighed = any(f.kind in RESULTS and f.weight >= STRONG for f in own.favouring(1 - side))
    return is_outweighed or _is_allowed_anyway(fact, rival.variation)


def _same_reply(fact: Fact, other: Variation) -> list[Fact]:
    """What the reply that the fact is about would do after the other move."""
    reply = fact.line[1]
    if reply not in other.positions[1].moves():
        return []
    line = Variation(other.position, Report(move=other.move, pv=[other.move, reply])).line
    facts = other.position.game.facts.find(line)
    return [each for each in facts if (each.ply, each.side) == (1, fact.side)]


def _is_allowed_anyway(fact: Fact, other: Variation) -> bool:
    """Whether the same reply would do the same after the other move."""
    alike = [each for each in _same_reply(fact, other) if each.cells == fact.cells]
    if fact.details.get("will_promote"):
        return any(each.details.get("will_promote") for each in alike)
    return any(each.kind == fact.kind for each in alike)


def _is_near(fact: Fact, variation: Variation) -> bool:
    if fact.weight >= STRONG or fact.kind in RESULTS:
        return True
    if fact.ply and SIDES[variation.line.steps[fact.ply].mover] != fact.side:
        return False  # The opponent need not choose a reply that has a flaw.
    return fact.ply <= (1 if fact.weight > SLIGHT else 0)
