"""The transposition table: what is known about positions that other move orders reach again."""

import cython

if not cython.compiled:
    from plyglass.engine.core import NO_MOVE, Key, Move, Score, farther
    from plyglass.engine.entry import Entry
    from plyglass.engine.system import allocate, release


class Table:
    """Each key has a pair of slots: one keeps the deepest result, the other the newest."""

    def __init__(self, megabytes: int) -> None:
        self.pair_count = max(1, megabytes * 2**20 // (2 * cython.sizeof(Entry)))
        self.entries = cython.cast(
            cython.pointer(Entry), allocate(2 * self.pair_count, cython.sizeof(Entry))
        )
        self.age = 0

    def __dealloc__(self) -> None:
        release(self.entries)

    def begin_search(self) -> None:
        """Let the new search overwrite what earlier ones left, however deep."""
        self.age += 1

    def pair(self, key: Key) -> list[Entry]:
        # Scaling the key's top half to the table's size is faster than a remainder.
        slots: list[Entry] = cython.address(self.entries[2 * ((key >> 32) * self.pair_count >> 32)])
        return slots

    def probe(self, key: Key, ply: int) -> Entry:
        """A copy of the position's entry; its `bound` is 0 if there is none."""
        slots = self.pair(key)
        entry = slots[0] if slots[0].key == key else slots[1]
        if entry.key != key or not entry.bound:
            entry.bound = 0
            entry.move = NO_MOVE
        entry.score = farther(entry.score, ply)
        return entry

    def store(self, key: Key, ply: int, score: Score, bound: int, depth: int, move: Move) -> None:
        slots = self.pair(key)
        is_deepest = slots[0].key == key or slots[0].age != self.age or depth >= slots[0].depth
        slot = cython.address(slots[0 if is_deepest else 1])
        if move != NO_MOVE or slot.key != key:
            slot.move = move
        slot.key = key
        # A win is stored by its distance from here, since the next visit may be at another ply.
        slot.score = farther(score, -ply)
        slot.depth = depth
        slot.bound = bound
        slot.age = self.age
