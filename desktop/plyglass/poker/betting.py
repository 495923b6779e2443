"""The betting of one hand: all that both players know, apart from the board."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias

from plyglass.errors import InputError, quoted
from plyglass.poker.variants import Variant

Action: TypeAlias = Literal["fold", "call", "raise"]  # A check is a call of 0, and a bet a raise.
ACTIONS: tuple[Action, ...] = ("fold", "call", "raise")


@dataclass(frozen=True, eq=False)
class Betting:
    """There is one object for each betting sequence, so `is` compares them."""

    variant: Variant
    rounds: tuple[tuple[Action, ...], ...]  # The actions of each round that has begun.
    put_in: tuple[int, int]  # By seat, over the whole hand.
    seat: int | None  # To act; None when the hand is over.
    folded: int | None = None

    @property
    def round(self) -> int:
        return len(self.rounds) - 1

    @property
    def board_cards(self) -> int:
        return self.variant.rounds[self.round].board_cards

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) == len(self.variant.rounds)

    @property
    def pot(self) -> int:
        return sum(self.put_in)

    @property
    def to_call(self) -> int:
        return 0 if self.seat is None else max(self.put_in) - self.put_in[self.seat]

    @property
    def text(self) -> str:
        """As the ACPC writes it: `rc/cr` is raise, call, and in the next round check, bet."""
        return "/".join("".join(action[0] for action in actions) for actions in self.rounds)

    def actions(self) -> tuple[Action, ...]:
        if self.seat is None:
            return ()
        may_raise = self.rounds[-1].count("raise") < self.variant.rounds[self.round].cap
        return ACTIONS[0 if self.to_call else 1 : 3 if may_raise else 2]

    def verb(self, action: Action) -> str:
        """What a player would call the action here: fold, check, call, bet or raise."""
        if action == "call" and not self.to_call:
            return "check"
        has_bet = "raise" in self.rounds[-1] or (
            self.round == 0 and len({*self.variant.blinds}) > 1
        )
        return "bet" if action == "raise" and not has_bet else action

    def cost(self, action: Action) -> int:
        """The chips that the action adds to the pot."""
        bet = self.variant.rounds[self.round].bet
        return {"fold": 0, "call": self.to_call, "raise": self.to_call + bet}[action]

    def play(self, action: str) -> "Betting":
        word = action.strip().lower() if isinstance(action, str) else ""
        for legal in self.actions():
            if word in (legal, self.verb(legal)):
                return _after(self, legal)
        raise InputError(self._why_not(word, action))

    def steps(self) -> list[tuple["Betting", Action]]:
        """Each action so far, with the betting as it stood before it."""
        betting = blinds_posted(self.variant)
        steps = []
        for actions in self.rounds:
            for action in actions:
                steps.append((betting, action))
                betting = _after(betting, action)
        return steps

    def _why_not(self, word: str, typed: object) -> str:
        if self.seat is None:
            return "The hand is over, so nobody can act."
        choice = f"The choices are {', '.join(map(self.verb, self.actions()))}."
        if word == "fold":
            return f"There is no bet to fold to. {choice}"
        if word == "check":
            return f"There is {self.to_call} to call, so checking is not possible. {choice}"
        if word in ("raise", "bet") and "raise" not in self.actions():
            cap = self.variant.rounds[self.round].cap
            return f"The betting is capped at {cap} in this round. {choice}"
        if word == "bet":
            return f"There is a bet already, so it would be a raise. {choice}"
        return f"{quoted(typed)} is not an action here. {choice}"


@cache
def blinds_posted(variant: Variant) -> Betting:
    return Betting(variant, ((),), variant.blinds, variant.rounds[0].opener)


@cache
def _after(betting: Betting, action: Action) -> Betting:
    variant = betting.variant
    seat = betting.seat
    paid = betting.cost(action)
    assert seat is not None
    rounds = (*betting.rounds[:-1], (*betting.rounds[-1], action))
    first, second = betting.put_in
    put_in = (first, second + paid) if seat else (first + paid, second)
    if action == "fold":
        return Betting(variant, rounds, put_in, None, folded=seat)
    if action == "raise" or len(rounds[-1]) == 1:  # A round lasts until both have acted.
        return Betting(variant, rounds, put_in, 1 - seat)
    if len(rounds) == len(variant.rounds):
        return Betting(variant, rounds, put_in, None)
    return Betting(variant, (*rounds, ()), put_in, variant.rounds[len(rounds)].opener)
