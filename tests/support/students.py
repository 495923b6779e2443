"""Searches as students write them: right ones in many styles, and each with one slip."""

from pathlib import Path

from plyglass.engine.limits import Limits
from plyglass.lab.marking.assignment import Assignment
from plyglass.lab.marking.file_marker import FileMarker
from plyglass.players.player import PlayerFault
from plyglass.players.submissions import Submission

ONE_FUNCTION = """import math
def search(position, depth, alpha=-math.inf, beta=math.inf):
    if depth == 0 or position.result:
        return position.value(), None
    is_max = position.to_move == "first"
    best, best_move = (-math.inf if is_max else math.inf), None
    for move in position.moves():
        value, reply = search(position.play(move), depth - 1, alpha, beta)
        if (value > best if is_max else value < best):
            best, best_move = value, move
        if is_max:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best, best_move
"""
MAX_AND_MIN = """from math import inf
def search(position, depth):
    return (high if position.to_move == "first" else low)(position, depth, -inf, inf)
def high(p, d, a, b):
    if d == 0 or p.result: return p.value(), None
    chosen = None
    for m in p.moves():
        v = low(p.play(m), d - 1, a, b)[0]
        if v >= b: return b, m
        if v > a: a, chosen = v, m
    return a, chosen
def low(p, d, a, b):
    if d == 0 or p.result: return p.value(), None
    chosen = None
    for m in p.moves():
        v = high(p.play(m), d - 1, a, b)[0]
        if v <= a: return a, m
        if v < b: b, chosen = v, m
    return b, chosen
"""
NEGAMAX = """from math import inf
def negamax(p, d, a, b):
    sign = 1 if p.to_move == "first" else -1
    if d == 0 or not p.moves():
        return sign * p.value()
    best = -inf
    for m in p.moves():
        best = max(best, -negamax(p.play(m), d - 1, -b, -a))
        a = max(a, best)
        if a >= b:
            break
    return best
def search(position, depth):
    alpha, chosen = -inf, None
    for move in position.moves():
        value = -negamax(position.play(move), depth - 1, -inf, -alpha)
        if value > alpha:
            alpha, chosen = value, move
    return (alpha if position.to_move == "first" else -alpha), chosen
"""
MINIMAX = """def search(position, depth):
    if depth == 0 or position.result:
        return position.value(), None
    choose = max if position.to_move == "first" else min
    return choose((search(position.play(move), depth - 1)[0], move) for move in position.moves())
"""
SHARED = """from math import inf
def search(position, depth):
    global alpha, beta
    alpha, beta = -inf, inf
    return visit(position, depth)
def visit(position, depth):
    global alpha, beta
""" + ONE_FUNCTION.split("\n", 2)[2].replace("math.", "").replace(
    "search(position.play(move), depth - 1, alpha, beta)", "visit(position.play(move), depth - 1)"
)

TABLE = (
    ONE_FUNCTION.replace("search(", "visit(").replace("= visit(", "= search(")
    + """table = {}
def search(position, depth, alpha=-math.inf, beta=math.inf):
    low, high, move = table.get((position, depth), (-math.inf, math.inf, None))
    if low >= beta or low == high: return low, move
    if high <= alpha: return high, move
    value, move = visit(position, depth, alpha, beta)
    if value > alpha: low = value
    if value < beta: high = value
    table[position, depth] = low, high, move
    return value, move
"""
)


def changed(text, *pairs):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def one(*pairs):
    return changed(ONE_FUNCTION, *pairs)


def deepening(text):
    passes = "def search(p, depth):\n    return [visit(p, d) for d in range(1, depth + 1)][-1]\n"
    return changed(text, "search(", "visit(") + passes


