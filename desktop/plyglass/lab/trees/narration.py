"""One plain sentence for each step of a trace, and the line of pseudocode that it runs."""

from plyglass.explain.wording import counted
from plyglass.lab.trees import chance_narration
from plyglass.lab.trees.subjects import TreeSubject
from plyglass.lab.trees.trace import Node, Step, StepKind, Trace

# Each line is listed with the kinds of step that light it. {own} is α for MAX and β for MIN.
LISTINGS = {
    "minimax": (
        ("{best}-value(node):", "ENTER"),
        ("    if node is a leaf: return its value", "LEAF"),
        ("    v ← {worst}", ""),
        ("    for each child of node:", ""),
        ("        v ← {best}(v, {call})", "UPDATE"),
        ("    return v", "RETURN"),
    ),
    "alphabeta": (
        ("{best}-value(node, α, β):", "ENTER"),
        ("    if node is a leaf: return its value", "LEAF"),
        ("    v ← {worst}", ""),
        ("    for each child of node:", ""),
        ("        v ← {best}(v, {call})", "UPDATE"),
        ("        {own} ← {best}({own}, v)", "UPDATE"),
        ("        if α {passes} β: break", "CUT"),
        ("    return v", "RETURN RETURN_CUT"),
    ),
    "alphabeta-hard": (
        ("{best}-value(node, α, β):", "ENTER"),
        ("    if node is a leaf: return its value", "LEAF"),
        ("    best ← no move", ""),
        ("    for each move, leading to child:", ""),
        ("        v ← {call}", "UPDATE"),
        ("        if v {beats} {own}: {own} ← v; best ← move", "UPDATE"),
        ("        if α {passes} β: return {rival}, best", "CUT RETURN_CUT"),
        ("    return {own}, best", "RETURN"),
    ),
}
MAX_WORDS = {"best": "max", "worst": "−∞", "own": "α", "rival": "β", "beats": ">"}
MIN_WORDS = {"best": "min", "worst": "+∞", "own": "β", "rival": "α", "beats": "<"}


def pseudocode(trace: Trace, number: int) -> list[tuple[str, bool]]:
    """The function that is running, each line with whether it is lit."""
    step = trace.step(number)
    if step.actor.is_chance:
        return chance_narration.pseudocode(step)
    is_cut = step.kind is StepKind.RETURN and step.node.visit and step.node.visit.was_cut
    kind = "RETURN_CUT" if is_cut else step.kind.name
    words = (MAX_WORDS if step.actor.is_max else MIN_WORDS) | {
        "call": _call(step),
        "passes": ">" if trace.method.strict else "≥",
    }
    return [
        (line.format(**words), kind in lit.split())
        for line, lit in LISTINGS[trace.method.algorithm]
    ]


def _call(step: Step) -> str:
    """The recursive call is named for the child in hand, as a made-up tree need not alternate."""
    child = step.node if step.node is not step.actor else next(iter(step.node.children), None)
    role = child.role if child else "MIN" if step.actor.is_max else "MAX"
    window = ", α, β" if step.actor.trace.prunes and role != "CHANCE" else ""
    return f"{role.lower()}-value(child{window})"


def place(node: Node, the: str = "the") -> str:
    if isinstance(node.trace.subject, TreeSubject):
        return node.name
    return f"{the} position after {node.name}" if node.parent else f"{the} root"


def cut_name(node: Node) -> str:
    """A cut-off is named for the bound that was crossed: MAX crosses β."""
    return "β cut-off" if node.is_max else "α cut-off"


def sentence(trace: Trace, number: int) -> str:
    step = trace.step(number)
    if step.actor.is_chance:
        return chance_narration.sentence(step, number)
    tellers = {"ENTER": _enter, "LEAF": _leaf, "UPDATE": _update, "CUT": _cut, "RETURN": _return}
    text = tellers[step.kind.name](step, number)
    if trace.prunes and step.kind in (StepKind.ENTER, StepKind.UPDATE):
        text += win_caveat(step.actor, number) + tie_caveat(step.actor, number)
    return text


def work_so_far(trace: Trace, number: int) -> str:
    """Out of all the tree's leaves: "7 of 7" would hide what alpha-beta saved."""
    step = trace.step(number)
    if not trace.prunes:
        return f"{step.leaves:,} of {counted(trace.found.leaves, 'leaf', 'leaves')} read"
    whole = trace.subject.leaf_count
    if whole:
        leaves = f"{step.leaves:,} of {counted(whole, 'leaf', 'leaves')}"
    else:
        leaves = counted(step.leaves, "leaf", "leaves")
    return f"{leaves} read · {counted(step.cutoffs, 'cut-off')}"


