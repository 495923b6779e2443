"""Solves the public Connect Four test sets, and times the hardest beside BitBully. No books.

With the arguments `play SEED` it times both on positions from play, drawn afresh from that seed.
"""

import random
import sys
import time

import bitbully

import plyglass
from _contest import samples


def expected(columns, score):
    """The result and its length, from the test set's score."""
    played = len(columns)
    mover, other = ("first", "second")[:: -1 if played % 2 else 1]
    if score > 0:
        return mover, 2 * (22 - score - played // 2) - 1
    return (other, 2 * (22 + score - (played + 1) // 2)) if score else ("draw", None)


def bitbully_seconds(cases):
    solver, started = bitbully.BitBully(opening_book=None), time.perf_counter()
    for columns, score in cases:
        solver.reset_transposition_table()
        assert solver.mtdf(bitbully.Board([int(column) - 1 for column in columns])) == score
    return time.perf_counter() - started


def from_play(dice):
    """After 8 to 14 moves of a 4-ply search, of which three in ten are random."""
    while True:
        position, columns = plyglass.position("connect4"), ""
        for _ in range(dice.randint(8, 14)):
            seed = dice.randrange(1000)
            move = plyglass.search(position, depth=4, algorithm="alphabeta", seed=seed).move
            move = dice.choice(position.moves()) if dice.random() < 0.3 else move
            position, columns = position.play(move), columns + move
            if position.result:
                break
        else:
            return position, columns


def race(seed, count=60):
    """By processor time. Making our table is counted, and emptying BitBully's is not."""
    dice = random.Random(seed)
    solver = bitbully.BitBully(opening_book=None)
    ours = theirs = 0
    for _ in range(count):
        position, columns = from_play(dice)
        solver.reset_transposition_table()
        started = time.process_time()
        report = plyglass.solve(position)
        between = time.process_time()
        score = solver.mtdf(bitbully.Board([int(column) - 1 for column in columns]))
        ours += between - started
        theirs += time.process_time() - between
        assert (report.outcome, report.plies_to_end) == expected(columns, score)
    print(f"Plyglass {ours:.1f} s, BitBully {theirs:.1f} s; {theirs / ours:.2f} times as fast")


if sys.argv[1:2] == ["play"]:
    race(int(sys.argv[2]))
    sys.exit()
for path in sorted((samples() / "connect4").glob(f"{''.join(sys.argv[1:])}*.txt")):
    cases = [(line.split()[0], int(line.split()[1])) for line in path.read_text().splitlines()]
    exact, nodes, started = 0, 0, time.perf_counter()
    for columns, score in cases:
        position = plyglass.position("connect4")
        for column in columns:
            position = position.play(column)
        report = plyglass.solve(position)
        exact += (report.outcome, report.plies_to_end) == expected(columns, score)
        nodes += report.total_nodes
    seconds = time.perf_counter() - started
    print(
        f"{path.name}: {exact} of {len(cases)} exact, {nodes:,} nodes, {seconds:.1f} s", flush=True
    )
    if path.stem == "begin-medium-40":
        theirs = bitbully_seconds(cases)
        print(f"  BitBully {theirs:.1f} s; ratio {seconds / theirs:.2f}", flush=True)
