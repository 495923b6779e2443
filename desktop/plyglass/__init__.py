"""Classic board games played by minimax and alpha-beta, with the search on show.

>>> import plyglass
>>> report = plyglass.search(plyglass.position("tictactoe"), depth=2, algorithm="alphabeta")
>>> report.move, report.score, report.nodes_per_ply
('b2', 1.0, [1, 9, 26])
"""

import sys
from importlib import import_module
from types import ModuleType

from plyglass.version import VERSION

TYPE_CHECKING = False  # Type checkers take it as true, and `typing` need not be loaded.
if TYPE_CHECKING:
    from plyglass.engine.terms import Term
    from plyglass.errors import InputError
    from plyglass.explain.moves import explain
    from plyglass.games.position import Position
    from plyglass.games.registry import position
    from plyglass.lab.course.checking import check
    from plyglass.lab.trees.search_tree import TreeResult, search_tree
    from plyglass.records.collection import read_games
    from plyglass.records.record import Record
    from plyglass.records.reviewing import review
    from plyglass.search.analysis import perft, search, solve
    from plyglass.search.report import Report

__all__ = [
    "InputError",
    "Position",
    "Record",
    "Report",
    "Term",
    "TreeResult",
    "check",
    "explain",
    "perft",
    "position",
    "read_games",
    "review",
    "search",
    "search_tree",
    "solve",
]
__version__ = VERSION

_HOMES = {
    "InputError": "errors",
    "Position": "games.position",
    "Record": "records.record",
    "Report": "search.report",
    "Term": "engine.terms",
    "TreeResult": "lab.trees.search_tree",
    "check": "lab.course.checking",
    "explain": "explain.moves",
    "perft": "search.analysis",
    "position": "games.registry",
    "read_games": "records.collection",
    "review": "records.reviewing",
    "search": "search.analysis",
    "search_tree": "lab.trees.search_tree",
    "solve": "search.analysis",
}


class _Package(ModuleType):
    """Loads each public name on first use, so that the window and child processes start sooner."""

    def __getattr__(self, name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        vars(self)[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return vars(self)[name]

    def __setattr__(self, name: str, value: object) -> None:
        # Importing the folder search/ or explain/ must not hide the function of the same name.
        if not (name in _HOMES and isinstance(value, ModuleType)):
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return sorted({*vars(self), *_HOMES})


sys.modules[__name__].__class__ = _Package
