"""Which hand is best, which cards make it, and what it is called."""

from itertools import combinations

from plyglass.poker.cards import DECK, Cards
from plyglass.poker.ranking import CATEGORIES, card_set, rank_of

RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
DRAWN_TO = ("straight", "flush", "straight flush")
WORDING = {
    "high card": "{kicker} high",
    "pair": "a pair of {firsts}",
    "two pair": "two pair, {firsts} and {seconds}",
    "three of a kind": "three {firsts}",
    "straight": "a straight to the {first}",
    "flush": "a flush, {first} high",
    "full house": "a full house, {firsts} full of {kickers}",
    "four of a kind": "four {firsts}",
    "straight flush": "a straight flush to the {first}",
}


def showdown_rank(cards: Cards) -> int:
    """For any number of cards up to seven, so it judges Kuhn and Leduc too."""
    return rank_of(card_set(cards))


def category(cards: Cards) -> str:
    return CATEGORIES[_place(cards)]


def has_draw(hole: Cards, board: Cards) -> bool:
    """Whether one more card can give it a straight or a flush that the board alone would lack."""
    if _place(hole + board) >= CATEGORIES.index("straight"):
        return False
    for card in DECK:
        if card not in hole + board:
            cards = (*hole, *board, card)
            if category(cards) in DRAWN_TO and _place(cards) > _place((*board, card)):
                return True
    return False


def best_cards(cards: Cards) -> Cards:
    """The five that count, or all of them if there are fewer."""
    return max(combinations(cards, min(5, len(cards))), key=showdown_rank)


def describe(cards: Cards) -> str:
    """Such as `two pair, kings and sevens`."""
    value = showdown_rank(cards)
    (first, second, *_), (kicker, *_) = _names(value >> 13 & 8191), _names(value & 8191)
    return WORDING[category(cards)].format(
        first=first,
        kicker=kicker,
        firsts=_plural(first),
        seconds=_plural(second),
        kickers=_plural(kicker),
    )


def _place(cards: Cards) -> int:
    """Of their category, from the worst."""
    return showdown_rank(cards) >> 26


def _names(ranks: int) -> list[str]:
    return [RANK_NAMES[rank] for rank in range(12, -1, -1) if ranks >> rank & 1] + ["", ""]


def _plural(name: str) -> str:
    return "sixes" if name == "six" else f"{name}s"
