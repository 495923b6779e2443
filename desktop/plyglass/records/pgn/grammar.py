"""The words of PGN and PDN, as programs and people really write them."""

import re

# Atomic groups stand for `(...)*+`, which Python 3.11.2, as in Debian 12, matches wrongly.
# Careless programs leave bare quotes inside a value, or none around it, or end it in a backslash.
WHOLE_TAG = (
    r'\[[ \t]*(?P<name>[\w-]{1,80})(?:[ \t]*["“”„]'
    r'(?P<value>(?>(?:[^"“”\\\r\n]++|\\(?="[ \t]*\][ \t]*(?:[\r\n]|\Z|\[\w+ +"|1\.))'
    r'|\\.|["“”](?![ \t]*\]))*))["“”]'
    r'[ \t]*|[ \t]+(?P<bare>[^"\[\]\r\n]{1,200}))\]'
)
# At the start of a line, a tag may have a space or a sign in its name, or lack its end or value.
BROKEN_TAG = (
    r'(?<![^\r\n\ufeff])\[[ \t]*(?P<broken_name>[^\W\d][^"“”„\[\]{}\r\n]{0,79}+)'
    r'(?:["“”„](?P<broken_value>[^"“”\]\r\n]*+)["“”]?[ \t]*\]?'
    r'|\](?=[ \t]*\r?\n\[\w+ +"))'
)
TAG = f"{WHOLE_TAG}|{BROKEN_TAG}"
# A comment that is never closed must not swallow the games after it.
COMMENT = r'\{(?P<comment>(?>(?:[^}\n]++|\n(?!\[Event "))*))\}?|;(?P<remark>[^\r\n]*)|^%[^\r\n]*'
DASH = "[-–—−‐‑]"
RESULT = rf"1 ?{DASH} ?0|0 ?{DASH} ?1|1/2 ?{DASH} ?1/2|½ ?{DASH} ?½|2-0|0-2|1-1|1/2|\*"
MOVE = r"(?:[a-hNSCP♘♞][a-h]?\d|[NSCP♘♞] [a-h]\d|\d\d? ?[-x] ?\d)"
TOKEN = re.compile(
    rf"{TAG}|{COMMENT}|\$(?P<mark>\d{{1,3}})|\((?P<glyph>[!?]{{1,2}})\)|(?P<bracket>[()])"
    rf"|(?P<result>{RESULT})(?![^\s(){{])|\d*+\.+|…|\*|e\.? ?p\b\.?(?:\+(?![-–−=/]))?"
    # Some draughts collections run a remark straight on from a move, or set moves in columns.
    r"|(?<=\d)(?P<aside>[A-Za-z]{4}[^\s(){]*)"
    r"|(?P<word>\d\d?(?>(?:[-x]\d\d?)+)(?=[A-Za-z]{4})"
    r"|(?>(?:\d\d? {0,3}[-–x×] {0,3}(?=\d))*)\[?(?>(?:e\.p\.?|[^\s(){[;$.…*\x1a\0\ufeff])+))",
    re.M,
)

WIDTH = 79
WORD_BREAK = re.compile(r"(?<! ) (?![ %]|\[Event)")  # No line may start like an escape or a game.
BRACE = "｝"  # Stands for `}` in a comment, which PGN has no way to escape.


def tag_in(found: re.Match[str]) -> tuple[str, str] | None:
    """The name and value, if it is `TAG` that matched."""
    if name := found["name"]:
        value = found["bare"] or found["value"]
        return name, re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value
    if name := found["broken_name"]:
        return re.sub(r"\W", "", name), found["broken_value"] or ""
    return None
