"""FEN and SAN, through python-chess. It is slow to import, so game.py loads this on first use."""

import re
from functools import lru_cache

import chess

from plyglass.errors import InputError, quoted
from plyglass.games.chess.rules import ChessState, pack

SIDES = {chess.WHITE: "White", chess.BLACK: "Black"}
LONGEST_MOVE = 40
LONGEST_COUNT = 1_000_000
FAULTS = {
    chess.STATUS_PAWNS_ON_BACKRANK: "A pawn stands on the back rank.",
    chess.STATUS_OPPOSITE_CHECK: "The side that is not to move is in check.",
}
CASTLINGS: dict[tuple[str, str | None], int] = {
    ("e1", "g1"): chess.H1,
    ("e1", "c1"): chess.A1,
    ("e8", "g8"): chess.H8,
    ("e8", "c8"): chess.A8,
}
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞–—−‐‑×:", "KQRBNKQRBN-----xx", "♙♟")
# King, queen, rook, bishop and knight: English, German, Dutch, French, Spanish and Italian,
# and Portuguese.
ALPHABETS = ("KQRBN", "KDTLS", "KDTLP", "RDTFC", "RDTAC", "RDTBC")
PIECE_LETTER = re.compile(
    r"^[A-Z](?=[a-h1-8]{0,2}[-x:]?[a-h][1-8])|(?<=[a-h][18])=?([A-Z])(?![a-z0-9])"
)
MARKS = r"[-+#!?=/±∓⩲⩱∞ ]*+"
SUFFIX = re.compile(rf"(?<=[\wO]){MARKS}(?:e\.? ?p\.?{MARKS})?$")
COORDINATES = re.compile(r"([a-h][1-8])[-x]?([a-h][1-8])=?([qrbn]?)")


@lru_cache(maxsize=16)  # Most games of a file have the same start.
def read_fen(text: str) -> ChessState:
    try:
        board = chess.Board(text)
    except ValueError as error:
        fault = str(error).split(":")[0].removesuffix(" in fen")
        raise InputError(f"{quoted(text)} is not a FEN: {fault[:80]}.") from None
    board.promoted = 0
    _drop_stale_rights(board, text)
    _check(board)
    return ChessState(
        bytes(board.piece_type_at(square) or 0 for square in chess.SQUARES),
        board.occupied_co[chess.BLACK],
        int(board.turn == chess.BLACK),
        board.castling_rights,
        board.ep_square if board.has_legal_en_passant() else None,
        board.halfmove_clock,
        board.ply(),
    )


def _drop_stale_rights(board: chess.Board, fen: str) -> None:
    """Editors leave castling and en passant as they were when the pieces are moved."""
    usual = board.clean_castling_rights()
    board.chess960 = bool(re.match(r"\S+\s+[wb]\s+[KQkq]*[A-Ha-h]", fen))  # Rooks named by file.
    if board.clean_castling_rights() != usual:
        raise InputError("Plyglass does not play Chess960, to which these castling rights belong.")
    board.castling_rights = usual
    board.chess960 = False
    if board.status() & chess.STATUS_INVALID_EP_SQUARE:
        board.ep_square = None


def compose_fen(men: dict[int, tuple[int, int]], side: int) -> str:
    """Each square's kind and side. A king and rook on their home squares may castle."""
    board = chess.Board.empty()
    board.set_piece_map({at: chess.Piece(kind, not owner) for at, (kind, owner) in men.items()})
    board.turn = not side
    board.castling_rights = chess.BB_CORNERS
    return board.fen()


def _check(board: chess.Board) -> None:
    for colour, name in SIDES.items():
        kings = len(board.pieces(chess.KING, colour))
        if kings != 1:
            raise InputError(f"{name} has {f'{kings} kings' if kings else 'no king'}.")
        if board.occupied_co[colour].bit_count() > 16:
            raise InputError(f"{name} has too many pieces; the most is 16.")
        if len(board.pieces(chess.PAWN, colour)) > 8:
            raise InputError(f"{name} has too many pawns; the most is 8.")
    status = board.status()
    if status & chess.STATUS_TOO_MUCH_MATERIAL:
        raise InputError("A side has too many pieces, even if every missing pawn was promoted.")
    for flag, fault in FAULTS.items():
        if status & flag:
            raise InputError(fault)
    if max(board.halfmove_clock, board.fullmove_number) > LONGEST_COUNT:
        raise InputError("The FEN's move counters are too large.")


@lru_cache(maxsize=16)
def _template(state: ChessState) -> chess.Board:
    board = chess.Board.empty()
    kinds = [0] * 7
    for square, kind in enumerate(state.kinds):
        kinds[kind] |= 1 << square
    empty, board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = kinds
    board.occupied = chess.BB_ALL ^ empty
    board.occupied_co = [state.black, board.occupied ^ state.black]
    board.turn = not state.side
    board.castling_rights = state.castling
    board.ep_square = state.en_passant
    board.halfmove_clock = state.clock
    board.fullmove_number = state.ply // 2 + 1
    return board


def board_of(state: ChessState) -> chess.Board:
    return _template(state).copy()  # Threads share the template.


def write_fen(state: ChessState) -> str:
    return board_of(state).fen()


def alphabet_of(moves: list[str]) -> str:
    """A whole game is judged at once, since R is a rook in English but a king in French."""
    letters = [found[0][-1] for move in moves for found in PIECE_LETTER.finditer(move)]
    return max(ALPHABETS, key=lambda alphabet: sum(map(letters.count, alphabet)))


