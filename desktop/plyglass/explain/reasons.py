"""One sentence on a move, and the facts that it rests on.

`praise` says why a move is better than another, `fault` why one is worse, and `describe` what a
move does. Each makes a few searches of some milliseconds, so the window asks through a `Request`.
"""

from dataclasses import dataclass, field, replace
from html import escape

from plyglass.explain.chance import FEW_PLAYOUTS
from plyglass.explain.clauses import deeds_clause, flaw_clause
from plyglass.explain.comparison import Comparison
from plyglass.explain.lines import Variation, landing_cells
from plyglass.explain.material import extra_pieces, is_capture
from plyglass.explain.phrases import (
    later_clause,
    lost_material,
    phrase_of,
    pieces_counted,
    predicate,
    present,
    spoken_result,
)
from plyglass.explain.results import RESULTS, SHOWN_EXCHANGE
from plyglass.explain.stories import SHORT_WIN, Findings, Gap, Story, is_idle, story_of
from plyglass.explain.wording import counted, plies
from plyglass.games.facts import (
    DEFENCE,
    LASTING,
    MATERIAL,
    ONLY_MOVE,
    RECAPTURE,
    SLIGHT,
    STRONG,
    TACTIC,
    TERM,
    THREAT,
    Fact,
)
from plyglass.games.line import line_text
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.games.svg import picture_svg
from plyglass.search.report import Report
from plyglass.search.styles import OurEvaluation

ACCOUNTS_FOR = 2 / 3  # Of the winning chance that is lost: facts that weigh less leave a puzzle.
HOLDS = 0.35  # A move with at least this chance holds, and an only move has no rival that does.
ONLY_MOVE_LOSS = 0.2
LARGE_GAP = 0.2  # In winning chance. A move that loses this much scores "much less".
MINOR_SHARE = 0.25
CANNOT_TELL = ", but the search cannot tell why"
BY_THE_NETWORK = ", in the network’s judgement"
DECIDED = 0.9  # A share of the playouts.
SHALLOW = 6  # Plies. A tie at this depth or less may only show how little the search has seen.
AS_GOOD = "is about as good"


@dataclass(frozen=True)
class Explanation:
    text: str
    facts: list[Fact]  # The most telling first.
    position: Position | None = field(default=None, compare=False, repr=False)  # To draw it on.

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        """How a notebook shows it: the sentence, and a board for each of the first facts."""
        boards = [_fact_html(self.position, fact) for fact in self.facts[:3] if self.position]
        row = f'<div style="display:flex;flex-wrap:wrap;gap:1em">{"".join(boards)}</div>'
        return f"<p><b>{escape(self.text)}</b></p>{row}"


def _fact_html(position: Position, fact: Fact) -> str:
    for move in fact.line:
        position = position.play(move, lenient=True)
    caption = f"{fact.kind.capitalize()}, after {' '.join(fact.line)}"
    board = picture_svg(position.game.display.picture(position), caption, fact.cells)
    return f'<figure style="margin:0">{board}<figcaption>{escape(caption)}</figcaption></figure>'


def describe(
    position: Position, report: Report, evaluation: OurEvaluation | None = None, remark: str = ""
) -> Explanation:
    """What a move does. `remark` is a clause to end with, such as "d4 is about as good"."""
    findings = Findings(Variation(position, report))
    move = findings.move
    story = findings.deeds(evaluation)
    if len(position.move_codes()) == 1 and not story.result:
        only = _only_move(findings)
        return Explanation(f"{move} is the only legal move.", [only, *story.facts])
    if not story and (setback := findings.setback()):
        flaw = flaw_clause(position.game, findings, setback)
        return _explanation(f"{flaw}{_excuse(remark)}", setback.facts)
    if not story:
        return Explanation(f"The search finds nothing to point at in {move}{_tail(remark)}.", [])
    is_over = findings.variation.positions[1].result is not None
    ending = "" if is_over else _tail(remark)
    if ending and _is_flaw(position, story):
        ending = _excuse(remark)
    elif not (story.result or _is_flaw(position, story)) and (cost := findings.drawback()):
        # Beside a drawback, a threat would sound as if it could be carried out.
        story = story_of(fact for fact in story.facts if fact.kind != THREAT) or story
        does = deeds_clause(position.game, story, is_brief=True)
        though = f"it {present(phrase_of(position.game, cost, is_brief=True))}"
        if cost.ply:
            though = later_clause(position.game, cost, 1)
        return Explanation(f"{move} {does}, though {though}{ending}.", [*story.facts, cost])
    return Explanation(f"{move} {deeds_clause(position.game, story)}{ending}.", story.facts)


