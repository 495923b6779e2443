"""Sends the large passes of a textbook search to the game's own process."""

from collections.abc import Callable

from plyglass.engine.limits import Limits
from plyglass.engine.passes import Pass
from plyglass.engine.textbook.setup import TextbookSetup
from plyglass.games.own.process import GameProcess
from plyglass.games.own.spots import OwnState
from plyglass.games.search_aids import SearchAids


class OwnSearchAids(SearchAids[OwnState]):
    def __init__(self, process: GameProcess) -> None:
        self._process = process

    def faster_pass(
        self,
        state: OwnState,
        setup: TextbookSetup,
        depth: int,
        limits: Limits,
        count_nodes: Callable[[int], None],
    ) -> Pass | None:
        root = state.spot.packed, state.side
        found: Pass | None = self._process.ask(
            "search", *root, setup, depth, limits.remaining(), limits=limits, tell=count_nodes
        )
        if not found:
            limits.enforce(0)
        return found