def in_english(move: str, alphabet: str) -> str:
    """Raises `InputError` for a piece of another language: Pf3 is a knight's move only in Dutch."""

    def translated(found: re.Match[str]) -> str:
        if (letter := found[0][-1]) not in alphabet and letter in "".join(ALPHABETS):
            raise InputError(
                f"{quoted(move)} mixes languages: the other pieces are {', '.join(alphabet)}."
            )
        return found[0].translate(str.maketrans(alphabet, ALPHABETS[0]))

    return PIECE_LETTER.sub(translated, move)


def after_null_move(state: ChessState) -> ChessState:
    """Annotators pass to show a threat."""
    if _template(state).is_check():
        raise InputError("A null move cannot be made in check.")
    turned = state._replace(side=1 - state.side, en_passant=None, past=())
    return turned._replace(clock=state.clock + 1, ply=state.ply + 1)


def read_move(state: ChessState, text: str) -> int:
    """The legal move that SAN or coordinates name."""
    board = board_of(state)
    cleaned = SUFFIX.sub("", text.translate(FIGURINES)[:LONGEST_MOVE])
    cleaned = in_english(cleaned, alphabet_of([cleaned]))
    # Coordinates may be typed in capitals, but B1d2 is a bishop's move and not b1-d2.
    names_a_piece = re.match("B.*[a-h][1-8]", cleaned)
    if not names_a_piece and (match := COORDINATES.fullmatch(cleaned.lower())):
        origin = match[1]
        target = _castling_target(board, origin, match[2])
        move = chess.Move(chess.parse_square(origin), chess.parse_square(target))
        move.promotion = chess.PIECE_SYMBOLS.index(match[3]) if match[3] else None
        if move not in list(board.legal_moves):
            raise InputError(f"{quoted(text)} is illegal. {why_not(state, origin, target)}")
    else:
        try:
            move = board.parse_san(cleaned.upper() if cleaned[:2] == "o-" else cleaned)
        except chess.AmbiguousMoveError:
            raise InputError(f"{quoted(text)} is ambiguous: say which piece, as in Nbd2.") from None
        except chess.IllegalMoveError:
            raise InputError(f"{quoted(text)} is illegal. {_why_not_san(state, cleaned)}") from None
        except ValueError:
            move = chess.Move.null()
    if not move:
        raise InputError(f"{quoted(text)} is not a chess move. Write one like Nf3 or g1f3.")
    return pack(move.from_square, move.to_square, move.promotion or 0)


def _castling_target(board: chess.Board, origin: str, target: str) -> str:
    """Lichess's API writes castling as the king going to its own rook: e1h1 is e1g1."""
    square = chess.parse_square(target)
    is_king = board.king(board.turn) == chess.parse_square(origin)
    if is_king and board.piece_at(square) == chess.Piece(chess.ROOK, board.turn):
        for (home, goal), corner in CASTLINGS.items():
            if goal and (home, corner) == (origin, square):
                return goal
    return target


def _why_not_san(state: ChessState, san: str) -> str:
    board = board_of(state)
    if san[0] in "Oo0":
        home = "1" if board.turn else "8"
        return _why_not_castle(
            board, CASTLINGS[f"e{home}", ("c" if san.count("-") == 2 else "g") + home]
        )
    kind = chess.PIECE_SYMBOLS.index(san[0].lower()) if san[0] in "NBRQK" else chess.PAWN
    *_, target = re.finditer("[a-h][1-8]", san)
    hints = re.findall("[a-h1-8]", san[: target.start()]) or (
        [san[0]] if kind == chess.PAWN else []
    )
    for move in board.pseudo_legal_moves:
        origin = chess.square_name(move.from_square)
        goal = chess.square_name(move.to_square)
        fits = goal == target[0] and all(hint in origin for hint in hints)
        if fits and board.piece_type_at(move.from_square) == kind and not board.is_castling(move):
            return why_not(state, origin, goal)
    place = f" on {''.join(hints)}" if hints and kind != chess.PAWN else ""
    return f"{SIDES[board.turn]} has no {chess.piece_name(kind)}{place} that can go to {target[0]}."


def why_not(state: ChessState, origin: str, target: str | None) -> str:
    board = board_of(state)
    square = chess.parse_square(origin)
    piece = board.piece_at(square)
    mover = SIDES[board.turn]
    if not piece or piece.color != board.turn:
        return f"{mover} has no piece on {origin}."
    name = chess.piece_name(piece.piece_type)
    goals = chess.BB_SQUARES[chess.parse_square(target)] if target else chess.BB_ALL
    if target and goals & board.occupied_co[board.turn]:
        castles = piece.piece_type == chess.KING and goals & board.rooks
        advice = " To castle, move the king two squares." if castles else ""
        return f"{mover}’s own piece stands on {target}.{advice}"
    goals &= ~board.occupied_co[board.turn]
    if any(board.generate_legal_moves(1 << square, goals)):
        return "A promotion names its piece, as in e8=Q, and no other move does."
    if piece.piece_type == chess.KING and (origin, target) in CASTLINGS:
        return _why_not_castle(board, CASTLINGS[origin, target])
    if any(board.generate_pseudo_legal_moves(1 << square, goals)):
        if piece.piece_type == chess.KING:
            return "The king cannot move into check."
        if board.is_check():
            return f"{mover} is in check, and that {name} move would not end it."
        return f"The {name} on {origin} is pinned: moving it would expose the king."
    if not target:
        return f"The {name} on {origin} has no move."
    return f"The {name} cannot go from {origin} to {target}."


def _why_not_castle(board: chess.Board, rook: int) -> str:
    king = chess.E1 if board.turn else chess.E8
    if not board.castling_rights & board.occupied_co[board.turn] & 1 << rook:
        return "Castling is no longer allowed: the king or that rook has moved."
    if chess.between(king, rook) & board.occupied:
        return "Castling needs empty squares between the king and the rook."
    return "The king cannot castle out of, through or into check."
