"""The names, signs and meanings of the checkers evaluations' terms. evaluation.py counts them."""

from functools import partial

from plyglass.engine.terms import BAD, SQUARES, TermList

ALL_PIECES = 24
_MEN = ("Men", "Pieces that have not been crowned.")
_KINGS = ("Kings", "Crowned pieces, which can move backwards too.")

CLASSIC = TermList()
CLASSIC_MEN = CLASSIC.define(*_MEN)
CLASSIC_KINGS = CLASSIC.define(*_KINGS)

STRONG = TermList(phases=ALL_PIECES + 1)
_material = partial(STRONG.define, group="Material")
MEN = _material(*_MEN)
KINGS = _material(*_KINGS)
TRADING_DOWN = STRONG.define(
    "Trading down",
    "For the side with more pieces: all pieces gone from the board. Two against one is a far "
    "larger lead than twelve against eleven.",
    group="Exchanges",
    has_place=False,
)
_formation = partial(STRONG.define, group="Formation")
BACK_RANK = _formation("Back rank", "Men still at home, where they keep enemy men from a crown.")
BRIDGE = _formation("Bridge", "The two home men that guard the whole back rank between them.")
SINGLE_CORNER = _formation(
    "Single corner", "A man left on 4 or 29 guards little, and is missed elsewhere.", sign=BAD
)
PLACES = _formation(
    "Man squares",
    "Early on, a man does best on its second and third rows. Later it should advance.",
    axis=SQUARES,
    entries=range(4, 28),
)
SUPPORTED = _formation("Backed men", "Men with a friend diagonally behind, who blocks a jump.")
DOG_HOLE = _formation("Dog hole", "A man on 5 or 28 behind an enemy man is out of play.", sign=BAD)
LOPSIDED = _formation(
    "Lopsided wings", "How many more men one wing has than the other, which is left weak.", sign=BAD
)
_mobility = partial(STRONG.define, group="Mobility")
FREE_PIECES = _mobility(
    "Safe moves",
    "Pieces that can step without being jumped. A side that runs out must give one up.",
)
STRANDED = _mobility("Stranded men", "Men in the enemy's half that have no safe step.", sign=BAD)
CRAMP = _mobility(
    "Cramp", "A man on the side, at 13 or 20, that holds two enemy men back by itself."
)
_attack = partial(STRONG.define, group="Attack")
THREATS = _attack("Threats", "Enemy pieces that will be jumped unless something is done.")
PRESSURE = _attack("Pressure", "Men that stand right against an enemy. Two on one may win it.")
BREAKTHROUGH = _attack(
    "Breakthrough", "A man can crown within three steps, over squares that no enemy guards."
)
_kings = partial(STRONG.define, group="King play")
CENTRAL_KINGS = _kings("Central kings", "A king away from the edge can go four ways.")
TRAPPED_KINGS = _kings("Trapped kings", "Kings on the edge that have no safe step.", sign=BAD)
FIRST_KING = _kings(
    "Only king", "A free king can attack men from behind, while the enemy has none."
)
HUNTED = _kings("Kings behind men", "Enemy men within two steps of a king that is behind them.")
CLOSING_IN = _kings(
    "Closing in",
    "For the side that is ahead in an ending: the steps from each king to the nearest enemy, "
    "which count against it.",
    sign=BAD,
)
DOUBLE_CORNER = _kings(
    "Double corner",
    "For the side that is behind in an ending: kings in a double corner, the best refuge.",
)
