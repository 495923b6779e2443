"""Makes the `strong` weights in resources/weights/ by self-play, with the `learn` command.

Each starts from the rough guesses in first-weights/. Nim's `strong` is exact, so it is not tuned.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
WEIGHTS = HERE.parent / "resources" / "weights"
RUNS = {
    "chess": "--depth 5 --rounds 10 --games 400",
    "checkers": "--depth 7 --rounds 6 --games 300",
    "konane": "--depth 5 --rounds 6 --games 400",
    "connect4": "--depth 5 --rounds 6 --games 600",
}
HEADING = "# Made by packaging/tune.py. A pair is blended from the opening to the end.\n[strong]\n"


def tune(game: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "plyglass", "learn", game, *RUNS[game].split()]
        command += ["--from", str(HERE / "first-weights" / f"{game}.toml"), "--test-games", "0"]
        command += ["--out", str(Path(folder, "learnt.toml")), "--json"]
        learnt = json.loads(subprocess.check_output(command))["weights"]
    path = WEIGHTS / f"{game}.toml"
    classic = path.read_text("utf-8").split("\n\n")[0]
    rows = "".join(f"{json.dumps(term)} = {json.dumps(value)}\n" for term, value in learnt.items())
    path.write_text(f"{classic}\n\n{HEADING}{rows}", "utf-8")


if __name__ == "__main__":
    for name in sys.argv[1:] or RUNS:
        tune(name)