LOOP, CUT, LEAF = "for move in position.moves():", "if alpha >= beta:", "or position.result:"
BETTER = "value > best if is_max else value < best"
CACHED = "import functools\n@functools.cache\n"
SORTED = "sorted(position.moves(), key=lambda m: position.play(m).value(), reverse=is_max)"
OWN = "(position.value() if position.result else str(position).count('X') ** 1.5)"
ENDS = (
    "    if position.result:\n"
    "        return {'first': WIN, 'second': -WIN, 'draw': 0}[position.result], None\n"
)
RIGHT_ALPHABETA = {
    "fail-soft": ONE_FUNCTION,
    "fail-soft, strict": one(CUT, "if alpha > beta:"),
    "fail-hard": MAX_AND_MIN,
    "fail-hard, strict": changed(MAX_AND_MIN, "v >= b", "v > b", "v <= a", "v < a"),
    "strict at MAX only": changed(MAX_AND_MIN, "v >= b", "v > b"),
    "negamax": NEGAMAX,
    "last of equals": one(
        CUT, "if alpha > beta:", BETTER, "value >= best if is_max else value <= best"
    ),
    "eager children": one(
        LOOP,
        "for move, child in [(m, position.play(m)) for m in position.moves()]:",
        "search(position.play(move)",
        "search(child",
    ),
    "backwards": one(LOOP, "for move in position.moves()[::-1]:"),
    "shuffled": "import random\n"
    + one(LOOP, "for move in sorted(position.moves(), key=lambda m: random.random()):"),
    "sorted": one(LOOP, f"for move in {SORTED}:"),
    "sorted high up": one(LOOP, f"for move in {SORTED} if depth > 2 else position.moves():"),
    "evaluates every node": one("    if depth == 0", "    position.value()\n    if depth == 0"),
    "copies": "import copy\n" + one("position.play", "copy.deepcopy(position).play"),
    "stops at a win": one(CUT, "if alpha >= beta or best == (10**6 if is_max else -10**6):"),
    "deepens": deepening(ONE_FUNCTION),
    "caches leaves": CACHED
    + "def score(p): return p.value()\n"
    + one("position.value()", "score(position)"),
    "caches windows": one("def search", CACHED + "def search"),
    "keeps bounds in a table": TABLE,
    "scouts": changed(
        NEGAMAX,
        "        best = max(best, -negamax(p.play(m), d - 1, -b, -a))",
        "        v = -negamax(p.play(m), d - 1, -b if best == -inf else -a - 1e-4, -a)\n"
        "        if a < v < b and best > -inf: v = -negamax(p.play(m), d - 1, -b, -v)\n"
        "        best = max(best, v)",
    ),
    "caches children": CACHED
    + "def child(p, move): return p.play(move)\n"
    + one("position.play(move)", "child(position, move)"),
    "sorted, fail-hard, strict": changed(
        MAX_AND_MIN,
        *("v >= b", "v > b", "v <= a", "v < a", "p.moves()"),
        "sorted(p.moves(), key=lambda m: p.play(m).value(), reverse=p.to_move == 'first')",
    ),
    "mover's side": changed(NEGAMAX, "else -alpha", "else alpha"),
    "faster wins": one("value(), None", "value() * (1 + depth / 10**6), None"),
    "own size of win": one("    if depth == 0", ENDS.replace("WIN", "5000") + "    if depth == 0"),
    "own evaluation": one("position.value()", OWN),
    "adds to value()": one("position.value()", "position.value() + 0.5 * len(position.moves())"),
    "sorts before the leaf test": one(
        "    if depth == 0",
        "    moves = sorted(position.moves(), key=lambda m: position.play(m).value())\n"
        "    if depth == 0",
        LOOP,
        "for move in moves:",
    ),
    "prints": one("    is_max =", "    print(depth, position)\n    is_max ="),
}
RIGHT_MINIMAX = {
    "by tuples": MINIMAX,
    "by a loop": one(CUT, "if False:"),
    "negamax": changed(NEGAMAX, "if a >= b", "if False"),
    "cached": CACHED + MINIMAX,
    "stops at a win": one(CUT, "if best == (10**6 if is_max else -10**6):"),
}
# By what the mistake is called.
WRONG_ALPHABETA = [
    ("α is not carried", changed(NEGAMAX, "-inf, -alpha", "-inf, inf")),
    (
        "α is not carried",
        changed(NEGAMAX, "-inf, -alpha", "-inf, -alpha if position.to_move == 'first' else inf"),
    ),
    ("It cuts only when α equals β", one(CUT, "if alpha == beta:")),
    ("A deeper move", one("= value, move", "= value, reply or move")),
    (
        "A deeper move",
        one(
            "beta=math.inf",
            "beta=math.inf, last=None",
            "value(), None",
            "value(), last",
            "alpha, beta)\n",
            "alpha, beta, move)\n",
            "= value, move",
            "= value, reply",
        ),
    ),
    ("The child's move", one("= value, move", "= value, reply")),
    ("The last move", one("return best, best_move", "return best, move")),
    ("The move is not text", one("= value, move", "= value, position.play(move)")),
    ("A worse move wins a tie", changed(NEGAMAX, "value > alpha", "value >= alpha")),
    ("The depth is off by one", one("depth == 0", "depth < 0")),
    ("The depth is off by one", one("depth == 0", "depth <= 1")),
    ("The depth is off by one", changed(NEGAMAX, "depth - 1", "depth")),
    ("The depth is never reached", one("depth - 1", "depth")),
    ("The depth is ignored", changed(MAX_AND_MIN, "(position, depth, -", "(position, 3, -")),
    (
        "Some lines stop too soon",
        one("depth == 0", "depth <= 0", "depth - 1", "(depth := depth - 1)"),
    ),
    (
        "A forced move is not searched",
        changed(
            NEGAMAX,
            "    alpha, chosen = -inf",
            "    if len(position.moves()) == 1: return position.value(), position.moves()[0]\n"
            "    alpha, chosen = -inf",
        ),
    ),
    ("The end of the game is missed", one(LEAF, ":")),
    ("The end of the game is missed", one(LEAF, "or position.result in ('first', 'second'):")),
    (
        "Both players maximise",
        one(
            "def search(position, depth, ",
            "def search(position, depth, is_max=None, ",
            "is_max = position",
            "is_max = is_max or position",
            "1, alpha",
            "1, True, alpha",
        ),
    ),
    ("A child's value has the wrong sign", changed(NEGAMAX, "-negamax", "negamax")),
    (
        "The wrong bound is returned",
        one("search(", "visit(") + "def search(p, d):\n    value, move = visit(p, d)\n"
        "    return value if p.to_move == 'first' else -math.inf, move\n",
    ),
    (
        "Infinity is too small",
        one("(-math.inf if is_max else math.inf)", "(-10**6 if is_max else 10**6)"),
    ),
    ("No pruning", MINIMAX),
    ("No pruning", one("break", "continue")),
    ("MAX never cuts", one(CUT, "if alpha >= beta and not is_max:")),
    ("MIN never cuts", changed(MAX_AND_MIN, "if v <= a: return a, m", "")),
    ("No pruning at the last ply", one(CUT, "if alpha >= beta and depth > 1:")),
    (
        "No deep cut-offs",
        changed(
            MAX_AND_MIN, "low(p.play(m), d - 1, a, b)", "low(p.play(m), d - 1, a, inf)"
        ).replace("high(p.play(m), d - 1, a, b)", "high(p.play(m), d - 1, -inf, b)"),
    ),
    ("Only the first move", one(CUT, "if alpha <= beta:")),
    ("All nodes share", SHARED),
    ("α and β are swapped", changed(MAX_AND_MIN, "d - 1, a, b", "d - 1, b, a")),
    # The next three behave exactly alike, so the name must be true of them all.
    ("Only the first move", changed(NEGAMAX, "-b, -a", "-a, -b")),
    ("Only the first move", one("1, alpha, beta", "1, beta, alpha")),
    (
        "Only the first move",
        one(
            *("beta=math.inf", "beta=math.inf, own=True", "alpha, beta)", "alpha, beta, not own)"),
            *(CUT, "if alpha >= beta or not own:"),
        ),
    ),
    ("The value is wrong", one(CUT, "if alpha + 2 >= beta:")),
    ("The last move is skipped", one("moves():", "moves()[:-1] or position.moves():")),
    ("MAX and MIN are swapped", one('== "first"', '== "second"')),
    ("Both players minimise", one('== "first"', '== "max"')),
    ("Leaves have the wrong sign", changed(NEGAMAX, "sign * p", "p")),
    (
        "The root is always taken for MAX",
        changed(MAX_AND_MIN, 'position.to_move == "first"', "True"),
    ),
    ("The best value starts at 0", one("(-math.inf if is_max else math.inf)", "0")),
    ("Infinity is too small", changed(MAX_AND_MIN, "from math import inf", "inf = 9999")),
    (
        "A win is worth too little",
        one("    if depth == 0", ENDS.replace("WIN", "1") + "    if depth == 0"),
    ),
    (
        "Each cut-off comes one move late",
        one(
            CUT,
            "if False:",
            "        if (value >",
            "        if alpha >= beta: break\n        if (value >",
        ),
    ),
    (
        "It asks Plyglass",
        "import plyglass\ndef search(p, d):\n"
        "    found = plyglass.search(plyglass.position(p.game.name, str(p)), depth=d)\n"
        "    return found.score or 0, found.move",
    ),
    (
        "One search spoils the next",
        changed(TABLE, "(position, depth),", "position,", "[position, depth]", "[position]"),
    ),
    ("No pruning", one(LOOP, f"for move in {SORTED}:", "break", "continue")),
    (
        "All nodes share",
        changed(
            SHARED,
            "        if is_max:\n",
            "        if (best >= beta if is_max else best <= alpha): break\n        if is_max:\n",
            CUT,
            "if False:",
        ),
    ),
    (
        "The best value starts at 0",
        one("(-math.inf if is_max else math.inf), None", "0, position.moves()[0]"),
    ),
    ("The end of the game is missed", one(LEAF, ":", BETTER, f"not best_move or ({BETTER})")),
    ("Only the first few moves", one(LOOP, f"for move in {SORTED}[:2]:")),
    (
        "A cut-off loses its value",
        one(
            "        if (value >",
            "        if (value >= beta if is_max else value <= alpha): break\n        if (value >",
        ),
    ),
    (
        "Only one side's moves use depth",
        one(
            "beta=math.inf",
            "beta=math.inf, own=True",
            "depth - 1, alpha, beta",
            "depth - (not own), alpha, beta, not own",
        ),
    ),
    ("MAX never cuts", deepening(one(CUT, "if alpha >= beta and not is_max:"))),
    ("No pruning", one("position.value()", OWN, CUT, "if False:")),
    (
        "The move is never played",
        one("search(position.play(move)", "search(position.play(move) and position"),
    ),
    (
        "One search spoils the next",
        changed(NEGAMAX, "    alpha, chosen = -inf, None\n", "    global alpha, chosen\n")
        + "alpha, chosen = -inf, None\n",
    ),
]
WRONG_MINIMAX = [
    ("It prunes", ONE_FUNCTION),
    ("It crashes at the end of the game", changed(MINIMAX, LEAF, ":")),
    ("Both players maximise", changed(MINIMAX, "else min", "else max")),
    ("A deeper move", one(CUT, "if False:", "= value, move", "= value, reply or move")),
    ("Only the first move", one(CUT, "if True:")),
]
WRONG_PASSES = [
    ("A pass is taken for a leaf", one(LEAF, "or position.moves() in ([], ['pass']):")),
    ("A pass uses no depth", one("depth - 1", "depth - (move != 'pass')")),
]
RIGHT = [("alphabeta", *each) for each in RIGHT_ALPHABETA.items()]
RIGHT += [("minimax", *each) for each in RIGHT_MINIMAX.items()]
WRONG = [("minimax", *each) for each in WRONG_MINIMAX]
WRONG += [("alphabeta", *each) for each in WRONG_ALPHABETA + WRONG_PASSES]


def mark(text, algorithm, cases, **settings):
    assignment = Assignment(cases[0].root.position, algorithm, 4, 1000, **settings)
    return FileMarker(assignment, Submission("", "", Path()), InProcess(text), Limits()).mark(cases)


class InProcess:
    """Stands for a file's process, so that dozens of searches are marked in a second."""

    uncounted_seconds = 0

    def __init__(self, text):
        self.code, self.is_loaded, self.printed = compile(text, "student.py", "exec"), False, []

    def load(self, seconds, limits):
        if not self.is_loaded:
            self.names, self.is_loaded = {"print": lambda *words: None}, True
            exec(self.code, self.names)

    def ask(self, request, seconds, limits, task, tell):
        try:
            task(self.names["search"], tell)
        except Exception as error:
            raise PlayerFault(repr(error)) from None