def praise(comparison: Comparison) -> Explanation:
    """Why the best move was chosen. Where the other is as good, it says what this one does."""
    position = comparison.position
    game = position.game
    if not comparison.is_best_better or comparison.transposes:
        return _without_a_gap(comparison, comparison.best, comparison.other)
    gap = Gap(comparison)
    move = gap.better.move
    merits = gap.merits
    faults = gap.faults
    only = [_only_move(gap.better)] if _is_only_move(comparison) else []
    if sentence := _same_result(comparison, comparison.best, comparison.other):
        if comparison.best.margin:
            return _by_margin(gap, is_about_best=True)
        if gap.better.variation.line.winner == position.side:
            sentence = f"{move} {predicate(game, merits, 0)}"
        else:
            sentence, told = _after_deeds(gap.better, sentence)
            return _explanation(sentence, faults.facts, told)
        return _explanation(sentence, merits.facts, faults.facts)
    if why := _when_decided(gap, comparison.best, comparison.other):
        return why
    deeds = gap.better.deeds(comparison.evaluation)
    wins_something = merits.result is not None and 2 * merits.weight >= faults.weight
    is_fault_grave = faults.result is not None or faults.weight >= STRONG
    is_fault_seen = faults.is_plain and faults.told[0].ply <= 1
    is_merit_first = wins_something or not is_fault_grave or merits.weight > faults.weight
    if merits and is_merit_first and (merits.is_plain or not is_fault_seen):
        text, told = _merit(gap, deeds)
        is_slight = max(told[0].weight, merits.weight) <= SLIGHT
        if is_fault_seen and is_slight and gap.worse.move not in text:
            text = f"{move} {deeds_clause(game, story_of(told[:1]), is_brief=True)}"
            text += f", while {flaw_clause(game, gap.worse, faults)}"
        return _explanation(
            _with_doubt(text, gap, merits, is_about_best=True), told, only, faults.facts
        )
    defence = next((fact for fact in merits.facts if fact.kind == DEFENCE), None)
    if defence and faults.result:
        does = present(phrase_of(game, defence))
        text = f"{move} is the only move that holds: it {does}" if only else f"{move} {does}"
        return _explanation(text, [defence], only, faults.facts, merits.facts)
    if not faults or (deeds and not is_fault_grave and not is_fault_seen):
        return _cannot_tell(gap, deeds, is_about_best=True)
    flaw = flaw_clause(game, gap.worse, faults)
    if only:
        if deeds.is_plain and is_capture(*gap.better.variation.positions[:2]):
            move += f" {deeds_clause(game, deeds, is_brief=True)}, and"
        text = f"{move} is the only move that holds; the next best fails, as {flaw}"
    elif deeds.is_plain and not _is_flaw(position, deeds):
        text = f"{move} {deeds_clause(game, deeds, is_brief=True)}, while {flaw}"
    else:
        text = f"{move} is better than {gap.worse.move}, as {flaw}"
    return _explanation(text, only, faults.facts, deeds.told)


