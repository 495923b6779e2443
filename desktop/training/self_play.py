"""Positions that our own search has judged, from games that it plays against itself.

A label blends the search's own score with those of the later searches and with the result, by
TD(λ). So it knows more than the evaluation that made it, and the next one learns from it.
"""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from plyglass.engine.full.full import Full
from plyglass.engine.full.move_history import MoveHistory
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.games.checkers.rules import is_jump
from plyglass.games.game import Game
from training.labels import ONGOING, Labelled, chance
from training.recipes import SelfPlay

LONGEST_GAME = 200
RANDOM_SHARE = 0.04  # These moves bring the uneven positions that a search meets.
SOLVED_MOVES = 12  # With this few left, a game that has margins is labelled with the exact one.
SHUFFLING = 16  # Plies of kings' moves, after which a game has little more to teach.
RESULTS = {0: 1.0, 1: 0.0, 2: 0.5}  # By `Rules.outcome`.


class Step(NamedTuple):
    state: Any
    chance: float  # That the first player wins, by the search.
    best_move: int
    is_random: bool  # Whether another move was played.


class Teacher:
    def __init__(self, game: Game[Any], recipe: SelfPlay, evaluation: str) -> None:
        self._game = game
        self._recipe = recipe
        self._evaluation = evaluation
        self._table = Table(1)
        self._history = MoveHistory()
        self._limits = Limits()

    def play(self, dice: Random) -> Iterator[Labelled]:
        """The labels from one game."""
        rules: Any = self._game.rules(self._game.start())
        opening = dice.randint(*self._recipe.random_plies)
        steps: list[Step] = []
        for ply in range(LONGEST_GAME):
            if rules.outcome() != ONGOING or (steps and self._is_spent(steps[-1])):
                break
            move = dice.choice(rules.legal_moves())
            if ply >= opening:
                state = rules.state()
                points, best = self._search(state)
                if dice.random() >= RANDOM_SHARE:
                    move = best
                steps.append(
                    Step(state, chance(points / self._game.odds_scale), best, move != best)
                )
            rules.play(move)
        if steps:
            has_result = rules.outcome() != ONGOING and not self._game.margin_unit
            yield from self._labels(
                steps, RESULTS[rules.outcome()] if has_result else steps[-1].chance
            )

    def _search(self, state: Any) -> tuple[float, int]:
        """The first player's score, and the best move."""
        game = self._game
        if game.margin_unit and game.search_aids.moves_left(state) <= SOLVED_MOVES:
            solved = game.search_aids.margin_solver(state, self._limits, self._table).run(0)
            return solved.margin or 0, solved.line[0]
        rules = game.rules(state)
        evaluation = game.evaluations.build(self._evaluation, rules)
        search = Full(rules, evaluation, self._limits, self._table, self._history)
        found = search.run(self._recipe.depth)  # The last move's search has filled the table.
        return found.points, found.line[0]

    def _is_spent(self, step: Step) -> bool:
        is_decided = min(step.chance, 1 - step.chance) < self._recipe.decided
        return is_decided or getattr(step.state, "clock", 0) > SHUFFLING

    def _labels(self, steps: list[Step], result: float) -> Iterator[Labelled]:
        label = result
        for step in reversed(steps):
            # What came after a random move says nothing about this position.
            later_share = 0 if step.is_random else self._recipe.later_share
            label = later_share * label + (1 - later_share) * step.chance
            if self._game.name != "checkers":
                yield step.state, label
            elif not is_jump(step.best_move):  # The search never judges in the middle of a capture.
                yield step.state._replace(past=()), label
