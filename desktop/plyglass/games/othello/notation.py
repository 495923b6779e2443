"""Othello's own ways of writing: a transcript of moves, and a board on one line (OBF)."""

import re
import unicodedata

from plyglass.errors import InputError, quoted
from plyglass.games.grid import MARKS, Grid
from plyglass.games.othello.rules import OthelloState
from plyglass.games.picture import PASS

GRID = Grid(8, 8, lambda row, column: 8 * row + column, counts_down=True)
PASS_WORD = r"pass|pa|ps|--"
MOVE = re.compile(rf"[a-z][0-9]|{PASS_WORD}")
# Moves, with or without numbers, run together or parted in any way.
TRANSCRIPT = re.compile(rf"(?>{MOVE.pattern}|[0-9]{{1,2}}(?![0-9])|[\s,;:.()\[\]'\"→>/–-])+")
SIGNS = str.maketrans("*B●W○0-_", "XXXOOO..")
CELL = r"[-XO*BW●○0._]"
# After the mover, OBF has a semicolon and then remarks, such as the score of each move.
# The first FFO files name the mover on a second line, and the position on a third.
BOARD = re.compile(
    rf"(?P<cells>(?:{CELL}[\s/]*)+?)"
    r"(?P<side>[XO*BW●○]|BLACK|WHITE)(?: TO (?:MOVE|PLAY))?"
    r"(?:\s*[;%].*|(?<=BLACK|WHITE)\s*\n.*)?\s*",
    re.S,
)
# The Generic Game Server (GGS) writes the size, the rows and the mover in brackets.
GGS_BOARD = r"(?:BO)?\[8\s+((?:[-*O]{8}\s*){8}[*O])\s*\]"
LOOKS_LIKE_BOARD = re.compile(rf"\s*(?:(?=[-_.XO*BW]*[XO*BW])[-_.XO*BW]{{56,}}|{GGS_BOARD})", re.I)
FILE_LETTERS = re.compile(r"^\W*" + r"\W*".join("abcdefgh") + r"\W*$", re.I)
RULED = re.compile(r"\s*\+[-+]+\s*")
DASHES = str.maketrans({"—": "--", "–": "-", "−": "-"})  # As word processors have them.
# Chess too can begin c4 c5, but it cannot go on as Othello does.
OPENING = re.compile(r"f5|e6|(?:d3|c4)(?:[ce]3|c5[b-f]6)")


def opens_game(moves: list[str]) -> bool:
    """Whether these first moves are Othello's, and could be no other game's."""
    return bool(OPENING.match("".join(moves[:3]).lower()))


def plain(text: str) -> str:
    """Japanese sites write their transcripts in full-width letters."""
    return unicodedata.normalize("NFKC", text).lower()


def transcript_moves(text: str) -> list[str]:
    """The moves as written, or none if the text is no transcript."""
    text = plain(text)
    words = MOVE.findall(text) if TRANSCRIPT.fullmatch(text) else []
    return [word if word[1].isdecimal() else PASS for word in words]


def bare_board(text: str) -> str:
    """Without the letters, numbers and rules that a program prints round a board."""
    text = text.translate(DASHES).removeprefix("setboard")
    lines = re.sub(GGS_BOARD, r"\1", text, flags=re.I).splitlines()
    if any(map(FILE_LETTERS.match, lines)):
        rows = (line for line in lines if not (FILE_LETTERS.match(line) or RULED.fullmatch(line)))
        lines = [re.sub(r"^\s*[1-8]|[1-8]\s*$|\|", "", row) for row in rows]
    return "\n".join(lines).strip()


def read_board(text: str) -> OthelloState:
    text = bare_board(text)
    found = BOARD.fullmatch(text.upper())
    if not found and re.fullmatch(rf"(?:{CELL}[\s/]*){{64}}", text.upper()):
        raise InputError("After its 64 cells the board needs the side to move, X or O.")
    if not found:
        raise InputError(
            "An Othello position is 64 cells (X, O or -) and the side to move, X or O; or the "
            f"moves that lead to it, such as f5d6c3. Got {quoted(text)}."
        )
    cells = "".join(found["cells"].translate(SIGNS).split())
    if "/" not in cells and len(cells) != 64:
        raise InputError(
            f"The board needs 64 cells and then the side to move, but has {len(cells)} before it."
        )
    rows = cells.split("/") if "/" in cells else re.findall(".{8}", cells)
    discs = GRID.read(rows)
    for name in ("d4", "e4", "d5", "e5"):
        if GRID.owner(discs, GRID.squares[name]) is None:
            raise InputError(f"The four centre squares are never empty, but {name} is.")
    return OthelloState(discs, MARKS.index(found["side"][0].translate(SIGNS)))