def _enter(step: Step, number: int) -> str:
    node = step.node
    text = step.node.trace.text
    aim = f"{node.role} wants the {'largest' if node.is_max else 'smallest'} value"
    if not node.trace.prunes:
        return f"At {place(node)}, {aim}, so it will try {_its_moves(node)}."
    alpha, beta = map(text, node.window(number))
    source = "handed down from above" if node.parent else "as nothing is known yet"
    if node.parent and node.parent.is_chance:
        source = "afresh, as no window passes through a chance node"
    return f"At {place(node)}, {aim}, and starts with α = {alpha} and β = {beta}, {source}."


def _its_moves(node: Node) -> str:
    count = len(node.children)
    return {1: "its only move", 2: "both of its moves"}.get(count, f"all {count} of its moves")


def _leaf(step: Step, number: int) -> str:
    node = step.node
    if isinstance(node.trace.subject, TreeSubject):
        return f"{node.name} is a leaf, so its value is simply read: {node.leaf_text}."
    if ending := node.spot.ending():
        return (
            f"The game is over at {place(node)} ({ending.headline}: {ending.rule}), so it is worth "
            f"{node.leaf_text}."
        )
    where = place(node, "The")
    return f"{where} is at the depth limit, so the evaluation estimates it: {node.leaf_text}."


def win_caveat(node: Node, number: int) -> str:
    """α and β can both read ∞ without meeting, which needs saying."""
    alpha, beta = node.window(number)
    if alpha < beta and node.trace.text(alpha) == node.trace.text(beta):
        return " A win counts as just short of the starting bound, so α is still below β."
    return ""


def tie_caveat(node: Node, number: int) -> str:
    """Where the two rules for cutting off part ways."""
    alpha, beta = node.window(number)
    if node.trace.method.strict and alpha == beta:
        return " α equals β, but this search cuts off only when α > β."
    return ""


def _update(step: Step, number: int) -> str:
    child = step.node
    node = step.actor
    text = step.node.trace.text
    assert child.visit
    value = child.visit.value
    own = "α" if node.is_max else "β"
    news = f"{child.name} gives {text(value)}"
    if node.trace.prunes:
        before, after = (node.window(at)[not node.is_max] for at in (number - 1, number))
        if after != before:
            change = "rises" if node.is_max else "falls"
            return (
                f"{news}, which {node.role} can now make sure of, so {own} {change} to "
                f"{text(after)}."
            )
        kept = f"{news}, no better for {node.role} than {own} = {text(before)}, so {own} stays"
    earlier = [visit.value for visit in node.heard(number - 1)]
    best = max if node.is_max else min
    is_best = not earlier or best(*earlier, value) != best(earlier)
    if node.trace.prunes:
        is_soft = node.trace.method.algorithm == "alphabeta"
        return f"{kept}, though v becomes {text(value)}." if is_soft and is_best else f"{kept}."
    if is_best:
        return f"{news}, the best so far for {node.role}, so v becomes {text(value)}."
    return f"{news}, no better for {node.role} than the {text(best(earlier))} it has, so v stays."


def _cut(step: Step, number: int) -> str:
    node = step.node
    alpha, beta = map(node.trace.text, node.window(number))
    skipped = sum(child.visit is None for child in node.children)
    if node.is_max:
        gain = alpha if alpha == "+∞" else f"{alpha} or more"
        reason = f"MAX can get {gain} here, but MIN can already hold it to {beta} elsewhere"
    else:
        limit = beta if beta == "−∞" else f"{beta} or less"
        reason = f"MIN can hold this branch to {limit}, but MAX already has {alpha} elsewhere"
    reason += " and need never come here"
    if not skipped:
        return f"{reason} ({cut_name(node)}). This was the last move, so nothing is skipped."
    rest = "the other move is" if skipped == 1 else f"{counted(skipped, 'move')} are"
    return f"{reason}, so {rest} skipped ({cut_name(node)})."


def _return(step: Step, number: int) -> str:
    node = step.node
    assert node.visit
    value = node.trace.text(node.visit.value)
    if not node.parent:
        best = node.best_child
        return (
            f"The search is over: the root is worth {value}, and {node.role}’s best move is "
            f"{best and best.name}."
        )
    if (node.visit.at_least or value == "−∞") and (node.visit.at_most or value == "+∞"):
        return f"{place(node, 'The')} returns {value}, the best that {node.role} can get there."
    bound = f"its true value is at {'least' if node.visit.at_least else 'most'} that"
    if all(child.value != node.visit.value for child in node.heard(number)):
        sign = "β" if node.visit.at_least else "α"
        why = f"fail-hard returns the {sign} that it was given rather than go beyond it"
    else:
        why = "no more need be known"
    return f"{place(node, 'The')} returns {value}, which is only a bound: {bound}, and {why}."
