"""The parts of a web page that stands alone, for briefs and feedback. They take plain text."""

from collections.abc import Iterable, Sequence
from html import escape

META = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
h1 { line-height: 1.2 }
p, pre { overflow-wrap: anywhere }
pre { background: #8882; padding: .7em 1em; border-radius: 6px; white-space: pre-wrap }
table { border-collapse: collapse }
th, td { text-align: left; padding: .25em 1.5em .25em 0; border-bottom: 1px solid #8885 }
td:not(:last-child) { white-space: nowrap }
svg { max-width: 100%; height: auto }
"""


def page(title: str, parts: Iterable[str]) -> str:
    head = f"{META}{element('title', title)}<style>{STYLE}</style>"
    return "\n".join(['<!doctype html><html lang="en">', head, element("h1", title), *parts, ""])


def element(tag: str, text: str) -> str:
    return f"<{tag}>{escape(text)}</{tag}>"


def bullets(texts: Iterable[str]) -> str:
    return f"<ul>{''.join(element('li', text) for text in texts)}</ul>"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["".join(element("th", text) for text in head)]
    lines += ("".join(element("td", text) for text in row) for row in rows)
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"
