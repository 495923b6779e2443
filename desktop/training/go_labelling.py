"""Go games for the policy network, with KataGo's probability for every move of every position.

KataGo's small network plays itself with no search, drawing each move by those probabilities.
Each game is a file of its own in .build/tuning/, so a run that is stopped loses one game.
"""

import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import plyglass
from plyglass.files import write_whole
from training.folders import LABELS

SIZES = (19, 9, 19, 9, 13, 9)  # Of the games, in turn.
GAMES = 660
RANDOM_SHARE = 0.05  # Of the moves. They bring the loose positions that a search meets.
NETWORK = "g170-b6c96-s175395328-d26788732.bin.gz"
SETTINGS = """
rules = chinese
maxVisits = 1
numSearchThreads = 1
allowResignation = false
resignThreshold = -1
nnCacheSizePowerOfTwo = 10
logAllGTPCommunication = false
logSearchInfo = false
logToStderr = false
"""
Ask = Callable[[str], str]


@contextmanager
def katago() -> Iterator[Ask]:
    program = shutil.which("katago") or sys.exit("This needs conda-forge's katago on the PATH.")
    network = next(Path(program).resolve().parents[1].rglob(NETWORK))
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with TemporaryDirectory() as folder:
        Path(folder, "gtp.cfg").write_text(SETTINGS, "utf-8")
        command = [program, "gtp", "-model", str(network), "-config", "gtp.cfg"]
        with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL, **pipes) as engine:

            def ask(request: str) -> str:
                assert engine.stdout
                print(request, file=engine.stdin, flush=True)
                answer = ""
                while (line := engine.stdout.readline()).strip():
                    answer += line
                assert answer.startswith("="), f"{request}: {answer}"
                return answer[1:].strip()

            yield ask


def _play(ask: Ask, size: int, dice: Any) -> tuple[list[int], list[Any]]:
    position = plyglass.position("go", size=size)
    moves: list[int] = []
    policies = []
    # From the top left, as KataGo lists them.
    points = sorted(position.game.notation.cell_names(position.state))
    for request in (f"boardsize {size}", "clear_board", "komi 7.5"):
        ask(request)
    while len(moves) < 1.2 * size * size:
        words = ask(f"kata-raw-nn {dice.integers(8)}").split()
        first = words.index("policy") + 1
        policy = np.nan_to_num(np.array(words[first : first + size * size], float))
        policy *= np.isin(points, position.move_codes())
        if policy.sum() < 0.3:  # It wants to pass.
            break
        is_random = dice.random() < RANDOM_SHARE
        odds = np.where(policy > 0, 1.0, 0.0) if is_random else policy
        moves.append(int(dice.choice(points, p=odds / odds.sum())))
        policies.append(policy / policy.sum())
        colour = "BW"[position.side]
        position = position.after(moves[-1])
        ask(f"play {colour} {position.last_move()}")
    return moves, policies


def games() -> Iterator[Any]:
    """Each with its `size`, its `moves`, and the `policies` that came before them."""
    paths = [LABELS / f"go-{number}.npz" for number in range(GAMES)]
    if missing := [number for number, path in enumerate(paths) if not path.exists()]:
        with katago() as ask:
            # A change of size makes KataGo load its network again.
            for number in sorted(missing, key=lambda number: SIZES[number % len(SIZES)]):
                size = SIZES[number % len(SIZES)]
                file = BytesIO()
                moves, policies = _play(ask, size, np.random.default_rng(number))
                np.savez(file, size=size, moves=moves, policies=np.array(policies, "f2"))
                write_whole(paths[number], file.getvalue())
    return map(np.load, paths)
