"""Positional superko and no suicide. Two passes in a row end the game, which is then counted."""

from typing import NamedTuple

import cython

from plyglass.games.go.shapes import fill_table

if not cython.compiled:
    from plyglass.engine.bits import scramble
    from plyglass.engine.core import DRAW, MAX_PLY, ONGOING, Key, Move
    from plyglass.engine.rules import Rules
    from plyglass.engine.system import allocate, release
    from plyglass.games.go.board import (
        BLACK,
        DEAD,
        EDGE,
        EMPTY,
        KEPT_COUNTS,
        ORDINARY,
        PASS,
        POINTS,
        ROW,
        SHARED,
        WHITE,
        Board,
        Scoring,
        Totals,
        stone_key,
    )
    from plyglass.games.go.counting import (
        add_up,
        assign_owners,
        black_lead,
        compensation,
        points_of,
    )
    from plyglass.games.go.groups import is_suicide, key_after, play, set_up
    from plyglass.games.go.life import Survey
    from plyglass.games.go.tactics import self_atari_size


PASS_MOVE = PASS
Areas = tuple[frozenset[int], frozenset[int]]  # The points that Black owns, and that White does.


class GoState(NamedTuple):
    black: frozenset[int]
    white: frozenset[int]
    side: int
    size: int
    komi: float
    passes: int = 0
    last: int = PASS_MOVE
    prisoners: tuple[int, int] = (0, 0)
    past: tuple[int, ...] = ()  # The keys of all earlier positions.
    by_territory: bool = False  # Japanese rules. Otherwise the count is by area.
    handicap: int = 0
    agreed: Areas | None = None  # The players' own count of a finished game.


class FinalCount(NamedTuple):
    areas: Areas
    points: tuple[int, int]
    prisoners: tuple[int, int]
    compensation: int


def point_at(row: int, column: int) -> int:
    return ROW * (row + 1) + column + 1


def neighbours(points: frozenset[int]) -> frozenset[int]:
    """Those beyond the edge too."""
    return frozenset([point + step for point in points for step in (-ROW, -1, 1, ROW)])


def fill_colours(colours: list[int], points: Areas) -> None:
    for point in range(POINTS):
        colours[point] = EMPTY
    for side in range(2):
        for point in points[side]:
            colours[point] = side


def points_with(values: list[int], wanted: int) -> frozenset[int]:
    return frozenset([point for point in range(POINTS) if values[point] == wanted])


def winner(lead: float) -> int:
    if lead == 0:
        return DRAW
    return BLACK if lead > 0 else WHITE


