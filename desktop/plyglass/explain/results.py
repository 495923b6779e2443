"""The facts that every game has about where a line leads: a win, a draw, or material."""

from dataclasses import replace
from itertools import islice, pairwise

from plyglass.explain.chance import chance_worth
from plyglass.explain.lines import Variation, arrows_of, landing_cells
from plyglass.explain.material import (
    ENOUGH,
    MOST,
    WHOLE_PIECE,
    Trade,
    army_in,
    first_exchange,
    is_capture,
    just_lost,
    taken_on,
    takes_back,
    trade_along,
)
from plyglass.games.facts import (
    DECISIVE,
    DRAW,
    FORCED_WIN,
    HORIZON,
    MATERIAL,
    RECAPTURE,
    TACTIC,
    Fact,
)

RESULTS = (FORCED_WIN, DRAW, MATERIAL, RECAPTURE)
FARTHEST_DRAW = 13  # Plies. A repetition that begins later is only one way the game might go.
LIKELY_DRAW = 0.3  # The weight of a draw at the end of a long line, which is not proved.
SHORT_LINE = 3  # Plies. The end of a longer line is not why its first move was chosen.
SHOWN_EXCHANGE = 5  # Plies. Material that is won by no motif can be checked only by its line.
LULL = 4  # Plies without a capture. What is won after them is not won by the capture before.


def facts_along(variation: Variation) -> list[Fact]:
    """The game's own facts, and the line's result."""
    facts = list(variation.position.game.facts.find(variation.line))
    if variation.line.winner is not None:
        facts.append(_forced_win(variation, variation.line.winner))
    elif variation.trade.plies:
        facts.append(_material(variation, variation.trade))
    return facts


def facts_after_move(variation: Variation) -> list[Fact]:
    """What the opponent gains from its reply on, leaving out what the first move has taken."""
    report = variation.report
    position = variation.positions[1]
    if len(report.pv) < 2 or report.outcome or position.side == variation.position.side:
        return []
    rest = Variation(position, replace(report, move=report.pv[1], pv=report.pv[1:]))
    facts = (fact for fact in facts_along(rest) if fact.side == position.to_move)
    return [_one_ply_later(fact, variation.move) for fact in facts]


def _one_ply_later(fact: Fact, move: str) -> Fact:
    details = {
        name: replace(each, plies=each.plies + 1) if isinstance(each, Trade) else each
        for name, each in fact.details.items()
    }
    # What the reply takes back is a loss like any other to the side that has just moved.
    kind = MATERIAL if fact.kind == RECAPTURE else fact.kind
    return replace(fact, kind=kind, line=[move, *fact.line], ply=fact.ply + 1, details=details)


def _forced_win(variation: Variation, winner: int) -> Fact:
    report = variation.report
    end = variation.positions[-1]
    first = variation.first_step_of(winner)
    last = variation.line.steps[-1]
    picture = end.game.display.picture(end)
    plies = (report.plies_to_end or 0) - first.ply
    return first.fact(
        FORCED_WIN,
        DECISIVE,
        [*landing_cells(first), *picture.winning_line, *picture.alerts],
        arrows=arrows_of(first),
        is_flaw=first.mover != winner,
        until=last,
        moves=(plies + 1) // 2 if first.mover == winner else 0,
        is_at_once=first is last and bool(end.result),
        margin=abs(report.margin or 0),
    )


def loss_at_once(variation: Variation) -> Fact | None:
    """A piece that the reply takes for good, in a line whose later gains hide that in the count."""
    positions = variation.positions
    if len(positions) < 3 or variation.line.winner is not None or not is_capture(*positions[1:3]):
        return None
    exchange = first_exchange(positions, 1)
    if exchange.net > -ENOUGH or not _is_lull_after(variation, exchange):
        return None
    return _material(variation, replace(exchange, total=exchange.net))


