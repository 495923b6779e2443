"""The computer's answer to the offer of a draw, from what its own search found."""

from typing import NamedTuple

from plyglass.explain.chance import winning_chance
from plyglass.explain.wording import estimated
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.report import Report

LEVEL = 0.06  # A winning chance this close to a half is no advantage.
EARLY_PLIES = 40  # Until then a level game is still worth playing.


class Answer(NamedTuple):
    accepts: bool
    reason: str


def answer_offer(report: Report, position: Position, side: int, plies_played: int) -> Answer:
    game = position.game
    if report.outcome == "draw":
        return Answer(True, "Its search proves that best play draws.")
    if report.outcome:
        wins = report.outcome == SIDES[side]
        whose = "itself" if wins else game.sides[1 - side]
        return Answer(not wins, f"Its search finds {game.win_name} for {whose}.")
    chance = winning_chance(position, report, side)
    if report.by_network:
        found = f"Its network puts its chance at {estimated(chance)}"
    elif report.win_rate is not None:
        found = f"It wins {chance:.0%} of its playouts"
    elif report.score is not None:
        own = round(-report.score if side else report.score, 2)
        signed = f"{own:+g}".replace("-", "−") if own else "0"
        found = f"Its search scores {signed} for itself"
    else:
        return Answer(False, "It reports no score to judge by, so it plays on.")
    if chance > 0.5 + LEVEL:
        return Answer(False, f"{found}, so it plays for a win.")
    if chance < 0.5 - LEVEL:
        return Answer(True, f"{found}, so a draw suits it.")
    if plies_played < EARLY_PLIES:
        return Answer(False, f"{found}: about level, but it is too early to stop.")
    return Answer(True, f"{found}: about level, after a long game.")
