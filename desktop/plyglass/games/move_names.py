"""Moves' texts for a walk through many positions. Each text is made once, and then looked up."""

from collections.abc import Callable
from typing import Any

import cython

if not cython.compiled:
    from plyglass.engine.core import Move
    from plyglass.engine.rules import Rules


class MoveNames:
    """For a game in which a move has the same text in every position of one board."""

    def __init__(
        self, rules: Rules, move_text: Callable[[Any, Move], str], known: dict[int, str]
    ) -> None:
        self.rules = rules
        self.move_text = move_text
        self.known = known

    def may_name(self, text: str, move: Move) -> bool:
        """False where a glance shows that `text` is not this move's, which spares making that."""
        return True

    def name(self, move: Move) -> str:
        """The text of a legal move in the position in which the rules now stand."""
        text = self.known.get(move)
        if text is None:
            text = self.move_text(self.rules.state(), move)
            self.known[move] = text
        return text
