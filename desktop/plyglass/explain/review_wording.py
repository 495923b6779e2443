"""A review's summary in words, shared by the window and the command."""

from collections import Counter
from collections.abc import Iterable

from plyglass.explain.review import GRADES, SIGNS, Mark, Praise
from plyglass.explain.review_summary import Habit, Moment, Summary
from plyglass.explain.wording import counted
from plyglass.games.facts import MATERIAL, listed

NAMES: dict[Mark | Praise, str] = {
    "blunder": "a blunder",
    "mistake": "a mistake",
    "inaccuracy": "an inaccuracy",
    "only move": "the only good move",
    "sacrifice": "a sound sacrifice",
}
MOST_HABITS = 2


def tally(marks: Iterable[Mark | None]) -> str:
    counts = Counter(marks)
    plural = {"inaccuracy": "inaccuracies"}
    found = (counted(counts[mark], mark, plural.get(mark, "")) for mark in GRADES if counts[mark])
    return listed(found) or "no mistakes"


def side_words(summary: Summary, side: int, name: str) -> str:
    """Such as "White: accuracy 71, with 2 blunders. Recurring: fork allowed twice."."""
    accuracy = summary.accuracy[side]
    if accuracy is None:
        return f"{name} had no move to choose."
    marks = tally(each.mark for each in summary.marked if each.side == side)
    words = f"{name}: accuracy {accuracy}, with {marks}."
    if habits := summary.habits(side)[:MOST_HABITS]:
        words += f" Recurring: {', '.join(map(habit_words, habits))}."
    return words


def habit_words(habit: Habit) -> str:
    how = "lost" if (habit.kind, habit.how) == (MATERIAL, "allowed") else habit.how
    times = "twice" if habit.times == 2 else f"{habit.times} times"
    return " ".join(word for word in (habit.kind, how, times) if word)


def moment_name(moment: Moment) -> str:
    """Such as "7… c5??"."""
    verdict = moment.mark or moment.praise
    return f"{moment.label} {moment.move}{SIGNS[verdict] if verdict else ''}"


def played_words(label: str, move: str) -> str:
    """
    >>> played_words("7…", "c5"), played_words("3.", "1")  # "3. 1" would read as one number.
    ('7… c5', '1 on move 3')
    """
    return f"{move} on move {label.rstrip('.…')}" if move[0].isdigit() else f"{label} {move}"


def moment_words(moment: Moment, mover: str) -> str:
    """What the move is called, and what it cost. Percentages are the mover's own."""
    move = played_words(moment.label, moment.move)
    before = f"{moment.before:.0%}"
    after = f"{moment.after:.0%}"
    has_fallen = moment.after < moment.before - 0.01
    points = round(moment.points)
    if moment.mark and not has_fallen and not points:
        return f"{move} is {NAMES[moment.mark]}, though {mover}’s chance stays at {after}."
    change = f"falls from {before} to {after}" if has_fallen else f"is {after}"
    cost = f"{mover}’s chance {change}"
    if points:
        cost = f"{mover} loses about {counted(points, 'point')}, and the chance {change}"
    verdict = moment.mark or moment.praise
    return f"{move} is {NAMES[verdict]}: {cost}." if verdict else f"After {move}, {cost}."