class GoRules(Rules):
    if not cython.compiled:
        seen: list[int]  # Earlier keys, counted by their low bits: most need no search.
        scoring: Scoring
        agreed_owners: list[int]
        counted_keys: list[Key]  # A small hash table of the finished games that have been judged,
        counted_owners: list[list[int]]  # with who owns each point in them.

    def __init__(self, state: GoState) -> None:
        colours = cython.declare(cython.uchar[POINTS])
        Rules.__init__(self, state.side)
        fill_table()
        self.size = state.size
        self.first = point_at(0, 0)
        self.end = point_at(state.size - 1, state.size)
        self.scoring.by_territory = state.by_territory
        self.scoring.komi = state.komi
        self.scoring.handicap = state.handicap
        self.survey = Survey()
        self.agreed = state.agreed
        self.is_agreed = state.agreed is not None
        if state.agreed is not None:
            fill_colours(self.agreed_owners, state.agreed)
        self.boards: list[Board] = cython.cast(
            cython.pointer(Board), allocate(MAX_PLY + 1, cython.sizeof(Board))
        )
        self.earlier: list[Key] = cython.cast(
            cython.pointer(Key), allocate(len(state.past) + MAX_PLY + 1, cython.sizeof(Key))
        )
        self.depth = self.earlier_count = 0
        self.board: Board = cython.address(self.boards[0])
        fill_colours(colours, (state.black, state.white))
        set_up(self.board, self.size, colours)
        self.board.side = state.side
        self.board.passes = state.passes
        self.board.last = state.last
        self.board.prisoners[BLACK] = state.prisoners[BLACK]
        self.board.prisoners[WHITE] = state.prisoners[WHITE]
        for key in state.past:
            self.remember(key)

    def __dealloc__(self) -> None:
        release(self.boards)
        release(self.earlier)

    def state(self) -> GoState:
        board = self.board
        return GoState(
            black=points_with(board.colour, BLACK),
            white=points_with(board.colour, WHITE),
            side=self.side,
            size=self.size,
            komi=self.scoring.komi,
            passes=board.passes,
            last=board.last,
            prisoners=(board.prisoners[BLACK], board.prisoners[WHITE]),
            past=tuple([self.earlier[index] for index in range(self.earlier_count)]),
            by_territory=self.scoring.by_territory,
            handicap=self.scoring.handicap,
            agreed=self.agreed if self.depth == 0 else None,
        )

    def remember(self, key: Key) -> None:
        self.earlier[self.earlier_count] = key
        self.earlier_count += 1
        self.seen[key & 4095] += 1

    def is_repetition(self, key: Key) -> bool:
        if self.seen[key & 4095]:
            for index in range(self.earlier_count):
                if self.earlier[index] == key:
                    return True
        return False

    def is_legal(self, point: int) -> bool:
        if self.board.colour[point] != EMPTY or is_suicide(self.board, point, self.side):
            return False
        return not self.is_repetition(key_after(self.board, point))

    def generate(self, moves: list[Move]) -> int:
        if self.board.passes >= 2:
            return 0
        count = 0
        for point in range(self.first, self.end):
            if self.is_legal(point):
                moves[count] = point
                count += 1
        moves[count] = PASS
        return count + 1

    def make(self, move: Move) -> None:
        self.remember(self.board.key)
        self.depth += 1
        self.boards[self.depth] = self.boards[self.depth - 1]
        self.board = cython.address(self.boards[self.depth])
        play(self.board, move)
        self.side ^= 1

    def unmake(self, move: Move) -> None:
        self.depth -= 1
        self.board = cython.address(self.boards[self.depth])
        self.earlier_count -= 1
        self.seen[self.board.key & 4095] -= 1
        self.side ^= 1

    def final_owners(self) -> list[int]:
        """Who owns each point if the game ends here."""
        verdicts = cython.declare(cython.uchar[POINTS])
        if self.is_agreed and self.depth == 0:
            return self.agreed_owners
        slot = self.board.key % KEPT_COUNTS
        key = self.board.key | 1  # So that the empty board's differs from an unused slot's.
        if self.counted_keys[slot] != key:
            self.counted_keys[slot] = key
            self.survey.judge(self.board, verdicts)
            scoring = cython.address(self.scoring)
            assign_owners(self.board, scoring, verdicts, self.counted_owners[slot])
        return self.counted_owners[slot]

    def result(self) -> int:
        totals: Totals = cython.declare(Totals)
        if self.board.passes < 2:
            return ONGOING
        add_up(self.board, self.final_owners(), cython.address(totals))
        return winner(black_lead(cython.address(totals), cython.address(self.scoring)))

    def key(self) -> Key:
        key = self.board.key ^ scramble(2 * POINTS + 2 * self.board.passes + self.side)
        if self.scoring.by_territory:
            # The same stones with other prisoners may have another winner.
            key += self.board.prisoners[BLACK] - self.board.prisoners[WHITE]
        return key

    def exact_key(self) -> Key:
        """Under superko, what is legal depends on every position that has gone before."""
        key = self.key()
        for index in range(self.earlier_count):
            key += scramble(self.earlier[index])
        return key

    def ordering_score(self, move: Move) -> int:
        """A pass that ends the game first, since it is the quickest to judge; then captures."""
        if move == PASS:
            return 2 if self.board.passes else -1
        key_without_capture = self.board.key ^ stone_key(self.side, move)
        return 0 if key_after(self.board, move) == key_without_capture else 1

    # For interpreted code.

    def final_count(self) -> FinalCount:
        """What `result` rests on, if the game ends here."""
        totals: Totals = cython.declare(Totals)
        owners = self.final_owners()
        scoring = cython.address(self.scoring)
        add_up(self.board, owners, cython.address(totals))
        black = points_of(cython.address(totals), scoring, BLACK)
        white = points_of(cython.address(totals), scoring, WHITE)
        return FinalCount(
            areas=(points_with(owners, BLACK), points_with(owners, WHITE)),
            points=(black, white),
            prisoners=(totals.prisoners[BLACK], totals.prisoners[WHITE]),
            compensation=compensation(scoring),
        )

    def verdicts(self) -> tuple[frozenset[int], frozenset[int]]:
        """The stones that we judge dead, and the shared liberties of sekis."""
        verdicts = cython.declare(cython.uchar[POINTS])
        self.survey.judge(self.board, verdicts)
        return points_with(verdicts, DEAD), points_with(verdicts, SHARED)

    def areas_given(self, dead: frozenset[int], shared: frozenset[int]) -> Areas:
        """Who owns what by somebody else's verdicts."""
        verdicts = cython.declare(cython.uchar[POINTS])
        owners = cython.declare(cython.uchar[POINTS])
        for point in range(POINTS):
            verdicts[point] = ORDINARY
            if point in dead:
                verdicts[point] = DEAD
            elif point in shared:
                verdicts[point] = SHARED
        assign_owners(self.board, cython.address(self.scoring), verdicts, owners)
        return points_with(owners, BLACK), points_with(owners, WHITE)

    def ownership(self, playouts: int) -> dict[int, float]:
        """By point, from 1 for Black's to -1 for White's, over that many playouts."""
        self.survey.begin(self.board)
        self.survey.play_out(playouts)
        return {
            point: self.survey.ownership(point)
            for point in range(self.first, self.end)
            if self.board.colour[point] != EDGE
        }

    def would_be_self_atari(self, point: int, side: int) -> bool:
        return self_atari_size(self.board, point, side) > 0

    def group(self, stone: int) -> list[int]:
        stones = []
        for _ in range(self.board.stones[self.board.head[stone]]):
            stones.append(stone)
            stone = self.board.next_stone[stone]
        return stones

    def has_liberty(self, stone: int) -> bool:
        return self.board.touches[self.board.head[stone]] > 0

    def would_be_suicide(self, point: int) -> bool:
        return is_suicide(self.board, point, self.side)

    def would_retake_ko(self, point: int) -> bool:
        return (
            self.earlier_count > 0
            and key_after(self.board, point) == self.earlier[self.earlier_count - 1]
        )
