"""What an action is, in a player's terms: a value bet, a bluff, a call by the pot odds.

The solver has no such ideas. They are read off afterwards, from the hand's equity and from what
the opponent's range does in reply.
"""

from array import array
from operator import sub
from typing import NamedTuple

from plyglass.poker import ranges
from plyglass.poker.betting import Action, Betting
from plyglass.poker.cards import Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.ranges import Range
from plyglass.poker.resolving.groups import groups_on
from plyglass.poker.strategy import Kind, Player, Purpose, pot_odds

HARDLY_ANY = 0.02  # Of a range.
NEARLY_ALL = 0.85
THIN = 0.4  # This and the rest are equities.
STRONG = 0.8
WEAK = 0.3
LIVE_DRAW = 0.2
IMPROVES_BY = 0.1


class Reply(NamedTuple):
    """How a bet fares with one holding."""

    folds: float  # The share of the opposing range that does.
    equity: float  # Against the rest.
    beats_staying: float  # The share of the rest that it beats before any more cards come.
    beats_folding: float


def purposes(
    player: Player, seen: InformationSet, opposing: Range, equities: Range
) -> dict[Action, Purpose]:
    """For the seat to act. `equities` are its hand's against each holding."""
    betting = seen.betting
    own, _ = player.range_of(seen.seat, betting, seen.board)
    equity = ranges.average(opposing, equities)
    found: dict[Action, Purpose] = {}
    for action, likelihoods in player.mixes(betting, seen.board).items():
        share = ranges.average(own, likelihoods)
        if action != "raise":
            found[action] = Purpose(_passive_kind(seen, action, equity), share, equity)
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
        found[action] = Purpose(bet_kind(betting, reply), share, reply.equity, reply.folds, bluffs)
    return found


def bet_kind(betting: Betting, reply: Reply) -> Kind:
    if reply.folds > 0.999:
        return "uncalled bet"
    if reply.equity >= 0.5:
        return "value bet"
    if betting.board_cards and reply.equity >= max(LIVE_DRAW, reply.beats_staying + IMPROVES_BY):
        return "semi-bluff" if reply.folds >= HARDLY_ANY else "bet on a draw"
    if reply.equity >= THIN:
        return "thin bet" if betting.board_cards or betting.is_last_round else "light bet"
    if reply.folds < HARDLY_ANY:
        return "bet from behind"
    if reply.beats_folding < NEARLY_ALL:
        return "bluff"
    return "neither value nor bluff" if betting.is_last_round else "protection"


def _passive_kind(seen: InformationSet, action: Action, equity: float) -> Kind:
    betting = seen.betting
    odds = pot_odds(seen)
    if odds is None:
        return _check_kind(betting, equity)
    if action == "fold":
        if equity < odds:
            return "fold by the odds"
        return "fold despite the odds" if betting.is_last_round else "fold before more bets"
    if equity < odds:
        return "call against the odds" if betting.is_last_round else "implied odds"
    if equity >= STRONG and "raise" in betting.actions() and not betting.is_last_round:
        return "slow play"
    return "call by the odds"


def _check_kind(betting: Betting, equity: float) -> Kind:
    closes_round = bool(betting.rounds[-1])
    if closes_round and betting.is_last_round:
        return "check to showdown"
    if equity >= STRONG:
        return "slow play"
    if closes_round:
        return "free card"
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
    is_bluff = array("d", [bet_kind(seen.betting, reply) == "bluff" for reply in replies])
    return ranges.average(betting_range, is_bluff)
