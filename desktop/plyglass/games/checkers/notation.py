"""Square numbers, and positions as PDN writes them: `B:W21,22,K32:B1-12`."""

import re

from plyglass.errors import InputError, quoted
from plyglass.games.checkers.rules import CheckersState

LETTERS = "BW"
SIDES = ("Black", "White")
# The dark squares are numbered 1 to 32 from Black's side, like lines of text.
SQUARES = dict(enumerate((s for s in range(64) if (s // 8 + s % 8) % 2), start=1))
NAMES = {square: str(number) for number, square in SQUARES.items()}
CROWNING_SQUARES = (range(29, 33), range(1, 5))
MOST_PIECES = 12
COUNTER = re.compile(r"[HF]\d+")  # Lidraughts ends a FEN with its half-move and move counters.


def write_fen(state: CheckersState) -> str:
    def piece(square: int) -> str:
        is_king = state.kings >> square & 1
        return f"K{NAMES[square]}" if is_king else NAMES[square]

    def pieces(side: int) -> str:
        held = (square for square in NAMES if state.pieces[side] >> square & 1)
        return ",".join(map(piece, held))

    return f"{LETTERS[state.side]}:W{pieces(1)}:B{pieces(0)}"


def read_fen(text: str) -> CheckersState:
    turn, *fields = "".join(text.upper().split()).strip('".').split(":")
    lists = [field for field in fields if not COUNTER.fullmatch(field)]
    if turn not in ("B", "W") or sorted(each[:1] for each in lists) != ["B", "W"]:
        raise InputError(
            "A checkers position is the side to move and then each side's squares, "
            f"as in 'B:W21,22,K32:B1,2'; got {quoted(text)}."
        )
    pieces = [0, 0]
    kings = 0
    for each in lists:
        side = LETTERS.index(each[0])
        for number, is_king in _read_pieces(each[1:]):
            square = 1 << SQUARES[number]
            if square & (pieces[0] | pieces[1]):
                raise InputError(f"Square {number} is given twice.")
            if not is_king and number in CROWNING_SQUARES[side]:
                raise InputError(
                    f"{SIDES[side]}'s man on {number} would be a king: write K{number}."
                )
            pieces[side] |= square
            if is_king:
                kings |= square
        if pieces[side].bit_count() > MOST_PIECES:
            raise InputError(f"{SIDES[side]} has too many pieces; the most is {MOST_PIECES}.")
    mover = LETTERS.index(turn)
    if not pieces[1 - mover]:
        raise InputError(f"{SIDES[1 - mover]} moved last, but has no piece.")
    return CheckersState((pieces[0], pieces[1]), kings, mover)


def _read_pieces(text: str) -> list[tuple[int, bool]]:
    pieces = []
    for word in filter(None, text.split(",")):
        match = re.fullmatch(r"(K?)([0-9]{1,3})(?:-([0-9]{1,3}))?", word)
        if not match or not 1 <= int(match[2]) <= int(match[3] or match[2]) <= 32:
            raise InputError(f"{quoted(word)} is not a square: they run from 1 to 32.")
        last = int(match[3] or match[2])
        pieces += [(number, bool(match[1])) for number in range(int(match[2]), last + 1)]
    return pieces
