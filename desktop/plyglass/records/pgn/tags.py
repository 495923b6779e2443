"""What the tags of PGN and PDN say about the game, its variant and its first position."""

import re
from typing import Any

from plyglass.errors import InputError, quoted
from plyglass.games.game import Option
from plyglass.games.options import read_numbers
from plyglass.games.othello.notation import opens_game
from plyglass.games.own.picked import OWN_PREFIX
from plyglass.games.position import Position
from plyglass.games.registry import GAMES, find_game, position
from plyglass.play.move_tree import Tags, tag

# Variants that have the usual rules. A game at odds or on a theme only starts from a FEN.
STANDARD = (
    "", "standard", "chess", "normal", "classical", "english", "american", "fromposition",
    "customposition", "odds", "oddschess", "handicap", "thematic", "thematicgame",
)  # fmt: skip
DRAUGHTS = {
    "20": "international draughts (10×10)",
    "22": "Italian draughts",
    "23": "American pool checkers",
    "24": "Spanish draughts",
    "25": "Russian draughts",
    "26": "Brazilian draughts",
    "27": "Canadian draughts (12×12)",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts (10×10)",
    "41": "Spantsiretti (10×8)",
}
OTHER_GAMES = ("shogi", "xiangqi", "gomoku", "renju", "hex", "chess960")
NAMES = {name: name for name in GAMES} | {
    re.sub(r"\W", "", game.title.lower()): name for name, game in GAMES.items()
}
NAMES["reversi"] = "othello"


def start_of(tags: Tags, moves: list[str], usual_game: str) -> Position:
    """`moves` is the main line as written, which gives away a game that no tag names."""
    set_up = tag(tags, "SetUp")  # Old PDN has the position here.
    fen = tag(tags, "FEN").strip() or (set_up if ":" in set_up else "")
    name = _game_name(tags, fen, moves, usual_game)
    if variant := _other_variant(name, tags, fen, moves):
        raise InputError(f"Plyglass does not play {variant}.")
    options = {
        option.name: _read_option(option, text)
        for option in find_game(name).options
        if (text := tag(tags, _tag_name(option.name)))
    }
    return position(name, fen or None, **options)


def start_tags(start: Position) -> Tags:
    """The tags from which `start_of` gives this position back."""
    game = start.game
    tags = {"chess": [], "checkers": [("GameType", "21")]}.get(game.name, [("Game", game.name)])
    for name, value in game.options_beside_text(start.state).items():
        if value is not None:
            tags.append((_tag_name(name), str(value).lower()))
    if str(start) != str(position(game.name)):
        tags += [("SetUp", "1"), ("FEN", str(start))]
    return tags


def is_about_start(name: str, start: Position) -> bool:
    options = (_tag_name(option.name).lower() for option in start.game.options)
    return name.lower() in ("fen", "setup", *options)


def _tag_name(option: str) -> str:
    return option.title().replace("_", "")


def _read_option(option: Option, text: str) -> Any:
    try:
        if option.kind is bool:
            return {"true": True, "1": True, "false": False, "0": False}[text.lower()]
        return read_numbers(text) if option.kind is tuple else option.kind(text)
    except (KeyError, ValueError):
        raise InputError(f"The tag {_tag_name(option.name)} cannot be {quoted(text)}.") from None


def _game_name(tags: Tags, fen: str, moves: list[str], usual_game: str) -> str:
    named = tag(tags, "Game").strip()
    if named.startswith(OWN_PREFIX):  # Only one that the user has picked: a record runs no file.
        return find_game(named).name
    if (plain := re.sub(r"\W", "", named.lower())) in NAMES:
        return NAMES[plain]
    if plain in OTHER_GAMES:  # Otherwise the tag is a title or a number.
        raise InputError(f"Plyglass does not play {quoted(named)}.")
    if kind := tag(tags, "GameType").strip():
        return "chess" if kind == "0" else "checkers"
    if re.match(r"\s*[BW]\s*:", fen) or (moves and re.match(r"[1-9]\d?[-x]\d", moves[0])):
        return "checkers"
    is_named = NAMES.get(tag(tags, "Variant").strip().lower()) == "othello"
    return "othello" if is_named or (not fen and opens_game(moves)) else usual_game


def _other_variant(game: str, tags: Tags, fen: str, moves: list[str]) -> str:
    variant = tag(tags, "Variant").strip()
    is_standard = re.sub(r"[\s_-]", "", variant.lower()) in STANDARD
    if not is_standard and NAMES.get(variant.lower()) != game:
        return f"the variant {quoted(variant)}"
    if game != "checkers":
        return ""
    kind = tag(tags, "GameType").split(",")[0].strip()
    if kind not in ("", "21"):
        return f"{DRAUGHTS.get(kind, 'this variant')}, GameType {quoted(kind)}"
    if kind:
        return ""
    squares = {int(n) for n in re.findall(r"\d{1,3}", " ".join([fen, *moves]))}
    opens_low = not fen and moves and re.match(r"3[1-5]-(2[6-9]|30)$", moves[0])
    # One square past 32 is more likely a slip than a larger board.
    is_large = sum(32 < square <= 50 for square in squares) > (0 if fen and not moves else 1)
    return DRAUGHTS["20"] if opens_low or is_large else ""
