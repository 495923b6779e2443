"""The transposition table: what is known about positions that other move orders reach again."""

import cython

if not cython.compiled:
    from plyglass.engine.core import INFINITE, NO_MOVE, Key, farther
    from plyglass.engine.full.entry import Entry, seal
    from plyglass.engine.system import allocate, line_up, prefetch, release


class Table:
    """Each key has a pair of slots: one keeps the deepest result, the other the newest."""

    def __init__(self, megabytes: float) -> None:
        self.pair_count = max(1, int(megabytes * 2**20) // (2 * cython.sizeof(Entry)))
        self.memory = allocate(2 * self.pair_count + 2, cython.sizeof(Entry))
        self.entries = cython.cast(
            cython.pointer(Entry), line_up(self.memory, 2 * self.pair_count * cython.sizeof(Entry))
        )
        self.age = 0

    def __dealloc__(self) -> None:
        release(self.memory)

    def grown(self, megabytes: float) -> "Table":
        """A larger table that knows what this one does."""
        larger: Table = Table(megabytes)
        entry = cython.declare(Entry)
        for index in range(2 * self.pair_count):
            entry = self.entries[index]
            if entry.bound:
                larger.store(entry.key ^ seal(cython.address(entry)), 0, entry)
        return larger

    def begin_search(self) -> None:
        """Let the new search overwrite what earlier ones left, however deep."""
        self.age += 1

    def pair(self, key: Key) -> list[Entry]:
        # Scaling the key's top half to the table's size is faster than a remainder.
        slots: list[Entry] = cython.address(self.entries[2 * ((key >> 32) * self.pair_count >> 32)])
        return slots

    def prefetch_pair(self, key: Key) -> None:
        """Have the processor start fetching a pair, which takes as long as a whole node."""
        prefetch(self.pair(key))

    def probe(self, key: Key, ply: int) -> Entry:
        """A copy of the position's entry; its `bound` is 0 if there is none."""
        slots = self.pair(key)
        for index in range(2):
            entry = slots[index]
            if entry.bound and entry.key ^ seal(cython.address(entry)) == key:
                entry.score = farther(entry.score, ply)
                return entry
        entry.bound = 0
        entry.depth = 0
        entry.score = 0
        entry.move = NO_MOVE
        entry.static_eval = INFINITE
        return entry

    def store(self, key: Key, ply: int, entry: Entry) -> None:
        slots = self.pair(key)
        is_same = slots[0].key ^ seal(cython.address(slots[0])) == key
        is_stale = slots[0].age != self.age
        is_deepest = is_stale or entry.depth + (3 if is_same else 0) >= slots[0].depth
        # A win is stored by its distance from here, since the next visit may be at another ply.
        entry.score = farther(entry.score, -ply)
        entry.age = self.age
        entry.key = key ^ seal(cython.address(entry))
        slots[0 if is_deepest else 1] = entry
