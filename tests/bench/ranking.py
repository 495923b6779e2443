"""`poker.rank` on seven cards, beside phevaluator's `evaluate_cards`. Both are given text."""

import random
import time

from phevaluator import evaluate_cards

from plyglass import poker
from plyglass.poker.cards import DECK, card_text

HANDS = 200_000


def speed(rank_all):
    started = time.process_time()
    rank_all()
    return HANDS / (time.process_time() - started)


dice = random.Random(1)
hands = [[card_text(card) for card in dice.sample(DECK, 7)] for _ in range(HANDS)]
texts = [" ".join(hand) for hand in hands]
ours = speed(lambda: [poker.rank(text) for text in texts])
theirs = speed(lambda: [evaluate_cards(*hand) for hand in hands])
print(f"Plyglass {ours:,.0f} hands/s; phevaluator {theirs:,.0f}; {ours / theirs:.1f} times")
