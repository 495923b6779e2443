"""The known mistakes: what each is called, and the changed searches that make it.

A change is tried at all nodes, and also at only some, since a student may write the root, MAX and
MIN as separate functions. The words say what the search does, because different code can do the
same. If two mistakes fit a search equally well, the earlier one here is named.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from plyglass.games.picture import PASS
from plyglass.games.position import WIN_VALUE
from plyglass.lab.marking import wrong_steps as wrong
from plyglass.lab.marking.reference import Steps


class Place(NamedTuple):
    words: str
    holds: Callable[[int, bool], bool]  # Given a node's ply, and whether it is MAX's.


EVERYWHERE = Place("", lambda ply, is_max: True)
BELOW_ROOT = Place("", lambda ply, is_max: ply > 0)
ROOT = Place("at the root", lambda ply, is_max: ply == 0)
AT_MAX = Place("at MAX's nodes", lambda ply, is_max: is_max)
AT_MIN = Place("at MIN's nodes", lambda ply, is_max: not is_max)
INNER_MAX = Place(AT_MAX.words, lambda ply, is_max: ply > 0 and is_max)
INNER_MIN = Place(AT_MIN.words, lambda ply, is_max: ply > 0 and not is_max)
ROOT_MAX = Place("at a MAX root", lambda ply, is_max: ply == 0 and is_max)
ROOT_MIN = Place("at a MIN root", lambda ply, is_max: ply == 0 and not is_max)
# Many searches take the root's player for MAX, whichever side that is.
AT_OWN = Place("at the nodes of the root's player", lambda ply, is_max: ply % 2 == 0)
INNER_OWN = Place(AT_OWN.words, lambda ply, is_max: ply > 0 and ply % 2 == 0)
AT_OPPONENT = Place("at the opponent's nodes", lambda ply, is_max: ply % 2 == 1)

WHOLE = (EVERYWHERE, BELOW_ROOT)
ROOTS = (ROOT, ROOT_MAX, ROOT_MIN)
MAXES = (AT_MAX, INNER_MAX, AT_OWN, INNER_OWN)
MINS = (AT_MIN, INNER_MIN, AT_OPPONENT)
SIDES = (*MAXES, *MINS)
ANYWHERE = (*WHOLE, *SIDES, *ROOTS)
ONLY_BELOW_ROOT = BELOW_ROOT._replace(words="below the root")
# A mistake made at every node can look just like one made at the root, so no place is claimed.
SEEN_AT_ROOT = (ROOT._replace(words=""), ROOT_MAX, ROOT_MIN)


@dataclass(eq=False)
class Mistake:
    name: str
    advice: str
    changes: list[Steps] = field(default_factory=list)  # The ways in which it can be made.
    places: tuple[Place, ...] = WHOLE
    algorithm: str = ""  # The only one in which it can be made, if there is one.
    names_replies: bool = False


FROM_FIRST = "value() is from the first player's side"
BOUNDS_AS_VALUES = Mistake(
    "A stored value is reused wrongly",
    "It stores what a node returns, and uses that again in another window. After a cut-off the "
    "value is only a bound, so store which kind it is.",
    wrong.remembering(by_depth=True),
    algorithm="alphabeta",
    names_replies=True,
)

OF_DEPTH = [
    Mistake(
        "The depth is off by one",
        "It searches one ply too deep. Count the root's move as a ply, and stop when depth is 0.",
        [wrong.KeepsDepth()],
        SEEN_AT_ROOT,
    ),
    Mistake(
        "The depth is off by one",
        "It stops one ply too soon. Take 1 from depth for each move, and stop when it is 0.",
        [wrong.StopsAtOne()],
    ),
    Mistake(
        "The depth is off by one",
        "It stops one ply too soon. Take 1 from depth only once for the root's move.",
        [wrong.TakesTwoPlies()],
        (ROOT,),
    ),
    Mistake(
        "The depth is never reached",
        "Pass depth − 1 down, and stop when depth is 0.",
        [wrong.KeepsDepth()],
    ),
    Mistake(
        "Only one side's moves use depth",
        "Each move of either side uses one ply of the depth.",
        [wrong.KeepsDepth()],
        SIDES,
    ),
    Mistake(
        "Each move uses two plies",
        "Each move of either side uses one ply of the depth.",
        [wrong.TakesTwoPlies()],
    ),
    Mistake(
        "The depth is ignored",
        "It searches to a depth of its own. Use the one that it is given.",
        [wrong.FixedDepth(plies) for plies in range(1, 7)],
        (ROOT._replace(words=""),),
    ),
    Mistake(
        "Some lines stop too soon",
        "Each later move gets less depth. Give every child depth − 1, and leave depth unchanged.",
        [wrong.LowersDepthInLoop()],
        ANYWHERE,
    ),
    Mistake(
        "A pass uses no depth",
        "A pass is a move like any other, and costs a ply.",
        [wrong.PassIsFree()],
    ),
    Mistake(
        "The root's move is never played",
        "The root searches its own position again. Search position.play(move).",
        [wrong.NeverPlays(drops_child) for drops_child in (False, True)],
        (ROOT._replace(words=""),),
    ),
    Mistake(
        "The move is never played",
        "play(move) changes nothing, but returns the child. Search that.",
        [wrong.NeverPlays(drops_child) for drops_child in (False, True)],
        (*WHOLE, *SIDES),
    ),
]

OF_ENDS = [
    Mistake(
        "The end of the game is missed",
        "A finished game counts as a loss for the side to move, whatever its result. It is a leaf "
        "at any depth: if position.result, return value().",
        [
            wrong.MissesEnd(),
            wrong.MissesDraw(),
            *wrong.scoring_ends(lambda spot: -WIN_VALUE if spot.is_max else WIN_VALUE),
        ],
        (*WHOLE, *SIDES),
    ),
    Mistake(
        "Every finished game counts as a draw",
        "Score a finished game with value(), which knows who has won.",
        wrong.scoring_ends(lambda spot: 0),
    ),
    Mistake(
        "Wins count for the wrong side",
        f"{FROM_FIRST}, in a finished game too, whoever is to move.",
        [
            *wrong.scoring_ends(lambda spot: -spot.score),
            *wrong.scoring_ends(lambda spot: spot.score if spot.is_max else -spot.score),
            *wrong.scoring_ends(lambda spot: -spot.score if spot.is_max else spot.score),
            *wrong.scoring_ends(lambda spot: abs(spot.score)),
            *wrong.scoring_ends(lambda spot: -abs(spot.score)),
        ],
    ),
    Mistake(
        "A draw counts as a win",
        "A drawn game is worth 0. Test position.result for 'draw', or use value().",
        [
            *wrong.scoring_ends(lambda spot: spot.score or WIN_VALUE),
            *wrong.scoring_ends(lambda spot: spot.score or -WIN_VALUE),
        ],
    ),
    Mistake(
        "A win is worth too little",
        "A win must be worth more than any unfinished position, or the search will turn it down.",
        [each for size in (1, 10, 100) for each in wrong.scoring_ends(wrong.small_win(size))],
    ),
    Mistake(
        "Infinity is too small",
        "The best value starts no lower than a loss, so no losing move improves on it. Start "
        "from ±math.inf, and if a win is infinite too, start from the first move.",
        [
            change(size)
            for size in (WIN_VALUE, 9999)
            for change in (wrong.StartsAt, wrong.SmallInfinity)
        ],
        (*WHOLE, ROOT._replace(words="")),
    ),
]

OF_LEAVES = [
    Mistake(
        "A pass is taken for a leaf",
        f"A player who cannot move has the one move {PASS!r}. Search it like any other.",
        [wrong.StopsAtPass()],
    ),
    Mistake(
        "A forced move is not searched",
        "Search a forced move too, since its value is wanted as well.",
        [wrong.SkipsForcedMove()],
        (*WHOLE, ROOT),
    ),
    Mistake(
        "Leaves have the wrong sign",
        f"{FROM_FIRST}, whoever is to move. Negamax, and only negamax, negates it at a leaf "
        "where 'second' is to move.",
        [
            wrong.NegatesLeaf(lambda node: not node.spot.is_max),
            wrong.NegatesLeaf(lambda node: node.spot.is_max),
            wrong.NegatesLeaf(lambda node: node.ply % 2),
            wrong.NegatesLeaf(lambda node: not node.ply % 2),
        ],
        (EVERYWHERE,),
    ),
    Mistake(
        "The leaf's parent is evaluated",
        "At the last ply, evaluate the position after the move, and not the one before it.",
        [wrong.ScoresParent()],
        (EVERYWHERE,),
    ),
    Mistake("Values are rounded", "Keep value() as it is.", [wrong.RoundsLeaf()], (EVERYWHERE,)),
]

OF_VALUES = [
    Mistake(
        "MAX and MIN are swapped",
        f"{FROM_FIRST}. So maximise when to_move is 'first', and otherwise minimise.",
        [wrong.Chooses(lambda node: not node.spot.is_max), wrong.NegatesLeaf(lambda node: True)],
        (EVERYWHERE,),
    ),
    Mistake(
        "Both players maximise",
        f"{FROM_FIRST}. So minimise when to_move is 'second'. If MAX and MIN are two "
        "functions, each must call the other.",
        [wrong.Chooses(lambda node: True)],
        (EVERYWHERE, ONLY_BELOW_ROOT),
    ),
    Mistake(
        "Both players minimise",
        f"{FROM_FIRST}. So maximise when to_move is 'first'. If MAX and MIN are two "
        "functions, each must call the other.",
        [wrong.Chooses(lambda node: False)],
        (EVERYWHERE, ONLY_BELOW_ROOT),
    ),
    Mistake(
        "The root is always taken for MAX",
        "It is wrong when the second player is to move. Ask position.to_move.",
        [
            wrong.Chooses(lambda node: node.ply % 2 == 0),
            wrong.Chooses(lambda node: node.ply == 0 or node.spot.is_max),
        ],
        (EVERYWHERE,),
    ),
    Mistake(
        "The root is always taken for MIN",
        "It is wrong when the first player is to move. Ask position.to_move.",
        [
            wrong.Chooses(lambda node: node.ply % 2 == 1),
            wrong.Chooses(lambda node: node.ply > 0 and node.spot.is_max),
        ],
        (EVERYWHERE,),
    ),
    Mistake(
        "MAX and MIN do not alternate",
        "One side chooses twice running. Ask each position for its own to_move.",
        [
            wrong.Chooses(wrong.as_parent),
            wrong.Chooses(lambda node: node.spot.is_max == (node.ply == 0)),
            wrong.Chooses(lambda node: node.spot.is_max if node.ply < 2 else wrong.as_parent(node)),
            wrong.Chooses(lambda node: node.spot.is_max or wrong.as_parent(node)),
            wrong.Chooses(lambda node: node.spot.is_max and wrong.as_parent(node)),
            wrong.Chooses(wrong.stays_max),
            wrong.Chooses(wrong.stays_min),
        ],
        (EVERYWHERE,),
    ),
    Mistake(
        "A child's value has the wrong sign",
        "Negamax must negate each child's value, and minimax with MAX and MIN must not.",
        [wrong.NegatesChild()],
        (*WHOLE, ROOT),
    ),
    Mistake(
        "The best value starts at 0",
        "Start from −math.inf at MAX and from math.inf at MIN, or a bad position looks level.",
        [wrong.StartsAt(0)],
        ANYWHERE,
    ),
    Mistake(
        "The best value starts at the wrong end",
        "Start from −math.inf at MAX and from math.inf at MIN, or no move ever improves on it.",
        [wrong.StartsAt(-inf)],
        ANYWHERE,
    ),
    Mistake(
        "The last child's value is returned",
        "Return the best value found, and not the one that the loop ended on.",
        [wrong.ReturnsLastValue()],
        ANYWHERE,
    ),
    Mistake(
        "The best value is never updated",
        "When a move is better, keep its value as well as the move.",
        [wrong.ForgetsBestValue()],
        ANYWHERE,
    ),
    Mistake(
        "The wrong bound is returned",
        "MAX returns its best value or α, and MIN its best value or β.",
        [wrong.ReturnsOtherBound()],
        ANYWHERE,
        "alphabeta",
    ),
]

OF_MOVES = [
    Mistake(
        "A deeper move is returned",
        "Each node must return its own move to the best child, and not a move from further down.",
        [wrong.TakesReply(or_else_own=True), wrong.SharesBestMove()],
        ANYWHERE,
        names_replies=True,
    ),
    Mistake(
        "The child's move is returned",
        "Keep the move that gave the best value, and not the child's, which a leaf does not have.",
        [wrong.TakesReply(or_else_own=False)],
        ANYWHERE,
        names_replies=True,
    ),
    Mistake(
        "The last move is returned",
        "Change the best move when, and only when, the best value changes.",
        [wrong.ReturnsLastMove()],
        SEEN_AT_ROOT,
    ),
    Mistake(
        "The first move is returned",
        "Change the best move when, and only when, the best value changes.",
        [wrong.ReturnsFirstMove()],
        SEEN_AT_ROOT,
    ),
    Mistake(
        "A worse move wins a tie",
        "After a cut-off a value is only a bound, which may equal the best value. Take a new move "
        "only if its value is better, and not if it is equal.",
        [wrong.TakesTies()],
        SEEN_AT_ROOT,
        "alphabeta",
    ),
    Mistake(
        "Only the first move is tried",
        "It leaves the loop after one move. A return inside the loop does that, and so does a "
        "cut-off that always happens, because its test or a bound is wrong. Check too that "
        "α and β are not swapped in the call: negamax passes (−β, −α).",
        [wrong.TriesOnly(slice(1))],
        ANYWHERE,
    ),
    Mistake(
        "The first move is skipped",
        "Try every move of position.moves().",
        [wrong.TriesOnly(slice(1, None), flag) for flag in (False, True)],
        ANYWHERE,
    ),
    Mistake(
        "The last move is skipped",
        "Try every move of position.moves().",
        [wrong.TriesOnly(slice(-1), flag) for flag in (False, True)],
        ANYWHERE,
    ),
    Mistake(
        "Only the first few moves are tried",
        "Try every move of position.moves(). One that looks bad at first may prove the best.",
        [wrong.TriesOnly(slice(count)) for count in range(2, 6)],
    ),
    Mistake(
        "It prunes",
        "Minimax reads every leaf. If this is meant to be alpha-beta, mark it as that.",
        [wrong.Prunes()],
        (EVERYWHERE,),
        "minimax",
    ),
]


def of_pruning(
    name: str, advice: str, changes: list[Steps], places: tuple[Place, ...] = ANYWHERE
) -> Mistake:
    return Mistake(name, advice, changes, places, "alphabeta")


def unplaced(places: tuple[Place, ...]) -> tuple[Place, ...]:
    """For a mistake whose name already says where it is."""
    return tuple(place._replace(words="") for place in places)


# These give right answers, and some of them even prune more than the mildest right search does.
SLIPS = [
    of_pruning(
        "No pruning",
        "It reads every leaf, as minimax does. Update α and β, pass both down, and leave the loop "
        "once α ≥ β.",
        [wrong.NeverCuts()],
        (EVERYWHERE,),
    ),
    of_pruning(
        "α is not carried between root moves",
        "Each root move starts from a full window. Raise α (for MIN, lower β) after each one.",
        [wrong.NeverNarrows()],
        SEEN_AT_ROOT,
    ),
    of_pruning(
        "MAX never cuts",
        "MIN must lower β and pass it down, and MAX must stop once α ≥ β.",
        [wrong.NeverCuts()],
        unplaced(MAXES),
    ),
    of_pruning(
        "MIN never cuts",
        "MAX must raise α and pass it down, and MIN must stop once α ≥ β.",
        [wrong.NeverCuts()],
        unplaced(MINS),
    ),
    of_pruning(
        "A bound is not narrowed",
        "After each child, MAX must raise α and MIN must lower β.",
        [wrong.NeverNarrows()],
        (ONLY_BELOW_ROOT, INNER_MAX, INNER_MIN),
    ),
    of_pruning(
        "The window is not passed down",
        "Give each child the present α and β, and not a fresh window.",
        [wrong.Passes(lambda node: (-inf, inf))],
        (ONLY_BELOW_ROOT, *SIDES),
    ),
    of_pruning(
        "No pruning at the last ply",
        "Read the leaves one by one, and test α ≥ β after each.",
        [wrong.NoCutAtLastPly()],
        (EVERYWHERE,),
    ),
    of_pruning(
        "No deep cut-offs",
        "Each node gets only its parent's own bound. Pass both α and β all the way down.",
        [
            wrong.Passes(lambda node: (node.alpha, inf) if node.is_max else (-inf, node.beta)),
            wrong.Passes(lambda node: (node.best, inf) if node.is_max else (-inf, node.best)),
        ],
    ),
    of_pruning(
        "It cuts only when α equals β",
        "α may jump past β without ever meeting it. Test α ≥ β, and not α == β.",
        [wrong.CutsWhenEqual()],
    ),
    of_pruning(
        "Each cut-off comes one move late",
        "It tests α ≥ β before it has updated the bound. Update first, and then test.",
        [wrong.CutsLate(keeps_value=False), wrong.CutsLate(keeps_value=True)],
    ),
]

OF_PRUNING = [
    of_pruning(
        "A cut-off loses its value",
        "It leaves the loop before it has kept the value that caused the cut-off.",
        [wrong.CutLosesValue(loses_move) for loses_move in (False, True)],
    ),
    of_pruning(
        "The cut-off test is reversed",
        "A node is left once α ≥ β, and not while α is still below β.",
        [
            wrong.CutsWhen(lambda node: node.alpha <= node.beta),
            wrong.CutsWhen(lambda node: node.alpha < node.beta),
            wrong.CutsWhen(lambda n: n.best <= n.beta if n.is_max else n.best >= n.alpha),
        ],
    ),
    of_pruning(
        "The cut-off tests the wrong bound",
        "MAX cuts when its best value reaches β, and MIN when its best value reaches α.",
        [wrong.CutsOnOwnBound()],
    ),
    of_pruning(
        "α and β are swapped in the call",
        "Pass (α, β) down in that order. Negamax passes (−β, −α).",
        [wrong.Passes(lambda node: (node.beta, node.alpha))],
    ),
    of_pruning(
        "The window has the wrong sign",
        "Negamax passes (−β, −α), and minimax with MAX and MIN passes (α, β).",
        [
            wrong.Passes(lambda node: (-node.beta, -node.alpha)),
            wrong.Passes(lambda node: (-node.alpha, -node.beta)),
        ],
        (*WHOLE, ROOT),
    ),
    of_pruning(
        "α and β start at the wrong values",
        "The root starts with α = −math.inf and β = math.inf.",
        [wrong.StartsWindow(*window) for window in ((inf, -inf), (0, 0), (0, inf), (-inf, 0))],
        (EVERYWHERE,),
    ),
    of_pruning(
        "The wrong bound is updated",
        "MAX raises α to max(α, value), and MIN lowers β to min(β, value).",
        [wrong.NarrowsOtherBound(), wrong.NarrowsFromOtherBound()],
    ),
    of_pruning(
        "A bound is overwritten",
        "α may only rise, and β may only fall. Write α = max(α, value) and β = min(β, value).",
        [wrong.OverwritesBound(with_best=False), wrong.OverwritesBound(with_best=True)],
    ),
    of_pruning(
        "All nodes share one α and β",
        "Pass α and β down as arguments. A child's changes must not reach its parent.",
        [wrong.SharesWindow(), wrong.SharesWindowAndTestsFirst()],
    ),
]

OF_TABLES = [
    BOUNDS_AS_VALUES,
    Mistake(
        BOUNDS_AS_VALUES.name,
        "It stores a value by the position alone, but a value holds only for the depth to which "
        "it was searched.",
        wrong.remembering(by_depth=False),
        names_replies=True,
    ),
]

MISTAKES = [*OF_DEPTH, *OF_ENDS, *OF_LEAVES, *OF_VALUES, *OF_MOVES, *SLIPS, *OF_PRUNING, *OF_TABLES]
# For a search whose answers are all right, a slip in pruning is the plainest explanation.
SLIPS_FIRST = sorted(MISTAKES, key=lambda mistake: mistake not in SLIPS)
