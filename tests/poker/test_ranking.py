import random
from itertools import combinations, combinations_with_replacement

import pytest
from pokerkit import StandardHighHand

from plyglass.errors import InputError
from plyglass.poker.cards import DECK, cards_text, read_cards
from plyglass.poker.ranking import CATEGORIES, census, rank
from plyglass.poker.showdown import best_cards, describe, showdown_rank

OF_FIVE = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40)
OF_SEVEN = (
    *(23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020),
    *(4_047_644, 3_473_184, 224_848, 41_584),
)


@pytest.mark.parametrize(("size", "counts"), [(5, OF_FIVE), (7, OF_SEVEN)])
def test_every_hand_falls_into_its_known_category(size, counts):
    assert census(size) == dict(zip(CATEGORIES, counts, strict=True))


def test_the_7462_distinct_hands_are_ordered_as_pokerkit_orders_them():
    flushes = [[4 * each for each in ranks] for ranks in combinations(range(13), 5)]
    others = [
        [4 * each + place % 4 for place, each in enumerate(ranks)]
        for ranks in combinations_with_replacement(range(13), 5)
        if len(set(ranks)) > 1
    ]
    hands = [cards_text(cards) for cards in flushes + others]
    assert len(hands) == len(set(map(rank, hands))) == 7462
    assert sorted(hands, key=rank) == sorted(hands, key=lambda h: StandardHighHand(h).entry.index)


@pytest.mark.parametrize("deck", [DECK, DECK[:16] + DECK[-4:], DECK[::2]])
def test_six_or_seven_cards_rank_as_their_best_five(deck):
    """The short decks make straights, flushes and full houses common."""
    dice = random.Random(1)
    for _ in range(1500):
        cards = tuple(dice.sample(deck, dice.choice((6, 7))))
        best = best_cards(cards)
        assert len(best) == 5
        assert showdown_rank(cards) == showdown_rank(best)


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Ks", "king high"),
        ("Qs Qh", "a pair of queens"),
        ("As Kd 9h 7c 2s", "ace high"),
        ("6s 6d Ah 7c 2s", "a pair of sixes"),
        ("Ks Kd 7h 7c 2s 2d Ah", "two pair, kings and sevens"),
        ("9s 9d 9h Ac 2s", "three nines"),
        ("As 2d 3h 4c 5s", "a straight to the five"),
        ("Qs Kd Ah 2c 3s", "ace high"),
        ("Js 9s 7s 4s 2s Ad Ah", "a flush, jack high"),
        ("3s 3d 3h Tc Ts Td Ah", "a full house, tens full of threes"),
        ("2s 2d 2h 2c As", "four twos"),
        ("5h 6h 7h 8h 9h Ah Td", "a straight flush to the nine"),
    ],
)
def test_hands_have_their_usual_names(cards, words):
    assert describe(read_cards(cards)) == words


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("As Kd 7h 7c", "five to seven cards, not 4"),
        ("As Kd 7h 7c 2s 9d Th 3c", "five to seven cards, not 8"),
        ("As Kd 7h 7c 7h", "7h is given more often"),
        ("As Kd 7h 7c Zs", "'Zs' is not a card"),
    ],
)
def test_a_hand_that_cannot_be_ranked_says_why(cards, cause):
    with pytest.raises(InputError, match=cause):
        rank(cards)
