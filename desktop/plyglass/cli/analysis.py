"""The commands `analyse`, `perft` and `solve`."""

from __future__ import annotations

import argparse
import json
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from plyglass.cli.positions import add_position_arguments, read_position
from plyglass.explain.wording import assessment, compact, counted, figure, plies, signed
from plyglass.games.line import line_text
from plyglass.games.position import Position
from plyglass.players.naming import find_evaluation
from plyglass.players.python_file import search_player
from plyglass.players.python_process import take_printed
from plyglass.search.analysis import checked_limits, checked_plan, perft, solve
from plyglass.search.plan import ALGORITHMS, Plan
from plyglass.search.report import Report

DEFAULT_SECONDS = 5


def add_commands(commands: argparse._SubParsersAction[Any]) -> None:
    def command(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        parser: argparse.ArgumentParser = commands.add_parser(
            name, help=summary, description=f"{summary.capitalize()}."
        )
        add_position_arguments(parser)
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        parser.set_defaults(run=run)
        return parser

    parser = command("analyse", run_analyse, "find the best move, and show why")
    parser.add_argument("--depth", type=int, help="plies to look ahead")
    parser.add_argument(
        "--seconds", type=float, help=f"time limit; {DEFAULT_SECONDS} if there is no --depth"
    )
    parser.add_argument("--algorithm", help=f"{', '.join(ALGORITHMS)}; full, or for Go montecarlo")
    parser.add_argument(
        "--evaluation", help="classic, strong, network, a saved player, or a .py or .toml file"
    )
    parser.add_argument("--ordering", action="store_true", help="sort moves by static evaluation")
    parser.add_argument(
        "--fast-wins",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="score a faster win higher; --no-fast-wins scores all wins alike",
    )
    parser.add_argument("--threads", type=int, default=1, help="for full and montecarlo")
    parser.add_argument("--seed", type=int, help="shuffle the root moves")

    parser = command("perft", run_perft, "count the move sequences of a given length")
    parser.add_argument("--depth", type=int, required=True, help="plies")

    parser = command("solve", run_solve, "search to the end of the game")
    parser.add_argument("--seconds", type=float, help="give up after this long")


def run_analyse(arguments: argparse.Namespace) -> int:
    position = read_position(arguments)
    word = arguments.evaluation
    unlimited = arguments.depth is None and arguments.seconds is None
    limits = checked_limits(DEFAULT_SECONDS if unlimited else arguments.seconds)
    cap = arguments.seconds or DEFAULT_SECONDS
    plan = checked_plan(
        position,
        arguments.depth,
        arguments.algorithm,
        word if word in (None, "classic", "strong") else find_evaluation(word, position.game, cap),
        arguments.ordering,
        arguments.fast_wins,
        arguments.threads,
        arguments.seed,
    )
    try:
        report = search_player("", plan).think(position, limits)
    finally:
        print(take_printed(), end="", file=sys.stderr)
    lines = [*_result(position, report, plan), *_terms(position, report), *_nodes(report)]
    print(json.dumps(asdict(report)) if arguments.json else "\n".join(lines))
    return 0


def run_solve(arguments: argparse.Namespace) -> int:
    position = read_position(arguments)
    report = solve(position, seconds=arguments.seconds)
    print(json.dumps(asdict(report)) if arguments.json else "\n".join(_result(position, report)))
    return 0


def run_perft(arguments: argparse.Namespace) -> int:
    position = read_position(arguments)
    started = time.perf_counter()
    leaves = perft(position, arguments.depth)
    answer = {"depth": arguments.depth, "leaves": leaves, "seconds": time.perf_counter() - started}
    print(json.dumps(answer) if arguments.json else leaves)
    return 0


def _result(position: Position, report: Report, plan: Plan | None = None) -> Iterator[str]:
    yield f"Position    {position}"
    if position.result:
        yield f"Result      {position.ending()}"
        return
    if report.move:
        yield f"Best move   {report.move}"
        yield f"Line        {line_text(report.pv)}"
    score = (
        "" if report.score is None else f" ({signed(report.score)} for {position.game.sides[0]})"
    )
    yield f"Assessment  {assessment(position, report, plan=plan)}{score}"
    ending = "solved" if report.stopped_by == "solved" else f"stopped by {report.stopped_by}"
    reach = plies(report.depth)
    if report.playouts:
        reach = counted(report.playouts, report.simulation_name)
    speed = compact(report.total_nodes / max(report.seconds, 1e-9))
    yield (
        f"Search      {reach}, {ending}; {report.total_nodes:,} nodes "
        f"in {report.seconds:.3f} s, {speed} nodes/s"
    )


def _terms(position: Position, report: Report) -> Iterator[str]:
    if not report.terms:
        return
    rows: list[tuple[str, ...]] = [
        (
            f"Over the {report.simulation_name}s" if report.playouts else "At the end of the line",
            *position.game.sides,
            "Weight",
            "Score",
        )
    ]
    for term in report.terms:
        if term.is_network:
            rows.append((term.name, "", "", "", signed(term.score)))
        elif term.first or term.second or not term.group:
            counts = map(figure, (term.first, term.second, term.weight))
            rows.append((term.name, *counts, signed(term.score)))
    width = max(len(row[0]) for row in rows)
    yield ""
    for name, *figures in rows:
        yield f"{name:<{width}}{''.join(f'{text:>9}' for text in figures)}"


def _nodes(report: Report) -> Iterator[str]:
    yield f"\nPly{'Nodes':>16}"
    for ply, (nodes, quiet) in enumerate(
        zip(report.nodes_per_ply, report.quiescence_per_ply, strict=True)
    ):
        note = f"  ({quiet:,} in quiescence)" if quiet else ""
        yield f"{ply:>3}{nodes:>16,}{note}"
    counts = "" if report.playouts else f"  ({report.leaves:,} leaves, {report.cutoffs:,} cut-offs)"
    yield f"All{report.nodes:>16,}{counts}"
