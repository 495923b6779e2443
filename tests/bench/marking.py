"""Marks every search of tests/support/students.py in every game, and lists the surprises.

A slip may leave no trace in some game: Nim's values are too coarse for a margin to matter.
"""

import sys
from pathlib import Path

import plyglass
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.lab.marking.cases import draw_cases

sys.path.append(str(Path(__file__).parent.parent / "support"))
import students

if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        cases = draw_cases(plyglass.position(game), 4, 0, Limits())
        wrong = (
            students.WRONG if game == "othello" else students.WRONG[: -len(students.WRONG_PASSES)]
        )
        passed = caught = named = 0
        for algorithm, name, text in students.RIGHT:
            passed += (mark := students.mark(text, algorithm, cases)).passed
            if not mark.passed:
                print(f"  {name}: {mark.reason}")
        for algorithm, name, text in wrong:
            caught += not (mark := students.mark(text, algorithm, cases)).passed
            named += mark.mistake.startswith(name) and mark.is_explained
            if not mark.mistake.startswith(name):
                print(f"  {name}: {mark.reason}")
        print(
            f"{game}: {len(cases)} positions; {passed} of {len(students.RIGHT)} right ones pass; "
            f"of {len(wrong)} wrong ones, {caught} fail and {named} are named",
            flush=True,
        )
