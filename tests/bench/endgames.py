"""Builds the endgame databases afresh, and checks them against others' figures and deep search."""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import plyglass
from _contest import samples
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.search import endgames

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from endings import agreement, krk_cases, random_ending

with tempfile.TemporaryDirectory() as os.environ["PLYGLASS_CACHE"]:
    for name, pieces in (("chess", 3), ("checkers", 4)):
        game, started = GAMES[name], time.perf_counter()
        endgames.build(game, pieces, Limits())
        size = endgames.file_of(game, pieces).stat().st_size / 1e6
        print(f"{name}: built in {time.perf_counter() - started:.1f} s, {size:.1f} MB on disk")
    values, ends = endgames.load(GAMES["chess"], 3), GAMES["chess"].search_aids.endgame_slices(3)
    longest = [(max(values[a:b]) - 1) // 2 for a, b in zip([0, *ends], ends, strict=False)]
    print(f"longest mates in KQK, KRK, KPK: {longest}")
    cases = list(krk_cases(samples()))
    exact = sum(plyglass.solve(position).plies_to_end == plies for position, plies in cases)
    print(f"KRK distances: {exact} of {len(cases)} exact")
    dice = random.Random(1)
    found = Counter(agreement(random_ending(dice, 4), 300_000) for _ in range(1000))
    print(f"checkers, 1,000 random endings against the solver without a database: {dict(found)}")
