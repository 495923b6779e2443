"""One set of compiled rules that serves all the positions of a game.

A position need hold only its parent and the move between them. To answer for it, the cursor unmakes
and makes moves until its rules stand there. A search asks about a position next to the last one,
so that usually takes one move, and nothing is copied.
"""

from typing import Any

import cython

if not cython.compiled:
    from plyglass.engine.core import NO_MOVE, Move
    from plyglass.engine.evaluation import Evaluation
    from plyglass.engine.rules import Rules
    from plyglass.games.move_names import MoveNames

LONGEST_LINE = 64  # Moves made on one set of rules, which keep what unmaking each of them needs.


class Place:
    """Where a position lies: at a known state, or else one legal move on from its parent."""

    if not cython.compiled:
        _state: Any  # None until somebody asks for it.
        _parent: Any
        _last: Move
        _ply: int


class Step:
    """One position of the cursor's line, with its moves once they have been listed."""

    if not cython.compiled:
        place: Place
        moves: list[Move]
        move_count: int  # −1 until they are listed.
        texts: list[str] | None


class Cursor:
    if not cython.compiled:
        rules: Rules
        names: MoveNames
        step: Step  # The one at `depth`, in which the rules stand.

    def __init__(self, game: Any, is_shared: bool) -> None:
        """A game that runs a user's file shares none: such rules keep their first fault."""
        self.game = game
        self.is_shared = is_shared
        self.is_busy = False
        self.cell_names: object = None
        self.known_texts: dict[int, str] = {}
        self.classic: Evaluation | None = None
        self.steps: list[Step] = []
        self.first_ply = 0
        self.depth = -1

    def borrow(self, place: Place) -> "Cursor":
        """A cursor that stands at `place`: this one, or a new one if another thread has it."""
        if self.is_busy or not self.is_shared:
            spare = Cursor(self.game, self.is_shared)
            spare.go_to(place)
            return spare
        self.is_busy = True  # Compiled code keeps the GIL from the test to here.
        try:
            self.go_to(place)
        except BaseException:
            self.depth = -1  # It may have stopped halfway, so it must start afresh.
            self.give_back()
            raise
        return self

    def give_back(self) -> None:
        self.is_busy = False

    def go_to(self, place: Place) -> int:
        if self.is_on_line(place):
            return self.retreat_to(place._ply - self.first_ply)
        if place._state is not None:
            return self.start_at(place)
        # The recursion is short: the parent has been visited, so `start_halfway` has left a
        # state within LONGEST_LINE of it.
        self.go_to(place._parent)
        if self.depth == LONGEST_LINE:
            self.start_halfway(place._parent)
        self.rules.make(place._last)
        return self.enter(place)

    def is_on_line(self, place: Place) -> bool:
        depth = place._ply - self.first_ply
        return 0 <= depth <= self.depth and cython.cast(Step, self.steps[depth]).place is place

    def retreat_to(self, depth: int) -> int:
        while self.depth > depth:
            self.rules.unmake(self.step.place._last)
            self.depth -= 1
            self.step = self.steps[self.depth]
        return 0

    def start_at(self, place: Place) -> int:
        notation = self.game.notation
        cell_names = notation.cell_names(place._state)
        if cell_names is not self.cell_names:  # On another board, a move has another text.
            self.cell_names = cell_names
            self.known_texts = {}
        self.rules = self.game.rules(place._state)
        self.names = notation.names(self.rules, self.known_texts)
        self.classic = None
        self.first_ply = place._ply
        self.depth = -1
        return self.enter(place)

    def start_halfway(self, place: Place) -> int:
        """Frees half of a full line. A search that goes to and fro here will not refill it."""
        self.retreat_to(LONGEST_LINE // 2)
        self.step.place._state = self.rules.state()
        self.start_at(self.step.place)
        return self.go_to(place)

    def enter(self, place: Place) -> int:
        self.depth += 1
        if self.depth == len(self.steps):
            self.steps.append(Step())
        self.step = self.steps[self.depth]
        self.step.place = place
        self.step.move_count = -1
        self.step.texts = None
        return 0

    def list_moves(self) -> int:
        """Fills in `step.moves`, and returns how many there are."""
        step = self.step
        if step.move_count < 0:
            count = self.rules.generate(step.moves)
            if not self.is_shared:
                self.rules.verify()
            step.move_count = count
        return step.move_count

    def move_texts(self) -> list[str]:
        step = self.step
        if step.texts is None:
            step.texts = [self.names.name(step.moves[index]) for index in range(self.list_moves())]
        return step.texts

    def find_move(self, text: str) -> Move:
        """The legal move that is written exactly so, or NO_MOVE."""
        for index in range(self.list_moves()):
            move = self.step.moves[index]
            if self.names.may_name(text, move) and self.names.name(move) == text:
                return move
        return NO_MOVE

    def classic_evaluation(self) -> Evaluation:
        if self.classic is None:
            self.classic = self.game.evaluations.build("classic", self.rules)
        return self.classic
