"""Numbers the abstract game's information sets: a row for each betting sequence and bucket."""

from itertools import accumulate
from math import prod

from plyglass.poker.betting import Betting, blinds_posted
from plyglass.poker.holdem.buckets import BUCKETS
from plyglass.poker.variants import HOLDEM


def _sequences(round_: int) -> tuple[list[Betting], list[Betting]]:
    """Within one round: those that leave somebody to act, and those that end it with a call."""
    start = blinds_posted(HOLDEM)
    for _ in range(2 * round_):
        start = start.play("call")
    decisions = []
    endings = []
    waiting = [start]
    while waiting:
        betting = waiting.pop()
        if betting.seat is not None and betting.round == round_:
            decisions.append(betting)
            waiting += map(betting.play, betting.actions())
        elif betting.folded is None:
            endings.append(betting)
    return decisions, endings


DECISIONS, _ENDINGS = zip(*map(_sequences, range(4)), strict=True)
_PLACES = [
    {betting.rounds[round_]: place for kind in kinds for place, betting in enumerate(kind)}
    for round_, kinds in enumerate(zip(DECISIONS, _ENDINGS, strict=True))
]
WIDTHS = [prod(map(len, _ENDINGS[:index])) * len(DECISIONS[index]) for index in range(4)]
*FIRST_ROWS, ROWS = accumulate(map(prod, zip(WIDTHS, BUCKETS, strict=True)), initial=0)


def first_row(betting: Betting) -> int:
    """Bucket 0's row. Each further bucket's is `WIDTHS[round]` on, so a deal's rows lie close."""
    place = 0
    for round_, actions in enumerate(betting.rounds):
        kind = _ENDINGS if round_ < betting.round else DECISIONS
        place = place * len(kind[round_]) + _PLACES[round_][actions]
    return FIRST_ROWS[betting.round] + place


def row_of(betting: Betting, bucket: int) -> int:
    return first_row(betting) + bucket * WIDTHS[betting.round]
