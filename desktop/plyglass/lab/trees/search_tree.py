"""The public function that searches a made-up tree."""

from dataclasses import InitVar, dataclass

from plyglass.errors import InputError, quoted


@dataclass(frozen=True, kw_only=True)
class TreeResult:
    """A path is the index of a child at each level, counted from the left and from 0."""

    value: float
    move: int | None
    pv: list[int]
    leaves_read: list[tuple[int, ...]]
    pruned: list[tuple[int, ...]]
    nodes: int
    cutoffs: int
    picture: InitVar[str | None] = None  # No field, so that it is neither compared nor printed.

    def __post_init__(self, picture: str | None) -> None:
        object.__setattr__(self, "_picture", picture)

    def _repr_svg_(self) -> str | None:
        """How a notebook draws it."""
        picture: str | None = vars(self)["_picture"]
        return picture


def search_tree(
    text: str,
    algorithm: str = "alphabeta",
    *,
    root: str = "max",
    right_to_left: bool = False,
    ordering: bool = False,
    strict: bool = False,
) -> TreeResult:
    """Search a tree written as nested lists, with the compiled search that plays the games.

    With `strict`, alpha-beta cuts off on α > β, and not on α ≥ β.
    """
    # Imported here because `import plyglass` is on the way to opening the window.
    from plyglass.engine.evaluation import read_score
    from plyglass.lab.trees.subjects import TreeSubject
    from plyglass.lab.trees.trace import TRACED, Method, Trace
    from plyglass.lab.trees.tree_svg import MOST_NODES, tree_svg
    from plyglass.lab.trees.tree_text import read_tree

    if not isinstance(text, str):
        raise InputError(f"A tree is text such as '[[3, 12], [2, 4]]', not {quoted(text)}.")
    algorithm = "minimax" if algorithm == "expectiminimax" else algorithm
    if not isinstance(algorithm, str) or algorithm not in TRACED:
        raise InputError(f"A tree takes {', '.join(TRACED)}, not {quoted(algorithm)}.")
    if not isinstance(root, str) or root.lower() not in ("max", "min"):
        raise InputError(f"The root is 'max' or 'min', not {quoted(root)}.")
    tree = read_tree(text)
    subject = TreeSubject(tree, root.lower() == "max", bool(right_to_left))
    trace = Trace(subject, Method(algorithm, bool(ordering), bool(strict)))
    nodes = sum(trace.found.nodes_per_ply)
    visits = [trace.visit(index) for index in range(nodes)]
    spots = [max(visit.move, subject.root) for visit in visits]
    entered = set(spots)
    line = list(subject.path(trace.principal_line()[-1].spot))
    return TreeResult(
        # A score has six decimals, and a mean may need more.
        value=float(subject.exact_value(0))
        if subject.has_chance
        else read_score(visits[0].value)[0],
        move=line[0] if line else None,
        pv=line,
        leaves_read=[subject.path(s) for s, v in zip(spots, visits, strict=True) if not v.children],
        pruned=[subject.path(m) for s in spots for m in subject.moves(s) if m not in entered],
        nodes=nodes,
        cutoffs=trace.found.cutoffs,
        picture=tree_svg(trace) if sum(map(len, tree.levels())) <= MOST_NODES else None,
    )
