"""How bushy and how long each game is when it is played sensibly, beside the textbooks' figures."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib.resources import files
from math import log10
from statistics import geometric_mean
from typing import NamedTuple

from plyglass.engine.limits import Limits
from plyglass.explain.chance import winning_chance
from plyglass.games.position import Position
from plyglass.games.registry import GAMES, position
from plyglass.lab.experiments.openings import opening
from plyglass.search.deepening import think
from plyglass.search.plan import Plan

SAMPLE_GAMES = 4
DEPTH = 4
PLAYOUT_DEPTH = 1  # For Monte Carlo search: 200 playouts.
HOPELESS = 0.02  # The winning chance at which a player resigns.
PATIENCE = 30  # Plies with no piece taken or added, after which a draw is agreed.


class Size(NamedTuple):
    branching: float  # b
    plies: float  # d
    digits: float  # The power of ten in b^d.


@dataclass(frozen=True)
class GameSize:
    title: str
    ours: Size | None = None
    textbook: Size | None = None
    is_played: bool = True


def run(limits: Limits) -> Iterator[list[GameSize]]:
    """The whole table, each time that it has grown. Only Plyglass's own games are played."""
    starts = [position(name) for name in GAMES]
    table = {_title(start): GameSize(_title(start)) for start in starts}
    text = (files("plyglass.resources") / "game_sizes.toml").read_text("utf-8")
    for entry in tomllib.loads(text)["game"]:
        title = _title(position(entry["name"], **entry.get("options", {})))
        table[title] = GameSize(title, None, Size(*map(entry.get, Size._fields)), title in table)
    yield list(table.values())
    for start in starts:
        table[_title(start)] = replace(table[_title(start)], ours=measure(start, limits))
        yield list(table.values())


def _title(start: Position) -> str:
    return start.game.variant(start.state)


def measure(start: Position, limits: Limits) -> Size:
    """b is the geometric mean, so that b^d is the product of the choices along a typical game."""
    choices = [count for seed in range(SAMPLE_GAMES) for count in _choices(start, seed, limits)]
    branching = geometric_mean(choices)
    plies = len(choices) / SAMPLE_GAMES
    return Size(branching, plies, plies * log10(branching))


def _choices(start: Position, seed: int, limits: Limits) -> Iterator[int]:
    """The number of legal moves at each ply of one game. Only its first moves are random."""
    game = start.game
    current = opening(start, game.opening_plies // 2, seed)
    yield from (len(earlier.move_codes()) for earlier, _ in current.steps_back())
    depth = PLAYOUT_DEPTH if game.algorithm == "montecarlo" else DEPTH
    plan = Plan(
        game.algorithm, game.evaluations.best_of_terms, depth, seed=seed, uses_databases=False
    )
    # People play short games out. Chess, checkers and Go they give up, or agree to draw.
    quiet = 0
    may_stop = game.piece_values or game.algorithm == "montecarlo"
    while not current.result:
        report = think(current, plan, limits)
        limits.enforce(0)
        chance = winning_chance(current, report, current.side)
        if may_stop and (chance < HOPELESS or quiet >= PATIENCE):
            return
        yield len(current.move_codes())
        earlier = current
        current = current.play(report.pv[0])
        quiet = quiet + 1 if _pieces(current) == _pieces(earlier) else 0


def _pieces(current: Position) -> int:
    return len(current.game.display.picture(current).pieces)
