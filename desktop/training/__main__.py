"""Fits what is named in the arguments, or else every game and then the winning chances."""

import sys

from training import chances, fitting, go_policy
from training.recipes import RECIPES


def main(names: list[str]) -> None:
    known = [*RECIPES, "go", "chances"]
    if unknown := set(names) - set(known):
        sys.exit(f"There is nothing to fit for {min(unknown)}. Choose from {', '.join(known)}.")
    for name in names or known:
        if name == "go":
            go_policy.tune()
        elif name == "chances":
            chances.tune()
        else:
            fitting.tune(name)


if __name__ == "__main__":
    main(sys.argv[1:])
