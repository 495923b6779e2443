"""A report as a notebook shows it."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

BAR_WIDTH = 160  # Pixels, for the ply with the most nodes.


def report_html(report: Any) -> str:
    """`report` is a `Report`, whose module imports this one."""
    rows = [("Best move", report.move or "none"), ("Line", " ".join(report.pv))]
    if report.outcome:
        winner = "a draw" if report.outcome == "draw" else f"the {report.outcome} player wins"
        length = f" in {report.plies_to_end} plies" if report.plies_to_end else ""
        rows.append(("With best play", winner + length))
    elif report.score is not None:
        rows.append(("Score for the first player", f"{report.score:+g}"))
    if report.playouts:
        rows.append((f"{report.simulation_name.title()}s", f"{report.playouts:,}"))
    else:
        rows.append(("Depth", str(report.depth)))
    tables = [_table((), [map(escape, row) for row in rows])]
    if terms := [term for term in report.terms if term.score]:
        scores = [(escape(term.name), f"{term.score:+g}") for term in terms]
        tables.append(_table(("At the end of the line", "Score"), scores))
    if report.nodes_per_ply:
        tables.append(_table(("Ply", "Nodes", ""), _node_rows(report.nodes_per_ply)))
    style = "display:flex;flex-wrap:wrap;gap:2em;align-items:flex-start"
    return f'<div style="{style}">{"".join(tables)}</div>'


def _node_rows(counts: list[int]) -> list[tuple[str, str, str]]:
    rows = []
    for ply, count in enumerate(counts):
        width = max(1, BAR_WIDTH * count // max(counts))
        bar = f'<div style="background:#1b7a8a;height:0.8em;width:{width}px"></div>'
        rows.append((str(ply), f"{count:,}", bar))
    return rows


def _table(headings: Sequence[str], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    lines = ["".join(f'<td style="text-align:left">{cell}</td>' for cell in row) for row in rows]
    body = "".join(f"<tr>{line}</tr>" for line in (head, *lines) if line)
    return f'<table style="margin:0">{body}</table>'