def fault(comparison: Comparison) -> Explanation:
    """What is wrong with the other move. If nothing is, it says what that move does."""
    game = comparison.position.game
    if not comparison.is_best_better or comparison.transposes:
        return _without_a_gap(comparison, comparison.other, comparison.best)
    gap = Gap(comparison)
    move = gap.worse.move
    best = gap.better.move
    faults = gap.faults
    # That the best move stops a threat is no reason, unless the other line suffers from it.
    merits = story_of(fact for fact in gap.merits.facts if fact.kind != DEFENCE)
    cause = gap.merits.cause
    is_suffered = cause and cause.kind == DEFENCE and gap.is_threat_carried_out(cause)
    if cause and (cause.kind != DEFENCE or (is_suffered and not faults.result)):
        merits = gap.merits
    if sentence := _same_result(comparison, comparison.other, comparison.best):
        wins_in = comparison.wins_in(comparison.best)
        if comparison.best.margin:
            return _by_margin(gap, is_about_best=False)
        if wins_in is None and faults:
            sentence = f"{flaw_clause(game, gap.worse, faults)}; {best} loses too, but later"
        elif wins_in and wins_in <= SHORT_WIN and merits.result:
            slower = _ends(comparison, comparison.other)
            sentence = f"{move} still {slower}, but {best} {predicate(game, merits, 0)}"
            return _explanation(sentence, merits.facts)
        else:
            sentence, told = _after_deeds(gap.worse, sentence)
            return _explanation(sentence, merits.facts, told)
        return _explanation(sentence, faults.facts, merits.facts)
    if why := _when_decided(gap, comparison.other, comparison.best):
        return why
    if not (merits.is_plain or faults.is_plain) and (gap.worse.deeds(None) or not faults):
        return _cannot_tell(gap, gap.deeds_of_better(comparison.evaluation), is_about_best=False)
    is_quiet = not (faults.result or merits.result) and max(faults.weight, merits.weight) < STRONG
    if is_quiet and comparison.is_gap_slight and (why := _slightly_worse(gap, merits)):
        return why
    # Of two quiet facts, the one about the move itself comes first unless it is far slighter.
    is_flaw_first = faults.weight * (2 if is_quiet else 1) >= merits.weight
    if bool(faults.result) != bool(merits.result) and max(faults.weight, merits.weight) < STRONG:
        is_flaw_first = bool(faults.result)
    if is_quiet and faults.is_plain != merits.is_plain:
        is_flaw_first = faults.is_plain
    # A piece that is taken at once, or that could have been, is what a player sees first.
    if _is_outright(faults) and not _is_outright(merits) and 2 * faults.weight > merits.weight:
        is_flaw_first = True
    if _is_outright(merits) and not _is_outright(faults) and merits.weight >= faults.weight:
        is_flaw_first = False
    if faults and is_flaw_first:
        text = flaw_clause(game, gap.worse, faults)
        # One pawn does not account for a blunder, so what the best move does is told too.
        is_small = faults.result is not None and not _is_ample(faults.result)
        needs_more = is_small and faults.weight < ACCOUNTS_FOR * comparison.loss
        if (is_quiet or (needs_more and merits.is_plain)) and best not in text:
            better = _is_better(gap, merits)
            # A clause on the rest of the gap names the best move already.
            if better != f"{best} is better" or _with_doubt(text, gap, faults) == text:
                text += f"; {better}"
        return _explanation(_with_doubt(text, gap, faults), faults.facts, merits.facts)
    if why := _wins_less(gap, merits):
        return why
    if not merits.result and merits.weight < STRONG:
        return _does_less(gap, merits)
    text = f"{move} misses {best}, which {predicate(game, merits, 0)}"
    if faults.result and faults.result.kind == MATERIAL and 3 * faults.weight >= merits.weight:
        is_short = not (merits.cause and spoken_result(merits))
        if is_short and faults.result.details["trade"].taken:
            text += f"; {move} also loses {lost_material(game, faults.result)}"
    else:
        text = _with_doubt(text, gap, merits)
    return _explanation(text, merits.facts, faults.facts)


def _is_better(gap: Gap, merits: Story) -> str:
    """The clause on the best move that follows a quiet flaw of the other."""
    position = gap.comparison.position
    best = gap.better.move
    if merits.is_plain and merits.told[0].kind != gap.faults.told[0].kind:
        return _better_for(best, merits, deeds_clause(position.game, merits, is_brief=True))
    deeds = gap.deeds_of_better(None)
    deed = None if deeds.result else deeds.cause
    own = gap.worse.deeds(None).cause
    shared = {fact.kind for fact in (own, gap.faults.told[0]) if fact}
    is_new = deed and deed.kind not in shared.union(own.replaces if own else ())
    if is_new and not _is_flaw(position, deeds):
        return f"{best}, which {deeds_clause(position.game, deeds, is_brief=True)}, is better"
    return f"{best} is better"


def _better_for(best: str, merits: Story, does: str) -> str:
    """A slight merit describes the better move, but is not offered as what makes it better."""
    if merits.weight < LASTING:
        return f"{best}, which {does}, is better"
    return f"{best} is better, as it {does}"


