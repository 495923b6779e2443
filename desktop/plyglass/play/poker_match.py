"""A poker match: two players, who change seats after every hand, and the hands so far.

A *player* (0 or 1) lasts for the match. A *seat* (0 is "first") lasts for one hand.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from plyglass.play.session import new_seed
from plyglass.poker.hand import Hand, shuffled
from plyglass.poker.levels import Level, levels
from plyglass.poker.variants import Variant

FEWEST_TO_JUDGE = 100  # Hands. With fewer, even the spread of the results is unsure.


@dataclass(frozen=True)
class Entrant:
    computer: bool
    level: Level


def default_entrants(variant: Variant) -> list[Entrant]:
    level = next(level for level in levels(variant) if not level.is_weak)
    return [Entrant(False, level), Entrant(True, level)]


@dataclass(frozen=True)
class Score:
    """Player 0's winnings in the finished hands."""

    hands: int = 0
    chips: int = 0
    squares: int = 0

    def after(self, won: int) -> "Score":
        return Score(self.hands + 1, self.chips + won, self.squares + won * won)

    @property
    def luck(self) -> float | None:
        """How far chance alone moves the total, 19 times in 20."""
        if self.hands < FEWEST_TO_JUDGE:
            return None
        variance = (self.squares - self.chips**2 / self.hands) / (self.hands - 1)
        return 1.96 * math.sqrt(variance * self.hands)


class PokerMatch:
    def __init__(
        self,
        variant: Variant,
        entrants: Sequence[Entrant],
        seed: int | None = None,
        hands: Sequence[Hand] = (),
    ) -> None:
        self.variant = variant
        self.entrants = list(entrants)
        self.seed = new_seed() if seed is None else seed
        self.hands: list[Hand] = []  # The last is on the table.
        self.score = Score()
        self.hand_levels = [entrant.level for entrant in entrants]  # By player, in that hand.
        for hand in hands or [self._shuffled()]:
            self.hands.append(hand)
            self._count()

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def is_over(self) -> bool:
        """Whether the hand on the table is. The match itself has no end."""
        return self.hand.betting.seat is None

    @property
    def has_begun(self) -> bool:
        return len(self.hands) > 1 or bool(self.hand.betting.text)

    @property
    def humans(self) -> list[int]:
        return [player for player in (0, 1) if not self.entrants[player].computer]

    @property
    def mover(self) -> int | None:
        seat = self.hand.betting.seat
        return None if seat is None else self.player_in(seat)

    @property
    def computer_to_act(self) -> bool:
        return self.mover is not None and self.entrants[self.mover].computer

    def player_in(self, seat: int) -> int:
        return (seat + len(self.hands) - 1) % 2

    def seat_of(self, player: int) -> int:
        return self.player_in(player)  # A swap is its own inverse.

    def level_in(self, seat: int) -> Level | None:
        player = self.player_in(seat)
        return self.hand_levels[player] if self.entrants[player].computer else None

    def dice(self) -> random.Random:
        """For the decision at hand alone, so that a pause or a restart changes no choice."""
        return random.Random(f"{self.seed} choice {len(self.hands)} {self.hand.betting.text}")

    def play(self, action: str) -> None:
        """Raises `InputError`."""
        self.hands[-1] = self.hand.play(action)
        self._count()

    def deal(self) -> None:
        if self.is_over:
            self.hands.append(self._shuffled())
            self.hand_levels = [entrant.level for entrant in self.entrants]

    def enter(self, player: int, entrant: Entrant) -> None:
        """A computer that has acted keeps its level for the hand, or the review would be false."""
        seat = self.seat_of(player)
        was_computer = self.entrants[player].computer
        has_acted = any(before.seat == seat for before, _ in self.hand.betting.steps())
        self.entrants[player] = entrant
        if not (was_computer and has_acted):
            self.hand_levels[player] = entrant.level

    def _shuffled(self) -> Hand:
        return shuffled(self.variant, random.Random(f"{self.seed} deal {len(self.hands)}"))

    def _count(self) -> None:
        if (payoff := self.hand.payoff) is not None:
            self.score = self.score.after(-payoff if self.seat_of(0) else payoff)
