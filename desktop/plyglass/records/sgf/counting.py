"""The properties of SGF that bear on the count: rules, komi, handicap and marked territory."""

import re

from plyglass.errors import InputError
from plyglass.games.count import Count
from plyglass.games.go.notation import grid, usual_komi
from plyglass.games.go.rules import Areas
from plyglass.play.move_tree import Tags, tag, with_tag
from plyglass.records.sgf.points import read_points, write_point

TERRITORY = ("TB", "TW")
JAPANESE = re.compile(r"\s*(?:jap|jp|kor|日本|韓国|한국|일본)", re.I)  # Values of RU.
AMERICAN = re.compile(r"\s*(?:aga|bga|american|british|french)", re.I)
NO_COMPENSATION = re.compile(r"\s*(?:nz|new.?zealand|tromp)", re.I)
COUNTED = re.compile(r"\s*(?:[BW]\s*\+\s*\d|0\s*$|draw|jigo)", re.I)  # Values of RE.
KOMI_SIGNS = str.maketrans("−–\uff0d,\uff0c\uff0e", "---...")
HALF = re.compile(r" *[目点집+]? *(?:½|1/2|半|반)")
KOMI_IN_STONES = re.compile(r"[1-4]\.[27]5")


def is_by_territory(tags: Tags) -> bool:
    return bool(JAPANESE.match(tag(tags, "RU")))


def was_counted(tags: Tags) -> bool:
    """Whether the result is a score, and so not a resignation or a loss on time."""
    return bool(COUNTED.match(tag(tags, "RE")))


def stated_handicap(tags: Tags) -> int:
    """HA[1] only means that there is no komi."""
    match = re.match(r"\s*([2-9]|[1-9]\d)\b", tag(tags, "HA"))
    return int(match[1]) if match else 0


def compensated_stones(tags: Tags, handicap: int) -> int:
    """For how many of the handicap stones White gets a point. Rules that count area differ."""
    if NO_COMPENSATION.match(tag(tags, "RU")):
        return 0
    if AMERICAN.match(tag(tags, "RU")):
        return max(0, handicap - 1)
    return handicap


def read_komi(tags: Tags) -> float | None:
    """None if KM is no clear number of points."""
    written = tag(tags, "KM").strip()
    is_from_fox = any(name == "AP" and "foxwq" in value for name, value in tags)
    if is_from_fox and written == "0" and tag(tags, "HA").strip() == "0":
        # Fox writes this for an even game. Its games without komi have HA[1].
        return usual_komi(is_by_territory(tags), has_handicap=False)
    return _points_in(written)


def _points_in(text: str) -> float | None:
    """Some servers count in Chinese stones, which are two points each, and some in hundredths."""
    text = HALF.sub(".5", text[:100].translate(KOMI_SIGNS))
    match = re.search(r"(?:- ?)?(?:\d{0,9}(\.\d{1,9})|\d{1,9})", text)
    if not match:
        return None if text else 0.0
    rest = text.replace(match[0], "", 1)
    if any(map(str.isnumeric, rest)) or re.search("half|子|逆", rest, re.I):  # Stones; reversed.
        return None
    komi = float(match[0].replace(" ", ""))
    if KOMI_IN_STONES.fullmatch(match[0]):
        return 2 * komi
    is_in_hundredths = not match[1] and komi % 25 == 0 and (abs(komi) >= 200 or komi in (50, 150))
    if not is_in_hundredths:
        return komi
    return komi / 50 if komi % 50 else komi / 100


def with_komi(tags: Tags, komi: float) -> Tags:
    """The tags, with a KM that every program reads as that komi."""
    written = tag(tags, "KM")
    if not komi and (not written or read_komi(tags) is None):
        return tags  # A KM that could not be read is saved as it was.
    if re.fullmatch(r"-?\d+(\.\d+)?", written) and float(written) == komi == read_komi(tags):
        return tags
    # More decimals keep a number from being taken for hundredths or for stones.
    for text in (f"{komi:g}", str(komi)):
        if read_komi(with_tag(tags, "KM", text)) == komi:
            return with_tag(tags, "KM", text)
    return with_tag(tags, "KM", f"{komi:.3f}")


def with_territory(properties: Tags, count: Count, size: int) -> Tags:
    others = [pair for pair in properties if pair[0] not in TERRITORY]
    marks = [(TERRITORY[side], write_point(cell, size)) for cell, side in count.territory.items()]
    return others + sorted(marks)


def marked_territory(properties: Tags, size: int) -> Areas | None:
    """What TB and TW mark, if they mark any point and only points of the board."""
    marked: tuple[set[int], set[int]] = set(), set()
    squares = grid(size).squares
    try:
        for name, value in properties:
            if name in TERRITORY and value.strip():
                marked[TERRITORY.index(name)].update(squares[p] for p in read_points(value, size))
    except InputError:
        return None
    return (frozenset(marked[0]), frozenset(marked[1])) if any(marked) else None
