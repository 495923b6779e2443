"""PUCT: Monte Carlo tree search with a network in place of the playouts, as in AlphaGo Zero.

Each simulation walks down the tree to a new position. The network says which moves there are
likely (their priors), and how good the position is, and that is credited to the moves that led
there. The walk prefers moves that have done well, and likely moves that have had few visits.
"""

import cython

if not cython.compiled:
    from math import atan, log, pi, sqrt

    from plyglass.engine.core import Move
    from plyglass.engine.limits import Limits
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.engine.montecarlo.judge import Judge
    from plyglass.engine.montecarlo.tree import Tree
    from plyglass.engine.rules import Rules
    from plyglass.engine.system import add_shared, fence

# A move's worth is in chances of winning, from 0 to 1.
EXPLORATION = 0.55
EXPLORATION_GROWTH = 0.22  # A long search explores a little more.
GROWTH_VISITS = 500.0
POINTS_WEIGHT = 0.25  # The most that points can add. They decide once the result is certain.
UNTRIED_PENALTY = 0.1  # An untried move is taken to be this much worse than its parent, at most.


def credit(node: Branch, chance: float, lead: float) -> None:
    """Two threads may now and then lose one of these steps, which costs less than locking."""
    judged = add_shared(cython.address(node.judged), 1) + 1
    node.chance += (chance - node.chance) / judged
    node.lead += (lead - node.lead) / judged


class Puct(Tree):
    def __init__(
        self, rules: Rules, judge: Judge, limits: Limits, megabytes: int, leader: Tree | None = None
    ) -> None:
        Tree.__init__(self, rules, limits, megabytes, leader)
        self.judge = judge
        if leader is None:
            self.path[0] = cython.address(self.tree[0])
            self.judge_and_expand(self.path[0], 0)
            self.backpropagate(0)

    def simulate(self) -> int:
        depth = 0
        node = self.enter_root()
        while node.child_count:
            fence()
            node = self.select_child(node)
            depth += 1
            self.enter(node, depth)
        self.judge_and_expand(node, depth)
        self.return_to_root(depth)
        self.backpropagate(depth)
        return 0

    def judge_and_expand(self, node: Branch, ply: int) -> None:
        self.judge.judge(ply)
        self.total_nodes += 1
        count = self.judge.count
        if not count or not self.has_room(ply):
            return
        first = self.make_children(node, self.judge.moves, count)
        if first:
            for index in range(count):
                self.tree[first + index].prior = self.judge.priors[index]
            fence()
            node.child_count = count

    def select_child(self, node: Branch) -> Branch:
        children = cython.address(self.tree[node.first_child])
        allowed = tried = 0.0
        for index in range(node.child_count):
            if not children[index].is_barred:
                allowed += children[index].prior
                if children[index].visits:
                    tried += children[index].prior
        # The node's own figures are for the other side, which made its move.
        untried = 1 - node.chance - UNTRIED_PENALTY * sqrt(tried / allowed)
        exploration = EXPLORATION + EXPLORATION_GROWTH * log(1 + node.visits / GROWTH_VISITS)
        curiosity = exploration * sqrt(node.visits) / allowed
        best = children
        best_value = -1e9
        for index in range(node.child_count):
            child = cython.address(children[index])
            value = self.worth(child, -node.lead) if child.visits else untried
            value += curiosity * child.prior / (1 + child.visits)
            if value > best_value and not child.is_barred:
                best = child
                best_value = value
        chosen: Branch = best
        return chosen

    def worth(self, child: Branch, expected_lead: float) -> float:
        """Its chance, and a bonus for each point that it gains over what is expected."""
        gain = atan((child.lead - expected_lead) / self.judge.points_scale) * 2 / pi
        return (child.chance + POINTS_WEIGHT * gain) * child.judged / child.visits

    def backpropagate(self, depth: int) -> None:
        chance, lead = self.judge.chance, self.judge.lead
        for ply in range(depth, -1, -1):
            chance, lead = 1 - chance, -lead
            credit(self.path[ply], chance, lead)

    def wins(self, node: Branch) -> float:
        return node.chance * node.visits

    def standing(self, node: Branch) -> float:
        return node.visits + 1.0 * node.prior  # The prior breaks a tie.

    # For interpreted code.

    def estimates(self) -> dict[Move, tuple[float, float]]:
        """For each move at the root: its prior, and the mover's lead after it so far."""
        found = {}
        for index in range(1, 1 + self.tree[0].child_count):
            child = cython.address(self.tree[index])
            found[child.move] = child.prior, child.lead if child.judged else -self.tree[0].lead
        return found
