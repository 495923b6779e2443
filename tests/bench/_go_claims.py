"""Checks on the facts of Go. Fights are played out by the game's own rules, which the finder's
board does not use, and an area is measured again by a fresh search of each move.
"""

import re
from math import dist

from _lines_claims import OTHER, WORDS, words
from plyglass.engine.limits import Limits
from plyglass.explain.budget import search_nodes
from plyglass.games.position import Position

LETTERS = "ABCDEFGHJKLMNOPQRST"
FRESH_NODES = 60_000
LONGEST_CHASE = 80
SURE = 0.8
LINKS = {
    "diagonal move": 2,
    "one-point jump": 4,
    "a knight's move": 5,
    "two-point extension": 9,
    "large knight's move": 10,
    "three-point extension": 16,
}


def place(name):
    return LETTERS.index(name[0]), int(name[1:]) - 1


def squared(one, other):
    return round(dist(place(one), place(other)) ** 2)


def with_turn(position, side):
    """Without its history, so that no ko forbids a move."""
    state = position.state._replace(side=int(side == "second"), past=(), passes=0)
    return Position(position.game, state)


class Stones:
    def __init__(self, position):
        self.position = position
        self.owner = {name: stone and stone.owner for name, stone in position.cells.items()}
        self.at = {place(name): name for name in self.owner}

    def beside(self, name):
        x, y = place(name)
        return [
            self.at[p] for p in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if p in self.at
        ]

    def chain(self, name):
        """The connected points that hold the same as this one, be it a stone or nothing."""
        chain = [name]
        for each in chain:
            alike = (n for n in self.beside(each) if self.owner[n] == self.owner[name])
            chain += [n for n in alike if n not in chain]
        return set(chain)

    def border(self, name):
        chain = self.chain(name)
        return {n for each in chain for n in self.beside(each)} - chain

    def liberties(self, name):
        return {n for n in self.border(name) if not self.owner[n]}

    def is_eye(self, name, side):
        return not self.owner[name] and {self.owner[n] for n in self.border(name)} == {side}

    def line(self, name):
        last = max(self.at)[0]
        return 1 + min(min(axis, last - axis) for axis in place(name))


def is_caught(position, stone, side, plies=LONGEST_CHASE):
    """The attacker may only give atari or capture. The defender may run, or capture a neighbour."""
    board = Stones(position)
    if board.owner[stone] != side:
        return True
    liberties = board.liberties(stone)
    is_defender = position.to_move == side
    if len(liberties) > (1 if is_defender else 2) or not plies:
        return False
    tries = set(liberties)
    if is_defender:
        for enemy in board.border(stone) - liberties:
            tries |= gaps if len(gaps := board.liberties(enemy)) == 1 else set()
    fresh = with_turn(position, position.to_move)
    legal = sorted(tries & set(fresh.moves()))
    ends = (is_caught(fresh.play(move), stone, side, plies - 1) for move in legal)
    return all(ends) if is_defender else any(ends)


class Move:
    def __init__(self, claim):
        self.claim = claim
        self.before = Stones(claim.before)
        self.after = Stones(claim.after)
        self.point = claim.move
        self.own = claim.before.to_move
        self.enemy = OTHER[self.own]
        # An area's phrase begins with that of the fact which it replaces.
        self.text = re.split(r", (?:gaining|probably|and gives)", words(claim))[0]
        self.text, _, self.split = self.text.partition(" to come between ")
        self.named = re.findall(r"\b[A-T]\d+\b", self.text)

    def is_counted(self, stones):
        word = re.search(r"the (?:(\w+) )?(?:black|white) stone", self.text)[1] or "one"
        return len(stones) == (int(word) if word.isdigit() else WORDS.index(word))

    def is_in_atari(self, stone):
        return self.after.owner[stone] == self.enemy and len(self.after.liberties(stone)) == 1

    def is_by(self, side, *distances):
        stone = self.named[-1]
        return self.before.owner[stone] == side and squared(self.point, stone) in distances


def capture(move):
    gone = {n for n, owner in move.before.owner.items() if owner and not move.after.owner[n]}
    return set(move.named) <= gone and move.is_counted(gone)


def atari(move):
    return move.is_in_atari(move.named[0]) and move.is_counted(move.after.chain(move.named[0]))


def trap(move):
    return atari(move) and is_caught(move.claim.after, move.named[0], move.enemy)


def escape(move):
    stone = move.named[0]
    was_lost = is_caught(with_turn(move.claim.before, move.enemy), stone, move.own)
    return was_lost and len(move.after.liberties(stone)) > 1


def vain_escape(move):
    stone = move.named[0]
    return len(move.before.liberties(stone)) == 1 and is_caught(move.claim.after, stone, move.own)


def parted(move, side):
    one, other = move.named
    are_apart = other not in move.before.chain(one)
    shared = move.before.liberties(one) & move.before.liberties(other)
    is_side = move.before.owner[one] == move.before.owner[other] == side
    return are_apart and is_side and shared == {move.point}


def eye(move):
    are_apart = len({min(move.after.chain(point)) for point in move.named}) == len(move.named)
    return are_apart and all(move.after.is_eye(point, move.own) for point in move.named)


def eye_taken(move):
    instead = Stones(with_turn(move.claim.before, move.enemy).play(move.point))
    [point] = move.named
    return instead.is_eye(point, move.enemy) and not move.after.is_eye(point, move.enemy)


def extension(move):
    counts = [int(each) for each in re.findall(r" (\d+)", move.text)]
    liberties = [len(move.before.liberties(move.named[0])), len(move.after.liberties(move.point))]
    return move.is_by(move.own, 1) and counts in ([], liberties)


