"""Reads the command line, and turns bad input into one line and exit status 2."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NoReturn

from plyglass.errors import InputError, quoted, whole_number
from plyglass.games.own.picked import is_game_file
from plyglass.games.registry import GAMES
from plyglass.play.poker_games import POKER_GAMES
from plyglass.search.plan import MAX_DEPTH
from plyglass.version import VERSION

COMMANDS = (
    "analyse",
    "perft",
    "solve",
    "explain",
    "review",
    "tree",
    "worksheet",
    "sweep",
    "match",
    "check",
    "assignment",
    "learn",
    "poker",
    "uci",
    "gtp",
)
ALL_GAMES = (*GAMES, *POKER_GAMES)
BAD_INPUT = 2
INTERRUPTED = 130
# The reader of our output has gone, as `head` does. Windows says EINVAL.
CLOSED = (errno.EPIPE, errno.EINVAL, errno.EBADF, errno.ENOSPC)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def build_parser() -> Parser:
    from plyglass.cli import (
        analysis,
        assignment,
        check,
        explain,
        lab_arguments,
        poker,
        review,
        tree,
        worksheet,
    )

    parser = Parser(
        prog="plyglass",
        description="Play classic games against minimax and alpha-beta, and watch them think. "
        "Without a command, the window opens.",
    )
    parser.add_argument("--version", action="version", version=f"Plyglass {VERSION}")
    parser.add_argument(
        "--game",
        dest="opening_game",
        metavar="GAME",
        help=f"{', '.join(ALL_GAMES)}, or the .py file of your own game",
    )
    for side in ("first", "second"):
        parser.add_argument(
            f"--{side}",
            metavar="WHO",
            help=f"who moves {side}: human, computer, or a player as in match",
        )
    parser.add_argument(
        "--ply", type=int, metavar="N", help="how far the computer looks ahead; not in poker"
    )
    parser.add_argument(
        "--file", type=Path, help="show a .pgn, .pdn or .sgf game; the flag is optional"
    )
    parser.add_argument(
        "--self-test", action="store_true", help="check this copy: try every game, view and page"
    )
    parser.set_defaults(run=open_window)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    analysis.add_commands(commands)
    explain.add_command(commands)
    review.add_command(commands)
    tree.add_command(commands)
    worksheet.add_command(commands)
    lab_arguments.add_commands(commands)
    check.add_command(commands)
    assignment.add_command(commands)
    poker.add_commands(commands)
    commands.add_parser("uci", help="play chess in another program's window").set_defaults(
        run=run_uci
    )
    gtp = commands.add_parser("gtp", help="play Go in another program's window")
    gtp.add_argument("--seconds", type=float, help="the time for a move; 5 if no clock is set")
    gtp.set_defaults(run=run_gtp)
    return parser


def open_window(arguments: argparse.Namespace) -> int:
    word = arguments.opening_game
    name = word if word is None or is_game_file(word) else word.lower()
    if name not in (None, *ALL_GAMES) and not is_game_file(name):
        choices = ", ".join(ALL_GAMES)
        raise InputError(f"Unknown game {quoted(arguments.opening_game)}. Choose from {choices}.")
    if arguments.ply is not None and name not in POKER_GAMES:
        game = GAMES.get(name or "")
        whole_number(arguments.ply, "--ply", 1, game.slider_plies if game else MAX_DEPTH)
    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if sys.platform == "linux" and not has_display:
        raise InputError("There is no display for the window. The commands in --help need none.")

    gc.disable()  # Loading makes no garbage. The window then collects on its own thread.
    from plyglass.ui import app  # The other commands start faster without Qt.

    if arguments.self_test:
        return app.run_self_test()
    return app.run(
        app.Launch(name, arguments.first, arguments.second, arguments.ply, arguments.file)
    )


# With no arguments there is nothing to parse, and the commands need not be loaded.
PLAIN_LAUNCH = argparse.Namespace(
    run=open_window,
    opening_game=None,
    first=None,
    second=None,
    ply=None,
    file=None,
    self_test=False,
)


def run_uci(arguments: argparse.Namespace) -> int:
    from plyglass.cli import uci  # Like every import in a function here: for a faster start.

    return uci.run()


def run_gtp(arguments: argparse.Namespace) -> int:
    from plyglass.cli import gtp

    return gtp.run(arguments.seconds)


def name_the_file(words: list[str]) -> list[str]:
    """A file manager runs `plyglass FILE`, where argparse expects a command."""
    if any(word in COMMANDS or word.startswith("--file") for word in words):
        return words
    values = {word for flag, word in pairwise(words) if flag in ("--game", "--first", "--second")}
    files = [w for w in words if w[:1] != "-" and w not in values and Path(w).suffix[1:].isalpha()]
    if len(files) > 1:
        raise InputError("Plyglass opens one file at a time.")
    return [word for word in words if word not in files] + [f"--file={file}" for file in files]


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe would get the code page, which lacks − and most names.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            words = name_the_file(list(sys.argv[1:] if argv is None else argv))
            arguments = build_parser().parse_args(words) if words else PLAIN_LAUNCH
            status: int = arguments.run(arguments)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except InputError as error:
        with suppress(OSError):
            print(f"plyglass: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename or error.errno not in CLOSED:
            raise
        # Python must not try to flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.ENOSPC:
            print(f"plyglass: The output could not be written: {error.strerror}.", file=sys.stderr)
        return 1
    return status
