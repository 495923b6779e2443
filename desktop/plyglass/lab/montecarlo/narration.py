"""A sentence or two for each step of a Monte Carlo search, and the figures that it goes by."""

from typing import NamedTuple

from plyglass.explain.wording import counted, plies
from plyglass.games.node import SIDES
from plyglass.lab.montecarlo.uct import Node, Phase, Playout, Search, Step, Ucb

TITLES = {
    Phase.SELECT: "Select",
    Phase.EXPAND: "Expand",
    Phase.SIMULATE: "Simulate",
    Phase.BACK_UP: "Back up",
    Phase.CHOOSE: "Choose",
}
KINSHIP = (
    "This is plain UCT, as textbooks give it. The Monte Carlo search that plays takes the same "
    "four steps, but blends each mean with RAVE and explores less, so its figures differ. In Go "
    "its playouts are not blind, and at the higher notches a network takes their place."
)


class Row(NamedTuple):
    node: Node
    ucb: Ucb | None  # None until its first playout is backed up.


def rows(search: Search, step: Step) -> list[Row]:
    """The children that matter now: by UCB, and at the end by visits."""
    found = [
        Row(child, child.ucb(step.done, search.c) if child.visits(step.done) else None)
        for child in step.children(step.fork)
    ]
    if step.phase is Phase.CHOOSE:
        return sorted(found, key=lambda r: (-r.node.visits(step.done), -r.node.wins(step.done)))
    return sorted(found, key=lambda row: -row.ucb.total if row.ucb else -float("inf"))


def addends(ucb: Ucb) -> tuple[str, str, str]:
    """Each is rounded by itself, so the last digit of the sum may be out by one."""
    return f"{ucb.mean:.3f}", f"{ucb.exploration:.3f}", f"{ucb.total:.3f}"


def wins_text(wins: float) -> str:
    return f"{int(wins) or ''}½" if wins % 1 else str(int(wins))


def tally(node: Node, done: int) -> str:
    """Nobody moved into the root, so it has only visits."""
    visits = node.visits(done)
    return f"{wins_text(node.wins(done))}/{visits}" if node.parent else str(visits)


def place(node: Node) -> str:
    return f"after {node.move}" if node.parent else "at the root"


def verdict(playout: Playout) -> str:
    result = playout.end.result
    if result in ("first", "second"):
        return f"{playout.end.game.sides[SIDES.index(result)]} wins"
    return "a draw" if result else "unfinished"


def sentence(search: Search, step: Step) -> str:
    if step.is_by_ucb:
        return _pick(search, step) + _arrival(step)
    if step.phase is Phase.SELECT:
        return (
            f"The root still has {_untried(step, step.node)}, so selection stops here. "
            "UCB decides only once every move has been tried."
        )
    if step.phase is Phase.EXPAND:
        return (
            f"One of {step.fork.chooser}’s untried moves {place(step.fork)} is drawn at random: "
            f"{step.node.move}. It joins the tree, with no wins and no visits."
        )
    if step.phase is Phase.CHOOSE:
        return _choose(search, step)
    assert step.playout
    return (_simulate if step.phase is Phase.SIMULATE else _back_up)(step, step.playout)


def _untried(step: Step, node: Node) -> str:
    return counted(node.move_count - len(step.children(node)), "untried move")


def _pick(search: Search, step: Step) -> str:
    node = step.node
    scores = [row.ucb for row in rows(search, step) if row.ucb]
    start = f"{'After ' + step.fork.move if step.fork.parent else 'At the root'}, "
    start += f"{step.fork.chooser} picks {node.move}"
    if len(scores) == 1:
        return f"{start}, the only move."
    own = node.ucb(step.done, search.c)
    if scores[1].total == own.total:
        why = "It ties with another, and was tried first"
    elif own.mean < max(score.mean for score in scores):
        why = "Another has a better mean, but this one is less explored"
    else:
        why = "No move has a better mean"
    mean, exploration, total = addends(own)
    return f"{start}, with the largest UCB: {total}, from {mean} + {exploration}. {why}."


def _arrival(step: Step) -> str:
    if step.node.position.result:
        return " The game is over there."
    if len(step.children(step.node)) < step.node.move_count:
        return f" Selection stops, as {step.node.move} has {_untried(step, step.node)}."
    return ""


def _simulate(step: Step, playout: Playout) -> str:
    if not playout.plies:
        return f"The game is over {place(step.node)}, so no playout is needed: {verdict(playout)}."
    start = f"From {step.node.move}, both sides move at random"
    if not playout.end.result:
        return f"{start}. After {plies(playout.plies)} the game is not over, and counts as a draw."
    return (
        f"{start} until the game ends, {plies(playout.plies)} later: {verdict(playout)}. "
        "None of those moves joins the tree."
    )


def _back_up(step: Step, playout: Playout) -> str:
    first = step.node.lineage()[1]
    result = playout.end.result
    credit = "each move on it half a win for the draw"
    if result in ("first", "second"):
        winner = playout.end.game.sides[SIDES.index(result)]
        credit = f"only {winner}’s moves gain a win, as {winner} won"
    return (
        f"Every node on the path gains a visit, and {credit}. {step.fork.chooser}’s {first.move} "
        f"has now won {wins_text(first.wins(step.done))} of {first.visits(step.done)}."
    )


def _choose(search: Search, step: Step) -> str:
    node = step.node
    root = search.root
    visits = step.node.visits(step.done)
    start = f"After {counted(search.playouts, 'playout')}, {root.chooser} plays"
    if visits == 1 and root.move_count > 1:
        return f"{start} {node.move}, but that is a guess: no move was tried more than once."
    return (
        f"{start} the most visited move: {node.move}, which won {wins_text(node.wins(step.done))} "
        f"of {visits}. That is an estimate from random games, and not a minimax value."
    )
