"""What the Monte Carlo search knows of Go: which moves to try, and how a playout is scored."""

from collections.abc import Mapping, Sequence

import cython

from plyglass.engine.terms import Term, TermKind
from plyglass.games.go import breakdown
from plyglass.games.go.margins import median_margin

if not cython.compiled:
    from math import floor

    from plyglass.engine.core import Move
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.engine.montecarlo.playouts import Playouts
    from plyglass.games.go.board import (
        BLACK,
        EDGE,
        EMPTY,
        PASS,
        POINTS,
        WHITE,
        Board,
        Totals,
        beside,
    )
    from plyglass.games.go.counting import add_up, assign_played_out, black_lead
    from plyglass.games.go.playout_policy import play_to_the_end
    from plyglass.games.go.priors import add_prior_for_fight, add_prior_for_place, imagine
    from plyglass.games.go.rules import GoRules, winner
    from plyglass.games.go.tactics import is_own_eye

FEW_MOVES = 12  # With no more than this left, the tree also tries passing, as seki needs.
WIDEST_LEAD = 400  # Before komi. A wider one is recorded as this.

LOPSIDED = TermKind(
    "Lopsided playouts",
    "The other rows are averages, which a few huge wins or losses pull their way. This row takes "
    "that pull out, so that the total is the margin of the middle playout: the median.",
)


def count_dame(start: Board, end: Board) -> int:
    """The neutral points that a playout has filled: its new stones that touch an enemy's."""
    count = 0
    for index in range(start.empty_count):
        point = start.empties[index]
        if end.colour[point] == EMPTY:
            continue
        for direction in range(4):
            if end.colour[beside(point, direction)] == end.colour[point] ^ 1:
                count += 1
                break
    return count