def _explanation(text: str, *groups: list[Fact]) -> Explanation:
    facts: list[Fact] = []
    for group in groups:
        facts += [fact for fact in group if fact not in facts]
    # Beside a lost queen, a developed knight accounts for nothing.
    least = MINOR_SHARE * min(facts[0].weight, TACTIC) if facts else 0
    return Explanation(f"{text}.", [f for f in facts if f.weight >= least or f.kind in RESULTS])


def _by_margin(gap: Gap, is_about_best: bool) -> Explanation:
    """Both moves win, or both lose. What one of them does is told before the two margins."""
    comparison = gap.comparison
    game = comparison.position.game
    subject, rival = comparison.best, comparison.other
    if not is_about_best:
        subject, rival = rival, subject
    margins = (
        f"with best play {_winner_by(comparison, subject)} after {subject.move}, "
        f"and by {abs(rival.margin or 0)} after {rival.move}"
    )
    facts = [*gap.merits.facts, *gap.faults.facts]
    merit = story_of(fact for fact in gap.merits.facts if fact.kind not in RESULTS)
    flaw = story_of(fact for fact in gap.faults.facts if fact.kind not in RESULTS)
    if flaw and (not merit or (not is_about_best and 2 * flaw.weight >= merit.weight)):
        cause = flaw_clause(game, gap.worse, flaw)
        if is_about_best:
            cause = f"{subject.move} is better, as {cause}"
        return _explanation(f"{cause}; {margins}", flaw.told, facts)
    if merit:
        lead = subject.move if is_about_best else f"{subject.move} misses {rival.move}, which"
        return _explanation(f"{lead} {predicate(game, merit, 0)}; {margins}", merit.told, facts)
    findings = gap.better if is_about_best else gap.worse
    if deeds := story_of(fact for fact in findings.deeds(None).facts if fact.kind not in RESULTS):
        does = deeds_clause(game, deeds)
        return _explanation(f"{subject.move} {does}; {margins}", deeds.told, facts)
    return _explanation(f"W{margins[1:]}", facts)


def _winner_by(comparison: Comparison, report: Report) -> str:
    """Such as "Black wins by 4 discs", for a report that has a margin."""
    game = comparison.position.game
    margin = report.margin or 0
    return f"{game.sides[margin < 0]} wins by {counted(abs(margin), game.margin_unit)}"


def _when_decided(gap: Gap, subject: Report, rival: Report) -> Explanation | None:
    """A quiet fact is not why one move beats another in a game that is as good as over."""
    comparison = gap.comparison
    leader = comparison.runaway_leader
    if leader is None or any(s.result or s.weight >= LASTING for s in (gap.merits, gap.faults)):
        return None
    remark = _far_ahead(comparison, leader, rival)
    why = describe(comparison.position, subject, comparison.evaluation, remark)
    return why if why.facts else None


def _networks_verdict(comparison: Comparison) -> str:
    best, other = comparison.best, comparison.other
    points = round(comparison.sign * ((best.score or 0) - (other.score or 0)))
    size = f"about {counted(points, 'point')}" if points > 0 else "a little"
    if any(comparison.position.play(each.pv[0]).result for each in (best, other)):
        # A game that has ended is counted, and the network is not asked.
        return f"with the board counted as it stands, {best.move} is {size} ahead of {other.move}"
    return f"the network rates {best.move} {size} above {other.move}"


def _far_ahead(comparison: Comparison, leader: int, rival: Report) -> str:
    position = comparison.position
    name = position.game.sides[leader]
    lines = (
        Variation(position, each).positions[:3] for each in (comparison.best, comparison.other)
    )
    is_quiet = not any(is_capture(line[0], line[-1]) for line in lines)
    if is_quiet and (extra := extra_pieces(position, leader)):
        name += f", {pieces_counted(extra)} up,"
    return f"{name} is well ahead after this or {rival.move}"


def _excuse(remark: str) -> str:
    """After a flaw, to call the other move as good would sound like praise for both."""
    if AS_GOOD not in remark:
        return _tail(remark)
    return f", but {remark.replace(AS_GOOD, 'is no better')}"


def _is_outright(story: Story) -> bool:
    result = story.result
    return result is not None and (result.kind != MATERIAL or bool(result.details["outright"]))


def _is_flaw(position: Position, story: Story) -> bool:
    return story.facts[0].side != position.to_move


