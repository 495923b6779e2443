"""Fits the games that are named as arguments, or else all of them."""

import sys

from training import fitting, go_policy
from training.recipes import RECIPES


def main(names: list[str]) -> None:
    known = [*RECIPES, "go"]
    if unknown := set(names) - set(known):
        sys.exit(f"There is nothing to fit for {min(unknown)}. Choose from {', '.join(known)}.")
    for name in names or known:
        if name == "go":
            go_policy.tune()
        else:
            fitting.tune(name)


if __name__ == "__main__":
    main(sys.argv[1:])
