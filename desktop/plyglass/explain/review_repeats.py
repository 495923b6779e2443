"""Which mistakes only carry on the mover's mistake of the turn before, and get no second mark."""

from collections.abc import Sequence
from dataclasses import replace

from plyglass.explain.material import is_capture
from plyglass.explain.reasons import HOLDS
from plyglass.explain.review import LEAST_LOSS, Judgement
from plyglass.games.facts import FORCED_WIN, MATERIAL

GO_SHOTS = ("capture", "double atari", "escape", "group dies", "ladder", "trap")


def without_repeats(judgements: Sequence[Judgement]) -> list[Judgement]:
    result = list(judgements)
    for index in range(2, len(judgements)):
        earlier, between, latest = judgements[index - 2 : index + 1]
        if not (earlier.mark and latest.mark) or earlier.position.side != latest.position.side:
            continue
        following = judgements[index + 1] if index + 1 < len(judgements) else None
        is_repeat = (
            _misses_again(earlier, latest)
            # To allow the shot once more is marked if this time it is played.
            or (following and _misses_again(between, following) and _is_no_worse(earlier, latest))
            or _takes_the_sacrifice(between, latest)
        )
        if is_repeat:
            result[index] = replace(latest, is_repeat=True)
    return result


def _misses_again(earlier: Judgement, latest: Judgement) -> bool:
    if not (earlier.mark and latest.mark) or earlier.best.move != latest.best.move:
        return False
    return _is_no_worse(earlier, latest) and _misses_a_shot(earlier) and _misses_a_shot(latest)


def _is_no_worse(earlier: Judgement, latest: Judgement) -> bool:
    """A move that does new harm as well is a new mistake."""
    fall = earlier.chance(earlier.played) - latest.chance(latest.played)
    return max(fall, latest.cost - earlier.cost) < LEAST_LOSS["mistake"]


def _misses_a_shot(judgement: Judgement) -> bool:
    """Whether the best move would have won the game or material, or in Go decided some stones."""
    if judgement.is_sampled:
        return any(fact.kind in GO_SHOTS for fact in judgement.why.facts)
    mover = judgement.position.to_move
    return any(
        fact.side == mover and fact.kind in (FORCED_WIN, MATERIAL) for fact in judgement.why.facts
    )


def _takes_the_sacrifice(offer: Judgement, answer: Judgement) -> bool:
    """If declining leaves a lost game too, the fault lies with the move that allowed the offer.

    The search sees an attack sooner once the piece is taken, so it overrates declining.
    """
    if offer.praise != "sacrifice" or answer.played.outcome:
        return False
    after = answer.position.play(answer.played.pv[0], lenient=True)
    return is_capture(answer.position, after) and answer.chance(answer.best) < HOLDS
