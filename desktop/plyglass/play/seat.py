"""Who sits on one side of the board."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from plyglass.games.evaluations import NETWORK
from plyglass.games.game import Game
from plyglass.players.built_in import SearchPlayer
from plyglass.players.naming import (
    DEFAULT_CAP,
    evaluation_in,
    named_notch,
    outside_player,
    read_player,
)
from plyglass.players.player import Player
from plyglass.players.python_file import search_player
from plyglass.search.cores import usual_threads
from plyglass.search.evaluations import EvaluationChoice
from plyglass.search.ladder import Notch, default_notch, find_notch, styles
from plyglass.search.plan import MAX_DEPTH, Plan

GENTLE_PLIES = 2
SHORTEST_CAP = 0.1  # Seconds.
LONGEST_CAP = 3600.0
ALGORITHM_TITLES = {
    "minimax": "Minimax",
    "alphabeta": "Alpha-beta",
    "alphabeta-hard": "Fail-hard alpha-beta",
    "full": "Full search",
    "montecarlo": "Monte Carlo",
}


@dataclass(frozen=True)
class Seat:
    """A human keeps the computer's settings too, so that switching back loses nothing."""

    computer: bool
    evaluation: str
    depth: int = GENTLE_PLIES
    algorithm: str = "full"
    ordering: bool = False
    seconds: float = DEFAULT_CAP
    threads: int = 0  # 0 leaves the choice to `usual_threads`.
    file: str = ""  # The user's own weights or Python file, in place of `evaluation`.
    words: str = ""  # Any other player, as a match names it, in place of our search.
    style: str = ""  # How its notch differs from the usual search of that depth.

    @property
    def chosen_evaluation(self) -> EvaluationChoice:
        if self.file:
            return evaluation_in(Path(self.file), self.seconds)
        return styles()[self.style].evaluation or self.evaluation

    def plan(self, seed: int | None) -> Plan:
        ordering = self.ordering and self.can_order
        plan = Plan(
            self.algorithm,
            self.chosen_evaluation,
            self.depth,
            ordering,
            seed=seed,
            threads=self.threads or usual_threads(),
            varies_opening=seed is not None,
        )
        return styles()[self.style].applied_to(plan)

    def player(self, side: int = 0, seed: int | None = None) -> Player:
        plan = self.plan(seed)
        if self.words:
            player = outside_player(self.words, self.depth, self.seconds)
            return replace(player, plan=plan, role=side)
        return replace(
            search_player(Path(self.file).name or "Plyglass", plan, self.seconds), role=side
        )

    def taken_by(self, words: str, game: Game[Any]) -> "Seat":
        """With the player that those words name in a match. Raises `InputError`."""
        if notch := named_notch(words, game):
            return replace(self.at_notch(game, notch), computer=True)
        player = read_player(words, game, self.depth, self.seconds)
        if not isinstance(player, SearchPlayer):
            return replace(self, computer=True, words=words)
        plan = player.plan
        path = getattr(player.plan.evaluation, "path", None)
        return Seat(
            computer=True,
            evaluation=self.evaluation if path else str(plan.evaluation),
            depth=min(plan.depth or game.slider_plies, game.slider_plies),
            algorithm=plan.algorithm,
            ordering=plan.ordering,
            seconds=player.seconds or self.seconds,
            threads=plan.threads,
            file=str(path.absolute()) if path else "",
        )

    def notch(self, game: Game[Any]) -> Notch | None:
        """None for a human, for any other search or player, and for a depth between two notches."""
        if self.computer and self.is_default_search(game):
            return find_notch(game, self.depth, self.style)
        return None

    def at_notch(self, game: Game[Any], notch: Notch) -> "Seat":
        """With that notch's search. Who plays, the time cap and the threads stay as they are."""
        return replace(
            self,
            evaluation=game.window_evaluation,
            depth=notch.depth,
            algorithm=game.algorithm,
            file="",
            words="",
            style=notch.style,
        )

    def at_depth(self, game: Game[Any], depth: int) -> "Seat":
        """With the usual search of that depth, or of the nearest that a plain slider has."""
        return replace(self, depth=min(max(depth, 1), game.slider_plies), style="")

    def is_default_search(self, game: Game[Any]) -> bool:
        """The one whose slider climbs the game's ladder."""
        is_usual = (self.algorithm, self.evaluation) == (game.algorithm, game.window_evaluation)
        return is_usual and not (self.file or self.words)

    @property
    def uses_network(self) -> bool:
        return not (self.file or self.words) and self.chosen_evaluation == NETWORK

    @property
    def can_order(self) -> bool:
        """Minimax gains nothing from ordering, and `full` orders moves in its own way."""
        return self.algorithm.startswith("alphabeta")


def default_seats(game: Game[Any]) -> list[Seat]:
    human = Seat(False, game.window_evaluation).at_notch(game, default_notch(game))
    return [human, replace(human, computer=True)]


def describe_plan(plan: Plan) -> str:
    if plan.algorithm == "montecarlo":
        return ALGORITHM_TITLES[plan.algorithm]  # It uses no evaluation.
    ordered = ", ordered" if plan.ordering else ""
    return f"{ALGORITHM_TITLES[plan.algorithm]}{ordered} · {plan.evaluation}"


def describe_seat(seat: Seat) -> str:
    if not seat.computer:
        return "Human"
    name = seat.player().name
    if seat.words:
        return name
    if seat.depth == MAX_DEPTH:
        return f"{name}, {seat.seconds:g} s a move"
    if not seat.style:
        return f"{name}, ply {seat.depth}"
    return f"{name}, {Notch(0, seat.depth, seat.style, seat.algorithm == 'montecarlo').words}"
