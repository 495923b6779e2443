"""The endgame databases in the user's cache: building, checking and loading them."""

import os
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import platformdirs

from plyglass.engine.endgames.database import Database
from plyglass.engine.endgames.retrograde import Retrograde
from plyglass.engine.limits import Limits
from plyglass.engine.rules import Rules
from plyglass.files import write_whole
from plyglass.games.game import Game
from plyglass.games.position import Position

CACHE_VARIABLE = "PLYGLASS_CACHE"
FORMAT = 1  # A new numbering of positions needs a new one, which is a new file.
DIGEST_BYTES = 32
BUILT_IN_A_SECOND = 600_000  # Positions, on a slow machine.
_loaded: dict[Path, bytearray] = {}
_building = threading.Lock()


def file_of(game: Game[Any], pieces: int) -> Path:
    folder = os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_path("Plyglass", False)
    return Path(folder) / f"{game.name}-{pieces}-pieces.{FORMAT}.endgames"


def load(game: Game[Any], pieces: int) -> bytearray | None:
    """None if the file is missing or damaged."""
    path = file_of(game, pieces)
    if path not in _loaded:
        try:
            data = path.read_bytes()
            size = game.search_aids.endgame_slices(pieces)[-1]
            values = zlib.decompressobj().decompress(data[DIGEST_BYTES:], size)
        except (OSError, zlib.error):
            return None
        if len(values) != size or sha256(values).digest() != data[:DIGEST_BYTES]:
            return None
        _loaded[path] = bytearray(values)
    return _loaded[path]


def database_for(position: Position, rules: Rules) -> Database | None:
    """The largest that has been built."""
    game = position.game
    store = next(filter(None, (load(game, count) for count in reversed(game.endgame_pieces))), None)
    return game.search_aids.endgames(rules, store) if store else None


def build(
    game: Game[Any], pieces: int, limits: Limits, tell: Callable[[float], None] | None = None
) -> None:
    """Unless it is there already. `tell` hears the share that is done. Raises `Stopped`."""
    while not _building.acquire(timeout=0.05):
        limits.enforce(0)
    try:
        if load(game, pieces):
            return
        ends = game.search_aids.endgame_slices(pieces)
        values = bytearray(ends[-1])
        database = game.search_aids.endgames(game.rules(game.start()), values)
        for begin, end in zip([0, *ends], ends, strict=False):
            if tell:
                tell(begin / ends[-1])
            Retrograde(database, begin, end, limits).solve()
        path = file_of(game, pieces)
        _loaded[path] = values
        with suppress(OSError):  # With no room for it, it is simply built again next time.
            write_whole(path, sha256(values).digest() + zlib.compress(values, 1))
    finally:
        _building.release()


def missing_for(position: Position, seconds: float) -> int | None:
    """The size of an unbuilt database that would help here, and can be built in that time."""
    game = position.game
    count = len(game.display.picture(position).pieces)
    # The smallest is worth having even if it takes a capture to reach it.
    smallest = min(game.endgame_pieces, default=0)
    useful = [n for n in game.endgame_pieces if count <= (n + 1 if n == smallest else n)]
    covering = [pieces for pieces in useful if count <= pieces][:1]
    for pieces in [*covering, *useful[:1]]:
        if any(load(game, larger) for larger in game.endgame_pieces if larger >= pieces):
            return None
        if game.search_aids.endgame_slices(pieces)[-1] < BUILT_IN_A_SECOND * seconds:
            return pieces
    return None