class GoPlayouts(Playouts):
    if not cython.compiled:
        scratch: Board
        owned: list[list[int]]  # By point and side: in how many playouts it ended as that side's.
        # Sums over the playouts that began with each root move.
        played_after: list[int]
        leads_after: list[list[int]]  # How many ended at each lead, from -WIDEST_LEAD up.
        stones_after: list[list[int]]
        territory_after: list[list[int]]
        prisoners_after: list[list[int]]

    def __init__(self, rules: GoRules, seed: int) -> None:
        Playouts.__init__(self, rules, seed)
        self.go = rules
        self.played = 0
        # In Go a move is worth much the same a little later, so RAVE does all the exploring.
        self.exploration = 0.0
        self.rave_trust = 3000.0
        self.visits_to_expand = 4

    def candidates(self, moves: list[Move], ply: int) -> int:
        count = 0
        for index in range(self.go.generate(moves) - 1):  # The last is the pass.
            if not is_own_eye(self.go.board, moves[index], self.go.side):
                moves[count] = moves[index]
                count += 1
        if self.is_pass_worth_trying(count, ply):
            moves[count] = PASS
            count += 1
        return count

    def is_pass_worth_trying(self, other_moves: int, ply: int) -> bool:
        board = self.go.board
        if ply == 0 or other_moves <= FEW_MOVES or board.passes:
            return True
        # By territory a needless stone costs a point, so late on nobody is made to play one.
        return self.go.scoring.by_territory and 3 * board.empty_count < 2 * board.size * board.size

    def set_priors(self, branches: list[Branch], count: int) -> None:
        for index in range(count):
            branch = cython.address(branches[index])
            imagine(branch, 5, 5)
            if branch.move != PASS:
                add_prior_for_fight(self.go.board, branch)
                add_prior_for_place(self.go.board, branch)

    def play_out(self, ply: int) -> int:
        owners = cython.declare(cython.uchar[POINTS])
        if self.go.board.passes >= 2:
            self.length = 0
            return self.score(self.go.final_owners(), 0)
        self.scratch = self.go.boards[self.go.depth]
        end = cython.address(self.scratch)
        self.length = play_to_the_end(end, cython.address(self.dice), self.moves)
        assign_played_out(end, cython.address(self.go.scoring), owners)
        if self.go.scoring.by_territory:
            return self.score(owners, count_dame(self.go.board, end))
        return self.score(owners, 0)

    def score(self, owners: list[int], dame: int) -> int:
        """Count the position that the tree has reached, with those owners. Gives the winner.

        A playout fills territory that players would leave empty, so its stones count as territory.
        That gives the dame to the two sides in turn, which is fair unless their number is odd.
        """
        totals: Totals = cython.declare(Totals)
        add_up(self.go.board, owners, cython.address(totals))
        totals.territory[self.go.side] -= dame % 2
        lead = black_lead(cython.address(totals), cython.address(self.go.scoring))
        self.record(owners, lead)
        return winner(lead)

    def record(self, owners: list[int], lead: float) -> None:
        """Keep the figures for the panel, which speaks of the stones at the root."""
        totals: Totals = cython.declare(Totals)
        self.played += 1
        for point in range(self.go.first, self.go.end):
            if owners[point] < EMPTY:
                self.owned[point][owners[point]] += 1

        add_up(cython.address(self.go.boards[0]), owners, cython.address(totals))
        # By territory, a side that has since played more stones has filled more of its points.
        scoring = cython.address(self.go.scoring)
        filled = cython.cast(
            cython.int, floor(black_lead(cython.address(totals), scoring) - lead + 0.5)
        )
        if filled > 0:
            totals.territory[BLACK] -= filled
        else:
            totals.territory[WHITE] += filled

        move = self.go.boards[1].last
        self.played_after[move] += 1
        points = cython.cast(cython.int, floor(lead + self.go.scoring.komi + 0.5))
        self.leads_after[move][WIDEST_LEAD + max(-WIDEST_LEAD, min(points, WIDEST_LEAD))] += 1
        for side in range(2):
            self.stones_after[move][side] += totals.stones[side]
            self.territory_after[move][side] += totals.territory[side]
            self.prisoners_after[move][side] += totals.prisoners[side]

    # For interpreted code.

    def ownership(self, move: Move) -> dict[int, float]:
        """It is taken over all the playouts, since those of one move are too few."""
        played = float(max(1, self.played))
        return {
            point: (self.owned[point][BLACK] - self.owned[point][WHITE]) / played
            for point in range(POINTS)
            if self.go.boards[0].colour[point] != EDGE
        }

    def explain(self, move: Move, win_rate: float, names: Mapping[int, str]) -> Sequence[Term]:
        # A move that was inherited from the last search may have had no playout in this one.
        moves = [move] if self.played_after[move] else list(range(POINTS))
        played = max(1, sum([self.played_after[each] for each in moves]))
        expected = breakdown.Expected(
            _average([self.stones_after[each] for each in moves], played),
            _average([self.territory_after[each] for each in moves], played),
            _average([self.prisoners_after[each] for each in moves], played),
        )
        terms = breakdown.terms(self.go.state(), expected, self.ownership(move), names)
        median = median_margin(self.leads(moves), win_rate)
        return terms + breakdown.remainder(LOPSIDED, terms, median)

    def leads(self, moves: list[Move]) -> dict[float, int]:
        """How many of the playouts after those moves ended at each lead for Black."""
        counts: dict[float, int] = {}
        for move in moves:
            if not self.played_after[move]:
                continue
            for points in range(-WIDEST_LEAD, WIDEST_LEAD + 1):
                count = self.leads_after[move][WIDEST_LEAD + points]
                if count:
                    lead = points - self.go.scoring.komi
                    counts[lead] = counts.get(lead, 0) + count
        return counts


def _average(sums: list[list[int]], playouts: int) -> tuple[float, float]:
    black, white = [sum([pair[side] for pair in sums]) for side in range(2)]
    return black / float(playouts), white / float(playouts)
