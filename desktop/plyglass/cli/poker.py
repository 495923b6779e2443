"""The commands `poker solve`, `poker match` and `poker train`."""

from __future__ import annotations

import argparse
import json
from functools import partial
from pathlib import Path
from typing import Any

from plyglass.errors import InputError, whole_number
from plyglass.files import write_or_explain
from plyglass.search.cores import MOST_THREADS, cores

MBB_A_CHIP = 100  # The big blind is 10 chips.
MOST_TRAINING = 10**10


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    poker = commands.add_parser("poker", help="solve, train and measure poker players")
    tasks = poker.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        sentence = f"{summary[0].upper()}{summary[1:]}."
        parser: argparse.ArgumentParser = tasks.add_parser(name, help=summary, description=sentence)
        return parser

    solve = add("solve", "find an equilibrium of Kuhn or Leduc poker by regret minimisation")
    solve.add_argument("game", metavar="GAME", help="kuhn or leduc")
    solve.add_argument("--iterations", type=int, default=1000, metavar="N", help="1,000")
    solve.add_argument("--algorithm", default="cfr+", help="cfr, cfr+ (the default) or dcfr")
    solve.set_defaults(run=run_solve)

    match = add("match", "play each deal twice with the seats swapped, and say what ONE wins")
    match.add_argument("game", metavar="GAME", help="kuhn, leduc or holdem")
    match.add_argument(
        "one",
        metavar="ONE",
        help="computer, computer:LEVEL, random, call or raise; in hold'em also equity, "
        "lbr (a local best response) or a .strategy file",
    )
    match.add_argument("other", metavar="OTHER", help="the same")
    match.add_argument("--deals", type=int, default=5000, metavar="N", help="5,000")
    match.add_argument("--seed", type=int, default=0, metavar="N")
    match.set_defaults(run=run_match)
    for parser in (solve, match):
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    train = add("train", "train hold'em strategies; run it again to go on after a stop")
    train.add_argument("folder", type=Path, metavar="FOLDER", help="for the strategies")
    train.add_argument("--deals", type=int, metavar="N", help="as many as the top level had")
    train.add_argument("--threads", type=int, metavar="N", help="one for each core")
    train.set_defaults(run=run_train)


def run_solve(arguments: argparse.Namespace) -> int:
    from plyglass import poker  # Like every import in a function here: for a faster start.

    solution = poker.solve(arguments.game, arguments.iterations, arguments.algorithm)
    if arguments.json:
        fields = ("value", "exploitability", "strategy")
        print(json.dumps({field: getattr(solution, field) for field in fields}))
        return 0
    print(f"{'card|board|betting':20}{'fold':>7}{'check/call':>12}{'bet/raise':>11}")
    for seen, mix in solution.strategy.items():
        fold, call, raise_ = (
            f"{mix[action]:.1%}" if action in mix else "" for action in ("fold", "call", "raise")
        )
        print(f"{seen:20}{fold:>7}{call:>12}{raise_:>11}".rstrip())
    print(f"\nValue to the first player: {solution.value:+.9f} chips a hand")
    print(f"Exploitability: {solution.exploitability:.9f} chips a hand")
    return 0


def run_match(arguments: argparse.Namespace) -> int:
    from plyglass.poker.duplicate import FEWEST_DEALS, MOST_DEALS, duplicate_match
    from plyglass.poker.naming import find_players
    from plyglass.poker.variants import HOLDEM, find_variant

    variant = find_variant(arguments.game)
    deals = whole_number(arguments.deals, "--deals", FEWEST_DEALS, MOST_DEALS)
    one, other = find_players(variant, arguments.one, arguments.other)
    deals, mean, margin, boards = duplicate_match(variant, one, other, deals, arguments.seed)
    unit = "chips"
    digits = 3
    if variant is HOLDEM:
        unit = "mbb"
        digits = 0
        mean *= MBB_A_CHIP
        margin *= MBB_A_CHIP
    if arguments.json:
        interval = [mean - margin, mean + margin]
        found = {"mean": mean, "interval": interval, "unit": unit, "deals": deals}
        print(json.dumps(found | {"solved_boards": boards}))
        return 0
    samples = [f"{deals:,} duplicate deals"] if deals else []
    if boards:
        samples.append(f"{boards:,} boards solved for every pair of hands")
    print(
        f"{arguments.one} {'loses' if mean < 0 else 'wins'} {abs(mean):,.{digits}f} ± "
        f"{margin:,.{digits}f} {unit} a hand against {arguments.other} "
        f"(95% interval, {', and '.join(samples)})."
    )
    if abs(mean) < margin:
        print("The interval includes 0, so this match does not show who is better.")
    return 0


def run_train(arguments: argparse.Namespace) -> int:
    from plyglass.cli.outputs import report
    from plyglass.cli.progress import progress
    from plyglass.lab.experiments.outputs import Output
    from plyglass.poker.holdem.training import BATCH, train
    from plyglass.poker.levels import DEALS

    deals = DEALS[-1] if arguments.deals is None else arguments.deals
    if whole_number(deals, "--deals", BATCH, MOST_TRAINING) % BATCH:
        raise InputError(f"--deals must be a multiple of {BATCH}, not {deals}.")
    threads = cores() if arguments.threads is None else arguments.threads
    stages = {deals, *(stage for stage in DEALS if stage < deals)}
    whole_number(threads, "--threads", 1, MOST_THREADS)
    # The whole folder moves if it cannot be written, so that a later run can go on from there.
    folder = Output(arguments.folder)
    for done, name, content in train(arguments.folder, stages, threads, progress):
        folder.save(partial(_write_into, name=name, content=content))
        if not folder.is_written:
            break
        print(f"{done:,} of {deals:,} deals: wrote {folder.path / name}", flush=True)
    report(folder)
    return 0


def _write_into(folder: Path, name: str, content: bytes) -> None:
    write_or_explain(folder / name, content)
