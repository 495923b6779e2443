"""The one curve from a score to a winning chance. A draw counts as half a win."""

from math import tanh

from plyglass.games.position import Position
from plyglass.search.report import Report

FIRST_CHANCE = {"first": 1.0, "second": 0.0, "draw": 0.5}
UNPROVEN_LEAD = 0.9


def logistic(log_odds: float) -> float:
    """Written with tanh, which cannot overflow as exp would."""
    return (1 + tanh(log_odds / 2)) / 2


def odds_scale(position: Position) -> float:
    """The score that stands for odds of e to 1. In some games it grows with the board."""
    game = position.game
    return game.odds_scale * game.clear_lead_at(position.state) / game.clear_lead


def winning_chance(position: Position, report: Report, side: int) -> float:
    """From 0 to 1 for that side."""
    if report.outcome:
        first = FIRST_CHANCE[report.outcome]
    elif report.win_rate is not None:
        first = report.win_rate
    else:
        first = logistic((report.score or 0) / odds_scale(position))
    return 1 - first if side else first


def lead(position: Position, report: Report) -> float:
    """From −1 to 1 for the first player, where only a proven win reaches the ends."""
    advantage = 2 * winning_chance(position, report, 0) - 1
    return advantage if report.outcome else UNPROVEN_LEAD * advantage


def chance_worth(position: Position, score: float) -> float:
    """What that much score is worth in a level game, where the curve is steepest."""
    return score / (4 * odds_scale(position))
