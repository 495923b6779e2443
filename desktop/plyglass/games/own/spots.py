"""What a game's process has said of each state, kept so that it is seldom asked twice."""

from collections import deque
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any
from weakref import WeakValueDictionary

from plyglass.games.own.checks import moves_by_code
from plyglass.games.own.picture import Rows
from plyglass.games.own.process import GameProcess

ONGOING = 3  # As in core.pxd.
MOST_RECENT = 100_000
RECENT_BYTES = 20_000_000


@dataclass(eq=False, slots=True, weakref_slot=True)
class Spot:
    """One of the file's states. What is None has not been asked for yet."""

    packed: bytes
    key: int
    result: int
    terms: dict[str, float] | None = None
    moves: dict[int, str] | None = None  # By their codes.
    rows: Rows | None = None
    children: dict[int, bytes] = field(default_factory=dict)

    def __reduce__(self) -> tuple[Any, ...]:
        return Spot, (self.packed, self.key, self.result, self.terms, self.moves, self.rows)


@dataclass(frozen=True, slots=True)
class OwnState:
    key: int
    side: int
    spot: Spot = field(compare=False)
    line: tuple[str, ...] = field(compare=False)  # The moves that made it from START.


class Spots:
    def __init__(self, process: GameProcess, start: bytes) -> None:
        self.process = process
        self._version = blake2b(process.source.encode(errors="replace")).digest()
        # A spot lasts while a position holds it, or while it is among the latest.
        self._known: WeakValueDictionary[bytes, Spot] = WeakValueDictionary()
        most = min(MOST_RECENT, RECENT_BYTES // len(start))
        self._recent: deque[Spot] = deque(maxlen=most)
        self._shown: deque[Spot] = deque(maxlen=most // 4)  # A search must not push these out.
        self.start = self.described(self._add(start, ONGOING, None))

    def described(self, spot: Spot) -> Spot:
        """With all that a position needs, so that showing it later waits for nothing."""
        if spot.rows is None:
            spot.result, moves, spot.terms, rows = self.process.ask("describe", spot.packed)
            spot.moves = moves_by_code(moves)
            spot.rows = rows
            self._shown.append(spot)
        return spot

    def moves(self, spot: Spot) -> dict[int, str]:
        if spot.moves is None:
            is_over = spot.result != ONGOING
            spot.moves = moves_by_code(() if is_over else self.process.ask("moves", spot.packed))
        return spot.moves

    def terms(self, spot: Spot) -> dict[str, float]:
        if spot.terms is None:
            spot.terms = self.process.ask("terms", spot.packed) if spot.result == ONGOING else {}
        return spot.terms

    def known_child(self, spot: Spot, move: int) -> Spot | None:
        return self._known.get(spot.children.get(move, b""))

    def child(self, spot: Spot, move: int, wants_terms: bool) -> Spot:
        """Alpha-beta mostly tries one move or all of them, so the second brings the rest along."""
        if known := self.known_child(spot, move):
            return known
        moves = self.moves(spot)
        codes = [move]
        if spot.children and wants_terms:
            codes += [code for code in moves if code != move and code not in spot.children]
        found = self.process.ask("play", spot.packed, [moves[c] for c in codes], wants_terms)
        children = [self._known.get(each[0]) or self._add(*each) for each in found]
        spot.children.update(zip(codes, (each.packed for each in children), strict=False))
        return children[0]

    def _add(self, packed: bytes, result: int, terms: dict[str, float] | None) -> Spot:
        key = int.from_bytes(blake2b(packed, digest_size=8, key=self._version).digest())
        spot = self._known[packed] = Spot(packed, key, result, terms)
        self._recent.append(spot)
        return spot
