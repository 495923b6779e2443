"""What every poker strategy offers: a mix of actions, and the reasons for it."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from plyglass.poker import ranges
from plyglass.poker.betting import Action, Betting
from plyglass.poker.cards import Cards
from plyglass.poker.hand import InformationSet
from plyglass.poker.ranges import Range

CLOSE_TO_ODDS = 0.01  # An equity so near the pot odds counts as equal to them.
NEGLIGIBLE = 0.02  # Of the pot. A smaller gap in value may be only what the solver has left over.

Mix: TypeAlias = dict[Action, float]  # The legal actions' probabilities.
Mixes: TypeAlias = dict[Action, Range]  # The same for every holding.
Kind: TypeAlias = Literal[
    "value bet",
    "thin bet",
    "light bet",
    "bluff",
    "semi-bluff",
    "bet on a draw",
    "protection",
    "bet from behind",
    "neither value nor bluff",
    "uncalled bet",
    "close decision",
    "call by the odds",
    "call against the odds",
    "implied odds",
    "fold by the odds",
    "fold despite the odds",
    "fold before more bets",
    "slow play",
    "check to showdown",
    "free card",
    "check with a draw",
    "weak check",
    "medium check",
]


class Purpose(NamedTuple):
    """What one action is with one hand. `purposes.py` finds it."""

    kind: Kind
    range_share: float  # Of the seat's whole range that takes the same action.
    equity: float  # For a bet or raise, against the hands that do not fold to it.
    folds: float = 0.0  # The share of the opponent's range that does.
    bluffs: float | None = None  # In the last round, their share of the range's bets.


@dataclass(frozen=True)
class Insight:
    """One seat's view of a hand, supposing that both seats follow the same strategy."""

    mix: Mix  # Empty, like the values, unless this seat is to act.
    values: dict[Action, float]  # Chips expected from here on, so a fold is worth 0.
    margin: float  # The values' 95% interval if they were sampled; 0 if they are exact.
    opponent: dict[Cards, float]  # The chance of each hand, given the betting; high card first.
    surprised: bool  # The strategy never bets as the opponent did, so that action was ignored.
    equity: float  # The share of the pot won at a showdown against those hands.
    equity_against_any: float  # The same against a random hand.
    pot_odds: float | None  # The call as a share of the pot after it; None without a bet to call.
    purposes: dict[Action, Purpose] = field(default_factory=dict)  # Empty like the mix.


class Check(NamedTuple):
    """What a best response wins from a solve so far, beside the strategy before it. In chips."""

    iteration: int
    saving: float  # How much less it wins with the range that the betting suggests.
    excess: float  # How much more it could win, by coming with only the holdings that gain.


class Progress(NamedTuple):
    """Of solving one seat's strategy again at the start of a round. It depends on no hole cards."""

    round: int
    seat: int
    iterations: int  # That it will have done at the end.
    checks: tuple[Check, ...] = ()
    is_played: bool = False  # It is done, and has passed its last check.

    @property
    def is_done(self) -> bool:
        return bool(self.checks) and self.checks[-1].iteration == self.iterations


class Player(ABC):
    @abstractmethod
    def policy(self, seen: InformationSet) -> Mix:
        """`seen` must belong to the seat that is to act."""

    def choose(self, seen: InformationSet, dice: random.Random) -> Action:
        mix = self.policy(seen)
        return dice.choices(list(mix), list(mix.values()))[0]

    def without_solving(self) -> "Player":
        """This player as it would be if nobody solved at the table."""
        return self

    def mixes(self, betting: Betting, board: Cards) -> Mixes:
        """The policy for every holding. Those that need a card of the board get no meaning."""
        assert betting.seat is not None
        mixes = {action: ranges.zeros(betting.variant) for action in betting.actions()}
        possible = ranges.without(betting.variant, board)
        for place, hole in enumerate(ranges.holdings(betting.variant)):
            if possible[place]:
                seen = InformationSet(betting, betting.seat, hole, board)
                for action, chance in self.policy(seen).items():
                    mixes[action][place] = chance
        return mixes

    def range_of(
        self, seat: int, betting: Betting, board: Cards, blocked: Cards = ()
    ) -> tuple[Range, bool]:
        """Bayes' rule: a holding is as likely as this player was to bet so with it in that seat.

        Also says whether an action had to be ignored, because no holding would have taken it.
        """
        weights = ranges.without(betting.variant, board + blocked)
        surprised = False
        for before, action in betting.steps():
            if before.seat == seat:
                likelihoods = self.mixes(before, board[: before.board_cards])[action]
                after = ranges.narrowed(weights, likelihoods)
                if any(after):
                    weights = after
                else:
                    surprised = True
        return weights, surprised


class RangePlayer(Player):
    """A player that finds its mix for every holding at once."""

    @abstractmethod
    def mixes(self, betting: Betting, board: Cards) -> Mixes: ...

    def policy(self, seen: InformationSet) -> Mix:
        return mix_of(self.mixes(seen.betting, seen.board), seen)


def mix_of(mixes: Mixes, seen: InformationSet) -> Mix:
    place = ranges.place_of(seen.betting.variant, seen.hole)
    return {action: chances[place] for action, chances in mixes.items()}


class Strategy(Player):
    """A player that was trained, and can explain itself."""

    @abstractmethod
    def explain(self, seen: InformationSet) -> Insight:
        """For either seat, while the hand goes on. May take a second."""

    def solving(self, seen: InformationSet, seat: int) -> Iterator[tuple[Progress, Mix]]:
        """Does the seat's solving for this moment step by step, if this strategy has any.

        The mix is that of `seen` so far, and is empty unless it is that seat's and is to act.
        """
        return iter(())


def pot_odds(seen: InformationSet) -> float | None:
    to_call = seen.betting.to_call if seen.seat == seen.betting.seat else 0
    return to_call / (seen.betting.pot + to_call) if to_call else None