def _after_deeds(findings: Findings, speeds: str) -> tuple[str, list[Fact]]:
    """Both moves win, or both lose. What the move does is told before how soon the game ends."""
    position = findings.variation.position
    deeds = story_of(fact for fact in findings.deeds(None).facts if fact.kind not in RESULTS)
    cause = deeds.cause
    if not cause or cause.ply or set(cause.replaces) & set(RESULTS):
        return speeds, []
    does = deeds_clause(position.game, deeds, is_brief=True)
    return f"{findings.move} {does}; it{speeds.removeprefix(findings.move)}", [cause]


def _tail(remark: str) -> str:
    return f"; {remark}" if remark else ""


def _merit(gap: Gap, deeds: Story) -> tuple[str, list[Fact]]:
    """What sets the better move apart, after whatever a player would notice first."""
    game = gap.comparison.position.game
    move = gap.better.move
    merits = gap.merits
    is_term = merits.facts[0].kind == TERM
    is_own = bool(deeds) and deeds.facts[0].side == merits.facts[0].side
    is_noticed = is_own and deeds.facts[0].kind != TERM and deeds.facts[0] not in merits.facts
    is_plain = deeds.result is not None or deeds.weight >= 2 * merits.weight or is_term
    if merits.result or merits.weight >= STRONG or not is_noticed or not is_plain:
        return f"{move} {deeds_clause(game, merits)}", merits.facts
    is_whole = len(deeds.told) > 1 or deeds.facts[0].kind in (DEFENCE, THREAT, RECAPTURE)
    is_implied = merits.facts[0].kind in deeds.facts[0].replaces
    if is_whole or is_implied or (is_term and gap.comparison.is_gap_slight):
        return f"{move} {deeds_clause(game, deeds)}", [*deeds.facts, *merits.facts]
    text = f"{move} {deeds_clause(game, deeds, is_brief=True)}, and {predicate(game, merits, 0)}"
    return text, [*merits.facts, *deeds.told]


def _slightly_worse(gap: Gap, merits: Story) -> Explanation | None:
    """A move that is nearly as good is told by what it does, before what its rival does."""
    position = gap.comparison.position
    deeds = gap.worse.deeds(None)
    if not deeds or deeds.facts[0].side != position.to_move or gap.faults.weight >= LASTING:
        return None
    best = gap.better.move
    if merits.cause and merits.cause.kind != TERM and not merits.cause.ply:
        best += f", which {deeds_clause(position.game, merits, is_brief=True)},"
    text = f"{gap.worse.move} {deeds_clause(position.game, deeds)}; {best} scores a little more"
    return _explanation(text, deeds.facts, merits.facts, gap.faults.facts)


def _does_less(gap: Gap, merits: Story) -> Explanation:
    """Nothing is wrong with the move but that another does more, so both are told."""
    position = gap.comparison.position
    game = position.game
    own = gap.deeds_of_worse()
    merit = predicate(game, merits, 0)
    if own:
        link = ";" if _is_flaw(position, own) else ", but"
        does = deeds_clause(game, own, is_brief=True)
        text = f"{gap.worse.move} {does}{link} {_better_for(gap.better.move, merits, merit)}"
    else:
        text = f"{gap.worse.move} does less than {gap.better.move}, which {merit}"
    return _explanation(_with_doubt(text, gap, merits), merits.facts, own.told, gap.faults.facts)


def _wins_less(gap: Gap, merits: Story) -> Explanation | None:
    """Where both moves win material, the worse one has not missed what the better one wins."""
    position = gap.comparison.position
    own = story_of(gap.worse.favouring(position.side)).result
    if not (own and merits.result and own.kind == merits.result.kind == MATERIAL):
        return None
    if len(own.line) > 2:
        return None  # What is picked up later is not this move's doing.
    less, more = (_whole_gain(position, fact) for fact in (own, merits.result))
    text = f"{gap.worse.move} {less}, but {gap.better.move} does better: it {more}"
    return _explanation(text, [merits.result, own], merits.facts)


def _whole_gain(position: Position, fact: Fact) -> str:
    whole = replace(fact, details={**fact.details, "outright": None})
    return present(phrase_of(position.game, whole, is_brief=True))


