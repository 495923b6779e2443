"""Endings to try the databases on."""

from contextlib import suppress

import plyglass
from plyglass.engine.evaluation import Evaluation
from plyglass.engine.full.solver import Solver
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits, Stopped


def krk_cases(samples):
    """Each position, and the plies until mate."""
    for line in (samples / "chess" / "krk-200.epd").read_text().splitlines():
        fen, mate = line.rstrip("; ").split(" bm #")
        moves = int(mate.split(";")[0])
        yield plyglass.position("chess", fen), 2 * moves - 1 if moves > 0 else -2 * moves


def random_ending(dice, pieces):
    while True:
        squares = [dice.choice(["", "K"]) + str(n) for n in dice.sample(range(1, 33), pieces)]
        cut = dice.randrange(1, pieces)
        text = f"{dice.choice('BW')}:W{','.join(squares[:cut])}:B{','.join(squares[cut:])}"
        with suppress(plyglass.InputError):
            if not (position := plyglass.position("checkers", text)).result:
                return position


def agreement(position, nodes):
    """How the database's answer stands to that of a solver which has no database."""
    known = plyglass.solve(position, seconds=0.2)
    solver = Solver(position.rules(), Evaluation(), Limits(None, nodes), Table(4))
    try:
        found = solver.run(0)
    except Stopped:
        is_later = known.plies_to_end is None or known.plies_to_end >= solver.horizon
        return "no sooner, as far as searched" if is_later else "DIFFERENT"
    winner = ("first", "second")[found.points < 0] if found.plies_to_end else "draw"
    is_same = (known.outcome, known.plies_to_end) == (winner, found.plies_to_end)
    return "the same" if is_same else "DIFFERENT"
