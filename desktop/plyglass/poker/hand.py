"""One hand of poker, and the part of it that one player can see."""

import random
from dataclasses import dataclass, replace
from typing import Literal

from plyglass.errors import InputError, quoted
from plyglass.poker.betting import Action, Betting, blinds_posted
from plyglass.poker.cards import Cards, card_text, cards_text, read_cards
from plyglass.poker.showdown import showdown_rank
from plyglass.poker.variants import Variant, find_variant

SEATS: tuple[Literal["first", "second"], ...] = ("first", "second")


@dataclass(frozen=True)
class InformationSet:
    """All that one seat knows. A strategy is given only this, so it cannot see hidden cards."""

    betting: Betting
    seat: int
    hole: Cards
    board: Cards

    @property
    def text(self) -> str:
        """Own cards, the board and the betting, such as `Ks|Jh|rc/r`."""
        return f"{cards_text(self.hole)}|{cards_text(self.board)}|{self.betting.text}"


@dataclass(frozen=True, repr=False)
class Hand:
    """Immutable. All the cards are dealt at the start, and the board is turned up by rounds."""

    betting: Betting
    holes: tuple[Cards, Cards]
    run_out: Cards

    def __repr__(self) -> str:
        return f"<{self.betting.variant.title}: {self.betting.text!r}, pot {self.pot}>"

    @property
    def to_move(self) -> Literal["first", "second"] | None:
        return None if self.betting.seat is None else SEATS[self.betting.seat]

    @property
    def face_up(self) -> Cards:
        return self.run_out[: self.betting.board_cards]

    @property
    def board(self) -> tuple[str, ...]:
        return tuple(map(card_text, self.face_up))

    @property
    def pot(self) -> int:
        return self.betting.pot

    @property
    def to_call(self) -> int:
        return self.betting.to_call

    @property
    def payoff(self) -> int | None:
        """The chips that the first player wins, or None while the hand goes on."""
        betting = self.betting
        if betting.seat is not None:
            return None
        if betting.folded is not None:
            return betting.put_in[1] if betting.folded else -betting.put_in[0]
        first, second = (showdown_rank(hole + self.run_out) for hole in self.holes)
        if first == second:
            return 0
        return betting.put_in[1] if first > second else -betting.put_in[0]

    def actions(self) -> list[Action]:
        return list(self.betting.actions())

    def play(self, action: str) -> "Hand":
        return Hand(self.betting.play(action), self.holes, self.run_out)

    def seen_by(self, seat: int) -> InformationSet:
        return InformationSet(self.betting, seat, self.holes[seat], self.face_up)

    def information_set(self) -> InformationSet:
        """What the player to act knows."""
        if self.betting.seat is None:
            raise InputError("The hand is over, so nobody can act.")
        return self.seen_by(self.betting.seat)

    def steps(self) -> list[tuple["Hand", Action]]:
        """Each action so far, with the hand as it stood before it."""
        return [(replace(self, betting=before), action) for before, action in self.betting.steps()]


def hand_from(variant: Variant, cards: Cards) -> Hand:
    """The cards are the first player's, the second's, then the board."""
    each = variant.hole_cards
    return Hand(blinds_posted(variant), (cards[:each], cards[each : 2 * each]), cards[2 * each :])


def shuffled(variant: Variant, dice: random.Random, given: Cards = ()) -> Hand:
    missing = 2 * variant.hole_cards + variant.board_cards - len(given)
    rest = [card for card in variant.deck if card not in given]
    return hand_from(variant, (*given, *dice.sample(rest, missing)))


def deal(game: str = "holdem", seed: int | None = None, cards: str | None = None) -> Hand:
    """`cards` gives the first player's, the second's and the board; `seed` deals the rest."""
    variant = find_variant(game)
    if seed is not None and (isinstance(seed, bool) or not isinstance(seed, int)):
        raise InputError(f"The seed must be a whole number, not {quoted(seed)}.")
    given = () if cards is None else read_cards(cards, variant.deck)
    fewest = 2 * variant.hole_cards
    most = 2 * variant.hole_cards + variant.board_cards
    if cards is not None and not fewest <= len(given) <= most:
        board = f" and up to {variant.board_cards} for the board" if variant.board_cards else ""
        raise InputError(
            f"{variant.title} needs {variant.hole_cards} for each player{board}, "
            f"but the cards given number {len(given)}."
        )
    return shuffled(variant, random.Random(seed), given)
