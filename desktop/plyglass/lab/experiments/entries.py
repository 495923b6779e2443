"""The check before a tournament: a file that cannot play is left out, and so scores nothing."""

from collections import deque
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import Any

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.game import Game
from plyglass.lab.experiments.pool import in_threads
from plyglass.players.player import Player
from plyglass.players.python_file import PythonFile
from plyglass.players.python_process import PythonProcess
from plyglass.players.submissions import Absent
from plyglass.players.weights_file import WeightsFile, read_weights


def unable_to_play(
    players: Sequence[Player], game: Game[Any], limits: Limits, workers: int | None = None
) -> dict[int, str]:
    """The reasons, by the players' numbers. Raises `Stopped`."""
    faults = in_threads(partial(_fault, game), players, limits, workers)
    return {number: fault for number, fault in enumerate(faults) if fault}


def _fault(game: Game[Any], player: Player, limits: Limits) -> str:
    try:
        match player.plan.evaluation:
            case PythonFile(path, seconds, files=files):
                with closing(PythonProcess(path, files, output=deque())) as process:
                    process.load(seconds, limits)
            case WeightsFile(path):
                read_weights(path, game)
    except InputError as fault:
        return str(fault)
    return player.reason if isinstance(player, Absent) else ""
