"""Monte Carlo tree search, for games too wide to search and too subtle to evaluate.

Each simulation walks down the tree by the most promising moves, plays the game out at random, and
credits the result to the moves that led there. RAVE also credits a move when the same side made it
later in the playout: a rough guide, but one that is there long before real visits add up.
"""

from collections.abc import Collection

import cython

if not cython.compiled:
    from math import log, sqrt

    from plyglass.engine.core import DRAW, MAX_MOVES, MAX_PLY, ONGOING, Move
    from plyglass.engine.limits import Limits
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.engine.montecarlo.playouts import Playouts
    from plyglass.engine.rules import Rules
    from plyglass.engine.system import add_shared, allocate, claim, fence, release

DEEPEST = MAX_PLY // 2
MOVE_MASK = 4095  # Games keep a move's squares in its low twelve bits.


def half_wins_for(side: int, result: int) -> int:
    if result == DRAW:
        return 1
    return 2 if result == side else 0


class MonteCarlo:
    if not cython.compiled:
        visited_per_ply: list[int]
        path: list[Branch]
        played_in: list[int]  # By move: the simulation in which it was last seen,
        played_at: list[int]  # and the earliest ply at which it came then.

    def __init__(
        self,
        rules: Rules,
        playouts: Playouts,
        limits: Limits,
        megabytes: int,
        leader: "MonteCarlo | None" = None,
    ) -> None:
        """A search that has a leader works on the leader's tree, from another thread."""
        self.rules = rules
        self.playouts = playouts
        self.limits = limits
        self.leader = leader
        self.total_nodes = self.simulations = 0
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
        self.expand(cython.address(self.tree[0]), 0)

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
        """A visit is counted on the way down. Until its result is in it looks like a loss, which
        sends other threads elsewhere (virtual loss)."""
        depth = 0
        self.path[0] = cython.address(self.tree[0])
        add_shared(cython.address(self.tree[0].visits), 1)
        while self.path[depth].child_count:
            fence()
            node = self.select_child(self.path[depth])
            depth += 1
            self.path[depth] = node
            self.rules.make(node.move)
            visits = add_shared(cython.address(node.visits), 1)
            if visits == 0:
                self.visited_per_ply[depth] += 1
            if not node.child_count and visits >= self.playouts.visits_to_expand:
                self.expand(node, depth)
        result = self.playouts.play_out(depth)
        for ply in range(depth, 0, -1):
            self.rules.unmake(self.path[ply].move)
        self.backpropagate(depth, result)
        return 0

    def expand(self, node: Branch, ply: int) -> None:
        """Once the memory is full the tree stops growing, and its figures go on improving."""
        moves = cython.declare(cython.int[MAX_MOVES])
        if ply == DEEPEST or self.used[0] + MAX_MOVES > self.capacity:
            return
        if self.rules.result() != ONGOING:
            return
        count = self.playouts.candidates(moves, ply)
        first = add_shared(self.used, count)
        if first + count > self.capacity or not claim(cython.address(node.first_child), first):
            return  # Another thread came first.
        for index in range(count):
            self.tree[first + index].move = moves[index]
        self.playouts.set_priors(cython.address(self.tree[first]), count)
        fence()
        node.child_count = count

    def select_child(self, node: Branch) -> Branch:
        exploration = self.playouts.exploration * sqrt(log(node.visits))
        guidance = self.playouts.policy_trust * sqrt(node.visits)
        first = self.playouts.roll(node.child_count)  # So that ties fall at random.
        best = first
        best_value = -1.0
        for offset in range(node.child_count):
            index = first + offset
            if index >= node.child_count:
                index -= node.child_count
            child = cython.address(self.tree[node.first_child + index])
            value = self.uct_value(child, exploration, guidance)
            if value > best_value:
                best = index
                best_value = value
        chosen: Branch = cython.address(self.tree[node.first_child + best])
        return chosen

    def uct_value(self, child: Branch, exploration: float, guidance: float) -> float:
        """The win rate, blended with RAVE's while visits are few, plus a bonus for the untried."""
        if child.is_barred:
            return -1
        visits = 1.0 * child.visits + child.prior_visits
        if visits == 0:
            return 1000
        rate = (0.5 * child.half_wins + child.prior_wins) / visits
        if child.rave_visits:
            rave = 1.0 * child.rave_visits
            share = rave / (rave + visits + rave * visits / self.playouts.rave_trust)
            rate += share * (0.5 * child.rave_half_wins / rave - rate)
        if child.probability:
            rate += guidance * child.probability / (1 + child.visits)  # As in AlphaGo (PUCT).
            # Progressive widening: or RAVE alone would pick moves that no player considers.
            rate -= max(0.0, self.playouts.widening - guidance * child.probability)
        return rate + exploration / sqrt(visits) if exploration else rate

    def backpropagate(self, depth: int, result: int) -> None:
        self.simulations += 1
        self.visited_per_ply[0] = 1
        self.total_nodes += depth + self.playouts.length + 1
        for index in range(self.playouts.length - 1, -1, -1):
            self.note_move(self.playouts.moves[index], depth + index)
        for ply in range(depth - 1, -1, -1):
            child = self.path[ply + 1]
            half_wins = half_wins_for((self.rules.side + ply) % 2, result)
            add_shared(cython.address(child.half_wins), half_wins)
            self.note_move(child.move, ply)
            self.update_rave(self.path[ply], ply, half_wins)

    def note_move(self, move: Move, ply: int) -> None:
        self.played_in[move & MOVE_MASK] = self.simulations
        self.played_at[move & MOVE_MASK] = ply

    def update_rave(self, node: Branch, ply: int, half_wins: int) -> None:
        """Two threads may now and then lose one of these counts, which costs less than locking."""
        for index in range(node.first_child, node.first_child + node.child_count):
            child = cython.address(self.tree[index])
            slot = child.move & MOVE_MASK
            if self.played_in[slot] == self.simulations and (self.played_at[slot] - ply) % 2 == 0:
                child.rave_visits += 1
                child.rave_half_wins += half_wins

    def most_visited(self, node: Branch) -> Branch:
        best = node.first_child
        for index in range(node.first_child, node.first_child + node.child_count):
            is_better = (
                self.tree[best].is_barred or self.tree[index].visits > self.tree[best].visits
            )
            if is_better and not self.tree[index].is_barred:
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

    def copy_subtree(self, earlier: "MonteCarlo", old: Branch, index: int, ply: int) -> None:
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
        """Add these legal moves to a new tree's root, if the playouts consider none of them."""
        if any(move in moves for move, _, _ in self.root_moves()):
            return
        for move in sorted(moves):
            self.tree[self.size].move = move
            self.size += 1
            self.tree[0].child_count += 1

    def inherit(self, earlier: "MonteCarlo", moves: list[Move]) -> None:
        """Tree reuse: take over the part of an earlier tree that those moves have led to."""
        last = cython.cast(MonteCarlo, earlier)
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
            (self.tree[i].move, self.tree[i].visits, 0.5 * self.tree[i].half_wins) for i in children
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
