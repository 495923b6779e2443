"""What the board shows of a fact: one picture of it, or its line move by move."""

from dataclasses import dataclass

from plyglass.explain.phrases import later_clause
from plyglass.games.facts import (
    DRAW,
    FORCED_WIN,
    HORIZON,
    MATERIAL,
    ONLY_MOVE,
    RECAPTURE,
    TERM,
    Fact,
)
from plyglass.games.line import line_text
from plyglass.games.position import Position
from plyglass.ui.board.spotlight import Spotlight

TAKINGS = (MATERIAL, RECAPTURE, HORIZON)  # At the end of their lines, the pieces are gone.
ENDINGS = (FORCED_WIN, DRAW)
MOST_NAMED = 4  # Moves in a caption.


@dataclass(frozen=True)
class Frame:
    position: Position
    spotlight: Spotlight | None
    moves: list[str]  # Those of the fact's line that have been played.
    first_move: str

    @property
    def caption(self) -> str:
        """It says which position this is, since it is seldom the game's."""
        moves = self.moves
        if not moves:
            return f"The board is shown before {self.first_move}."
        if len(moves) > MOST_NAMED:
            moves = [moves[0], "…", moves[-1]]
        return f"The board is shown after {line_text(moves)}."


def fact_name(fact: Fact) -> str:
    return str(fact.details["term"]).lower() if fact.kind == TERM else fact.kind


def fact_words(position: Position, fact: Fact) -> str:
    """A sentence on this fact alone."""
    if fact.kind == ONLY_MOVE:
        return f"{fact.line[0]} is the only move."
    clause = later_clause(position.game, fact, 0)
    return f"A{clause[1:]}." if fact.ply else f"{clause}."


def still_of(position: Position, fact: Fact) -> Frame:
    """The position in which the fact can be seen, with its cells and arrows."""
    positions = _along(position, fact)
    plies = len(fact.line)
    last = positions[-1].last_gesture()
    if fact.kind in TAKINGS:
        plies = fact.ply
    elif (
        fact.kind not in ENDINGS
        and plies > fact.ply + 1
        and last
        and tuple(last.route) in fact.arrows
    ):
        plies -= 1  # Its arrow is the capture that is to come, as for a hanging piece.
    # The arrow of a result is its first move, which is long past at the end of the line.
    is_past = fact.kind in ENDINGS and plies > fact.ply + 1
    spotlight = Spotlight(lit=fact.cells, arrows=() if is_past else fact.arrows)
    return Frame(positions[plies], spotlight, fact.line[:plies], fact.line[0])


def film_of(position: Position, fact: Fact) -> list[Frame]:
    """From before the first move of its line until after the last."""
    frames = [
        Frame(reached, None, fact.line[:plies], fact.line[0])
        for plies, reached in enumerate(_along(position, fact))
    ]
    still = still_of(position, fact)
    frames[len(still.moves)] = still
    return frames


def _along(position: Position, fact: Fact) -> list[Position]:
    positions = [position]
    for move in fact.line:
        positions.append(positions[-1].play(move, lenient=True))
    return positions
