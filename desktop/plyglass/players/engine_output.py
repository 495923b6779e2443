"""Reading what engines say of their search. Both protocols speak for the side to move."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import isfinite

from plyglass.errors import InputError
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.engine_report import EngineReport
from plyglass.search.report import Candidate

MOST_CANDIDATES = 5
LONGEST_LINE = 12  # Plies. The far end of an engine's line is the least sure part.


def numbers_in(text: str) -> dict[str, float]:
    """Each number, under the word before it."""
    numbers = {}
    for name, word in pairwise(text.split()):
        with suppress(ValueError):
            if isfinite(number := float(word)):
                numbers[name] = number
    return numbers


def legal_line(position: Position, text: str) -> list[str]:
    """The moves after `pv`, in our notation, for as long as they are legal."""
    line = []
    with suppress(InputError):
        for word in text.partition(" pv ")[2].split()[:LONGEST_LINE]:
            position = position.play(word)
            line.append(position.last_move())
    return line


def read_uci(position: Position, engine: str, text: str) -> EngineReport | None:
    """One `info` line."""
    if not (line := legal_line(position, text)):
        return None
    numbers = numbers_in(text)
    report = EngineReport(
        engine=engine,
        move=line[0],
        pv=line,
        depth=int(numbers.get("depth", 0)),
        selective_depth=int(numbers.get("seldepth", 0)),
        nodes=int(numbers.get("nodes", 0)),
        speed=int(numbers.get("nps", 0)),
    )
    if mate := int(numbers.get("mate", 0)):  # In moves, and negative if the mover is mated.
        if mate > 0:
            return replace(report, outcome=SIDES[position.side], plies_to_end=2 * mate - 1)
        return replace(report, outcome=SIDES[1 - position.side], plies_to_end=-2 * mate)
    if "cp" in numbers:
        return replace(report, score=_for_first(position, numbers["cp"] / 100))
    return report


def read_gtp(position: Position, engine: str, text: str, certainty: int) -> list[EngineReport]:
    """One line of analysis: a report for each move, best first. `certainty` is a win rate of 1."""
    # KataGo searches one of several symmetrical moves, and repeats its figures for the others.
    searched = [entry for entry in text.split("info ")[1:] if " isSymmetryOf " not in entry]
    entries = [(numbers_in(entry), entry) for entry in searched]
    entries.sort(key=lambda entry: entry[0].get("order", 0))
    visits = int(sum(numbers.get("visits", 0) for numbers, _ in entries))
    reports = []
    candidates = []
    for numbers, entry in entries[:MOST_CANDIDATES]:
        if "winrate" in numbers and (line := legal_line(position, entry)):
            rate = min(max(numbers["winrate"] / certainty, 0), 1)
            if position.side:
                rate = 1 - rate
            lead = numbers.get("scoreLead")
            candidates.append(Candidate(line[0], int(numbers.get("visits", 0)), rate))
            reports.append(
                EngineReport(
                    engine=engine,
                    move=line[0],
                    pv=line,
                    score=None if lead is None else _for_first(position, round(lead, 1)),
                    win_rate=rate,
                    nodes=visits,
                    playouts=visits,
                )
            )
    return [replace(report, candidates=candidates) for report in reports]


def _for_first(position: Position, score: float) -> float:
    return -score if position.side else score
