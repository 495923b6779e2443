"""The names, signs and meanings of the chess evaluations' terms. evaluation.py counts them."""

from functools import partial

from plyglass.engine.terms import BAD, SQUARES, TermList

PHASES = 24  # Knights and bishops count 1, rooks 2 and queens 4; all of them make the opening.
NAMES = ("Pawn", "Knight", "Bishop", "Rook", "Queen")
RANKS = range(2, 8)
GREATEST_DANGER = 31

CLASSIC = TermList()
STRONG = TermList(phases=PHASES + 1)
_material = partial(STRONG.define, group="Material")
for _name in NAMES:
    CLASSIC.define(f"{_name}s", f"{_name}s on the board.")
    _material(f"{_name}s", f"{_name}s on the board.")
BISHOP_PAIR = _material("Bishop pair", "Two bishops cover both colours between them.")

# A table of squares has the a to d files; the other half of the board mirrors them.
_placement = partial(STRONG.define, group="Piece placement")
PLACES = [
    _placement(f"{name} squares", why, axis=SQUARES, entries=entries)
    for name, why, entries in (
        (
            "Pawn",
            "Centre pawns count most at first, and outside pawns in the ending.",
            range(4, 28),
        ),
        ("Knight", "A knight is strong in the centre, and dim on the rim.", range(32)),
        ("Bishop", "A bishop wants to be developed, on a long diagonal.", range(32)),
        ("Rook", "A rook wants a central file, or the seventh rank.", range(32)),
        ("Queen", "The queen keeps back at first, and wants the centre later.", range(32)),
        ("King", "The king hides on the wing, and comes to the centre in the ending.", range(32)),
    )
]
OUTPOSTS = _placement("Outposts", "Advanced knights that a pawn guards and none can chase away.")
OPEN_ROOKS = _placement(
    "Rooks on open files", "A file with no pawn counts 2, and one with only enemy pawns 1."
)
BAD_BISHOP = _placement(
    "Bad bishop",
    "Own pawns on a bishop's colour stand in its way; a blocked one counts 2.",
    sign=BAD,
)

MOBILITY = [
    STRONG.define(
        f"{name} mobility",
        "The piece, and the squares in its reach that no enemy pawn guards. Few is bad.",
        group="Mobility",
        axis="safe squares",
        entries=range(most + 1),
    )
    for name, most in zip(NAMES[1:], (8, 13, 14, 27), strict=True)
]

_pawns = partial(STRONG.define, group="Pawn structure")
DOUBLED = _pawns("Doubled pawns", "A pawn behind another of its own cannot guard it.", sign=BAD)
ISOLATED = _pawns(
    "Isolated pawns", "With none on a neighbouring file, no pawn can guard it.", sign=BAD
)
BACKWARD = _pawns(
    "Backward pawns", "No pawn can guard it, and an enemy pawn bars the way.", sign=BAD
)
CONNECTED = _pawns(
    "Connected pawns",
    "Pawns side by side, or guarded by a pawn, hold each other up.",
    axis="rank",
    entries=RANKS,
)

_passed = partial(STRONG.define, group="Passed pawns")
PASSED = _passed(
    "Passed pawns", "No enemy pawn can stop it, so a piece must.", axis="rank", entries=RANKS
)
FREE_PASSERS = _passed(
    "Free to advance",
    "A passed pawn whose next square is empty and safe.",
    axis="rank",
    entries=RANKS,
)
ESCORT = _passed(
    "King's escort",
    "How many steps nearer a passed pawn its own king is than the enemy's, times its ranks past "
    "the third.",
)
UNSTOPPABLE = _passed("Rule of the square", "A passed pawn that the bare enemy king cannot catch.")

_king = partial(STRONG.define, group="King safety")
DANGER = _king(
    "King danger",
    "Attackers, weak squares round the king and safe checks add up, and together are worse than "
    "apart. All of them are marked for the side in danger.",
    sign=BAD,
    axis="attack points",
    entries=range(GREATEST_DANGER + 1),
)
SHIELD = _king(
    "Pawn shield", "A pawn right in front of the king counts 2, and one a step further 1."
)
OPEN_FILES = _king(
    "Open files at king", "Files at the king with no own pawn let rooks in.", sign=BAD
)
CASTLING = _king("Castling rights", "A king that may still castle can still get to safety.")

_initiative = partial(STRONG.define, group="Initiative")
THREATS = _initiative("Threats", "Enemy pieces that a less valuable one attacks, and so must move.")
HANGING = _initiative("Loose pieces", "Enemy pieces and pawns that are attacked and unguarded.")
TEMPO = _initiative("The move", "The side to move gets its blow in first.", has_place=False)
CORNERING = _initiative(
    "Cornering the king",
    "Against a king with no pawns and far less material: how near it is to a corner, and how "
    "near the other king has come. This leads a won game to mate.",
)

_ending = partial(STRONG.define, group="Drawn endings", sign=BAD, has_place=False, scales=True)
NO_MATE = _ending("Too little to mate", "One knight or bishop, or two knights, cannot force mate.")
WRONG_BISHOP = _ending(
    "Wrong rook's pawn",
    "A king in the corner stops a rook's pawn, unless a bishop of that colour drives it out.",
)
ROOK_AGAINST_MINOR = _ending(
    "Rook against minor piece", "Without pawns, a knight or bishop nearly always holds a rook."
)
PAWNLESS = _ending("No pawns left", "Without a pawn, a lead of one minor piece seldom wins.")
OPPOSITE_BISHOPS = _ending(
    "Opposite bishops", "The defender blockades on the colour that the other bishop never sees."
)
