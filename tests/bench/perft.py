"""Chess perft beside Stockfish's, which must be installed. Both count the last ply in bulk."""

import statistics
import subprocess
import time

import plyglass
from _peers import program

RUNS = 3
CASES = (
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7),
)


def ask(engine, command, answer):
    print(command, file=engine.stdin, flush=True)
    return next(line for line in engine.stdout if line.startswith(answer))


def stockfish_perft(fen, depth):
    return int(
        ask(stockfish, f"position fen {fen}\ngo perft {depth}", "Nodes searched").split()[-1]
    )


def our_perft(fen, depth):
    return plyglass.perft(plyglass.position("chess", fen), depth)


def timed(perft):
    started = time.perf_counter()
    leaves = sum(perft(*case) for case in CASES)
    return leaves, leaves / (time.perf_counter() - started)


pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
with subprocess.Popen([program("stockfish")], **pipes) as stockfish:
    ask(stockfish, "isready", "readyok")
    runs = [(timed(our_perft), timed(stockfish_perft)) for _ in range(RUNS)]
assert all(ours[0] == theirs[0] for ours, theirs in runs)
ours, theirs = (statistics.median(run[side][1] for run in runs) / 1e6 for side in (0, 1))
print(f"Plyglass {ours:.0f} M leaves/s; Stockfish {theirs:.0f} M; ratio {ours / theirs:.2f}")
