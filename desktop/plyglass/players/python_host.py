"""The requests that a player's file answers in its own process, with any search that calls it."""

from collections.abc import Callable, Mapping
from functools import partial
from inspect import signature
from math import copysign, inf
from numbers import Real
from typing import Any

from plyglass.engine.answers import LARGEST_VALUE
from plyglass.engine.limits import Limits, Stopped
from plyglass.errors import InputError, quoted
from plyglass.games.position import Position
from plyglass.search.evaluations import PythonFunction, Task, Tell
from plyglass.usercode.cells import source_of
from plyglass.usercode.host import Host

SIGNATURES = {  # The first of them that a file defines, in this form, is the one that plays.
    "choose_move": "choose_move(position)",
    "evaluate": "evaluate(position, me)",
    "search": "search(position, depth)",
}
FUNCTIONS = tuple(SIGNATURES)


class PlayerHost(Host):
    """`load`, `choose_move`, `search`, `run` and `examine` are the requests."""

    module_name = "plyglass_player"  # A helper beside the file may well be called player.
    _limits = Limits()  # Of the latest `run`.

    def load(self, seed: int, functions: tuple[str, ...]) -> tuple[str, list[str]]:
        """Gives the first of those functions that it defines, and the helpers that it imports.

        A function is one of ours by name, or else a teacher's with its parameters.
        """
        signatures = [SIGNATURES.get(function, function) for function in functions]
        self._signatures = {each.partition("(")[0]: each for each in signatures}
        self.run_file(source_of(self.path), seed, self._signatures)
        defined = [name for name in self._signatures if callable(getattr(self.module, name, None))]
        if not defined:
            wanted = " nor ".join(signatures)
            raise InputError(
                f"It defines {'neither' if functions[1:] else 'no function'} {wanted}."
            )
        # A search may have a helper of its own called `evaluate`, with other parameters.
        name = next((name for name in defined if not self._misfit(name)), defined[0])
        self.blame(name)
        if misfit := self._misfit(name):
            raise InputError(f"It cannot be called as {self._signatures[name]}: {misfit}.")
        self._loaded = name
        return name, list(self.helpers().values())

    def choose_move(self, position: Position) -> str:
        return legal_move("choose_move", position, self._function("choose_move")(position))

    def search(self, position: Position, depth: int) -> str:
        match answer := self._function("search")(position, depth):
            case (_, move):
                return legal_move("search", position, move)
        raise InputError(f"search returned {quoted(answer)}, but must return (value, move).")

    def run(self, task: Task[object], seconds: float) -> object:
        """Gives what the task gives, or else the `Stopped` that ended it."""
        self._limits = Limits(seconds)
        evaluate = self._function("evaluate")
        evaluation = PythonFunction(lambda position, me: _finite(evaluate(position, me)))
        try:
            return task(evaluation, self._limits, self.tell)
        except Stopped as stop:
            return stop

    def examine(self, task: Callable[[Callable[..., Any], Tell], None]) -> None:
        task(self._function(self._loaded), self.tell)

    def stop(self) -> None:
        self._limits.stop()

    def allow_for_import(self, seconds: float) -> None:
        self._limits.postpone(seconds)

    def _misfit(self, name: str) -> str:
        """Why the function cannot be called as it should be, if it cannot."""
        try:
            signature(getattr(self.module, name)).bind(*self._signatures[name].split(","))
        except TypeError as error:
            return str(error)
        return ""

    def _function(self, name: str) -> Callable[..., Any]:
        self.blame(name)
        if not (function := getattr(self.module, name, None)):
            raise InputError("It chooses its own moves, so it has no evaluation to show.")
        return partial(self.call, function)


def legal_move(function: str, position: Position, move: Any) -> str:
    try:
        return position.play(move).last_move()
    except InputError as error:
        raise InputError(f"{function} returned {quoted(move)}: {error}") from None


def _finite(answer: Any) -> Any:
    """Infinity is a common way to write "as good as won": it counts as the largest estimate."""
    if type(answer) is int:
        return answer
    values = answer.values() if isinstance(answer, Mapping) else (answer,)
    signs = {value for value in values if isinstance(value, Real) and abs(value) == inf}
    return copysign(LARGEST_VALUE, signs.pop()) if len(signs) == 1 else answer
