"""The seeded positions that a search is tried on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from itertools import accumulate, chain, cycle, groupby, islice, product
from operator import mul
from random import Random
from typing import NamedTuple

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.node import Result
from plyglass.games.picture import PASS
from plyglass.games.position import WIN_VALUE, Position
from plyglass.lab.marking.reference import USUAL, Order, Run, as_listed, best_first
from plyglass.lab.marking.spots import Case, Spot
from plyglass.lab.marking.wrong_steps import Remembers
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Method, count

GAMES, LONGEST_GAME, ENOUGH_POSITIONS = 40, 400, 2000
REPLAYS = 300  # Of games' endings, in search of a rare result.
ENDS: tuple[Result, ...] = ("first", "second", "draw")
NOTICED = 40  # A keen player sees every win among so few moves.
USUAL_NODES = 3000  # For one depth and side, so that a slow search in Python still takes seconds.
MOST_NODES = 12_000  # For one case, in a game that has no smaller.
MOST_OF_A_KIND, MOST_TRIES = 4, 12
TABLE_NODES = 250_000  # For the search for positions that catch a wrong table,
TABLE_CASES = 3  # of which so many are kept for each order of moves.
ALIKE, MOST_PARTS = 12, 150  # Of the smaller cases that are tried, in search of an example.


def smaller_cases(than: Case, within: Iterable[Case], depths: Container[int]) -> Iterator[Case]:
    """A few of each size and depth, the smallest first."""
    is_forced = len(than.root.children) == 1
    parts = [
        (size, depth, spot)
        for case in within
        for size, depth, spot in case.parts
        if size < than.root.size and depth in depths and (is_forced or spot.children[1:])
    ]
    kinds = groupby(sorted(parts, key=lambda part: part[:2]), key=lambda part: part[:2])
    for _, depth, spot in islice((p for _, kind in kinds for p in islice(kind, ALIKE)), MOST_PARTS):
        yield Case(spot.position, depth)


class Candidate(NamedTuple):
    position: Position
    size: int  # A guess, from the game that it was met in.
    end: Result | None  # How that game ended, if it did so within the depth.
    meets_pass: bool
    is_forced: bool


def draw_cases(start: Position, deepest: int, seed: int, limits: Limits) -> list[Case]:
    """For each depth and side: tiny trees, ends of games, passes and ordinary play. Small first."""
    if start.result:
        raise InputError(f"There is nothing left to search. {start.ending()}")
    dice, games = Random(seed), list[list[Position]]()
    thrift = 3 if start.rules().is_slow() else 1  # For rules that are written in Python.
    while len(games) < GAMES and sum(map(len, games)) < ENOUGH_POSITIONS // thrift:
        limits.enforce(0)
        games.append(_random_game(start, dice, is_keen=len(games) % 3 != 1))
    games += _other_endings(games, deepest, dice, REPLAYS // thrift, limits)
    cases: list[Case] = []
    for depth, side in product(range(1, deepest + 1), (0, 1)):
        found = list({each.position: each for each in _candidates(games, depth, side)}.values())
        dice.shuffle(found)
        cases += _choose(found, depth, USUAL_NODES // thrift, limits)
    cases += _with_transpositions(games, deepest, dice, TABLE_NODES // thrift**4, limits)
    if deepest > 1 and all(case.depth == 1 for case in cases):
        raise InputError(
            f"Even two plies of {start.game.variant(start.state)} are too many to mark. "
            "Choose a smaller board, or a later position."
        )
    # A forced move makes a poor example, so those come last.
    return sorted(cases, key=lambda case: (len(case.root.children) == 1, case.root.size))


def _random_game(start: Position, dice: Random, is_keen: bool) -> list[Position]:
    """Keen players take a win that they notice. The others play on, to where trees are narrow."""
    game = [start]
    while not game[-1].result and len(game) < LONGEST_GAME:
        codes = game[-1].move_codes()
        tries = map(
            game[-1].after,
            dice.sample(
                codes, len(codes) if is_keen and len(codes) <= NOTICED else min(len(codes), 2)
            ),
        )
        first = next(tries)
        wanted = (
            e for e in chain([first], tries) if e.result == (game[-1].to_move if is_keen else None)
        )
        game.append(next(wanted, first))
    return game


def _other_endings(
    games: list[list[Position]], depth: int, dice: Random, tries: int, limits: Limits
) -> Iterator[list[Position]]:
    """Draws are rare, so the games' last moves are played again until each result is met twice."""
    ends = Counter(game[-1].result for game in games)
    finished = [game for game in games if game[-1].result]
    for game in islice(cycle(finished), tries):
        if min(ends[end] for end in ENDS) >= 2:
            return
        limits.enforce(0)
        ending = game[-2 * depth - 1 :][:1]
        while not ending[-1].result and len(ending) <= 2 * depth + 2:
            ending.append(ending[-1].after(dice.choice(ending[-1].move_codes())))
        if (result := ending[-1].result) and ends[result] < 2:
            ends[result] += 1
            yield ending


