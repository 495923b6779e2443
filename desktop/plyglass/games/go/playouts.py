"""Playouts that answer the last move as a hasty player would, and first guesses for the tree."""

from collections.abc import Mapping, Sequence

import cython

from plyglass.engine.terms import Term, TermKind
from plyglass.games.go.policy import learnt_weights
from plyglass.games.go.shapes import fill_table

if not cython.compiled:
    from math import exp

    from plyglass.engine.core import MAX_PLAYOUT, Move
    from plyglass.engine.montecarlo.branch import Branch
    from plyglass.engine.montecarlo.playouts import Playouts
    from plyglass.games.go.board import (
        BLACK,
        EDGE,
        EMPTY,
        PASS,
        POINTS,
        ROW,
        WHITE,
        Board,
        beside,
        diagonal,
        in_atari,
    )
    from plyglass.games.go.groups import assign_areas, note, play
    from plyglass.games.go.policy import Policy
    from plyglass.games.go.rules import GoRules
    from plyglass.games.go.shapes import is_good_shape
    from plyglass.games.go.tactics import (
        MOST_REPLIES,
        add_atari_replies,
        add_liberty_fights,
        is_caught_after,
        is_laddered,
        is_own_eye,
        is_playable,
        is_useful_sacrifice,
        self_atari_size,
        vital_point_of_capture,
    )

LIKELY = 0.65  # A point is shown as a side's if that side owns it in this share of the playouts.
FEW_MOVES = 12  # With no more than this left, the tree also tries passing, as seki needs.

STONES = TermKind(
    "Stones", "The stones now on the board that survive, on average over the playouts."
)
TERRITORY = TermKind(
    "Territory", "The other points that a side owns when a playout ends, on average."
)
KOMI = TermKind("Komi", "White's allowance for moving second.")


def favour(branch: Branch, wins: int, losses: int) -> None:
    branch.prior_wins += wins
    branch.prior_visits += wins + losses


def set_probabilities(policy: Policy, branches: list[Branch], count: int) -> None:
    """The softmax of the policy's logits."""
    policy.look()
    total = 0.0
    for index in range(count):
        move = branches[index].move
        branches[index].probability = 0 if move == PASS else exp(policy.logit(move))
        total += branches[index].probability
    for index in range(count):
        is_pass = branches[index].move == PASS
        branches[index].probability = 0.05 if is_pass else branches[index].probability / total


def steps_apart(one: int, other: int) -> int:
    across, down = one % ROW - other % ROW, one // ROW - other // ROW
    return max(across, -across) + max(down, -down)


