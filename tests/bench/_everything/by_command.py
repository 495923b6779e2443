"""Each task as the words of a command, which runs as if in a terminal."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress

from _everything.meter import Pauses, processor_seconds, timed


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.silences = Pauses(processor_seconds)

    def isatty(self):
        return True

    def write(self, text):
        self.silences.note()
        return super().write(text)


def measure(task, job):
    terminal = Terminal()

    def run():
        from plyglass.cli.main import main  # Loading is part of a command's time.

        words = [str(word) for word in task(job)]
        with redirect_stdout(terminal), redirect_stderr(terminal), suppress(SystemExit):
            assert main(words) == 0, terminal.getvalue()

    found = timed(run)
    pause, own_pause = terminal.silences.longest
    return found._replace(processor=processor_seconds(), pause=pause, own_pause=own_pause)


def open_games(job):
    """Only `review` opens a file of games. The last game is short, so it takes little time."""
    return ["review", job.path, "--number", job.size, "--nodes", 100]


list_games = open_games


def open_tree(job):
    sys.stdin = job.path.open()
    return ["tree", "-"]


def review(job):
    return ["review", job.path]


def explain(job):
    text, move = (job.folder / "question").read_text().splitlines()
    return ["explain", "chess", move, "--position", text, "--nodes", job.size]


def mark(job):
    return ["check", "connect4", job.path, "--seed", job.seed, "--csv", "marks.csv"]


def tournament(job):
    players = ["alphabeta", "full", "random"]
    return ["match", "konane", *players, "--games", job.size, "--seed", job.seed, "--out", "match"]


def sweep(job):
    return ["sweep", "konane", "--games", job.size, "--depth", 4, "--seed", job.seed]


def worksheets(job):
    return ["worksheet", "random", "--variants", job.size, "--seed", job.seed]


def start(job):
    return [job.subject, "--help"]