def _candidates(games: list[list[Position]], depth: int, side: int) -> Iterator[Candidate]:
    for game in games:
        widths = [0 if position.result else len(position.move_codes()) for position in game]
        passes = [width == 1 and game[ply].moves() == [PASS] for ply, width in enumerate(widths)]
        for ply, position in enumerate(game):
            ahead = slice(ply, ply + depth)
            if position.side == side and widths[ply]:
                size = sum(accumulate(widths[ahead], mul))
                end = game[ply : ply + depth + 1][-1].result
                yield Candidate(position, size, end, any(passes[ahead]), widths[ply] == 1)


def _choose(found: list[Candidate], depth: int, nodes: int, limits: Limits) -> list[Case]:
    chosen: dict[Position, Case] = {}

    def take(candidates: Iterable[Candidate], wanted: int, room: int) -> None:
        tries = 0
        for position, size, *_ in candidates:
            if wanted and size <= room and position not in chosen and tries < MOST_TRIES:
                if count(GameSubject(position, depth), Method("minimax"), limits, depth, room):
                    chosen[position] = Case(position, depth)
                    wanted, room = wanted - 1, room - chosen[position].root.size
                else:
                    tries += 1

    forced = [each for each in found if each.is_forced and not each.meets_pass]
    found = [each for each in found if not each.is_forced or each.meets_pass]
    ordinary = [each for each in found if not each.end]
    smallest = sorted(ordinary, key=lambda each: each.size)
    take(smallest, MOST_OF_A_KIND, nodes // 4)
    take((each for each in found if each.meets_pass), MOST_OF_A_KIND // 2, nodes // 4)
    for end in ENDS:
        take((each for each in found if each.end == end), MOST_OF_A_KIND // 2, nodes // 3)
    take(ordinary, 2 * MOST_OF_A_KIND, nodes)
    for forced_end in (None, "draw"):  # A draw shows in the value only if it cannot be avoided.
        take((each for each in forced if each.end == forced_end), 1, nodes // 8)
    if not chosen:
        take(smallest, 1, MOST_NODES)
    return list(chosen.values())


def _with_transpositions(
    games: list[list[Position]], depth: int, dice: Random, nodes: int, limits: Limits
) -> Iterator[Case]:
    """Positions in which a table that takes bounds for values goes wrong.

    They are too rare to be met by chance, so that mistake itself is run to find them.
    """
    if depth < 4:  # A line can rejoin another at the third ply, which must not be a leaf.
        return
    found = [each for side in (0, 1) for each in _candidates(games, depth, side)]
    positions = list({each.position: 0 for each in found if each.size <= MOST_NODES})
    for order in (as_listed, best_first):
        dice.shuffle(positions)
        budget = nodes // 2 if order is as_listed else nodes // 8  # Sorting costs more a node.
        yield from _catching_table(positions, depth, order, budget, limits)


def _catching_table(
    positions: list[Position], depth: int, order: Order, nodes: int, limits: Limits
) -> list[Case]:
    """A wrong answer convinces most. An answer that is right only by luck is far easier to find."""
    wrong_answers: list[Case] = []
    lucky: list[Case] = []
    for position in positions:
        limits.enforce(0)
        case = Case(position, depth)
        right = Run(USUAL, order)
        wrong = Run(USUAL, order, Remembers(by_depth=True, is_kept=False))
        answer = right.search(case)
        if answer != wrong.search(case):
            if case.root.size <= MOST_NODES:
                wrong_answers.append(case)
        elif answer and len(lucky) < TABLE_CASES and wrong.entered != right.entered:
            known = {leaf.position for leaf in wrong.scored}
            is_proved = _secures(case.root, case.root.is_max, answer.value, known)
            if not is_proved and case.root.size <= MOST_NODES:
                lucky.append(case)
        nodes -= len(right.entered)
        if len(wrong_answers) == TABLE_CASES or nodes < 0:
            break
    return (wrong_answers + lucky)[:TABLE_CASES]


def _secures(spot: Spot, for_max: bool, value: float, known: Container[Position]) -> bool:
    """Whether the known leaves show that one side gets at least this value."""
    if spot.children:
        combine = any if spot.is_max == for_max else all
        return combine(_secures(child, for_max, value, known) for child in spot.children)
    if for_max:
        return (spot.score if spot.position in known else -WIN_VALUE) >= value
    return (spot.score if spot.position in known else WIN_VALUE) <= value
