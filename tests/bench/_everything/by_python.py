"""Each task as a program does it."""

import plyglass
from _everything.meter import timed
from plyglass import poker

# Names load on first use, and loading is not what is timed.
from plyglass import explain as explain_move, read_games, review as review_game  # isort: skip


def measure(task, job):
    return timed(lambda: task(job))


def open_games(job):
    for record in read_games(job.path):
        assert record.moves and not record.problems, record.problems


open_variations = open_games


def list_games(job):
    assert len([record.tags for record in read_games(job.path)]) == job.size


def open_tree(job):
    plyglass.search_tree(job.path.read_text())


def review(job):
    assert len(review_game(read_games(job.path)[0])) == job.size


def explain(job):
    text, move = (job.folder / "question").read_text().splitlines()
    explain_move(plyglass.position("chess", text), move, nodes=job.size)


def flop(job):
    for number in range(job.size):
        poker.policy(poker.deal("holdem", seed=job.seed + number).play("raise").play("call"))
