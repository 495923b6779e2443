"""Life and death at the end of a game: a group is dead if playouts mostly capture it.

The dice always start alike, and the sides take turns to begin. So the verdict depends on the
stones alone, and not on the order of the moves, on whose turn it is, or on who asks.
"""

import cython

if not cython.compiled:
    from math import fabs, sqrt

    from plyglass.engine.core import MAX_PLAYOUT
    from plyglass.engine.montecarlo.dice import Dice
    from plyglass.games.go.board import BLACK, DEAD, EMPTY, ORDINARY, POINTS, SHARED, WHITE, Board
    from plyglass.games.go.counting import assign_areas
    from plyglass.games.go.groups import set_up
    from plyglass.games.go.playout_policy import play_to_the_end

BATCH = 16
MOST_PLAYOUTS = 256
DYING = -0.25  # A group whose health is below this is dead.
AILING = 0.25  # One below this may yet turn out to be dead.
STANDARD_ERRORS = 2.5


class Survey:
    if not cython.compiled:
        board: Board
        dice: Dice
        owned: list[list[int]]  # By point and owner: in how many playouts it ended so.

    def begin(self, board: Board) -> None:
        set_up(cython.address(self.board), board.size, board.colour)
        self.dice.state = 0
        self.playouts = 0
        for point in range(POINTS):
            for owner in range(4):
                self.owned[point][owner] = 0

    def play_out(self, playouts: int) -> None:
        moves = cython.declare(cython.int[MAX_PLAYOUT])
        owners = cython.declare(cython.uchar[POINTS])
        scratch: Board = cython.declare(Board)
        for _ in range(playouts):
            scratch = self.board
            scratch.side = self.playouts % 2
            play_to_the_end(cython.address(scratch), cython.address(self.dice), moves)
            assign_areas(cython.address(scratch), owners)
            for point in range(POINTS):
                self.owned[point][owners[point]] += 1
            self.playouts += 1

    def ownership(self, point: int) -> float:
        """From 1 if the point always ended as Black's, to -1 if always as White's."""
        return 1.0 * (self.owned[point][BLACK] - self.owned[point][WHITE]) / self.playouts

    def health(self, stone: int) -> float:
        """From 1 if the stone's group always kept its points, to -1 if it always lost them."""
        size = self.board.stones[self.board.head[stone]]
        total = 0.0
        for _ in range(size):
            total += self.ownership(stone)
            stone = self.board.next_stone[stone]
        return total / size if self.board.colour[stone] == BLACK else -total / size

    def doubt(self) -> float:
        """How far a health may be from the truth, after so few playouts."""
        return STANDARD_ERRORS / sqrt(self.playouts)

    def is_any_group_in_doubt(self) -> bool:
        for point in range(POINTS):
            if self.board.colour[point] >= EMPTY or self.board.head[point] != point:
                continue
            if fabs(self.health(point) - DYING) < self.doubt():
                return True
        return False

    def is_unfinished(self) -> bool:
        """Whether much of the board is walled in by nobody, even without the ailing groups."""
        colours = cython.declare(cython.uchar[POINTS])
        owners = cython.declare(cython.uchar[POINTS])
        cleared: Board = cython.declare(Board)
        for point in range(POINTS):
            colours[point] = self.board.colour[point]
            if colours[point] < EMPTY and self.health(point) < AILING:
                colours[point] = EMPTY
        set_up(cython.address(cleared), self.board.size, colours)
        assign_areas(cython.address(cleared), owners)
        neutral = 0
        for point in range(POINTS):
            if owners[point] == EMPTY:
                neutral += 1
        return neutral > self.board.size * self.board.size // 4

    def judge(self, board: Board, verdicts: list[int]) -> None:
        """Mark the dead stones, and the shared liberties of sekis.

        A search meets many finished games, so this stops as soon as it has seen enough.
        """
        for point in range(POINTS):
            verdicts[point] = ORDINARY
        if board.size * board.size - board.empty_count <= board.size:
            return  # Too few stones for a wall with a prisoner behind it.
        self.begin(board)
        self.play_out(BATCH)
        dying = DYING
        while self.playouts < MOST_PLAYOUTS and self.is_any_group_in_doubt():
            if self.is_unfinished():
                dying = DYING - self.doubt()  # Each group gets the benefit of the doubt.
                break
            self.play_out(BATCH)
        for point in range(POINTS):
            if board.colour[point] < EMPTY and self.health(self.board.head[point]) < dying:
                verdicts[point] = DEAD
            elif board.colour[point] == EMPTY and 2 * self.owned[point][EMPTY] > self.playouts:
                verdicts[point] = SHARED


def is_dying(health: float) -> bool:
    return health < DYING
