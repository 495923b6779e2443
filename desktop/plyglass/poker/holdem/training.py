"""Trains hold'em strategies in a folder. A run that is stopped goes on where it left off."""

import random
import zlib
from array import array
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from itertools import pairwise
from math import sqrt
from pathlib import Path

from plyglass.errors import InputError
from plyglass.poker.cards import DECK
from plyglass.poker.holdem.dealer import Dealer, node_numbers
from plyglass.poker.holdem.layout import FIRST_ROWS, ROWS
from plyglass.poker.holdem.sampled_cfr import SampledCFR
from plyglass.poker.holdem.strategy_file import OPENINGS, Trained, packed, strategy_name
from plyglass.poker.holdem.textures import TEXTURES
from plyglass.poker.holdem.values import Valuer

# Bucketing a board costs far more than a deal on it, so a batch shares its first four cards.
RIVERS = 10
DEALS_A_RIVER = 25
BATCH = RIVERS * DEALS_A_RIVER
SAVE_EVERY = 1_000_000
VALUED_DEALS = 2_000_000
DEALS_FOR_TEXTURES = 5_000_000  # With fewer, what sets one texture apart is mostly noise.
CHECKPOINT = "regrets.checkpoint"

# Given the name of a long step, it gives a function to call with the share that is done.
Progress = Callable[[str], AbstractContextManager[Callable[[float], None]]]


def train(
    folder: Path, stages: Iterable[int], threads: int, progress: Progress
) -> Iterator[tuple[int, str, bytes]]:
    """Goes on from the folder's checkpoint, and makes a strategy at each stage, counted in deals.

    Yields the deals so far, with the name and content of a file to be written.

    Threads share the table without locks. The rare lost update is far below the sampling noise,
    but only a run on one thread repeats exactly.
    """
    done, table = _resume(folder / CHECKPOINT)
    node_numbers()
    for stage in sorted(stages):
        while done < stage:
            target = min(stage, done + SAVE_EVERY)
            batches = range(done // BATCH, target // BATCH)
            _run(lambda batch: _learn(table, batch), batches, threads)
            done = target
            yield done, CHECKPOINT, _checkpoint(done, table)
        if done == stage:
            with progress(f"Valuing the opening hands after {done:,} deals") as show:
                trained = finished(table, done, show)
            yield done, strategy_name(done), packed(trained)


def new_table() -> "array[float]":
    return array("f", [0.0]) * (6 * ROWS)


def finished(table: "array[float]", deals: int, show: Callable[[float], None]) -> Trained:
    if deals < DEALS_FOR_TEXTURES:
        table = pooled(table)
    codes = SampledCFR(table, 0, 0.0).rounded_averages()
    sums = array("d", [0.0]) * (5 * OPENINGS)
    valuer = Valuer(codes, 0)
    for batch in range(VALUED_DEALS // BATCH):
        show(batch * BATCH / VALUED_DEALS)
        for _ in _boards(valuer, -1 - batch):
            valuer.tally_openings(DEALS_A_RIVER, sums)
    estimates = [_mean_and_margin(sums[at : at + 5]) for at in range(0, len(sums), 5)]
    means = [mean for mean, _ in estimates]
    margins = [margin for _, margin in estimates]
    return Trained(deals, codes, means, margins)


def pooled(table: "array[float]") -> "array[float]":
    """Gives each texture of a round the sum of what all of them have learnt."""
    ends = [6 * row for row in (*FIRST_ROWS[1:], ROWS)]
    pool = table[: ends[0]]
    for (start, end), textures in zip(pairwise(ends), TEXTURES.values(), strict=True):
        size = (end - start) // textures
        blocks = [table[at : at + size] for at in range(start, end, size)]
        pool += array("f", map(sum, zip(*blocks, strict=True))) * textures
    return pool


def _mean_and_margin(sums: "array[float]") -> tuple[float, float]:
    """From the sums of w, w·v, w², w²·v and w²·v², over values v with weights w."""
    w, wv, ww, wwv, wwvv = sums
    if not w:
        return 0.0, 0.0
    mean = wv / w
    squared_errors = max(0.0, wwvv - 2 * mean * wwv + mean * mean * ww)
    return round(mean, 2), round(1.96 * sqrt(squared_errors) / w, 2)


def _learn(table: "array[float]", batch: int) -> None:
    # Linear CFR: a later deal weighs more, so the wild early play fades.
    learner = SampledCFR(table, batch, weight=batch + 1)
    for _ in _boards(learner, batch):
        learner.train(DEALS_A_RIVER)


def _boards(dealer: Dealer, batch: int) -> Iterator[None]:
    cards = random.Random(str(batch)).sample(DECK, 4 + RIVERS)
    for river in cards[4:]:
        dealer.lay_board((*cards[:4], river))
        yield


def _run(work: Callable[[int], None], batches: range, threads: int) -> None:
    pool = ThreadPoolExecutor(threads)
    try:
        list(pool.map(work, batches))
    finally:
        pool.shutdown(cancel_futures=True)


def _checkpoint(deals: int, table: "array[float]") -> bytes:
    body = deals.to_bytes(8) + table.tobytes()
    return zlib.crc32(body).to_bytes(4) + body


def _resume(path: Path) -> tuple[int, "array[float]"]:
    try:
        with path.open("rb") as file:
            data = file.read(12 + 4 * 6 * ROWS + 1)
    except FileNotFoundError:
        return 0, new_table()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    if len(data) != 12 + 4 * 6 * ROWS or zlib.crc32(data[4:]) != int.from_bytes(data[:4]):
        raise InputError(f"{path} is damaged. Move it away to start the training again.")
    return int.from_bytes(data[4:12]), array("f", data[12:])
