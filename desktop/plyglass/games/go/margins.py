"""The margin that stands for a move's playouts: their median.

The average will not do, because a few large losses can outweigh many narrow wins. It would then
favour one side while the share of wins favours the other.
"""

from collections.abc import Mapping

NARROWEST = 0.5


def median_margin(playouts: Mapping[float, int], win_rate: float) -> float:
    """`playouts` says how many ended at each lead for Black, and `win_rate` is Black's.

    The win rate also covers playouts of other threads and earlier searches, whose margins are not
    known. So it decides how many were won, and the known margins only say by how much.
    """
    drawn = playouts.get(0, 0) / max(1, sum(playouts.values()))
    sign = 1 if win_rate > 0.5 else -1
    won = max(win_rate, 1 - win_rate) - drawn / 2
    if won <= 0.5:
        return 0.0
    wins = sorted((sign * lead, count) for lead, count in playouts.items() if sign * lead > 0)
    narrower = sum(count for _, count in wins) * (won - 0.5) / won
    for margin, count in wins:
        narrower -= count
        if narrower <= 0:
            return sign * margin
    return sign * NARROWEST
