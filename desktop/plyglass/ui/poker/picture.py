"""What lies on the table, as plain data. A card that may not be seen is not in it at all."""

from collections.abc import Collection
from dataclasses import dataclass

from plyglass.play.poker_match import PokerMatch
from plyglass.poker.cards import Card, Cards, card_label
from plyglass.poker.hand import Hand
from plyglass.poker.showdown import best_cards, describe
from plyglass.poker.variants import Variant
from plyglass.ui.poker.wording import action_text, seat_names, staked


@dataclass(frozen=True)
class Place:
    name: str
    cards: tuple[Card | None, ...]  # None is a card that lies face down.
    stake: int
    said: str  # Its last action, or what it won.
    holds: str  # The name of its hand, at a showdown.
    is_first: bool
    is_acting: bool
    has_folded: bool
    has_won: bool


@dataclass(frozen=True)
class TablePicture:
    variant: Variant
    deal: tuple[int, int]  # The seed and the hand's number, to tell a new deal by.
    places: tuple[Place, Place]  # Near, then far.
    board: Cards
    pot: int
    winning: frozenset[Card]

    @property
    def text(self) -> str:
        """For a screen reader."""
        parts = [
            f"{place.name}: {_spoken(place.cards)}" + (f", {place.said}" if place.said else "")
            for place in self.places
        ]
        board = [f"Board: {_spoken(self.board)}"] if self.board else []
        return ". ".join([*parts, *board, f"Pot {self.pot}."])


def near_player(match: PokerMatch) -> int:
    return int(match.humans == [1])


def open_seats(match: PokerMatch, is_covered: bool) -> set[int]:
    """Whose cards lie face up. Nobody has to show a hand that ends in a fold."""
    betting = match.hand.betting
    if not match.humans or (match.is_over and betting.folded is None):
        return {0, 1}
    if len(match.humans) == 1:
        return {match.seat_of(match.humans[0])}
    return set() if is_covered or betting.seat is None else {betting.seat}


def table_picture(match: PokerMatch, hand: Hand, face_up: Collection[int]) -> TablePicture:
    """`hand` is the one on the table, or an earlier moment of it."""
    betting = hand.betting
    payoff = hand.payoff
    names = seat_names(match)
    is_showdown = payoff is not None and betting.folded is None
    winners = [] if payoff is None else [s for s, won in enumerate((payoff, -payoff)) if won >= 0]

    def place(seat: int) -> Place:
        won = f"Won {abs(payoff)}" if payoff else "Split pot"
        is_news = hand == match.hand and match.humans != [match.player_in(seat)]
        return Place(
            name=names[seat],
            cards=tuple(card if seat in face_up else None for card in hand.holes[seat]),
            stake=staked(betting, seat) if payoff is None else 0,
            said=won if seat in winners else _last_action(hand, seat, is_news),
            holds=describe(hand.holes[seat] + hand.face_up) if is_showdown else "",
            is_first=seat == 0,
            is_acting=seat == betting.seat,
            has_folded=seat == betting.folded,
            has_won=seat in winners,
        )

    near = match.seat_of(near_player(match))
    winning = frozenset(
        card
        for seat in winners
        if is_showdown
        for card in best_cards(hand.holes[seat] + hand.face_up)
    )
    deal = (match.seed, len(match.hands))
    places = (place(near), place(1 - near))
    return TablePicture(match.variant, deal, places, hand.face_up, hand.pot, winning)


def _spoken(cards: tuple[Card | None, ...]) -> str:
    return " ".join("hidden" if card is None else card_label(card) for card in cards)


def _last_action(hand: Hand, seat: int, is_news: bool) -> str:
    """Its last action in this round, or one that ended the last round and would go unseen."""
    betting = hand.betting
    steps = hand.betting.steps()
    for before, action in reversed(steps):
        lingers = is_news and before is steps[-1][0]
        if before.seat == seat and (before.round == betting.round or lingers):
            return action_text(before, action)
    small, big = betting.variant.blinds
    return "" if betting.round or small == big else ("Small blind", "Big blind")[seat]
