"""The facts of Nim: the nim-sum with its columns, and the ending in single sticks."""

from collections.abc import Iterator
from functools import reduce
from operator import xor
from typing import cast

from plyglass.games.facts import (
    DECISIVE,
    FORCED_WIN,
    Fact,
    FactsWithoutPass,
    Line,
    Phrase,
    Step,
    listed,
    number_word,
)
from plyglass.games.nim.display import SIDES
from plyglass.games.nim.picture import cell_name
from plyglass.games.nim.rules import NimState
from plyglass.games.position import Position

NIM_SUM = "nim-sum"
SINGLE_STICKS = "single sticks"
LAST_STICK = "last stick"
QUICKER_WIN = "quicker win"
ALREADY_LOST = " (the game was already lost)"
MOST_SHOWN = 5  # Heaps that are written out in binary.


class NimFacts(FactsWithoutPass[NimState]):
    win_phrase = Phrase("win", "by taking the last stick")

    def find(self, line: Line) -> Iterator[Fact]:
        step = line.steps[0]
        state: NimState = step.after.state
        if not any(state.heaps):
            if state.misere:
                yield _last_stick(step)
            return
        is_flaw = not _is_lost(state)
        after = cast(Position, step.after)
        answer = _winning_move(after) if is_flaw else ""
        # The answer that leaves only single sticks is not the one that makes the nim-sum 0.
        ends_in_singles = bool(answer) and _is_misere_ending(after.play(answer).state)
        yield step.fact(
            SINGLE_STICKS if _is_misere_ending(state) or ends_in_singles else NIM_SUM,
            DECISIVE,
            _telling_sticks(state),
            is_flaw=is_flaw,
            replaces=() if line.winner is None else (FORCED_WIN,),
            state=state,
            was_lost=_is_lost(step.before.state),
            answer=answer,
        )

    def contrast(self, better: Line, worse: Line) -> Iterator[Fact]:
        """Where both moves win by one rule, that rule must not seem to belong to only one."""
        if not better.winner == worse.winner == better.mover:
            return
        for fact, rival in zip(self.find(better), self.find(worse), strict=False):
            if fact.kind == rival.kind and (leaves := self.phrase(fact)):
                also = f"{worse.steps[0].move} wins by the same rule"
                yield better.steps[0].fact(
                    QUICKER_WIN,
                    DECISIVE,
                    fact.cells,
                    replaces=(fact.kind, FORCED_WIN),
                    phrase=Phrase("win", f"sooner by leaving {leaves.rest} ({also})"),
                    rival=worse.steps[0].move,
                )

    def phrase(self, fact: Fact) -> Phrase | None:
        if fact.kind == NIM_SUM:
            return _nim_sum_phrase(**fact.details)
        if fact.kind != SINGLE_STICKS:
            return super().phrase(fact)
        if _is_misere_ending(fact.details["state"]):
            return _single_sticks_phrase(fact.details["state"])
        return _one_large_heap_phrase(**fact.details)


def _last_stick(step: Step) -> Fact:
    phrase = Phrase("take", "the last stick, which loses the game")
    cells = step.gesture.touched
    return step.fact(
        LAST_STICK, DECISIVE, cells, is_flaw=True, replaces=(FORCED_WIN,), phrase=phrase
    )


def _sizes(state: NimState) -> list[int]:
    """Any take can be answered so that max_take + 1 sticks go, so only the remainders count."""
    if state.max_take is None:
        return list(state.heaps)
    return [heap % (state.max_take + 1) for heap in state.heaps]


def _nim_sum(state: NimState) -> int:
    return reduce(xor, _sizes(state))


def _is_misere_ending(state: NimState) -> bool:
    return state.misere and max(_sizes(state)) <= 1


def _is_lost(state: NimState) -> bool:
    """For the side to move."""
    return _nim_sum(state) == (1 if _is_misere_ending(state) else 0)


def _winning_move(position: Position) -> str:
    return next(move for move in position.moves() if _is_lost(position.play(move).state))


def _telling_sticks(state: NimState) -> list[str]:
    """The heaps that have a 1 in the highest odd column, or all of them if no column is odd."""
    column = 1 << _nim_sum(state).bit_length() >> 1
    return [
        cell_name(heap, stick)
        for heap, size in enumerate(_sizes(state))
        if size & column or not column
        for stick in range(state.heaps[heap])
    ]


def _heaps_text(state: NimState) -> str:
    """Such as "heaps of 3 and 5", or with a limit "21 sticks, or 1 beyond a multiple of 4"."""
    heaps = [heap for heap in state.heaps if heap]
    text = f"{'heaps' if len(heaps) > 1 else 'one heap'} of {listed(map(str, heaps))}"
    if state.max_take is None or max(heaps) <= state.max_take:
        return text
    remainders = listed(str(heap % (state.max_take + 1)) for heap in heaps)
    return f"{text}, or {remainders} after taking out multiples of {state.max_take + 1}"


def _nim_sum_phrase(state: NimState, was_lost: bool, answer: str) -> Phrase:
    total = _nim_sum(state)
    sizes = [size for size in _sizes(state) if size]
    opponent = SIDES[state.side]
    heaps = _heaps_text(state)
    zero = f"a nim-sum of 0, so {opponent} loses to best play"
    if state.max_take is None and len(sizes) == 1:
        return Phrase("leave", f"{heaps}, so {opponent} wins by taking it all")
    if not sizes:
        return Phrase("leave", f"{heaps}: that is {zero}")
    width = max(sizes).bit_length()
    binary = "in binary"
    if len(sizes) <= MOST_SHOWN:
        binary += f" ({', '.join(f'{size:0{width}b}' for size in sizes)})"
    if not total:
        columns = f"{binary} every column has an even number of ones"
        return Phrase("leave", f"{heaps}: {columns}, {zero}")
    odd = [f"{1 << power}s" for power in reversed(range(width)) if total >> power & 1]
    columns = f"the {listed(odd)} {'columns are' if len(odd) > 1 else 'column is'} odd"
    verdict = f"so {opponent} can win with {answer}"
    if was_lost:
        verdict += ALREADY_LOST
    return Phrase("leave", f"{heaps}: {binary} {columns}, a nim-sum of {total}, {verdict}")


def _one_large_heap_phrase(state: NimState, was_lost: bool, answer: str) -> Phrase:
    opponent = SIDES[state.side]
    heaps = _heaps_text(state)
    if state.max_take is None and sum(map(bool, state.heaps)) == 1:
        return Phrase("leave", f"{heaps}, so {opponent} wins by taking all but the last stick")
    verdict = f"{opponent} can win with {answer} by leaving an odd number of single sticks"
    if was_lost:
        verdict += ALREADY_LOST
    return Phrase("leave", f"{heaps}: with only one heap above 1, {verdict}")


def _single_sticks_phrase(state: NimState) -> Phrase:
    count = sum(_sizes(state))
    loser = SIDES[state.side if count % 2 else 1 - state.side]
    if sum(state.heaps) == 1:
        return Phrase("leave", f"only the last stick, which {loser} must take")
    parity = "an odd number" if count % 2 else "an even number"
    if max(state.heaps) == 1:
        singles = f"{number_word(count)} single sticks, {parity}"
        return Phrase("leave", f"{singles}, so {loser} must take the last")
    singles = f"that is {parity} of single sticks"
    return Phrase("leave", f"{_heaps_text(state)}: {singles}, so {loser} can be left with the last")
