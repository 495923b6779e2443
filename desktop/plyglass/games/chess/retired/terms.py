"""The names and meanings of the chess evaluations' terms. evaluation.py counts them."""

from functools import partial

from plyglass.engine.terms import EITHER, TermList

PHASES = 24  # Knights and bishops count 1, rooks 2 and queens 4; all of them make the opening.
NAMES = ("Pawns", "Knights", "Bishops", "Rooks", "Queens")

STRONG = TermList(phases=PHASES + 1, sign=EITHER, has_cells=False)

_material = partial(STRONG.define, group="Material")
for _name in NAMES:
    _material(_name, f"{_name} on the board.")
BISHOP_PAIR = _material("Bishop pair", "Two bishops cover both colours.")
NO_MATE = _material("Too little to mate", "A lone knight or bishop with no pawns cannot win.")

PAWNLESS = _material(
    "Lead without pawns", "A lead of less than a rook, in pawns, for a side that has no pawn left."
)
OPPOSITE_BISHOPS = _material(
    "Opposite bishops", "Extra pawns, when each side has only a bishop, on different colours."
)
KNIGHT_PAWNS = _material("Knights with pawns", "Knights times own pawns: they like a full board.")

_centre = partial(STRONG.define, group="Control of the centre")
CENTRE_PAWNS = _centre("Centre pawns", "Pawns on d4, e4, d5 or e5.")
CENTRE_ATTACKS = _centre("Centre attacks", "Attacks by pawns and pieces on d4, e4, d5 and e5.")

_pawns = partial(STRONG.define, group="Pawn structure")
DOUBLED = _pawns("Doubled pawns", "Pawns with another of their own ahead on the file.")
ISOLATED = _pawns("Isolated pawns", "Pawns with none of their own on a neighbouring file.")
PROTECTED = _pawns("Protected pawns", "Pawns guarded by a pawn.")
ABREAST = _pawns("Pawns abreast", "Pawns that have left home and stand side by side.")
BACKWARD = _pawns(
    "Backward pawns", "Pawns that no pawn can guard, with an enemy pawn barring the way."
)
CHAIN_ADVANCE = _pawns("Advanced chains", "Ranks past the third, for pawns guarded or abreast.")

_king = partial(STRONG.define, group="King safety")
SHIELD = _king("Pawn shield", "Own pawns on the three squares in front of the king.")
LOOSE_SHIELD = _king("Loose shield", "Own pawns one rank further on than the shield.")
OPEN_FILES = _king("Open files at king", "The king's file and its neighbours with no own pawn.")
ON_THE_WING = _king("King on the wing", "The king stands at home on the a, b, c, g or h file.")
CASTLING = _king("Castling rights", "The sides on which the king may still castle.")
KING_PRESSURE = _king(
    "Attack on the king",
    "Attacks on the squares round the enemy king, times the pieces that join in. It counts only "
    "for a side that has a queen.",
)
KNIGHT_CHECKS, _BISHOP_CHECKS, _ROOK_CHECKS, _QUEEN_CHECKS = (
    _king(
        f"{name[:-1]} checks", "Unguarded squares from which this kind of piece could give check."
    )
    for name in NAMES[1:]
)
WEAK_SQUARES = _king("Weak squares at king", "Attacked squares by the king that only it guards.")
STORM = _king("Pawn storm", "Enemy pawns two or three ranks in front of the king.")
AIRY_KING = _king(
    "Exposed king", "Squares from which a queen could reach the king, if there is one."
)

_mobility = partial(STRONG.define, group="Mobility")
KNIGHT_MOVES, _BISHOP_MOVES, _ROOK_MOVES, _QUEEN_MOVES = (
    _mobility(f"{name[:-1]} moves", "Squares in reach that no enemy pawn guards.")
    for name in NAMES[1:]
)
CRAMPED = _mobility("Cramped pieces", "Pieces with at most two such squares.")

_placement = partial(STRONG.define, group="Piece placement")
UNDEVELOPED = _placement("Undeveloped", "Knights and bishops still on the first rank.")
CENTRAL_KNIGHTS = _placement("Central knights", "Steps in from the corner, for each knight.")
OUTPOSTS = _placement("Outposts", "Advanced knights that a pawn guards and none can chase.")
OPEN_ROOKS = _placement("Rooks on open files", "Rooks on a file with no pawn.")
HALF_OPEN_ROOKS = _placement("Half-open files", "Rooks on a file with only enemy pawns.")
SEVENTH_RANK = _placement("Rooks on the 7th", "Rooks on the enemy pawns' home rank.")
CENTRAL_KING = _placement("Central king", "Steps in from the corner: bad early, and good late.")
BAD_BISHOP = _placement("Pawns on bishop's colour", "Own pawns that stand in a bishop's way.")
SHELTERED = _placement("Behind a pawn", "Knights and bishops with a pawn right in front of them.")

# What other programs keep as piece-square tables, here as a rank and a file for each piece.
_KINDS = (*NAMES, "King")
ON_RANK = len(STRONG.kinds)
for _name in _KINDS:
    for _rank in range(2, 9):
        STRONG.define(
            f"{_name} on rank {_rank}", "Counted from that side's own end.", "Ranks and files"
        )
ON_FILE = len(STRONG.kinds)
for _name in _KINDS:
    for _files in ("b or g", "c or f", "d or e"):
        STRONG.define(f"{_name} on {_files}", "As against the a and h files.", "Ranks and files")

_passed = partial(STRONG.define, group="Passed pawns")
PASSED = _passed("Passed", "Pawns that no enemy pawn can block or capture.")
PASSED_ADVANCE = _passed("Advance", "For each passed pawn, the square of the ranks it has gained.")
BLOCKADED = _passed("Blockaded", "The ranks gained by passed pawns that have a piece in the way.")
ESCORT = _passed(
    "King's escort", "How much nearer than the enemy king the king is, times the ranks gained."
)
FREE_PATH = _passed("Free path", "The square of the ranks gained, if the next step is safe.")
UNSTOPPABLE = _passed("Unstoppable", "Passed pawns that a bare enemy king cannot catch.")

_initiative = partial(STRONG.define, group="Initiative")
THREATS = _initiative("Threats", "Enemy pieces attacked by a less valuable one.")
PAWN_THREATS = _initiative("Pawn threats", "Of those, the ones that a pawn attacks.")
HANGING = _initiative("Hanging pieces", "Enemy pieces and pawns that are attacked and unguarded.")
PUSH_THREATS = _initiative("Pawn pushes", "Enemy pieces that a safe pawn step would attack.")
TEMPO = _initiative("The move", "It is worth something to be the side to move.")
CORNERING = _initiative(
    "Cornering the king",
    "Against a king with no pawns and far less material: how near it is to a corner, and how "
    "near the other king has come. This leads a won game to mate.",
)
