"""The one curve from a score to a winning chance. A draw counts as half a win.

A search flatters the side that makes the last move of its lines, and a shallow score promises less
than a deep one. So the curve's two numbers are fitted to results, for each search and depth.
The first few moves have curves of their own, since they swing differently.
"""

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from math import sqrt, tanh
from typing import Any, NamedTuple

from plyglass.games.evaluations import NETWORK
from plyglass.games.position import Position
from plyglass.search.engine_report import EngineReport
from plyglass.search.plan import Plan
from plyglass.search.report import Report
from plyglass.search.styles import OurEvaluation
from plyglass.search.variety import is_opening

FIRST_CHANCE = {"first": 1.0, "second": 0.0, "draw": 0.5}
UNPROVEN_LEAD = 0.9
FEW_PLAYOUTS = 30  # With fewer, the share that was won is mostly luck.
POINT_COST = 0.18  # Over the board's width: on 9×9, three points count as 6% of the chance.
# The very first positions are too few to fit a curve to, so the opening's is flattened for them.
FIRST_PLIES_CAUTION = (3, 2, 1.5)


class Curve(NamedTuple):
    scale: float  # The score that stands for odds of e to 1.
    swing: float = 0  # The mover's score in a level position.


def logistic(log_odds: float) -> float:
    """Written with tanh, which cannot overflow as exp would."""
    return (1 + tanh(log_odds / 2)) / 2


def odds_scale(position: Position) -> float:
    """The score that stands for odds of e to 1. In some games it grows with the board."""
    game = position.game
    return game.odds_scale * game.clear_lead_at(position.state) / game.clear_lead


def table_name(plan: Plan, is_early: bool) -> str:
    """The textbook searches all give the same scores, so they share their curves."""
    words = [str(plan.evaluation), "textbook" if plan.is_textbook else plan.algorithm]
    if plan.quiescence:
        words.append("quiescence {} {}".format(*plan.quiescence))
    if is_early:
        words.append("opening")
    return ", ".join(words)


@cache
def _fitted() -> dict[str, Any]:
    """As desktop/training/chances.py wrote it."""
    return tomllib.loads((files("plyglass.resources") / "chances.toml").read_text("utf-8"))


def fitted_curve(
    position: Position, plan: Plan, depth: int, is_early: bool = False
) -> Curve | None:
    """None where nothing is fitted, as for a user's own game or evaluation."""
    if not isinstance(plan.evaluation, OurEvaluation):
        return None
    tables = _fitted().get(position.game.name, {})
    table = tables.get(table_name(plan, is_early))
    if not table and plan.evaluation == NETWORK:  # Its scores are on the scale of `strong`.
        table = tables.get(table_name(replace(plan, evaluation="strong"), is_early))
    if not table:
        return None
    while depth > len(table["scale"]):
        depth -= 2  # The deepest fit whose lines end on the same side's move.
    if depth < 1:
        return None
    unit = odds_scale(position)
    return Curve(unit * table["scale"][depth - 1], unit * table["swing"][depth - 1])


def curve_of(position: Position, report: Report, plan: Plan | None) -> Curve | None:
    """For a report that a search of that position has made, by that plan."""
    if not plan or isinstance(report, EngineReport):
        return None
    is_early = is_opening(position)
    curve = fitted_curve(position, plan, report.score_depth, is_early)
    if not curve or not is_early:
        return curve
    plies = len(list(position.steps_back()))
    caution = FIRST_PLIES_CAUTION[plies] if plies < len(FIRST_PLIES_CAUTION) else 1
    return Curve(curve.scale * caution, curve.swing)


def chance_from(position: Position, score: float, curve: Curve | None = None) -> float:
    """The first player's. Without a fitted curve, the game's own odds scale serves."""
    curve = curve or Curve(odds_scale(position))
    swing = -curve.swing if position.side else curve.swing
    return logistic((score - swing) / curve.scale)


def winning_chance(
    position: Position, report: Report, side: int, curve: Curve | None = None
) -> float:
    """From 0 to 1 for that side."""
    if report.outcome:
        first = FIRST_CHANCE[report.outcome]
    elif report.win_rate is not None:
        first = report.win_rate
    elif report.line_end == "draw":
        first = 0.5
    else:
        first = chance_from(position, report.score or 0, curve)
    return 1 - first if side else first


def lead(position: Position, report: Report, curve: Curve | None = None) -> float:
    """From −1 to 1 for the first player, where only a proven win reaches the ends."""
    advantage = 2 * winning_chance(position, report, 0, curve) - 1
    if report.outcome:
        return advantage
    if report.playouts and not report.by_network:
        # As if it had begun with a few playouts that came out level.
        advantage *= report.playouts / (report.playouts + FEW_PLAYOUTS)
    return UNPROVEN_LEAD * advantage


def chance_worth(position: Position, score: float) -> float:
    """What that much score is worth in a level game, where the curve is steepest."""
    return score / (4 * odds_scale(position))


def point_cost(position: Position) -> float:
    """The winning chance that one point counts for. A larger board has larger swings."""
    return POINT_COST / sqrt(len(position.cells))
