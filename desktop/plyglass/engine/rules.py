"""What a search needs to know about a game."""

import cython

if not cython.compiled:
    from plyglass.engine.core import MAX_MOVES, MAX_PLY, PIECE_TOS, WIN, Key, Move, Score


class Rules:
    """One position, changed in place by `make` and `unmake`. The sides take turns.

    A move is a whole turn: a multi-jump is one move, and so is a pass.
    """

    def __init__(self, side: int) -> None:
        self.side = side
        self.played: list[Move] = []
        self.techniques = 0  # Those of `full` that suit the game: see core.pxd.
        self.margin: Score = 0  # What a quiet ply may well gain; futility and aspiration need it.
        self.opening_margin: Score = 0  # Opening moves this close to the best may be played too.
        self.quiescence_uses_table = False  # Whether it costs more than a look in the table.

    # Every game provides these six.

    def generate(self, moves: list[Move]) -> int:
        """Fill `moves` and return how many there are: none once a side has won."""
        return 0

    def make(self, move: Move) -> None:
        """Play a move that `generate` gave."""

    def unmake(self, move: Move) -> None:
        """Take back the move made last."""

    def result(self) -> int:
        """FIRST or SECOND for the winner, DRAW or ONGOING."""
        return 0

    def key(self) -> Key:
        """A hash, the same for positions that play alike."""
        return 0

    def state(self) -> object:
        """The position as plain immutable data, from which the game can build new rules."""
        raise NotImplementedError

    # Optional knowledge. The textbook searches use none of it.

    def count_moves(self) -> int:
        """How many moves `generate` would give, for games that can count faster than list."""
        moves = cython.declare(cython.int[MAX_MOVES])
        return self.generate(moves)

    def exact_key(self) -> Key:
        """For the solver: a hash that also covers any history on which legal moves depend."""
        return self.key()

    def ordering_score(self, move: Move) -> int:
        """How good a move looks unsearched. Higher is tried sooner; 0 is ordinary."""
        return 0

    def generate_noisy(self, moves: list[Move]) -> int:
        """The moves to play out before the evaluation can be trusted, such as captures."""
        return 0

    def is_recapture(self, move: Move, last: Move) -> bool:
        """Whether a noisy move takes the piece that has just moved."""
        return False

    def quiescence_limits(self, depth: int) -> tuple[int, int]:
        """For a search set to that depth: its plies of any noisy moves, and its plies in all.

        Past the first limit only recaptures and forced moves are tried. Quiescence is worth
        several plies, so it is brought in by degrees: a beginner can win, and the steps are even.
        """
        reach = 0 if depth <= 2 else MAX_PLY
        return reach, reach

    def is_forced(self) -> bool:
        """Whether the mover has no better choice than one of the noisy moves."""
        return False

    def accepts(self, move: Move) -> bool:
        """For STAGES: a quick test that the table's move fits the position."""
        return False

    def may_pass(self) -> bool:
        """For NULL_MOVE: whether some move is all but sure to be better than none."""
        return False

    def make_pass(self) -> None:
        """Hand over the turn without a move."""

    def unmake_pass(self) -> None:
        """Take that back."""

    def is_check(self) -> bool:
        """For CHECKS: whether the last move made a threat that must be answered."""
        return False

    def gives_check(self, move: Move) -> bool:
        return False

    def exchange_loss(self, move: Move) -> int:
        """The points that a move loses if both sides then capture on its square while it pays."""
        return 0

    def piece_to(self, move: Move) -> int:
        """For continuation history: a number below PIECE_TOS, shared by moves that do the same."""
        return (move ^ move >> 6 << 3) & (PIECE_TOS - 1)

    def danger(self, move: Move) -> int:
        """For THREAT_HISTORY: 1 if the piece is under attack, plus 2 if it would be afterwards."""
        return 0

    def generate_safe(self, moves: list[Move]) -> int:
        """For the solver, where `best_case` and `worst_case` differ: no move that loses at once."""
        return self.generate(moves)

    def is_drawn_by_history(self) -> bool:
        """Whether the way here makes a draw of a position that need not be one."""
        return False

    def repeats(self, reach: int) -> bool:
        """Whether this position has already occurred in the last `reach` plies."""
        return False

    def plies_to_draw(self) -> int:
        """How long the game may go without progress before a rule calls it a draw."""
        return 2 * MAX_PLY

    def best_case(self) -> Score:
        """A score that the mover certainly cannot exceed. By default: a win on this move."""
        return WIN - 1

    def worst_case(self) -> Score:
        """A score that the mover is certain to reach. By default: a loss on this move."""
        return -(WIN - 1)

    # The doors for interpreted code, which check what the methods above take on trust.

    def is_slow(self) -> bool:
        """Whether each step runs Python, at about a thousandth of the compiled speed."""
        return False

    def verify(self) -> None:
        """Raise what went wrong, if these rules can fail: the steps above have no way to."""

    def legal_moves(self) -> list[Move]:
        moves = cython.declare(cython.int[MAX_MOVES])
        return [moves[index] for index in range(self.generate(moves))]

    def play(self, move: Move) -> None:
        if move not in self.legal_moves():
            raise ValueError(f"{move} is not a legal move")
        if len(self.played) >= MAX_PLY:
            raise OverflowError("the line is too long; build new rules from state()")
        self.played.append(move)
        self.make(move)

    def take_back(self) -> None:
        self.unmake(self.played.pop())

    def has_come_round(self, reach: int) -> bool:
        return self.repeats(reach)

    def has_repeated(self) -> bool:
        """Whether some position that could still recur has been on the board twice."""
        return False

    def outcome(self) -> int:
        return self.result()

    def position_key(self) -> Key:
        return self.key()
