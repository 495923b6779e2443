"""Makes what the arguments name, or else everything.

A game's name fits its `strong` weights, and GAME-network trains its network, which builds on them.
"""

import sys
from collections.abc import Callable
from functools import partial

from training import chances, fitting, network
from training.go import teaching
from training.recipes import RECIPES


def main(names: list[str]) -> None:
    tasks: dict[str, Callable[[], None]] = {}
    for game in RECIPES:
        tasks[game] = partial(fitting.tune, game)
        tasks[f"{game}-network"] = partial(network.tune, game)
    tasks |= {"go-network": teaching.tune, "chances": chances.tune}
    if unknown := set(names) - set(tasks):
        sys.exit(f"There is nothing to fit for {min(unknown)}. Choose from {', '.join(tasks)}.")
    for name in names or tasks:
        tasks[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
