"""The tree that a Monte Carlo search grows, one simulation at a time. Threads may share it."""

from collections.abc import Collection

import cython

if not cython.compiled:
    from plyglass.engine.core import MAX_MOVES, MAX_PLY, Move
    from plyglass.engine.limits import Limits
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.engine.rules import Rules
    from plyglass.engine.system import add_shared, allocate, claim, release

DEEPEST = MAX_PLY // 2


class Tree:
    if not cython.compiled:
        visited_per_ply: list[int]
        path: list[Branch]

    def __init__(self, rules: Rules, limits: Limits, megabytes: int, leader: "Tree | None") -> None:
        """A search that has a leader works on the leader's tree, from another thread."""
        self.rules = rules
        self.limits = limits
        self.leader = leader
        self.total_nodes = 0
        if self.leader is not None:
            self.tree: list[Branch] = self.leader.tree
            self.capacity: int = self.leader.capacity
            self.used: list[int] = self.leader.used
            return
        self.capacity = max(2 * MAX_MOVES, megabytes * 2**20 // cython.sizeof(Branch))
        self.tree = cython.cast(
            cython.pointer(Branch), allocate(self.capacity, cython.sizeof(Branch))
        )
        self.size = 1
        self.used = cython.address(self.size)

    def __dealloc__(self) -> None:
        if self.used == cython.address(self.size):
            release(self.tree)

    def run(self, simulations: int) -> None:
        """Go on until the root has had that many. After a stop the tree is still good to read."""
        wanted = cython.declare(cython.int, simulations)
        with cython.nogil:
            while self.tree[0].visits < wanted:
                self.limits.check(self.total_nodes)
                self.simulate()

    def simulate(self) -> int:
        """Walk from the root to a leaf, judge that, and credit the result to the moves."""
        return 0

    def wins(self, node: Branch) -> float:
        return 0.5 * node.half_wins

    def standing(self, node: Branch) -> float:
        """The move that is played is the one that has most of this."""
        return node.visits

    def enter_root(self) -> Branch:
        self.path[0] = cython.address(self.tree[0])
        self.visited_per_ply[0] = 1
        add_shared(cython.address(self.tree[0].visits), 1)
        return self.path[0]

    def enter(self, node: Branch, ply: int) -> int:
        """Play its move, and give the visits that it had before.

        A visit is counted on the way down. Until its result is in it looks like a loss, which
        sends other threads elsewhere (virtual loss).
        """
        self.path[ply] = node
        self.rules.make(node.move)
        visits = add_shared(cython.address(node.visits), 1)
        if visits == 0:
            self.visited_per_ply[ply] += 1
        return visits

    def return_to_root(self, depth: int) -> None:
        for ply in range(depth, 0, -1):
            self.rules.unmake(self.path[ply].move)

    def has_room(self, ply: int) -> bool:
        """Once the memory is full the tree stops growing, and its figures go on improving."""
        return ply < DEEPEST and self.used[0] + MAX_MOVES <= self.capacity

    def make_children(self, node: Branch, moves: list[Move], count: int) -> int:
        """Gives the place of the first, or 0 if another thread came first."""
        first = add_shared(self.used, count)
        if first + count > self.capacity or not claim(cython.address(node.first_child), first):
            return 0
        for index in range(count):
            self.tree[first + index].move = moves[index]
        return first

    def most_visited(self, node: Branch) -> Branch:
        best = node.first_child
        for index in range(node.first_child, node.first_child + node.child_count):
            child, rival = cython.address(self.tree[index]), cython.address(self.tree[best])
            is_better = rival.is_barred or self.standing(child) > self.standing(rival)
            if is_better and not child.is_barred:
                best = index
        chosen: Branch = cython.address(self.tree[best])
        return chosen

    def child(self, parent: int, move: Move) -> int:
        """Its place in the tree, or 0 if there is none by that move."""
        first = self.tree[parent].first_child
        for index in range(first, first + self.tree[parent].child_count):
            if self.tree[index].move == move:
                return index
        return 0

    def copy_subtree(self, earlier: "Tree", old: Branch, index: int, ply: int) -> None:
        """Trees are of one size, and expansion leaves room to spare, so it fits."""
        self.tree[index] = cython.cast(cython.pointer(Branch), old)[0]
        if old.visits:
            self.visited_per_ply[ply] += 1
        first = self.size
        self.tree[index].first_child = first if old.child_count else 0
        self.size += old.child_count
        for offset in range(old.child_count):
            child = cython.address(earlier.tree[old.first_child + offset])
            self.copy_subtree(earlier, child, first + offset, ply + 1)

    # For interpreted code.

    def admit(self, moves: Collection[Move]) -> None:
        """Add these legal moves to a new tree's root, if it has none of them."""
        if any(move in moves for move, _, _ in self.root_moves()):
            return
        for move in sorted(moves):
            self.tree[self.size].move = move
            self.size += 1
            self.tree[0].child_count += 1

    def inherit(self, earlier: "Tree", moves: list[Move]) -> None:
        """Tree reuse: take over the part of an earlier tree that those moves have led to."""
        last = cython.cast(Tree, earlier)
        node = 0
        for move in moves:
            node = last.child(node, move)
            if not node:
                return
        for index in range(1, 1 + self.tree[0].child_count):
            old = last.child(node, self.tree[index].move)
            if old:
                self.tree[0].visits += last.tree[old].visits
                self.copy_subtree(last, cython.address(last.tree[old]), index, 1)

    def allow_only(self, moves: Collection[Move]) -> None:
        """Bar the root's other moves, unless that would leave none."""
        if any(move in moves for move, _, _ in self.root_moves()):
            for index in range(1, 1 + self.tree[0].child_count):
                self.tree[index].is_barred = self.tree[index].move not in moves

    def root_moves(self) -> list[tuple[Move, int, float]]:
        """Each with its visits and its wins."""
        children = range(1, 1 + self.tree[0].child_count)
        return [
            (self.tree[i].move, self.tree[i].visits, self.wins(cython.address(self.tree[i])))
            for i in children
        ]

    def line(self) -> list[Move]:
        moves: list[Move] = []
        node = cython.address(self.tree[0])
        while node.child_count:
            node = self.most_visited(node)
            if moves and not node.visits:
                break
            moves.append(node.move)
        return moves

    def nodes_per_ply(self) -> list[int]:
        """Those that this thread was the first to visit."""
        return [self.visited_per_ply[ply] for ply in range(DEEPEST + 1)]