class GoPlayouts(Playouts):
    if not cython.compiled:
        scratch: Board
        owned: list[list[int]]

    def __init__(self, rules: GoRules, seed: int) -> None:
        Playouts.__init__(self, rules, seed)
        fill_table()
        self.go, self.played = rules, 0
        # In Go a move is worth much the same a little later, so RAVE does all the exploring.
        self.exploration, self.rave_trust, self.visits_to_expand = 0.0, 3000.0, 4

    def candidates(self, moves: list[Move], ply: int) -> int:
        count = 0
        for index in range(self.go.generate(moves) - 1):
            if not is_own_eye(self.go.board, moves[index], self.go.side):
                moves[count] = moves[index]
                count += 1
        if ply == 0 or count <= FEW_MOVES or self.go.board.passes:
            moves[count] = PASS
            count += 1
        return count

    def use_policy(self) -> None:
        self.policy: Policy | None = Policy(self.go, learnt_weights())
        self.policy_trust, self.widening, self.visits_to_expand = 1.0, 0.3, 8

    def set_priors(self, branches: list[Branch], count: int) -> None:
        # The last few moves are about when to pass, which the network has never seen.
        is_learnt = self.policy is not None and count > FEW_MOVES + 1
        if is_learnt:
            set_probabilities(cython.cast(Policy, self.policy), branches, count)
        for index in range(count):
            branch = cython.address(branches[index])
            favour(branch, 5, 5)
            if not is_learnt and branch.move != PASS:
                self.add_prior_for_fight(branch)
                self.add_prior_for_place(branch)

    def add_prior_for_fight(self, branch: Branch) -> None:
        board, move, side = self.go.board, branch.move, self.go.side
        if self_atari_size(board, move, side):
            favour(branch, 0, 10)
            return
        for direction in range(4):
            stone = beside(move, direction)
            if board.colour[stone] >= EMPTY:
                continue
            worth = 15 if board.stones[board.head[stone]] == 1 else 30
            if board.colour[stone] != side and in_atari(board, stone):
                favour(branch, worth, 0)
            elif board.colour[stone] != side and board.touches[board.head[stone]] <= 6:
                favour(branch, worth if is_caught_after(board, move, stone, 0) else 0, 0)
            elif in_atari(board, stone):
                self.scratch = self.go.boards[self.go.depth]
                play(cython.address(self.scratch), move)
                is_hopeless = is_laddered(cython.address(self.scratch), move, 0)
                favour(branch, 0 if is_hopeless else worth, worth if is_hopeless else 0)

    def add_prior_for_place(self, branch: Branch) -> None:
        board, move, size = self.go.board, branch.move, self.go.size
        if is_good_shape(board, move):
            favour(branch, 10, 0)
        if board.last != PASS:
            steps = steps_apart(move, board.last)
            favour(branch, 18 if steps <= 2 else 6 if steps == 3 else 0, 0)
        row, column = move // ROW, move % ROW
        line = min(row, size + 1 - row, column, size + 1 - column)
        if line > 3 or size < 7:
            return
        for near_row in range(max(1, row - 2), min(size, row + 2) + 1):
            for near_column in range(max(1, column - 2), min(size, column + 2) + 1):
                if board.colour[ROW * near_row + near_column] != EMPTY:
                    return
        favour(branch, 10 if line == 3 else 0, 0 if line == 3 else 10)  # In an empty area.

    def play_out(self, ply: int) -> int:
        owners = cython.declare(cython.uchar[POINTS])
        self.scratch = self.go.boards[self.go.depth]
        board = cython.address(self.scratch)
        board.passes = 0  # Even a finished game is played out, to learn which stones are dead.
        longest = min(MAX_PLAYOUT, 3 * self.go.size * self.go.size + 10)
        self.length = 0
        while board.passes < 2 and self.length < longest:
            self.moves[self.length] = self.choose(board)
            play(board, self.moves[self.length])
            self.length += 1
        assign_areas(board, owners)
        self.played += 1
        for point in range(self.go.first, self.go.end):
            if owners[point] < EMPTY:
                self.owned[point][owners[point]] += 1
        if self.go.board.passes < 2:
            return self.go.winner(owners)
        self.length = 0
        return self.go.result()

    def choose(self, board: Board) -> int:
        found = cython.declare(cython.int[16])
        move = vital_point_of_capture(board)
        if move != PASS and not is_playable(board, move):
            move = PASS
        if move == PASS and self.roll(10):
            count = add_atari_replies(board, board.last, found, 0)
            move = self.pick(
                board, found, add_atari_replies(board, board.before_last, found, count)
            )
        if move == PASS and board.last != PASS and self.roll(2):
            count = add_liberty_fights(board, board.last, found, 0)
            for direction in range(4):
                if board.colour[beside(board.last, direction)] == board.side:
                    count = add_liberty_fights(board, beside(board.last, direction), found, count)
            move = self.pick(board, found, count)
        if move == PASS and self.roll(20):
            move = self.pick(board, found, self.add_shapes(board, board.last, found, 0))
        return self.any_move(board) if move == PASS else move

    def add_shapes(self, board: Board, around: int, found: list[int], count: int) -> int:
        for direction in range(8 if around != PASS else 0):
            point = beside(around, direction) if direction < 4 else diagonal(around, direction - 4)
            if board.colour[point] == EMPTY and is_good_shape(board, point):
                count = note(point, found, count, MOST_REPLIES)
        return count

    def pick(self, board: Board, found: list[int], count: int) -> int:
        """One of these at random, if any is legal and safe; otherwise PASS."""
        while count:
            index = self.roll(count)
            if is_playable(board, found[index]) and not self_atari_size(
                board, found[index], board.side
            ):
                return found[index]
            count -= 1
            found[index] = found[count]
        return PASS

    def any_move(self, board: Board) -> int:
        fallback, start = PASS, self.roll(board.empty_count)
        for offset in range(board.empty_count):
            point = board.empties[(start + offset) % board.empty_count]
            if not is_playable(board, point):
                continue
            if not self_atari_size(board, point, board.side):
                return point
            if is_useful_sacrifice(board, point):
                if self.roll(2):
                    return point
                fallback = point
        return fallback

    # For interpreted code.

    def survey(self, playouts: int) -> None:
        """Play out with no tree, only to learn who owns what."""
        for _ in range(playouts):
            self.play_out(0)

    def is_self_atari(self, point: int) -> bool:
        return self_atari_size(self.go.board, point, self.go.side) > 0

    def ownership(self) -> dict[int, float]:
        return {
            point: (self.owned[point][BLACK] - self.owned[point][WHITE])
            / float(max(1, self.played))
            for point in range(POINTS)
            if self.go.boards[0].colour[point] != EDGE
        }

    def explain(self, win_rate: float, names: Mapping[int, str]) -> Sequence[Term]:
        stones, territory = [0.0, 0.0], [0.0, 0.0]
        alive: tuple[list[str], list[str]] = [], []
        owned: tuple[list[str], list[str]] = [], []
        for point in range(POINTS):
            for side in range(2):
                share = self.owned[point][side] / float(max(1, self.played))
                is_own = self.go.boards[0].colour[point] == side
                (stones if is_own else territory)[side] += share
                if share > LIKELY:
                    (alive if is_own else owned)[side].append(names[point])
        terms = []
        for kind, counts, cells in ((STONES, stones, alive), (TERRITORY, territory, owned)):
            black, white = round(counts[0], 1), round(counts[1], 1)
            terms.append(kind.counted(black, white, 1, round(black - white, 1), cells))
        return [*terms, KOMI.counted(0, self.go.komi, 1, -self.go.komi)]
