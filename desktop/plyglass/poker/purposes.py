"""What an action is, in a player's terms: a value bet, a bluff, a call by the pot odds.

The solver has no such ideas. They are read off afterwards, from the hand's equity and from what
the opponent's range does in reply.
"""

from array import array
from collections.abc import Mapping
from operator import sub
from typing import NamedTuple

from plyglass.poker import ranges
from plyglass.poker.betting import Action, Betting
from plyglass.poker.cards import Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.ranges import Range
from plyglass.poker.resolving.groups import groups_on
from plyglass.poker.showdown import has_draw
from plyglass.poker.strategy import CLOSE_TO_ODDS, Kind, Player, Purpose, pot_odds

HARDLY_ANY = 0.02  # Of a range.
NEARLY_ALL = 0.85
THIN = 0.4  # This and the rest are equities.
LIGHT = 0.35
STRONG = 0.8
WEAK = 0.35


class Reply(NamedTuple):
    """How a bet fares with one holding."""

    folds: float  # The share of the opposing range that does.
    equity: float  # Against the rest.
    beats_staying: float  # The share of the rest that it beats before any more cards come.
    beats_folding: float

    @property
    def is_ahead(self) -> bool:
        """Of the whole range, before any more cards come."""
        return self.folds * self.beats_folding + (1 - self.folds) * self.beats_staying >= 0.5


def purposes(
    player: Player,
    seen: InformationSet,
    opposing: Range,
    equities: Range,
    values: Mapping[Action, float],
) -> dict[Action, Purpose]:
    """For the seat to act. `equities` are its hand's against each holding."""
    betting = seen.betting
    own, _ = player.range_of(seen.seat, betting, seen.board)
    equity = ranges.average(opposing, equities)
    is_drawing = not betting.is_last_round and has_draw(seen.hole, seen.board)
    found: dict[Action, Purpose] = {}
    for action, likelihoods in player.mixes(betting, seen.board).items():
        share = ranges.average(own, likelihoods)
        if action != "raise":
            if betting.to_call:
                kind = _answer_kind(seen, action, equity, values["call"])
            else:
                kind = _check_kind(betting, equity, is_drawing)
            found[action] = Purpose(kind, share, equity)
            continue
        folds = player.mixes(betting.play("raise"), seen.board)["fold"]
        reply = _replies(betting, seen.board, opposing, folds)[
            ranges.place_of(betting.variant, seen.hole)
        ]
        staying = array("d", map(sub, opposing, ranges.narrowed(opposing, folds)))
        reply = reply._replace(equity=ranges.average(staying, equities) if any(staying) else 0)
        bluffs = None
        if betting.is_last_round and share:
            bluffs = _bluffs(player, seen, ranges.narrowed(own, likelihoods), folds)
        kind = _bet_kind(betting, reply, is_drawing)
        found[action] = Purpose(kind, share, reply.equity, reply.folds, bluffs)
    return found


def _bet_kind(betting: Betting, reply: Reply, is_drawing: bool = False) -> Kind:
    if reply.folds > 0.999:
        return "uncalled bet"
    if reply.equity >= 0.5:
        return "value bet"
    if is_drawing:
        return "semi-bluff" if reply.folds >= HARDLY_ANY else "bet on a draw"
    if not betting.board_cards and not betting.is_last_round and reply.equity >= LIGHT:
        return "light bet"
    if reply.equity >= THIN:
        return "thin bet"
    if reply.folds < HARDLY_ANY:
        return "bet from behind"
    if reply.beats_folding < NEARLY_ALL:
        return "bluff"
    if betting.is_last_round:
        return "neither value nor bluff"
    return "protection" if reply.is_ahead else "bluff"


def _answer_kind(seen: InformationSet, action: Action, equity: float, call_value: float) -> Kind:
    """A fold or a call, against a bet."""
    betting = seen.betting
    odds = pot_odds(seen)
    assert odds is not None
    if abs(equity - odds) < CLOSE_TO_ODDS:
        return "close decision"
    if action == "fold":
        if equity < odds:
            return "fold by the odds"
        return "fold despite the odds" if betting.is_last_round else "fold before more bets"
    if equity < odds:
        return "implied odds" if call_value > 0 else "call against the odds"
    if equity >= STRONG and "raise" in betting.actions() and not betting.is_last_round:
        return "slow play"
    return "call by the odds"


def _check_kind(betting: Betting, equity: float, is_drawing: bool) -> Kind:
    closes_round = bool(betting.rounds[-1])
    if closes_round and betting.is_last_round:
        return "check to showdown"
    if equity >= STRONG:
        return "slow play"
    if closes_round:
        return "free card"
    if is_drawing:
        return "check with a draw"
    return "weak check" if equity < WEAK else "medium check"


def _replies(betting: Betting, board: Cards, opposing: Range, folds: Range) -> list[Reply]:
    """By holding, as if no more cards were to come."""
    groups = groups_on(betting.variant, board)
    opposing = ranges.scaled(opposing, 1 / sum(opposing))
    folding = ranges.narrowed(opposing, folds)
    staying = array("d", map(sub, opposing, folding))
    replies = []
    for folded, stayed, over_folded, over_stayed in zip(
        groups.unblocked_by(folding),
        groups.unblocked_by(staying),
        groups.lead_over(folding),
        groups.lead_over(staying),
        strict=True,
    ):
        beaten = _beaten(over_stayed, stayed)
        share = max(0.0, folded / (folded + stayed)) if folded + stayed > 0 else 0.0
        replies.append(Reply(share, beaten, beaten, _beaten(over_folded, folded)))
    return replies


def _beaten(lead: float, met: float) -> float:
    """With a tie as half."""
    return (1 + lead / met) / 2 if met > 0 else 0.0


def _bluffs(player: Player, seen: InformationSet, betting_range: Range, folds: Range) -> float:
    """In the last round: the share of the holdings that bet which are bluffs."""
    opposing, _ = player.range_of(1 - seen.seat, seen.betting, seen.board)
    replies = _replies(seen.betting, seen.board, opposing, folds)
    is_bluff = array("d", [_bet_kind(seen.betting, reply) == "bluff" for reply in replies])
    return ranges.average(betting_range, is_bluff)
