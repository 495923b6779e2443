"""Checks on the facts of Othello, with rules of their own that walk along the rays.

They read the phrase itself, so that the squares and numbers in a sentence are checked too.
"""

import re

from _lines_claims import OTHER, WORDS, place, words

RAYS = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1) if right or down]
CORNERS = {(1, 1), (1, 8), (8, 1), (8, 8)}


class Discs:
    def __init__(self, owner):
        self.owner = owner

    @staticmethod
    def of(position):
        return Discs({place(name): disc and disc.owner for name, disc in position.cells.items()})

    def ray(self, square, step):
        squares = ((square[0] + i * step[0], square[1] + i * step[1]) for i in range(1, 8))
        return [each for each in squares if each in self.owner]

    def flips(self, square, side):
        flipped = set()
        for step in RAYS:
            run = []
            for each in self.ray(square, step):
                if self.owner[each] != OTHER[side]:
                    flipped.update(run if self.owner[each] == side else [])
                    break
                run.append(each)
        return flipped

    def moves(self, side):
        return {each for each, owner in self.owner.items() if not owner and self.flips(each, side)}

    def empty_beside(self, square):
        rays = (self.ray(square, step) for step in RAYS)
        return {ray[0] for ray in rays if ray and not self.owner[ray[0]]}

    def frontier(self, side):
        return {s for s, owner in self.owner.items() if owner == side and self.empty_beside(s)}

    def is_quiet(self, square, side):
        flipped = set() if self.owner[square] else self.flips(square, side)
        return bool(flipped) and all(self.empty_beside(each) <= {square} for each in flipped)

    def is_stable(self, square):
        """On each of its four lines, its own discs must run to the edge on one side."""
        side = self.owner[square]
        return all(
            any(
                all(self.owner[each] == side for each in self.ray(square, (sign * x, sign * y)))
                for sign in (-1, 1)
            )
            for x, y in RAYS[:4]
        )

    def region(self, square):
        region = [square]
        for each in region:
            region += self.empty_beside(each) - set(region)
        return set(region)


class Move:
    def __init__(self, claim):
        self.claim = claim
        self.before = Discs.of(claim.before)
        self.after = Discs.of(claim.after)
        self.own = claim.before.to_move
        self.enemy = OTHER[self.own]
        self.square = place(claim.move)
        self.flipped = self.before.flips(self.square, self.own)
        self.replies = self.after.moves(self.enemy)
        self.opened = self.replies - self.before.moves(self.enemy)
        self.cells = {place(cell) for cell in claim.cells}
        self.text = words(claim)
        self.named = [place(name) for name in re.findall(r"\b[a-h][1-8]\b", self.text)]
        found = re.findall(rf"\b(\d+|{'|'.join(WORDS[1:])})\b", self.text)
        self.numbers = [int(word) if word.isdigit() else WORDS.index(word) for word in found]


def distance(one, other):
    return sorted((abs(one[0] - other[0]), abs(one[1] - other[1])))


def stable(move):
    is_counted = move.numbers in ([], [len(move.cells)])
    is_own = all(move.after.owner[cell] == move.own for cell in move.cells)
    return is_counted and is_own and all(map(move.after.is_stable, move.cells))


def next_to_corner(move, offset):
    [corner] = move.named
    is_open = corner in CORNERS and not move.after.owner[corner]
    return is_open and distance(move.square, corner) == offset


def later_corner(move):
    corner = move.named[0]
    is_taken = Discs.of(move.claim.end).owner[corner] == move.claim.side
    return corner in CORNERS and not move.after.owner[corner] and is_taken


def is_one_edge(squares):
    return any({square[axis] for square in squares} in ({1}, {8}) for axis in (0, 1))


def wedge(move):
    is_between = all(distance(move.square, each) == [0, 1] for each in move.named)
    are_enemies = [move.after.owner[each] for each in move.named] == [move.enemy] * 2
    return is_between and are_enemies and is_one_edge([move.square, *move.named])


def edge_of(move, discs):
    first, last = move.named
    is_own = all(move.after.owner[cell] == move.own for cell in move.cells)
    is_whole = len(move.cells) == discs and distance(first, last) == [0, discs - 1]
    return is_own and is_whole and is_one_edge(move.cells) and not move.cells & CORNERS


def diagonal(move):
    first, last, corner = move.named
    step = (1, 1 if first[1] < last[1] else -1)
    owners = [move.after.owner[each] for each in (first, *move.after.ray(first, step))]
    return move.enemy not in owners and corner not in move.replies


def are_beside_corners(board, squares):
    corners = [corner for corner in CORNERS if not board.owner[corner]]
    return all(any(distance(square, c)[1] == 1 for c in corners) for square in squares)


def quiet_move_denied(move):
    return all(
        move.before.is_quiet(square, move.enemy) and not move.after.is_quiet(square, move.enemy)
        for square in move.named or [move.square]
    )


