"""Kinds of board. Equal equity calls for other play when the last card has changed who is ahead."""

from collections import Counter

from plyglass.poker.cards import RANKS, Cards

TEXTURES = {3: 8, 4: 48, 5: 48}  # By the cards on the board.
BLANK, OVERCARD, SUITS, PAIRS = range(4)  # What the last card does.
DRY, PAIRED, NEARLY_MADE = range(3)  # How dangerous the board is.
ACE = RANKS.index("A")


def texture(board: Cards) -> int:
    flop = board[:3]
    is_high = max(flop) // 4 >= RANKS.index("K")
    if len(board) == 3:
        return _bits(_is_paired(flop), _longest_suit(flop) == 3, is_high)
    return _bits(_longest_suit(flop) >= 2, is_high) + 4 * _last_card(board) + 16 * _danger(board)


def _bits(*flags: bool) -> int:
    """The number that has these bits, the lowest first."""
    return sum(1 << place for place, flag in enumerate(flags) if flag)


def _last_card(board: Cards) -> int:
    *earlier, last = board
    if any(card // 4 == last // 4 for card in earlier):
        return PAIRS
    if sum(card % 4 == last % 4 for card in earlier) >= 2:
        return SUITS
    return OVERCARD if last > max(earlier) else BLANK


def _danger(board: Cards) -> int:
    """Nearly made: one card in the hand completes a flush or a straight."""
    ranks = {card // 4 for card in board}
    if ACE in ranks:
        ranks.add(-1)  # An ace is also below the two.
    longest_run = max(len(ranks.intersection(range(low, low + 5))) for low in range(-1, ACE - 3))
    if max(longest_run, _longest_suit(board)) >= 4:
        return NEARLY_MADE
    return PAIRED if _is_paired(board[:-1]) else DRY


def _is_paired(cards: Cards) -> bool:
    return len({card // 4 for card in cards}) < len(cards)


def _longest_suit(cards: Cards) -> int:
    return max(Counter(card % 4 for card in cards).values())
