"""A position and its moves as plain data, which one board scene can draw for every game.

Lengths are in cells, from the top left of the playing area.
"""

from dataclasses import dataclass
from typing import Literal

PASS = "pass"  # The move, and the click, of a player who passes.

Surface = Literal[
    "slate", "pits", "frame", "cloth", "inlaid", "tournament", "lines", "hollows", "baize"
]
Shape = Literal[
    "cross",
    "ring",
    "stone",
    "go-stone",
    "disc",
    "reversible",
    "stick",
    "man",
    "crowned",
    "pawn",
    "knight",
    "bishop",
    "rook",
    "queen",
    "king",
    "token",
]


@dataclass(frozen=True, slots=True)
class Cell:
    """A place for a piece; `x` and `y` are its centre."""

    name: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Piece:
    shape: Shape
    side: int = 0


@dataclass(frozen=True, slots=True)
class Target:
    """Something to click: usually one cell, but it may be a whole column."""

    name: str
    x: float
    y: float
    width: float = 1
    height: float = 1


@dataclass(frozen=True, slots=True)
class Label:
    """A coordinate in the margin, beside the row or column at `at`."""

    text: str
    edge: Literal["left", "bottom"]
    at: float


@dataclass(frozen=True, slots=True)
class Board:
    """What stays the same through a game."""

    surface: Surface
    width: float
    height: float
    cells: tuple[Cell, ...]
    targets: tuple[Target, ...]
    labels: tuple[Label, ...]
    upright: bool = False  # Pieces drop in from the top, and a flip only mirrors.
    home: int | None = None  # The side that starts at the bottom, if the board has two ends.
    numbered: bool = False  # The cells' names can be written on them.
    has_tray: bool = False  # Captured pieces stand beside it.
    stars: tuple[str, ...] = ()  # Cells marked with a dot.
    has_scoreboard: bool = False  # Above it, for the picture's score and notice.
    marks_movable: bool = False  # So few pieces can move that it helps to point them out.


@dataclass(frozen=True, slots=True)
class Picture:
    board: Board
    pieces: dict[str, Piece]  # By cell name.
    winning_line: tuple[str, ...] = ()
    alerts: tuple[str, ...] = ()  # A king in check, or the pieces that must capture.
    captured: tuple[Piece, ...] = ()
    score: tuple[int, ...] = ()  # For each side, where the pieces on the board are counted.
    notice: str = ""  # What the pieces cannot show, such as a pass.


@dataclass(frozen=True, slots=True)
class Gesture:
    """How one legal move is entered and shown."""

    move: str
    clicks: tuple[str, ...]  # Target names, in order.
    route: tuple[str, ...] = ()  # The cells that a travelling piece visits, origin first.
    touched: tuple[str, ...] = ()  # The cells filled or emptied by a move that travels nowhere.
    escort: tuple[str, ...] = ()  # The route of a second piece, such as the castling rook.
    choice: Piece | None = None  # The last click is not on the board: it picks this piece.
    shortcut: bool = False  # The last click alone will do, if no other move ends there.
