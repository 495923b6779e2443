"""A finished search of a typed tree as SVG, for a notebook, which has no Qt to draw it."""

from html import escape

from plyglass.lab.trees.trace import Node, Trace

MOST_NODES = 400  # A larger tree could not be read.
COLUMN = 46
ROW = 72
SIZE = 17  # Half of a node's width.
INK = "#22252a"
FADED = "#b5b8bd"
BEST = "#1b7a8a"
CUT = "#c8452c"


def tree_svg(trace: Trace) -> str:
    """MAX points up and MIN down. What was pruned is dashed, and the best line is thick."""
    places: dict[Node, tuple[float, float]] = {}
    width = COLUMN * _place(trace.root, 0, places)
    height = max(y for _, y in places.values()) + 2 * SIZE
    best_line = set(trace.principal_line())
    parts = [f'<rect width="{width}" height="{height:g}" rx="6" fill="white"/>']
    for node in places:
        if node.parent:
            parts.append(_branch(node, places[node.parent], places[node], node in best_line))
    for node, (x, y) in places.items():
        parts.append(f'<g transform="translate({x:g} {y:g})">{_node(node)}</g>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height:g}" '
        f'viewBox="0 0 {width} {height:g}" font-family="sans-serif" font-size="12" '
        f'text-anchor="middle"><title>{escape(trace.title)}</title>{"".join(parts)}</svg>'
    )


def _place(node: Node, first_column: int, places: dict[Node, tuple[float, float]]) -> int:
    """Gives each leaf a column, in the order typed. Returns the next free column."""
    column = first_column
    for child in sorted(node.children, key=lambda each: each.move):
        column = _place(child, column, places)
    column = max(column, first_column + 1)
    places[node] = COLUMN * (first_column + column) / 2, 2 * SIZE + ROW * node.ply
    return column


def _branch(node: Node, top: tuple[float, float], end: tuple[float, float], is_best: bool) -> str:
    if not node.visit:
        is_cut = node.parent is not None and node.parent.visit is not None
        pen = f'stroke="{CUT if is_cut else FADED}" stroke-dasharray="4 3"'
    else:
        pen = f'stroke="{BEST}" stroke-width="3"' if is_best else f'stroke="{INK}"'
    line = f'<path d="M{top[0]:g} {top[1] + SIZE:g}L{end[0]:g} {end[1] - SIZE:g}" {pen}/>'
    if not node.probability:
        return line
    middle = f"translate({(top[0] + end[0]) / 2:g} {(top[1] + end[1]) / 2:g})"
    ground = '<rect x="-13" y="-8" width="26" height="16" fill="white"/>'
    words = f'<text y="4" fill="{INK}">{escape(node.probability)}</text>'
    return f'{line}<g transform="{middle}">{ground}{words}</g>'


def _node(node: Node) -> str:
    ink = INK if node.visit else FADED
    pen = f'fill="white" stroke="{ink}" stroke-width="1.5"'
    wide = SIZE + 4
    baseline = 4
    if node.is_leaf:
        shape = (
            f'<rect x="{-SIZE}" y="{-SIZE}" width="{2 * SIZE}" height="{2 * SIZE}" rx="5" {pen}/>'
        )
    elif node.is_chance:
        shape = f'<circle r="{SIZE}" {pen}/>'
    elif node.is_max:
        shape = f'<path d="M0 {-SIZE}L{wide} {SIZE}H{-wide}Z" {pen}/>'
        baseline = 12
    else:
        shape = f'<path d="M0 {SIZE}L{wide} {-SIZE}H{-wide}Z" {pen}/>'
        baseline = -3
    value = node.leaf_text if node.is_leaf else node.value_text(node.trace.last_step)
    return f'{shape}<text y="{baseline}" fill="{ink}">{escape(value)}</text>'
