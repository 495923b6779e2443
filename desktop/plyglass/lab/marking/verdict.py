"""What a search's attempts show: the conventions that it uses, and the parts that it loses."""

from dataclasses import replace

from plyglass.games.position import WIN_VALUE
from plyglass.lab.marking.attempt import Attempt, Habits
from plyglass.lab.marking.brief import Convention, Part
from plyglass.lab.marking.diagnosis import win_sizes

PRAISE: dict[Convention, str] = {
    "sorting": "orders its moves",
    "any_win": "has its own size of win",
    "faster_wins": "tells wins apart",
    "own_evaluation": "has its own evaluation",
    "movers_side": "gives values from the mover's side",
}


def with_habits(attempts: list[Attempt], habits: Habits) -> list[Attempt]:
    return [Attempt(each.case, each.log, habits) for each in attempts]


def with_own_habits(attempts: list[Attempt]) -> list[Attempt]:
    """Judges them all by the conventions that fit them best."""
    habits = attempts[0].habits
    skips_value = not any(set(each.log.reads) - each.log.ends_seen for each in attempts)
    attempts = with_habits(attempts, replace(habits, skips_value=skips_value))
    habits = replace(attempts[0].habits, sorts=any(each.looks_ahead for each in attempts))
    readings = [with_habits(attempts, replace(habits, movers_side=each)) for each in (False, True)]
    return min(readings, key=lambda reading: sum(each.has_wrong_value for each in reading))


def conventions_used(attempts: list[Attempt]) -> list[Convention]:
    sizes = win_sizes(attempts)
    uses: dict[Convention, bool] = {
        "sorting": attempts[0].prunes and any(each.has_own_order for each in attempts),
        "any_win": any(abs(size - WIN_VALUE) > WIN_VALUE / 1000 for size in sizes)
        or (len(sizes) == 1 and sizes != {WIN_VALUE}),
        "faster_wins": len(sizes) > 1,
        "own_evaluation": any(each.case.scores for each in attempts),
        "movers_side": attempts[0].habits.movers_side,
    }
    return [convention for convention, is_used in uses.items() if is_used]


def parts_lost(attempts: list[Attempt], may_blame_ends: bool = True) -> set[Part]:
    """Values and moves are judged where no game ends within the depth, and ends where one does.

    If the mistake is known to lie elsewhere, it is charged there, wherever it showed.
    """
    ordinary = [each for each in attempts if not each.case.has_end]
    if not may_blame_ends and not any(each.is_wrong for each in ordinary):
        ordinary = attempts
    lost: set[Part] = set()
    if any(each.has_wrong_value for each in ordinary):
        lost.add("values")
    if any(each.has_wrong_move for each in ordinary):
        lost.add("moves")
    ends = [] if ordinary is attempts else [each for each in attempts if each.case.has_end]
    # A fault in choosing moves shows at the ends too, and is not charged twice.
    moves_count = "moves" not in lost or not attempts[0].log.shape.returns_value
    if any(each.has_wrong_value or (each.has_wrong_move and moves_count) for each in ends):
        lost.add("ends")
    visited = ordinary if "ends" in lost else attempts
    if any(each.reads_too_little or each.reads_too_much for each in visited):
        lost.add("pruning")
    return lost


def symptom(attempts: list[Attempt]) -> str:
    """What was seen, for a wrong search whose cause is not known."""
    if any(each.log.overshot is not None for each in attempts):
        return "It searches past its depth"
    if not all(each.log.is_move_text for each in attempts):
        return "The move is not text"
    if any(each.has_wrong_value for each in attempts):
        return "The value is wrong"
    if any(each.has_wrong_move for each in attempts):
        return "The move is wrong"
    if any(each.reads_too_little for each in attempts):
        return "It skips leaves that it needs"
    return "It prunes too little"
