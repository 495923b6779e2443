"""The requests that a game's file answers in its own process."""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from types import FrameType, FunctionType
from typing import Any

from plyglass.engine.answers import named_values
from plyglass.engine.limits import Limits
from plyglass.engine.passes import Pass
from plyglass.engine.textbook.setup import TextbookSetup
from plyglass.errors import InputError, quoted
from plyglass.games.own import checks
from plyglass.games.own.direct import DirectEvaluation, DirectRules, Graph
from plyglass.games.own.packing import IN_GAME, MODULE, Packer, is_frozen, unpack
from plyglass.usercode.host import Host

NEEDED = {"moves": "moves(state)", "play": "play(state, move)", "result": "result(state)"}
ONGOING = checks.RESULTS.index(None)
BATCH_SECONDS = 0.02  # A search must hear back this often, to look at its clock.
TRIED_TWICE = 20  # So many of the first moves are played twice, to see that they repeat.
MOST_KEPT = 500_000  # States that a search keeps for its next pass,
KEPT_BYTES = 40_000_000  # and their size when packed.

Terms = dict[str, float]


class GameHost(Host):
    """`load`, `overview`, `describe`, `moves`, `terms`, `play` and `search` are the requests."""

    module_name = MODULE
    input_fault = (
        "It called input(), but Plyglass asks for the moves. "
        'Put a game loop of your own under if __name__ == "__main__".'
    )
    _latest_call: tuple[str, tuple[object, ...]] | None = None
    _trials = TRIED_TWICE
    _graph: Graph | None = None
    _graph_root = b""
    _limits = Limits()  # Of the latest search.

    def load(self, source: str) -> None:
        os.environ[IN_GAME] = "1"
        self.run_file(source, seed=0)
        module = self.module
        missing = [form for name, form in NEEDED.items() if not callable(vars(module).get(name))]
        if not hasattr(module, "START"):
            missing.insert(0, "START")
        if missing:
            raise InputError(f"A game must define {', '.join(missing)}.")
        found = re.search(r"^(def |class )?START\b", source, re.M)
        self.line = source.count("\n", 0, found.start()) + 1 if found else None
        if isinstance(module.START, FunctionType | type):
            raise InputError("START must be the first state itself, not what makes it.")
        self.packer = Packer(module)
        self._start = self.packer.pack(checks.checked_state(module.START, "START is"))
        self.line = None

    def overview(self) -> tuple[bytes, list[str]]:
        """The first state, and the helpers that the file imports."""
        return self._start, list(self.helpers().values())

    def describe(self, packed: bytes) -> tuple[int, tuple[str, ...], Terms, object]:
        """All that a position needs to be shown."""
        result = self._ask("result", checks.checked_result, unpack(packed))
        if callable(getattr(self.module, "rows", None)):
            rows = self._ask("rows", checks.checked_rows, unpack(packed))
        else:
            rows = ((f"({quoted(unpack(packed), 200)})",),)
        if result != ONGOING:
            return result, (), {}, rows
        return result, self.moves(packed), self.terms(packed), rows

    def moves(self, packed: bytes) -> Any:
        return self._ask("moves", checks.checked_moves, unpack(packed))

    def terms(self, packed: bytes) -> Any:
        return self._terms(unpack(packed))

    def play(self, packed: bytes, moves: list[str], wants_terms: bool) -> list[object]:
        """The state, result and terms after each move, or after as many as there is time for."""
        found: list[object] = []
        enough = monotonic() + BATCH_SECONDS
        for move in moves:
            state, after = self._ask("play", self._packed, unpack(packed), move)
            if self._trials:
                self._play_again(packed, move, state, after)
            result = self._ask("result", checks.checked_result, state)
            terms = self._terms(state) if wants_terms and result == ONGOING else None
            found.append((after, result, terms))
            if monotonic() > enough:
                break
        return found

    def search(
        self, packed: bytes, side: int, setup: TextbookSetup, depth: int, seconds: float
    ) -> Pass | None:
        """One pass. It gives None if it was stopped, or if the pass must be made the usual way."""
        state = unpack(packed)
        if not is_frozen(state):
            return None  # `play` might change it, so each call needs a copy.
        if not self._graph or (self._graph.is_full() and self._graph_root != packed):
            self._graph = Graph(self.module, min(MOST_KEPT, KEPT_BYTES // len(packed)))
        self._graph_root = packed
        told = 0

        def tell_nodes(nodes: int) -> None:
            nonlocal told
            self.stopwatch.call_started = monotonic()  # The search moves on, so no call is stuck.
            self.tell(nodes - told)
            told = nodes

        self._latest_call = None
        self.line = None
        self._limits = Limits(seconds)
        self._limits.on_tick = tell_nodes
        self.stopwatch.call_started = monotonic()
        with suppress(BaseException):
            rules = DirectRules(self._graph, state, side)
            search = setup.build(rules, DirectEvaluation(rules), self._limits)
            try:
                return search.run(depth)
            finally:
                tell_nodes(search.total_nodes)
        return None

    def stop(self) -> None:
        self._limits.stop()

    def _play_again(self, packed: bytes, move: str, state: object, after: bytes) -> None:
        """A global turn or a die raises no error, but makes every search silently wrong."""
        self._trials -= 1
        room = self.output.room
        self.output.room = 0  # What it prints has been shown once already.
        try:
            again, repacked = self._ask("play", self._packed, unpack(packed), move)
        finally:
            self.output.room = room
        if repacked != after and again != state:
            raise InputError(
                f"play returned {quoted(state)} and then, for the same call, {quoted(again)}. "
                "Keep all that changes in the state, not in a global variable, and use no chance."
            )

    def _packed(self, state: object) -> tuple[object, bytes]:
        return state, self.packer.pack(checks.checked_state(state))

    def _terms(self, state: object) -> Any:
        has_evaluation = callable(getattr(self.module, "evaluate", None))
        return self._ask("evaluate", named_values, state) if has_evaluation else {}

    def _ask(self, name: str, check: Callable[[Any], Any], *arguments: object) -> Any:
        function = getattr(self.module, name)
        self._latest_call = name, arguments
        self.blame(name)
        # The stopwatch runs on while the answer is checked, since that may run the user's code too.
        self.stopwatch.call_started = monotonic()
        answer = function(*arguments)
        try:
            return check(answer)
        except InputError:
            self.line = self._returning_line(function, arguments) or self.line
            raise

    def _returning_line(self, function: Any, arguments: tuple[object, ...]) -> int | None:
        """Call it again, and watch: the wrong answer's own line says more than the `def`."""
        lines: list[int] = []

        def note(frame: FrameType, event: str, _: object) -> None:
            if event == "return" and frame.f_code.co_filename == str(self.path):
                lines[:] = [frame.f_lineno]

        sys.setprofile(note)
        with suppress(Exception):
            function(*arguments)
        sys.setprofile(None)
        return lines[0] if lines else None

    def fault_text(self, place: str, cause: str) -> str:
        text = super().fault_text(place, cause)
        with suppress(Exception):  # The state's own `__repr__` may be wrong too.
            if self._latest_call:
                name, arguments = self._latest_call
                text += f" The call was {name}({', '.join(quoted(a, 120) for a in arguments)})."
        return re.sub(r"\s*\n\s*", " ", text)  # An array's own text has several lines.
