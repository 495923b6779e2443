"""Monte Carlo tree search, for games too wide to search and too subtle to evaluate.

Each simulation walks down the tree by the most promising moves, plays the game out at random, and
credits the result to the moves that led there. RAVE also credits a move when the same side made it
later in the playout: a rough guide, but one that is there long before real visits add up.
"""

import cython

if not cython.compiled:
    from math import log, sqrt

    from plyglass.engine.core import DRAW, MAX_MOVES, ONGOING, Move
    from plyglass.engine.limits import Limits
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.engine.montecarlo.playouts import Playouts
    from plyglass.engine.montecarlo.tree import Tree
    from plyglass.engine.rules import Rules
    from plyglass.engine.system import add_shared, fence

MOVE_MASK = 4095  # Games keep a move's squares in its low twelve bits.


def half_wins_for(side: int, result: int) -> int:
    if result == DRAW:
        return 1
    return 2 if result == side else 0


class MonteCarlo(Tree):
    if not cython.compiled:
        played_in: list[int]  # By move: the simulation in which it was last seen,
        played_at: list[int]  # and the earliest ply at which it came then.

    def __init__(
        self,
        rules: Rules,
        playouts: Playouts,
        limits: Limits,
        megabytes: int,
        leader: Tree | None = None,
    ) -> None:
        Tree.__init__(self, rules, limits, megabytes, leader)
        self.playouts = playouts
        self.simulations = 0
        if leader is None:
            self.expand(cython.address(self.tree[0]), 0)

    def simulate(self) -> int:
        depth = 0
        node = self.enter_root()
        while node.child_count:
            fence()
            node = self.select_child(node)
            depth += 1
            if self.enter(node, depth) >= self.playouts.visits_to_expand and not node.child_count:
                self.expand(node, depth)
        result = self.playouts.play_out(depth)
        self.return_to_root(depth)
        self.backpropagate(depth, result)
        return 0

    def expand(self, node: Branch, ply: int) -> None:
        moves = cython.declare(cython.int[MAX_MOVES])
        if not self.has_room(ply) or self.rules.result() != ONGOING:
            return
        count = self.playouts.candidates(moves, ply)
        first = self.make_children(node, moves, count)
        if first:
            self.playouts.set_priors(cython.address(self.tree[first]), count)
            fence()
            node.child_count = count

    def select_child(self, node: Branch) -> Branch:
        exploration = self.playouts.exploration * sqrt(log(node.visits))
        first = self.playouts.roll(node.child_count)  # So that ties fall at random.
        best = first
        best_value = -1.0
        for offset in range(node.child_count):
            index = first + offset
            if index >= node.child_count:
                index -= node.child_count
            child = cython.address(self.tree[node.first_child + index])
            value = self.uct_value(child, exploration)
            if value > best_value:
                best = index
                best_value = value
        chosen: Branch = cython.address(self.tree[node.first_child + best])
        return chosen

    def uct_value(self, child: Branch, exploration: float) -> float:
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
        return rate + exploration / sqrt(visits) if exploration else rate

    def backpropagate(self, depth: int, result: int) -> None:
        self.simulations += 1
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