def _with_doubt(text: str, gap: Gap, story: Story, is_about_best: bool = False) -> str:
    """Where the facts that are told are too slight for the gap, adds a term or says so."""
    loss = gap.comparison.loss
    weight = gap.merits.weight + gap.faults.weight
    if weight >= ACCOUNTS_FOR * loss or loss < LASTING or _is_ample(story.result):
        return text
    rest = f"its lead over {gap.worse.move}" if is_about_best else f"the gap to {gap.better.move}"
    term = gap.term
    if term and term not in story.told and weight + term.weight >= ACCOUNTS_FOR * loss:
        return f"{text}; the rest of {rest} is mainly in “{term.details['term']}”"
    if gap.comparison.is_networks_judgement:
        return f"{text}; the rest of {rest} is the network’s judgement"
    return f"{text}; the search cannot name the rest of {rest}"


def _is_ample(result: Fact | None) -> bool:
    """A player needs no more reason than a draw, or than material that decides most games."""
    if result is None:
        return False
    return result.kind != MATERIAL or bool(result.details["is_ample"])


def _cannot_tell(gap: Gap, deeds: Story, is_about_best: bool) -> Explanation:
    comparison = gap.comparison
    game = comparison.position.game
    best = gap.better.move
    other = gap.worse.move
    if comparison.is_sampled:
        mover = game.sides[comparison.position.side]
        verdict = (
            f"{mover} wins {comparison.chance(comparison.best):.0%} of the playouts after {best} "
            f"and {comparison.chance(comparison.other):.0%} after {other}{CANNOT_TELL}"
        )
        if comparison.best.by_network:
            verdict = _networks_verdict(comparison)
        move, told = (best, deeds) if is_about_best else (other, gap.worse.deeds(None))
        if told:
            return _explanation(f"{move} {deeds_clause(game, told)}; {verdict}", told.facts)
        return _explanation(verdict)
    is_slight = comparison.is_gap_slight
    degree = "a little " if is_slight else ""
    terms = [gap.term] if gap.term else []
    why = f", mainly in “{gap.term.details['term']}”" if gap.term else CANNOT_TELL
    if gap.term and len(gap.term.line) > 1:
        why += " at the end of the line"
    is_networks = comparison.is_networks_judgement and not gap.term
    if is_networks:
        why = BY_THE_NETWORK
    if is_about_best and not deeds:
        return _explanation(f"{best} scores {degree}more than {other}{why}", terms)
    if is_about_best:
        is_puzzling = not (is_slight or deeds.result or gap.faults)
        link = ";"
        if _is_flaw(comparison.position, deeds):
            link = ", yet"
            line = gap.better.variation.line.steps[-1].moves[1:SHOWN_EXCHANGE]
            if why == CANNOT_TELL and len(line) > 1:  # As for a sacrifice, the line is the reason.
                why = f" in the line that goes on {line_text(line)}"
        verdict = f"it scores {degree}more than {other}{why if is_puzzling or is_networks else ''}"
        text = f"{best} {deeds_clause(game, deeds)}{link} {verdict}"
        return _explanation(text, deeds.facts, gap.faults.facts, terms)
    own = gap.deeds_of_worse()
    if own and is_slight and not is_networks:
        text = f"{other} {deeds_clause(game, own)}; it scores only a little less than {best}"
        return _explanation(text, own.facts, terms)
    is_unnamed = why == CANNOT_TELL and comparison.loss >= LARGE_GAP
    if is_unnamed and (expected := _offered_piece(gap)):
        subject = f"{other} {deeds_clause(game, own, is_brief=True)}, but it" if own else other
        return _explanation(f"{subject} scores much less than {best}: {expected}", own.told)
    merit = Story([])
    is_shared = bool(own and deeds) and own.facts[0].kind == deeds.facts[0].kind
    is_shared |= deeds.cause is not None and is_idle(deeds.cause, gap.better, gap.worse)
    does_more = deeds.is_plain and deeds.weight >= own.weight
    if deeds.cause and does_more and not (is_shared or _is_flaw(comparison.position, deeds)):
        merit = story_of([deeds.cause])
        best += f", which {deeds_clause(game, merit, is_brief=True)}"
    subject = f"{other} {deeds_clause(game, own)}; it" if own else other
    text = f"{subject} scores {degree}less than {best}{why}"
    return _explanation(text, own.told, merit.told, terms)


