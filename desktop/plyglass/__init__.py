"""Classic board games played by minimax and alpha-beta, with the search on show.

>>> import plyglass
>>> report = plyglass.search(plyglass.position("tictactoe"), depth=2, algorithm="alphabeta")
>>> report.move, report.score, report.nodes_per_ply
('b2', 1.0, [1, 9, 26])
"""

from plyglass.engine.terms import Term
from plyglass.errors import InputError
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.lab.trees.search_tree import TreeResult, search_tree
from plyglass.records.collection import read_games
from plyglass.records.record import Record
from plyglass.records.reviewing import review
from plyglass.search.analysis import perft, search, solve
from plyglass.search.report import Report
from plyglass.version import VERSION

__all__ = [
    "InputError",
    "Position",
    "Record",
    "Report",
    "Term",
    "TreeResult",
    "perft",
    "position",
    "read_games",
    "review",
    "search",
    "search_tree",
    "solve",
]
__version__ = VERSION
