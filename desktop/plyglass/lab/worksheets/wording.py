"""What a worksheet says. It must leave a student in no doubt about any convention."""

from plyglass.lab.trees.quiz import task
from plyglass.lab.trees.subjects import GameSubject, TreeSubject
from plyglass.lab.trees.trace import Trace

WIN_CUTS_NOTHING = (
    "Wins and losses lie just inside the starting α and β, so one alone cuts nothing off."
)


def instructions(trace: Trace, is_split: bool) -> str:
    subject = trace.subject
    method = trace.method
    said = []
    if isinstance(subject, GameSubject):
        sides = subject.root.game.sides
        name = subject.root.game.variant(subject.root.state)
        said.append(
            f"{name}, with {sides[subject.root_side]} to move. "
            f"MAX is {sides[subject.max_side]}, and the leaves are valued from that side."
        )
        if subject.root.game.emblems[0].shape == "disc":  # Paper has no red or yellow.
            said.append(f"In the diagram, {sides[0]} is black.")
        if any(node.spot.result for node in trace.root.walk()):
            win = trace.win_text(True, 0).removesuffix(" in 0")
            said.append(
                f"A win is {win}, and a sooner one is better."
                if subject.fast_wins
                else f"A win is {win}."
            )
            if trace.prunes and "∞" in win:
                said.append(WIN_CUTS_NOTHING)
    way = "right to left" if subject.right_to_left else "left to right"
    if trace.prunes:
        kind = "fail-hard" if method.algorithm == "alphabeta-hard" else "fail-soft"
        said.append(f"Search by {kind} alpha-beta, taking the children from {way}.")
    else:
        said.append(f"Search by {trace.title.lower()}.")
    said.append(task(trace))
    if trace.prunes and subject.has_chance:
        said.append("Below it, they start again at −∞ and +∞.")
    if is_split:
        said.append(
            "The tree runs on from page to page, and each repeats the nodes above its part."
        )
    return " ".join(said)


def questions(trace: Trace) -> dict[str, str]:
    """With their answers."""
    root = trace.root
    asked = {"Value of the root": root.value_text(trace.last_step)}
    if best := root.best_child:
        asked["Move chosen (the first of equals)"] = best.name
    if trace.prunes:
        leaves = sum(node.is_leaf for node in root.walk())
        asked["Number of leaves read"] = f"{trace.found.leaves} of {leaves}"
    return asked


def source(trace: Trace) -> str:
    """The text that shows this problem in the window again."""
    subject = trace.subject
    return str(subject.tree if isinstance(subject, TreeSubject) else subject.root)
