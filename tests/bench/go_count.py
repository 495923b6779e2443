"""Our count of finished games of Go, beside GNU Go's.

GNU Go plays itself from two random moves, and leaves dead stones on the board. Every third game has
a handicap. Each is then counted under both rules. Arguments: the board's size, and the games.
"""

import random
import sys
import time
from pathlib import Path

import plyglass
from _peers import program

sys.path.append(str(Path(__file__).parents[1] / "support"))
from gnugo import GnuGo


def finished_game(size, number):
    """Its handicap and its moves."""
    dice = random.Random(number)
    handicap = 0 if number % 3 else dice.randint(2, 4)
    position = plyglass.position("go", size=size, handicap=handicap)
    moves = []
    flags = "--mode gtp --level 1 --positional-superko --never-resign"
    with GnuGo(program("gnugo"), size, seed=number + 1, flags=flags) as gnugo:
        if handicap:
            gnugo.ask(f"fixed_handicap {handicap}")
        while not position.result:
            colour = "BW"[position.side]
            if len(moves) < 2:
                move = dice.choice(position.moves()[:-1])
                gnugo.ask(f"play {colour} {move}")
            else:
                move = gnugo.ask(f"genmove {colour}")
            moves.append(move)
            position = position.play(move)
    return handicap, moves


def margins(size, handicap, moves, rules):
    """Black's lead by our count and by GNU Go's, and the processor time that ours took."""
    position = plyglass.position("go", size=size, handicap=handicap, rules=rules)
    flags = f"--mode gtp --level 10 --{rules}-rules"
    with GnuGo(program("gnugo"), size, flags=flags) as gnugo:
        gnugo.ask(f"komi {position.state.komi}")
        if handicap:
            gnugo.ask(f"fixed_handicap {handicap}")
        for move in moves:
            gnugo.ask(f"play {'BW'[position.side]} {move}")
            position = position.play(move)
        score = gnugo.ask("final_score")
    started = time.process_time()
    ours = position.game.count(position.state).margin
    seconds = time.process_time() - started
    assert position.result == ("first" if ours > 0 else "second")
    return ours, float(score.replace("B+", "").replace("W+", "-")), seconds


def compare(size, games):
    for rules in ("chinese", "japanese"):
        rows = [margins(size, handicap, moves, rules) for handicap, moves in games]
        winners = sum((ours > 0) == (theirs > 0) for ours, theirs, _ in rows)
        exact = sum(ours == theirs for ours, theirs, _ in rows)
        close = sum(abs(ours - theirs) <= 1 for ours, theirs, _ in rows)
        milliseconds = 1000 * sum(seconds for _, _, seconds in rows) / len(rows)
        print(
            f"{size}×{size}, {rules}: of {len(rows)} games, the same winner in {winners}, the same "
            f"margin in {exact}, within a point in {close}; {milliseconds:.0f} ms a count"
        )
        for number, (ours, theirs, _) in enumerate(rows):
            if ours != theirs:
                print(f"  game {number}: ours {ours:+g}, GNU Go's {theirs:+g}", flush=True)


if __name__ == "__main__":
    size, count = map(int, sys.argv[1:] or (9, 40))
    compare(size, [finished_game(size, number) for number in range(count)])