def _material(variation: Variation, trade: Trade) -> Fact:
    position = variation.position
    winner = position.side if trade.net > 0 else 1 - position.side
    first = variation.first_step_of(winner)
    steps = variation.line.steps[: trade.plies]
    taken = taken_on(*variation.positions[:2])
    is_capture_back = trade.net > 0 and takes_back(*variation.positions[:2])
    is_recapture = is_capture_back and trade.net < just_lost(position) + WHOLE_PIECE
    # Whatever is won later in the line does account for the gap too, though it is not told.
    worth = max(abs(trade.net), trade.total if trade.net > 0 else -trade.total)
    outright = _won_outright(variation, trade, first.ply)
    before, after = variation.positions[first.ply : first.ply + 2]
    # The first piece taken is left out of the count if its like is given back.
    evened = set(taken_on(before, after)) - {victim.taken_on for victim in trade.taken}
    return first.fact(
        RECAPTURE if is_recapture else MATERIAL,
        min(TACTIC, chance_worth(position, worth)),
        [victim.cell for victim in trade.taken] or landing_cells(steps[-1]),
        arrows=arrows_of(first),
        until=steps[-1],
        trade=trade,
        is_ample=abs(trade.net) >= min(ENOUGH, position.game.odds_scale),
        taken_on=taken,
        victims=[army_in(position)[cell].kind for cell in taken],
        outright=outright,
        evened=[(army_in(before)[cell].kind, cell) for cell in sorted(evened)],
        is_remote=not outright and _is_remote(variation, trade, first.ply),
    )


def _is_remote(variation: Variation, trade: Trade, ply: int) -> bool:
    """A small gain cannot be checked if its line is long, or leaves the loser time to spare."""
    size = abs(trade.net)
    is_slight = size <= variation.position.game.odds_scale
    replies = pairwise(variation.positions[ply + 1 : trade.plies + 1])
    has_lull = not all(is_capture(*pair) for pair in islice(replies, 0, None, 2))
    longest = SHORT_LINE if is_slight and has_lull else SHOWN_EXCHANGE
    return (is_slight or size < ENOUGH) and trade.plies - ply - 1 > longest


def _is_lull_after(variation: Variation, exchange: Trade) -> bool:
    later = variation.positions[exchange.plies : exchange.plies + LULL + 1]
    return len(later) > LULL and not is_capture(later[0], later[-1])


def _won_outright(variation: Variation, trade: Trade, ply: int) -> Trade | None:
    """What the capture at that ply wins by itself, if the rest of the line changes little.

    A player says "wins the queen", and leaves out the pawn that goes elsewhere two moves later.
    """
    if not is_capture(*variation.positions[ply : ply + 2]):
        return None
    exchange = first_exchange(variation.positions, ply)
    share = exchange.net / trade.net
    least = 0 if _is_lull_after(variation, exchange) else MOST
    return exchange if exchange.taken and share > 0 and least <= share <= 1 / MOST else None


def draw_fact(variation: Variation, side: int) -> Fact | None:
    """If the line is drawn. A draw favours whichever `side` would otherwise do worse."""
    end = variation.positions[-1]
    if end.result != "draw" and variation.report.outcome != "draw":
        return None
    if variation.report.outcome != "draw" and len(variation.line.steps) > FARTHEST_DRAW:
        return None
    first = variation.first_step_of(side)
    ending = end.ending()
    is_sure = variation.report.outcome == "draw" or len(variation.line.steps) <= SHORT_LINE
    if not is_sure and _is_repeated_by_choice(variation):
        return None
    return first.fact(
        DRAW,
        DECISIVE if is_sure else LIKELY_DRAW,
        landing_cells(first),
        arrows=arrows_of(first),
        is_flaw=first.mover != side,
        until=variation.line.steps[-1],
        rule=ending.rule if ending else "",
        is_proven=variation.report.outcome == "draw",
    )


def _is_repeated_by_choice(variation: Variation) -> bool:
    """Either side could play otherwise, unless the game has a fact that forces the draw."""
    *earlier, end = variation.positions
    if all(each.cells != end.cells for each in earlier):
        return False
    return not any(DRAW in fact.replaces for fact in end.game.facts.find(variation.line))


def horizon_fact(variation: Variation) -> Fact | None:
    """If the search counts on a capture only because it stopped before the recapture."""
    seen = len(variation.report.pv)
    steps = variation.line.steps
    if seen > SHORT_LINE or len(steps) == seen or steps[seen].mover == variation.line.mover:
        return None
    if variation.trade.net > 0:
        return None
    hoped = trade_along(variation.positions[: seen + 1]).total
    if hoped < WHOLE_PIECE or hoped - variation.trade.total < WHOLE_PIECE:
        return None
    capture = steps[seen - 1]
    reply = steps[seen]
    before, after = (army_in(each) for each in variation.positions[seen : seen + 2])
    return steps[0].fact(
        HORIZON,
        TACTIC,
        [cell for cell, piece in before.items() if after.get(cell) != piece],
        arrows=arrows_of(capture, reply),
        until=reply,
        capture=capture.move,
        reply=reply.move,
    )
