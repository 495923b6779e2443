"""The reasons for moves in sensible games of a board game: how many show, and how many are true.

    bench reasons GAME SEED [figures] [COUNT]   the figures, and every fact that is refuted
    bench reasons GAME SEED print [COUNT]       each reason with only its board, for a grader

A third of the reasons are for the computer's move, a third for a plausible rival, and a third for
any other move. `_claims.py` checks the facts, and in chess `_chess_claims.py` does.
"""

import random
import sys
import time
from collections import Counter
from itertools import count, cycle, islice
from statistics import fmean

import chess

import plyglass
from _chess_claims import holds
from _claims import verdict_on
from plyglass.engine.limits import Limits
from plyglass.explain.budget import search_nodes

PLAYER_NODES = 5_000
RANDOM_PLIES = 2
SLIPS = 0.15  # How often a player makes the second-best move.
SAMPLED = 0.25  # Of the positions.
MARKS = {"first": "x", "second": "o", None: "|"}


def best_move(position, without=None):
    moves = [move for move in position.moves() if move != without]
    codes = frozenset(position.game.notation.read_move(position, move) for move in moves)
    return search_nodes(position, Limits(), PLAYER_NODES, root_moves=codes).move


def sensible_positions(game, seed):
    """Positions that offer a choice, from games that begin at random and have a few slips."""
    for number in count():
        dice = random.Random(f"{game} {seed} {number}")
        position = plyglass.position(game)
        for ply in count():
            if position.result:
                break
            moves = position.moves()
            if ply < RANDOM_PLIES or len(moves) == 1:
                position = position.play(dice.choice(moves))
                continue
            if dice.random() < SAMPLED:
                yield position
            move = best_move(position)
            position = position.play(best_move(position, move) if dice.random() < SLIPS else move)


def questions(game, seed):
    dice = random.Random(seed)
    subjects = cycle(("best", "rival", "any"))
    for position, subject in zip(sensible_positions(game, seed), subjects, strict=False):
        best = best_move(position)
        if subject == "best":
            yield position, best
        elif subject == "rival":
            yield position, best_move(position, best)
        else:
            yield position, dice.choice([move for move in position.moves() if move != best])


def board_text(position):
    """Each cell by name, then x for the first player's piece or o for the second's."""
    occupants = position.cells
    cells = position.game.display.picture(position).board.cells
    columns = sorted({cell.x for cell in cells})
    rows = {y: [""] * len(columns) for y in sorted({cell.y for cell in cells})}
    for cell in cells:
        rows[cell.y][columns.index(cell.x)] = f"{cell.name}{mark_of(occupants[cell.name])}"
    width = max(len(text) for row in rows.values() for text in row)
    if width > 8:
        return str(position)
    return "\n".join(" ".join(text.rjust(width) for text in row) for row in rows.values())


def mark_of(occupant):
    if occupant is None:
        return "."
    mark = MARKS[occupant.owner]
    return mark.upper() if occupant.kind == "king" else mark


def print_reasons(game, asked):
    first, second = plyglass.position(game).game.sides
    print(f"After a cell's name, x is {first}, o is {second}, and a dot is empty.")
    print("A capital letter is a king.")
    for number, (position, move) in enumerate(asked, start=1):
        print(f"\n{number}. {position.game.sides[position.side]} to move: {position}")
        print(board_text(position))
        print(f"{move}: {plyglass.explain(position, move)}")


def second_opinion(position, fact):
    if position.game.name == "chess":
        return holds(chess.Board(str(position)), fact)
    return verdict_on(position, fact)


def print_figures(asked):
    verdicts = Counter()
    leading = Counter()
    with_cells = 0
    seconds = []
    for position, move in asked:
        started = time.process_time()
        why = plyglass.explain(position, move)
        seconds.append(time.process_time() - started)
        with_cells += bool(why.facts and why.facts[0].cells)
        leading[why.facts[0].kind if why.facts else "none"] += 1
        for fact in why.facts:
            verdict = second_opinion(position, fact)
            verdicts[verdict] += 1
            if verdict is False:
                print(f"Refuted in {position}: {fact.kind} {fact.line} {fact.cells}")
    print(f"Of {len(seconds)} reasons, {with_cells / len(seconds):.1%} rest on a fact with cells")
    print("First facts:", ", ".join(f"{kind} {times}" for kind, times in leading.most_common()))
    print(f"Facts: {verdicts[True]} confirmed, {verdicts[False]} refuted or illegal, and")
    print(f"{verdicts[None]} legal, which tell of the search itself, as terms and only moves do")
    print(f"Processor time: {fmean(seconds):.3f} s on average, {max(seconds):.3f} s at most")


def main(game, seed, mode="figures", size=None):
    asked = questions(game, int(seed))
    if mode == "print":
        print_reasons(game, islice(asked, int(size or 50)))
    else:
        print_figures(islice(asked, int(size or 200)))


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