def last_move(move):
    region = move.before.region(move.square)
    played = [(ply, name) for ply, name in enumerate(move.claim.fact.line) if name != "pass"]
    ply, last = [each for each in played if place(each[1]) in region][-1]
    is_full = all(Discs.of(move.claim.end).owner[square] for square in region)
    is_right = (move.numbers or [1]) == [len(region)] and move.named in ([], [place(last)])
    return is_full and is_right and move.claim.positions[ply].to_move == move.claim.side


def mobility(move):
    other = Discs.of(move.claim.before.play(re.search(r"\((\w+)", move.text)[1]))
    return move.numbers == [len(move.replies), len(other.moves(move.enemy))]


def frontier_count(move):
    boards = (move.after, after_moves(move, move.named))
    return move.numbers == [len(board.frontier(move.own)) for board in boards]


def after_moves(move, squares):
    position = move.claim.before
    for column, row in squares:
        position = position.play(f"{chr(96 + column)}{row}")
    return Discs.of(position)


def exposure(move):
    before, after = (
        {square for disc in board.frontier(move.own) for square in board.empty_beside(disc)}
        for board in (move.before, move.after)
    )
    return set(move.named) <= move.cells <= after - before


def access_gained(move):
    gained = move.after.moves(move.own) - move.before.moves(move.own)
    return set(move.named) <= move.cells <= gained


def reply_opened(move):
    reply, rival = move.named
    return reply in move.opened - after_moves(move, [rival]).moves(move.enemy)


def moves_left(move):
    """The squares can be played now and after the rival's line, but not after this one."""
    *squares, rival = move.named
    kept_by = [place(name) for name in move.claim.fact.details["kept_by"]]
    board = move.after
    if "answer" in move.text:
        board = after_moves(move, [move.square, squares.pop(0)])
    kept = move.before.moves(move.own) & after_moves(move, kept_by).moves(move.own)
    return rival == kept_by[0] and set(squares) <= move.cells <= kept - board.moves(move.own)


def frontier(move):
    outer = move.flipped & move.after.frontier(move.own)
    are_counted = set(move.numbers) <= {len(outer), len(move.opened)}
    return are_counted and set(move.named) <= move.cells == outer | move.opened


ON_MOVES = {
    "corner": lambda move: move.square in CORNERS and stable(move),
    "corner given": lambda move: move.named[0] in move.opened & CORNERS,
    "corner denied": lambda move: (
        move.named[0] in CORNERS & move.before.moves(move.enemy) - move.replies
    ),
    "corner threat": lambda move: move.named[0] in CORNERS & move.after.moves(move.own),
    "later corner": later_corner,
    "X-square": lambda move: next_to_corner(move, [1, 1]),
    "C-square": lambda move: next_to_corner(move, [0, 1]),
    "wedge": wedge,
    "stable discs": stable,
    "diagonal": diagonal,
    "balanced edge": lambda move: edge_of(move, 6),
    "unbalanced edge": lambda move: edge_of(move, 5),
    "edge": lambda move: set(move.named) <= move.flipped and is_one_edge(move.cells),
    "forced pass": lambda move: move.claim.after.moves() == ["pass"] and not move.replies,
    "no safe move": lambda move: are_beside_corners(move.after, move.replies),
    "cornered": lambda move: are_beside_corners(move.before, move.before.moves(move.own)),
    "few moves": lambda move: set(move.named) == move.replies,
    "quiet move": lambda move: (
        move.before.is_quiet(move.square, move.own) and set(move.named) in (set(), move.flipped)
    ),
    "tempo": lambda move: not move.opened,
    "quiet move denied": quiet_move_denied,
    "quiet move prepared": lambda move: all(move.after.is_quiet(s, move.own) for s in move.named),
    "fewer replies": lambda move: (
        move.numbers == [len(move.before.moves(move.enemy)), len(move.replies)]
    ),
    "more moves": access_gained,
    "access gained": access_gained,
    "small frontier": lambda move: (
        move.numbers == [len(move.after.frontier(side)) for side in (move.own, move.enemy)]
    ),
    "lead in moves": lambda move: (
        move.numbers == [len(move.after.moves(move.own)), len(move.replies)]
    ),
    "few flips": lambda move: set(move.named) == move.flipped | move.opened,
    "few openings": lambda move: set(move.named) == move.opened,
    "last move": last_move,
    "even region": last_move,
    "mobility": mobility,
    "frontier": frontier,
    "frontier count": frontier_count,
    "exposure": exposure,
    "reply opened": reply_opened,
    "moves left": moves_left,
    "moves closed": lambda move: set(move.named) <= move.before.moves(move.enemy) - move.replies,
    "centre": lambda move: (
        set(move.named) == move.flipped and all(3 <= axis <= 6 for axis in move.square)
    ),
}
CHECKS = dict.fromkeys(ON_MOVES, lambda claim: ON_MOVES[claim.fact.kind](Move(claim)))
