"""Makes the `strong` weights in resources/weights/ by self-play, with the `learn` command.

Each starts from the rough guesses in first-weights/. Nim's `strong` is exact, and Connect Four's
guesses play as well as what is learnt from them, so those two are not tuned.
"""

import json
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import tomli_w

HERE = Path(__file__).resolve().parent
WEIGHTS = HERE.parent / "resources" / "weights"
RUNS = {
    "chess": "--depth 5 --rounds 9 --games 400",
    "checkers": "--depth 7 --rounds 6 --games 300",
    "konane": "--depth 3 --rounds 8 --games 1000 --trust 10",
}
# These only lead a won game to its end. Self-play learns who wins, so it cannot judge them.
GUIDES = ("Cornering the king", "Closing in")
HEADING = "# Made by packaging/tune.py. A pair is blended from the opening to the end.\n"


def learn(game: str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "plyglass", "learn", game, *RUNS[game].split()]
        command += ["--from", str(HERE / "first-weights" / f"{game}.toml"), "--test-games", "0"]
        command += ["--out", str(Path(folder, "learnt.toml")), "--json"]
        return dict(json.loads(subprocess.check_output(command))["weights"])


def adopt(game: str, learnt: dict[str, object]) -> None:
    first = tomllib.loads((HERE / "first-weights" / f"{game}.toml").read_text("utf-8"))["weights"]
    learnt |= {term: first[term] for term in GUIDES if term in first}
    path = WEIGHTS / f"{game}.toml"
    classic = path.read_text("utf-8").split("\n\n")[0]
    path.write_text(f"{classic}\n\n{HEADING}{tomli_w.dumps({'strong': learnt})}", "utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or RUNS:
        adopt(name, learn(name))
