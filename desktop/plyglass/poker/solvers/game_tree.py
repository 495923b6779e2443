"""Every history of a small poker game, as arrays that a solver can walk without the GIL."""

from array import array
from collections.abc import Mapping, Sequence
from functools import lru_cache

import cython

from plyglass.errors import InputError
from plyglass.poker.betting import Action
from plyglass.poker.hand import Hand, InformationSet, hand_from
from plyglass.poker.variants import HOLDEM, Variant

if not cython.compiled:
    from plyglass.poker.solvers.movers import CHANCE, NOBODY


class GameTree:
    """Nodes are numbered level by level; n's children run from `first_child[n]` to the next's.

    Each action of each information set has a *slot*, and a strategy is a probability for each
    slot. The nodes of one information set share their slots: that is all that hides the cards.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.hands = [hand_from(variant, ())]
        first_child = []
        for hand in self.hands:  # The list grows as it is read.
            first_child.append(len(self.hands))
            self.hands += successors(hand)
        self.size = len(self.hands)
        self.first_child = array("i", [*first_child, self.size])
        self.mover = array("i", [mover_of(hand) for hand in self.hands])
        self.payoff = array("d", [hand.payoff or 0 for hand in self.hands])  # To seat 0.
        self._number_slots()

    def _number_slots(self) -> None:
        self.slots: dict[InformationSet, range] = {}
        self.slot_count = 0
        self.first_slot = array("i", [0] * self.size)  # By node.
        for node, hand in enumerate(self.hands):
            if self.mover[node] < 0:
                continue
            seen = hand.information_set()
            if seen not in self.slots:
                self.slots[seen] = range(self.slot_count, self.slot_count + len(hand.actions()))
                self.slot_count += len(hand.actions())
            self.first_slot[node] = self.slots[seen].start
        self.set_count = len(self.slots)
        self.set_start = array("i", [run.start for run in self.slots.values()] + [self.slot_count])
        self.set_seat = array("i", [seen.seat for seen in self.slots])

    def children(self, node: int) -> range:
        return range(self.first_child[node], self.first_child[node + 1])

    def zeros(self) -> "array[float]":
        """One for each slot."""
        return array("d", [0.0]) * self.slot_count

    def by_set(self, numbers: Sequence[float]) -> dict[str, dict[Action, float]]:
        """From a number for each slot to `{information set as text: {action: number}}`."""
        return {
            seen.text: dict(zip(seen.betting.actions(), [numbers[s] for s in run], strict=True))
            for seen, run in self.slots.items()
        }

    def by_slot(self, table: Mapping[str, Mapping[Action, float]]) -> "array[float]":
        """The reverse of `by_set`."""
        return array(
            "d",
            [table[seen.text][action] for seen in self.slots for action in seen.betting.actions()],
        )

    def normalise(self, weights: "array[float]", strategy: "array[float]", seat: int) -> None:
        """Make `seat`'s strategy proportional to the positive weights, or uniform without any."""
        for index in range(self.set_count):
            if self.set_seat[index] != seat:
                continue
            first = self.set_start[index]
            end = self.set_start[index + 1]
            total = 0.0
            for slot in range(first, end):
                total += max(weights[slot], 0.0)
            for slot in range(first, end):
                strategy[slot] = max(weights[slot], 0.0) / total if total else 1.0 / (end - first)


def mover_of(hand: Hand) -> int:
    if hand.betting.seat is None:
        return NOBODY
    is_dealt = all(hand.holes) and len(hand.run_out) == hand.betting.board_cards
    return hand.betting.seat if is_dealt else CHANCE


def successors(hand: Hand) -> list[Hand]:
    """Chance deals one card at a time, when it is needed, and each is as likely as any other."""
    if mover_of(hand) != CHANCE:
        return [hand.play(action) for action in hand.actions()]
    variant = hand.betting.variant
    dealt = hand.holes[0] + hand.holes[1] + hand.run_out
    deals = [hand_from(variant, (*dealt, card)) for card in variant.deck if card not in dealt]
    return [Hand(hand.betting, deal.holes, deal.run_out) for deal in deals]


@lru_cache
def game_tree(variant: Variant) -> GameTree:
    if variant is HOLDEM:
        raise InputError(
            f"{variant.title} has about 3 × 10^14 information sets, far too many to solve here. "
            "Try kuhn or leduc."
        )
    return GameTree(variant)