def _offered_piece(gap: Gap) -> str:
    """Behind a large gap with no name there is often a sacrifice, which only its line can show."""
    for findings, ply in ((gap.worse, 1), (gap.better, 0)):
        positions = findings.variation.positions
        if len(positions) <= ply + 2 or not is_capture(positions[ply], positions[ply + 1]):
            continue
        # A capture that the rules force, as in checkers, is no choice to be pointed out.
        if not all(
            is_capture(positions[ply], positions[ply].play(move)) for move in positions[ply].moves()
        ):
            replies = findings.variation.line.steps[-1].moves[1 : ply + SHOWN_EXCHANGE]
            return f"after {findings.move} the search expects {line_text(replies)}"
    return ""


def _without_a_gap(comparison: Comparison, subject: Report, rival: Report) -> Explanation:
    position = comparison.position
    if subject.move == rival.move:
        return describe(position, subject, comparison.evaluation)
    if comparison.transposes:
        remark = f"the line after {rival.move} soon reaches the same position"
    elif comparison.is_other_better:
        best = comparison.best.move
        other = comparison.other.move
        remark = f"searched apart from {best}, {other} looks better than it"
    elif subject.outcome and subject.outcome == rival.outcome:
        remark = _both_end(comparison, subject, rival)
    elif (leader := comparison.runaway_leader) is not None:
        remark = _far_ahead(comparison, leader, rival)
    elif subject.score == rival.score and not comparison.is_sampled and subject.depth <= SHALLOW:
        remark = f"at {plies(subject.depth)} the search rates {rival.move} the same"
    elif comparison.is_sampled and subject.by_network:
        remark = f"{rival.move} {AS_GOOD}"
    elif comparison.is_sampled and subject.playouts < FEW_PLAYOUTS:
        remark = f"so few playouts cannot tell it from {rival.move}"
    elif comparison.is_sampled and abs(comparison.chance(subject) - 0.5) > DECIDED - 0.5:
        # Nearly all the playouts end the same way after any move, so they cannot rank two.
        leader = position.side if comparison.chance(subject) > 0.5 else 1 - position.side
        remark = _far_ahead(comparison, leader, rival)
    elif comparison.is_sampled:
        remark = f"the playouts rate {rival.move} about the same"
    else:
        remark = f"{rival.move} {AS_GOOD}"
    why = describe(position, subject, comparison.evaluation, remark)
    if why.facts:
        return why
    if subject.outcome or comparison.is_other_better or comparison.transposes:
        return replace(why, text=f"{remark[0].upper()}{remark[1:]}.")
    if subject.score == rival.score and not comparison.is_sampled:
        moves = f"{subject.move} and {rival.move}"
        return replace(
            why, text=f"At {plies(subject.depth)}, the search sees no difference between {moves}."
        )
    return replace(why, text=f"{subject.move} and {rival.move} are about equally good.")


def _both_end(comparison: Comparison, subject: Report, rival: Report) -> str:
    if subject.outcome == comparison.position.to_move:
        return f"{rival.move} wins too"
    if subject.margin:
        return f"with best play {_winner_by(comparison, subject)} after this or {rival.move}"
    end = "draw" if subject.outcome == "draw" else "win" if comparison.chance(subject) else "lose"
    return f"with best play {subject.move} and {rival.move} both {end}"


def _same_result(comparison: Comparison, subject: Report, rival: Report) -> str:
    """Where both moves win or both lose, only the size or the speed differs."""
    if subject.outcome not in SIDES or subject.outcome != rival.outcome:
        return ""
    return (
        f"{subject.move} {_ends(comparison, subject)}, "
        f"while {rival.move} {_ends(comparison, rival)}"
    )


def _ends(comparison: Comparison, report: Report) -> str:
    if (moves := comparison.wins_in(report)) is not None:
        return f"wins in {counted(moves, 'move')}" if moves > 1 else "wins at once"
    moves = comparison.loses_in(report)
    return f"loses in {counted(moves, 'move')}" if moves else "loses at once"


def _is_only_move(comparison: Comparison) -> bool:
    holds = comparison.chance(comparison.best) >= HOLDS > comparison.chance(comparison.other)
    return comparison.is_next_best and holds and comparison.loss >= ONLY_MOVE_LOSS


def _only_move(findings: Findings) -> Fact:
    step = findings.variation.line.steps[0]
    return step.fact(ONLY_MOVE, STRONG, landing_cells(step))
