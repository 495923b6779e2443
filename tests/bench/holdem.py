"""The hold'em computer in duplicate matches. Arguments choose among lbr, old and ladder.

Each line is what `plyglass poker match holdem ONE OTHER --deals N --seed 2` finds.
"""

import sys

from plyglass.poker.duplicate import duplicate_match
from plyglass.poker.naming import find_players
from plyglass.poker.variants import HOLDEM

MATCHES = {
    "lbr": [("lbr", "computer", 40_000), ("lbr", "computer:5", 40_000)],
    "old": [("computer", "computer:5", 20_000)],
    "ladder": [
        ("equity", "call", 20_000),  # Another program found 891 ± 3.
        *((f"computer:{notch}", f"computer:{notch - 1}", 20_000) for notch in range(2, 6)),
        *((f"computer:{notch}", "equity", 20_000) for notch in range(1, 6)),
    ],
}

for part in sys.argv[1:] or MATCHES:
    for one, other, deals in MATCHES[part]:
        won = duplicate_match(HOLDEM, *find_players(HOLDEM, one, other), deals, seed=2)
        print(
            f"{one} against {other}: {100 * won.mean:+.0f} ± {100 * won.margin:.0f} mbb "
            f"in {won.deals:,} deals and {won.solved_boards} solved boards",
            flush=True,
        )
