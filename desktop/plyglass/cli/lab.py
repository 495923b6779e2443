"""The Lab by command: `sweep`, `match` and `learn`. What is finished is on disk after Ctrl+C."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path

from plyglass.cli.outputs import report
from plyglass.cli.positions import read_position
from plyglass.engine.limits import Limits, Stopped
from plyglass.errors import InputError, positive_seconds, whole_number
from plyglass.lab.experiments import learning, sweep
from plyglass.lab.experiments.entries import unable_to_play
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.outputs import Output
from plyglass.lab.experiments.standings import Archive, Standings
from plyglass.lab.experiments.tables import column_text, csv_text
from plyglass.lab.experiments.tournament import Tournament
from plyglass.players.folders import player_path, results_path
from plyglass.players.naming import find_evaluation, read_players
from plyglass.players.python_process import take_printed
from plyglass.players.weights_file import weights_text
from plyglass.records.formats import format_of_game
from plyglass.search.cores import MOST_THREADS
from plyglass.search.plan import MAX_DEPTH

MOST_GAMES = 100_000
MOST_TRUST = 10**9
USUAL_ROUNDS = 10
RANGES = {
    "depth": (1, MAX_DEPTH),
    "workers": (1, MOST_THREADS),
    "games": (0, MOST_GAMES),
    "test_games": (0, MOST_GAMES),
    "rounds": (1, MOST_GAMES),
    "opening_plies": (0, 100),
}


def run(arguments: argparse.Namespace) -> int:
    for name, (least, most) in RANGES.items():
        if (value := getattr(arguments, name, None)) is not None:
            whole_number(value, f"--{name.replace('_', '-')}", least, most)
    if arguments.seconds is not None:
        positive_seconds(arguments.seconds)
    if (picture := getattr(arguments, "picture", None)) and picture.suffix.lower() != ".svg":
        raise InputError(f"{picture.name} must end in .svg. The window also exports PNG.")
    COMMANDS[arguments.experiment](arguments)
    return 0


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _sweep(arguments: argparse.Namespace) -> None:
    start = read_position(arguments)
    evaluation = find_evaluation(arguments.evaluation, start.game)
    seconds = arguments.seconds or sweep.SECONDS
    plan = sweep.Sweep(start, arguments.depth, evaluation, arguments.games, arguments.seed, seconds)
    rows: list[sweep.Row] = []
    table = Output(arguments.csv or results_path(start.game.name, "sweep", ".csv"))
    picture = Output(arguments.picture) if arguments.picture else None
    try:
        for done, row in enumerate(plan.run(Limits(), arguments.workers), start=1):
            if row:
                rows.append(row)
                news = f"{row.algorithm}, depth {row.depth}"
            else:
                news = f"a row is left out: over --seconds {seconds:g}"
            _note(f"{take_printed()}{done}/{plan.size} {news}")
            table.write(csv_text(sweep.table(rows)))
            if picture:
                title = start.game.variant(start.state)
                picture.write(sweep.plot(rows, title).svg())
    finally:
        if rows:
            as_json = json.dumps([asdict(row) for row in sweep.in_order(rows)])
            print(as_json if arguments.json else column_text(sweep.table(rows)))
        report(table, picture)


def _match(arguments: argparse.Namespace) -> None:
    start = read_position(arguments)
    game = start.game
    plies = arguments.opening_plies
    players = read_players(arguments.players, game, arguments.depth, arguments.seconds)
    usual_games = 2 if len(players) > 2 else 10
    games = usual_games if arguments.games is None else arguments.games
    if games < 2 or games % 2:
        raise InputError("--games must be even, since each opening is played with both colours.")
    plies = game.opening_plies if plies is None else plies
    tournament = Tournament(
        players, different_openings(start, plies, arguments.seed, games // 2), arguments.seed
    )
    archive = open_archive(arguments, game.name)
    left_out = unable_to_play(players, game, Limits(), arguments.workers)
    play_tournament(replace(tournament, left_out=left_out), left_out, archive, arguments)


def open_archive(arguments: argparse.Namespace, game: str) -> Archive:
    return Archive(arguments.out or results_path(game, "match"), format_of_game(game).suffix)


def play_tournament(
    tournament: Tournament,
    left_out: dict[int, str],
    archive: Archive,
    arguments: argparse.Namespace,
) -> None:
    players = tournament.players
    games = 2 * len(tournament.openings)
    standings = Standings([player.name for player in players], left_out, games)
    for number, fault in left_out.items():
        _note(f"{players[number].name} is left out, and scores nothing. {fault}")
    try:
        for played in tournament.run(Limits(), arguments.workers):
            archive.add(played)
            standings.add(played)
            pair = " – ".join(standings.names[seat] for seat in played.seats)
            _note(
                f"{played.printed}{len(standings.played)}/{tournament.size} {pair}: {played.reason}"
            )
    finally:
        archive.write_table(standings)
        head, *rows = table = standings.table()
        as_json = json.dumps([dict(zip(map(str, head), row, strict=True)) for row in rows])
        figures = [row[:-1] for row in table] if left_out else table  # The reasons are long.
        print(as_json if arguments.json else column_text(figures))
        if left_out and not arguments.json:
            print(*(f"Left out: {players[n].name}. {why}" for n, why in left_out.items()), sep="\n")
        report(*archive.outputs)
        _note(f"The games and the table are in {archive.folder}")


def _learn(arguments: argparse.Namespace) -> None:
    start = read_position(arguments)
    game = start.game
    first = learning.first_weights(arguments.source, game)
    out: Path = arguments.out or player_path(game, results_path(game.name, "learnt").name, ".toml")
    if out.suffix.lower() != ".toml":
        raise InputError(f"{out.name} must end in .toml.")
    rounds = arguments.rounds or (None if arguments.seconds else USUAL_ROUNDS)
    games = whole_number(arguments.games, "--games", 1, MOST_GAMES)
    depth = arguments.depth or game.learning_depth
    trust = whole_number(arguments.trust, "--trust", 0, MOST_TRUST)
    plan = learning.Learning(
        start,
        first,
        depth,
        rounds,
        games,
        arguments.test_games,
        arguments.seed,
        trust,
        not arguments.any_sign,
    )
    done = [learning.Round(0, first, None)]
    saved = Output(out)
    picture = Output(arguments.picture) if arguments.picture else None
    with suppress(Stopped):
        for found in plan.run(Limits(arguments.seconds), arguments.workers):
            done.append(found)
            saved.write(weights_text(game, found.weighted))
            if picture:
                picture.write(learning.weights_plot(done).svg())
            score = "" if found.score is None else f", scoring {found.score:.0%} against the start"
            where = f"saved as {saved.path}" if saved.is_written else "not saved"
            _note(f"{found.games:,} games{score}; {where}")
    if len(done) == 1:
        raise InputError("No round ended in that time. Allow more --seconds, or fewer --games.")
    weights = done[-1].weighted.weights
    rows: list[list[object]] = [["term", "start", "learnt"]]
    rows += ([name, first.weights[name], weight] for name, weight in weights.items())
    summary = {
        "games": done[-1].games,
        "score": done[-1].score,
        "weights": weights,
        "file": str(saved.path),
    }
    print(json.dumps(summary) if arguments.json else column_text(rows))
    report(saved, picture)


COMMANDS: dict[str, Callable[[argparse.Namespace], None]] = {
    "sweep": _sweep,
    "match": _match,
    "learn": _learn,
}
