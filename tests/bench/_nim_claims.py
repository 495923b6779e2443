"""A second opinion on each fact of Nim: who wins, found by trying every move."""

from functools import cache


@cache
def mover_wins(heaps, max_take, misere):
    if not any(heaps):
        return misere
    return not all(
        mover_wins(tuple(sorted((*heaps[:at], size - take, *heaps[at + 1 :]))), max_take, misere)
        for at, size in enumerate(heaps)
        for take in range(1, min(size, max_take or size) + 1)
    )


def wins(position, side):
    state = position.state
    return mover_wins(state.heaps, state.max_take, state.misere) == (position.to_move == side)


def names_the_winner(claim):
    answer = claim.fact.details["answer"]
    is_answered = not answer or wins(claim.after.play(answer), claim.side)
    return is_answered and wins(claim.after, claim.side)


def both_win(claim):
    rival = claim.before.play(claim.fact.details["rival"])
    return wins(claim.after, claim.side) and wins(rival, claim.side)


CHECKS = {
    "quicker win": both_win,
    "nim-sum": names_the_winner,
    "single sticks": names_the_winner,
    "last stick": lambda claim: claim.after.result == claim.side,
}
