"""Two threads beside one: nodes a second, and a chess match of so many games and seconds a move."""

import sys

import plyglass
from _contest import Ours, contest
from plyglass.lab.experiments.openings import different_openings

SECONDS = float(*sys.argv[2:] or [0.1])


def speed(positions, threads):
    reports = [plyglass.search(each, seconds=1, threads=threads) for each in positions]
    return sum(report.total_nodes for report in reports) / sum(report.seconds for report in reports)


if __name__ == "__main__":
    for game in ("chess", "checkers", "go"):
        positions = different_openings(plyglass.position(game), 6, 0, 4)
        one, two = speed(positions, 1), speed(positions, 2)
        print(f"{game}: {one:,.0f} and {two:,.0f} nodes/s; ratio {two / one:.2f}", flush=True)
    openings = different_openings(
        plyglass.position("chess"), 4, 0, int(*sys.argv[1:2] or [100]) // 2
    )
    print(f"two against one: {contest(Ours(SECONDS).but(threads=2), Ours(SECONDS), openings, 1)}")
