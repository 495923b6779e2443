"""Times every feature by each way that reaches it, on a usual input and on one ten times as large.

    bench everything                    every row
    bench everything open sweep         the features whose names begin so
    bench everything review --way window --seed 7

Each row runs in a process of its own, on inputs that are drawn afresh from the seed. Processor
time includes child processes, and a command's includes its start. Memory is the peak of the main
process. A pause is the longest time for which the window did not answer, or the command printed
nothing; "own" is the longest that the window's thread itself worked. Linux only.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from _everything.features import FEATURES, GROWTH, WAYS
from _everything.meter import Measure

HERE = Path(__file__).parent
PATIENCE = 1  # Seconds that a person may wait with no progress or Cancel.
STEEPEST = 1.5 * GROWTH
NOTICEABLE = 0.3  # Seconds. Shorter times are too noisy to judge their growth.
LONGEST_ROW = 600  # Seconds.
HEADING = (
    f"{'feature':18}{'way':9}{'size':>8}{'processor s':>15}{'grows':>6}{'wall s':>15}"
    f"{'peak MB':>11}{'grows':>6}{'pause s':>8}{'own':>6}  offers"
)


def measure(feature, way, folders, seed):
    """Gives a `Measure` for each folder. A command must start afresh for each."""
    batches = [[folder] for folder in folders] if way == "command" else [folders]
    measures = []
    for batch in batches:
        home = tempfile.mkdtemp(dir=batch[0].parent)
        environment = {
            "QT_QPA_PLATFORM": "offscreen",
            **os.environ,
            "PLYGLASS_SILENT": "1",
            "PYTHONPATH": os.pathsep.join([str(HERE), str(HERE.parent / "support")]),
            **dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), home),
        }
        words = [sys.executable, "-m", "_everything", feature.name, way, str(seed), *batch]
        done = subprocess.run(
            words, env=environment, cwd=home, capture_output=True, text=True, timeout=LONGEST_ROW
        )
        if done.returncode:
            raise RuntimeError(done.stderr[-1500:])
        measures += [Measure(*fields) for fields in json.loads(done.stdout.splitlines()[-1])]
    return measures


def complaints(way, usual, large):
    if large.processor > max(NOTICEABLE, STEEPEST * usual.processor):
        yield "grows too fast"
    if way == "window" and large.processor > PATIENCE and large.offers != "progress, Cancel":
        yield "a long wait"
    if way == "window" and large.own_pause > PATIENCE:
        yield "freezes"
    if way == "command" and large.own_pause > PATIENCE:
        yield "a long silence"


def row(feature, way, usual, large):
    pauses = f"{large.pause:8.2f}{large.own_pause:6.2f}" if way in ("window", "command") else ""
    verdict = "".join(f"  ! {each}" for each in complaints(way, usual, large) if way != "peer")
    return (
        f"{feature.name:18}{way:9}{feature.size:8,}{usual.processor:8.2f}{large.processor:7.2f}"
        f"{large.processor / max(usual.processor, 0.001):6.1f}{usual.wall:8.2f}{large.wall:7.2f}"
        f"{usual.megabytes:6.0f}{large.megabytes:5.0f}{large.megabytes / usual.megabytes:6.1f}"
        f"{pauses:14}  {large.offers}{verdict}"
    )


def run_feature(feature, ways, seed):
    """Gives whether every row ran."""
    has_run = True
    with tempfile.TemporaryDirectory() as top:
        sizes = [feature.size, GROWTH * feature.size] if feature.grows else [feature.size]
        folders = [Path(top, str(size)) for size in sizes]
        for folder, size in zip(folders, sizes, strict=True):
            folder.mkdir()
            feature.draw(folder, size, random.Random(f"{seed} {size}"))
        for way in ways:
            try:
                measures = measure(feature, way, folders, seed)
            except (RuntimeError, subprocess.TimeoutExpired) as error:
                print(f"{feature.name:18}{way:9}failed: {error}", flush=True)
                has_run = False
            else:
                print(row(feature, way, measures[0], measures[-1]), flush=True)
    return has_run


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help=", ".join(FEATURES))
    parser.add_argument("--way", action="append", choices=WAYS)
    parser.add_argument("--seed", type=int, default=random.randrange(10_000))
    arguments = parser.parse_args()
    for name in arguments.names:
        if not any(each.startswith(name) for each in FEATURES):
            parser.error(f"no feature's name begins with {name!r}")
    sys.path.append(str(HERE.parent / "support"))
    print(f"Seed {arguments.seed}. Each pair of figures is for the size, and {GROWTH} times it.")
    print(HEADING)
    status = 0
    for name, feature in FEATURES.items():
        ways = [way for way in feature.ways if way in (arguments.way or WAYS)]
        is_wanted = ways and name.startswith(tuple(arguments.names or [""]))
        if is_wanted and not run_feature(feature, ways, arguments.seed):
            status = 1
    used = os.times()
    print(f"In all, {sum(used[:4]):.0f} s of processor time.")
    return status


if __name__ == "__main__":
    sys.exit(main())
