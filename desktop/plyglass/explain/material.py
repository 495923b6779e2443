"""What a line of play wins or loses in pieces, once its exchanges are over."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from math import inf
from typing import NamedTuple

from plyglass.games.node import SIDES
from plyglass.games.occupants import Occupant
from plyglass.games.position import Position

REACH = 4  # Plies, and as many more for each odds scale won. A pawn won later is not the point,
FARTHEST = 12  # nor is anything won later than this.
MOST = 0.6  # The share of a line's gain that is enough to tell of,
ENOUGH = 2  # and so is this much, even if the cheapest piece is given back later.
KEPT_FOR = 5  # Plies.
WHOLE_PIECE = 0.9  # Less than the cheapest piece is no material to speak of.
Army = dict[str, Occupant]  # The pieces that have a value, by cell.


class Victim(NamedTuple):
    kind: str
    cell: str  # Where the reader sees it: where it stands at the line's first move.
    taken_on: str
    is_only: bool  # Its side has no other of its kind.


@dataclass(frozen=True)
class Trade:
    """The pieces are told from the side that comes out ahead. Even exchanges are left out."""

    total: float = 0  # By the end of the line, for the side that begins it.
    net: float = 0  # The part of that which is won soon and for good,
    plies: int = 0  # and how much of the line that takes.
    taken: tuple[Victim, ...] = ()
    given: tuple[Victim, ...] = ()
    made: tuple[str, ...] = ()  # The kinds that it gets by promotion,
    conceded: tuple[str, ...] = ()  # and that the other side gets.
    is_ambiguous: bool = False  # Like pieces fell elsewhere, so no one of them is the one won.


def trade_along(positions: Sequence[Position]) -> Trade:
    start = positions[0]
    if not start.game.piece_values:
        return Trade()
    armies = [army_in(each) for each in positions]
    gains = _gains(start, armies)
    values = start.game.piece_values

    def trade_that_keeps(share: float) -> Trade:
        plies = _point_of(gains, start.game.odds_scale, share)
        return _trade(positions, armies, gains, plies) if plies else Trade(gains[-1])

    trade = trade_that_keeps(-inf)
    # A pawn that goes back is nothing beside a rook, but it is half of two pawns.
    is_all_cheapest = all(values[each.kind] == min(values.values()) for each in trade.taken)
    return trade_that_keeps(MOST) if len(trade.taken) > 1 and is_all_cheapest else trade


def first_exchange(positions: Sequence[Position], ply: int) -> Trade:
    """The trade up to the capture at that ply, with the recaptures that follow it at once."""
    start = positions[0]
    plies = ply + 1
    while plies + 1 < len(positions) and takes_back(*positions[plies : plies + 2]):
        plies += 1
    armies = [army_in(each) for each in positions[: plies + 1]]
    return _trade(positions, armies, _gains(start, armies), plies)


def _gains(start: Position, armies: Sequence[Army]) -> list[float]:
    leads = [_lead(army, start.side, start.game.piece_values) for army in armies]
    return [round(lead - leads[0], 6) for lead in leads]


def _trade(
    positions: Sequence[Position], armies: Sequence[Army], gains: list[float], plies: int
) -> Trade:
    start = positions[0]
    values = start.game.piece_values
    ahead = start.side if gains[plies] > 0 else 1 - start.side
    lost, made = _follow_pieces(positions[: plies + 1], armies)
    taken, given = _without_even_trades(lost[1 - ahead], lost[ahead], values)
    retaken = {each.taken_on for each in lost[ahead]}
    evened = {
        each.kind for each in set(lost[1 - ahead]) - set(taken) if each.taken_on not in retaken
    }
    return Trade(
        gains[-1],
        gains[plies],
        plies,
        taken,
        given,
        tuple((made[ahead] - made[1 - ahead]).elements()),
        tuple((made[1 - ahead] - made[ahead]).elements()),
        any(each.kind in evened for each in taken),
    )


def army_in(position: Position) -> Army:
    values = position.game.piece_values
    if not values:
        return {}
    return {cell: each for cell, each in position.cells.items() if each and each.kind in values}


def extra_pieces(position: Position, side: int) -> Counter[str]:
    """The kinds that one side has more of. Empty if the other has more of any kind."""
    army = army_in(position).values()
    own, other = (
        Counter(each.kind for each in army if each.owner == SIDES[owner])
        for owner in (side, 1 - side)
    )
    return Counter() if other - own else own - other


def is_capture(before: Position, after: Position) -> bool:
    return len(army_in(after)) < len(army_in(before))


def taken_on(before: Position, after: Position) -> list[str]:
    """The cells of the pieces that one move takes."""
    left = army_in(after)
    enemies = {cell: each for cell, each in army_in(before).items() if each.owner != before.to_move}
    return [cell for cell, piece in enemies.items() if left.get(cell) != piece]


def takes_back(before: Position, after: Position) -> bool:
    """Whether the move takes the piece that has just moved."""
    last = before.last_gesture()
    return last is not None and bool(set(last.route[-1:]) & set(taken_on(before, after)))


def promotes_in(positions: Sequence[Position], side: int) -> bool:
    _, made = _follow_pieces(positions, [army_in(each) for each in positions])
    return bool(made[side])


def just_lost(position: Position) -> float:
    """The most that the mover has fallen behind since any point in the captures that led here."""
    armies = [army_in(position)]
    for earlier, _ in islice(position.steps_back(), FARTHEST):
        army = army_in(earlier)
        if len(army) == len(armies[-1]):
            break
        armies.append(army)
    leads = [_lead(army, position.side, position.game.piece_values) for army in armies]
    return max(leads) - leads[0]


def _lead(army: Army, side: int, values: Mapping[str, float]) -> float:
    signs = {SIDES[side]: 1, SIDES[1 - side]: -1, None: 0}
    return sum(signs[piece.owner] * values[piece.kind] for piece in army.values())


def _point_of(gains: list[float], odds_scale: float, kept: float) -> int:
    """The first pause in the captures by which most of the gain is made for good. 0 if none.

    `kept` is the share of that gain which must be left at the end of the line.
    """
    last = len(gains) - 1
    pauses = [ply for ply in range(last) if gains[ply] == gains[ply + 1]] + [last]

    def lasts(ply: int) -> bool:
        """The far end of a line is a guess, so only the next few moves must keep the gain."""
        won = abs(gains[ply])
        least = won - 1 if won >= ENOUGH else won
        sign = 1 if gains[ply] > 0 else -1
        later = [each for each in pauses if each > ply]
        soon = [each for each in later if each <= ply + KEPT_FOR] or later[:1]
        is_returned = won < ENOUGH and sign * gains[last] <= 0
        is_returned |= sign * gains[last] < kept * won
        return all(sign * gains[each] >= least for each in soon) and not is_returned

    def is_soon(ply: int) -> bool:
        return ply <= min(FARTHEST, REACH * (1 + abs(gains[ply]) / odds_scale))

    points = [p for p in pauses if abs(gains[p]) >= WHOLE_PIECE and lasts(p) and is_soon(p)]
    for ply in points:
        # A large gain is told as it comes, unless the next move wins much more.
        horizon = ply + 2 if abs(gains[ply]) >= ENOUGH else last
        most = max(abs(gains[each]) for each in points if each <= horizon)
        if abs(gains[ply]) >= MOST * most:
            return ply
    return 0


def _follow_pieces(
    positions: Sequence[Position], armies: Sequence[Army]
) -> tuple[list[list[Victim]], list[Counter[str]]]:
    """For each side, the pieces that it loses and the kinds that it gets by promotion."""
    counts = Counter(armies[0].values())
    # By the cell that it stands on now: each piece as it began, and the cell that names it.
    pieces = {cell: (piece, cell) for cell, piece in armies[0].items()}
    lost: list[list[Victim]] = [[], []]
    for ply, (before, after) in enumerate(pairwise(positions)):
        enemy = 1 - before.side
        for cell, piece in armies[ply].items():
            if piece.owner == SIDES[enemy] and armies[ply + 1].get(cell) != piece:
                first, name = pieces.pop(cell)
                lost[enemy].append(Victim(first.kind, name, cell, counts[first] == 1))
        gesture = after.last_gesture()
        for route in (gesture.route, gesture.escort) if gesture else ():
            if route and route[0] in pieces:
                first, name = pieces.pop(route[0])
                pieces[route[-1]] = first, route[-1] if ply == 0 else name
    made: list[Counter[str]] = [Counter(), Counter()]
    for cell, piece in armies[len(positions) - 1].items():
        if piece.owner and piece.kind != pieces[cell][0].kind:
            made[SIDES.index(piece.owner)][piece.kind] += 1
    return lost, made


def _without_even_trades(
    taken: list[Victim], given: list[Victim], values: Mapping[str, float]
) -> tuple[tuple[Victim, ...], tuple[Victim, ...]]:
    """A bishop for a knight is even too, but like cancels like first."""
    taken = list(taken)
    given = list(given)
    for must_match in (True, False):
        for own in list(given):
            twins = [
                each
                for each in taken
                if values[each.kind] == values[own.kind]
                and (each.kind == own.kind or not must_match)
            ]
            if twins:
                # Prefer the one that fell on the same cell, since that was the exchange.
                taken.remove(min(twins, key=lambda each: each.taken_on != own.taken_on))
                given.remove(own)

    def dearest_first(victims: list[Victim]) -> tuple[Victim, ...]:
        return tuple(sorted(victims, key=lambda each: -values[each.kind]))

    return dearest_first(taken), dearest_first(given)
