"""Who sits on one side of the board."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from plyglass.games.game import Game
from plyglass.play.cores import usual_threads
from plyglass.play.judges import Judge
from plyglass.play.plan import Plan
from plyglass.play.scripts import PythonFile
from plyglass.play.weights_file import WeightsFile

GENTLE_PLIES = 2
DEFAULT_CAP = 5.0
SHORTEST_CAP, LONGEST_CAP = 0.1, 3600.0
LEVELS = {"Beginner": 1, "Casual": 3, "Intermediate": 5, "Advanced": 7, "Expert": 10}
ALGORITHM_TITLES = {
    "minimax": "Minimax",
    "alphabeta": "Alpha-beta",
    "alphabeta-hard": "Fail-hard alpha-beta",
    "full": "Full search",
    "montecarlo": "Monte Carlo",
}


@dataclass(frozen=True)
class Player:
    """A human keeps the computer's settings too, so that switching back loses nothing."""

    computer: bool
    evaluation: str
    depth: int = GENTLE_PLIES
    algorithm: str = "full"
    ordering: bool = False
    seconds: float = DEFAULT_CAP
    threads: int = 0  # 0 leaves the choice to `usual_threads`.
    file: str = ""  # The user's own weights or Python file, in place of `evaluation`.

    @property
    def judge(self) -> str | Judge:
        return judge_in(Path(self.file), self.seconds) if self.file else self.evaluation

    def plan(self, seed: int | None) -> Plan:
        ordering = self.ordering and self.can_order
        return Plan(
            self.algorithm,
            self.judge,
            self.depth,
            ordering,
            seed=seed,
            threads=self.threads or usual_threads(),
        )

    @property
    def can_order(self) -> bool:
        """Minimax gains nothing from ordering, and `full` orders moves in its own way."""
        return self.algorithm.startswith("alphabeta")


def judge_in(path: Path, seconds: float) -> Judge:
    return PythonFile(path, seconds) if path.suffix.lower() == ".py" else WeightsFile(path)


def default_players(game: Game[Any]) -> list[Player]:
    return [
        Player(computer, game.window_evaluation, algorithm=game.algorithm)
        for computer in (False, True)
    ]


def level(game: Game[Any], depth: int) -> str:
    reached = [name for name, plies in LEVELS.items() if depth >= min(plies, game.slider_plies)]
    return reached[-1]


def describe_plan(plan: Plan) -> str:
    if plan.algorithm == "montecarlo":
        return ALGORITHM_TITLES[plan.algorithm]  # It uses no evaluation.
    ordered = ", ordered" if plan.ordering else ""
    return f"{ALGORITHM_TITLES[plan.algorithm]}{ordered} · {plan.evaluation}"


def describe_player(player: Player) -> str:
    return (
        f"{Path(player.file).name or 'Plyglass'}, ply {player.depth}"
        if player.computer
        else "Human"
    )