def link(move):
    lengths = [length for name, length in LINKS.items() if name in move.text]
    return move.is_by(move.own, *lengths or range(2, 33))


def bends(move):
    """A friend stands diagonally next to the move, and touches the same enemy stone."""
    friends = [n for n in move.before.beside(move.named[-1]) if move.before.owner[n] == move.own]
    return move.is_by(move.enemy, 1) and any(squared(move.point, n) == 2 for n in friends)


def is_alone(move):
    return all(squared(move.point, n) > 8 for n, owner in move.before.owner.items() if owner)


def ownership_after(position, move):
    code = position.game.notation.read_move(position, move)
    return search_nodes(position, Limits(), FRESH_NODES, root_moves=frozenset({code})).ownership


def share(ownership, cells, side):
    return sum(ownership[cell] for cell in cells) * (1 if side == "first" else -1)


def dead_stone(move):
    return share(ownership_after(move.claim.before, move.point), [move.point], move.own) < 0


def sacrifice(move):
    ownership = ownership_after(move.claim.before, move.point)
    is_won_back = share(ownership, move.after.chain(move.point), move.own) > 0
    return len(move.after.liberties(move.point)) == 1 and is_won_back


def pressure(move):
    stone = move.named[0]
    is_lost = is_caught(with_turn(move.claim.after, move.own), stone, move.enemy)
    return len(move.after.liberties(stone)) == 2 and (is_lost or "chase" not in move.text)


def connection(move):
    if not parted(move, move.own):
        return False
    instead = with_turn(move.claim.before, move.enemy)
    if "failed" not in move.text or move.point not in instead.moves():
        return True
    return is_caught(instead.play(move.point), move.point, move.enemy)


def settled_points(move):
    ownership = ownership_after(move.claim.before, move.point)
    sides = (move.own, move.enemy)
    return [sum(share(ownership, [cell], side) > SURE for cell in ownership) for side in sides]


def count(move):
    """A fresh search must count the same, to within a tenth of the board."""
    told = [int(number) for number in re.findall(r"\d+", move.text)]
    errors = [abs(one - other) for one, other in zip(told, settled_points(move), strict=True)]
    return max(errors) <= len(move.before.owner) / 10


def area(claim):
    """The fresh searches must find a swing in the same direction, of at least half the size."""
    fact = claim.fact
    better, worse = (ownership_after(claim.before, move) for move in fact.details["moves"])
    side = claim.before.to_move
    cells = set(fact.cells)
    swing = share(better, cells, side) - share(worse, cells, side)
    points = re.search(r"about (\d+) points", words(claim))
    is_deed_true = all(ON_MOVES[kind](Move(claim)) for kind in fact.replaces)
    return is_deed_true and swing >= (int(points[1]) / 2 if points else 1)


def group_dies(claim):
    """Fresh searches must find the named stone dead after one move, and alive after the other."""
    [stone] = re.findall(r"\b[A-T]\d+\b", words(claim))
    better, worse = (ownership_after(claim.before, move) for move in claim.fact.details["moves"])
    side = claim.before.to_move
    return share(better, [stone], side) > 0 > share(worse, [stone], side)


ON_MOVES = {
    "capture": capture,
    "atari": atari,
    "double atari": lambda move: len(move.named) > 1 and all(map(move.is_in_atari, move.named)),
    "ladder": trap,
    "trap": trap,
    "escape": lambda move: escape(move) and len(move.before.liberties(move.named[0])) == 1,
    "protection": escape,
    "vain escape": vain_escape,
    "self-atari": lambda move: move.after.liberties(move.point) == {move.named[-1]},
    "sacrifice": sacrifice,
    "connection": connection,
    "early pass": lambda move: 2 * sum(settled_points(move)) < 1.2 * len(move.before.owner),
    "count": count,
    "cut": lambda move: parted(move, move.enemy),
    "eye": eye,
    "eye taken": eye_taken,
    "eye filled": lambda move: move.before.is_eye(move.point, move.own),
    "own territory": lambda move: move.before.is_eye(move.point, move.own),
    "dead stone": dead_stone,
    "first line": lambda move: move.before.line(move.point) == 1,
    "second line": lambda move: move.before.line(move.point) == 2,
    "extension": extension,
    "pressure": pressure,
    "turn": bends,
    "hane": bends,
    "push": lambda move: move.is_by(move.enemy, 1) and squared(move.point, move.named[0]) == 1,
    "attachment": lambda move: move.is_by(move.enemy, 1),
    "approach": lambda move: move.is_by(move.enemy, *range(2, 33)),
    "link": link,
    "corner": is_alone,
    "open ground": is_alone,
}


def purpose(move):
    """A fresh search must agree on whose ground the move is played."""
    if move.split:
        ends = re.findall(r"\b[A-T]\d+\b", move.split)
        axes = zip(place(move.point), *map(place, ends), strict=True)
        is_between = all(min(pair) <= own <= max(pair) for own, *pair in axes)
        return is_between and all(move.before.owner[end] == move.enemy for end in ends)
    if "to hold" not in move.text and "to reduce" not in move.text:
        return True
    x, y = place(move.point)
    near = [n for p, n in move.after.at.items() if max(abs(p[0] - x), abs(p[1] - y)) <= 2]
    ground = [name for name in near if not move.after.owner[name]]
    side = move.own if "to hold" in move.text else move.enemy
    return share(ownership_after(move.claim.before, move.point), ground, side) > 0


def on_move(claim):
    move = Move(claim)
    return ON_MOVES[claim.fact.kind](move) and purpose(move)


CHECKS = dict.fromkeys(ON_MOVES, on_move) | {"area": area, "group dies": group_dies}
