"""Safe re-solving: exact exploitability on Leduc, then its safety and speed in hold'em.

An argument changes the 60 hands of hold'em.
"""

import random
import sys
import time
from pathlib import Path
from statistics import fmean, median

from plyglass import poker
from plyglass.poker.holdem.top_level import MOST_ITERATIONS, TURN
from plyglass.poker.levels import levels
from plyglass.poker.resolving.resolver import Resolver
from plyglass.poker.variants import HOLDEM, LEDUC

sys.path.append(str(Path(__file__).parents[1] / "support"))
from exploiting import Bucketed, leduc_exploitability, saving_and_excess

FOUR_HEARTS = "AsKd 7s7c 2h9hThQh3h"  # Merging the suits helps least here.


def leduc():
    coarse = {level.text: level.strategy() for level in levels(LEDUC)} | {"buckets": Bucketed()}
    for name, stored in coarse.items():
        players = stored, *(Resolver(stored, first, MOST_ITERATIONS) for first in (1, 0))
        before, last, both = map(leduc_exploitability, players)
        print(f"Leduc, {name}: {before:.5f}; last round {last:.5f}; both rounds {both:.5f}")


def turns(stored, count):
    """Where the stored strategy takes itself."""
    dice = random.Random(0)
    while count:
        hand = poker.deal("holdem", seed=dice.randrange(10**9))
        while hand.to_move and hand.betting.round < TURN:
            hand = hand.play(stored.choose(hand.information_set(), dice))
        if hand.to_move:
            count -= 1
            yield hand


def timed_policy(hand):
    started = time.process_time()
    poker.policy(hand)
    return time.process_time() - started


def holdem(count):
    best = levels(HOLDEM)[-1].strategy()
    stored = best.without_solving()
    turn_times, river_times, checks, kept = [], [], [], 0
    for number, turn in enumerate(turns(stored, count)):
        seat = number % 2
        checked = turn.play("check")
        river = checked.play("bet").play("call")
        turn_times.append(timed_policy(turn if seat else checked))
        river_times.append(timed_policy(river if seat else river.play("check")))
        solves = best.resolver.solves(river.betting, river.face_up, seat)
        kept += sum(not solve.progress.is_played for solve in solves)
        checks.append(saving_and_excess(stored, solves[0], turn.betting, turn.face_up, seat))
    savings, excesses = zip(*checks, strict=True)
    print(f"{count} turns: a best response wins {100 * fmean(savings):.0f} mbb less", end="")
    print(f" (least {100 * min(savings):.0f}); excess {100 * fmean(excesses):.2f}", end="")
    print(f" (most {100 * max(excesses):.2f}); {kept} of {2 * count} solves were set aside")
    for name, times in (("turn", turn_times), ("river", river_times)):
        print(f"first action on the {name}: median {median(times):.2f} s, most {max(times):.2f} s")
    hand = poker.deal("holdem", cards=FOUR_HEARTS)
    for _ in range(4):
        hand = hand.play("call")
    print(f"on four hearts: {timed_policy(hand):.2f} s")


leduc()
holdem(int(sys.argv[1]) if sys.argv[1:] else 60)
