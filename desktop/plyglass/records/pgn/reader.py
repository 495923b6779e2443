"""Reads PGN, and the PDN and PGN-style text that share its grammar."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from plyglass.errors import InputError, quoted
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.play.move_tree import GLYPHS, Tags, Turn, tag, with_tag
from plyglass.records.format import Problem, Reading
from plyglass.records.limits import check_size
from plyglass.records.pgn.commands import take_commands
from plyglass.records.pgn.tags import start_of

# Atomic groups stand for `(...)*+`, which Python 3.11.2, as in Debian 12, matches wrongly.
# Careless programs leave bare quotes inside a value, or none around it, or end it in a backslash.
TAG = (
    r'\[[ \t]*(?P<name>[\w-]{1,80})(?:[ \t]*["“”„]'
    r'(?P<value>(?>(?:[^"“”\\\r\n]|\\(?="[ \t]*\][ \t]*(?:[\r\n]|\Z|\[\w+ +"|1\.))'
    r'|\\.|["“”](?![ \t]*\]))*))["“”]'
    r'[ \t]*|[ \t]+(?P<bare>[^"\[\]\r\n]{1,200}))\]'
)
# A comment that is never closed must not swallow the games after it.
COMMENT = r'\{(?P<comment>(?>(?:[^}\n]++|\n(?!\[Event "))*))\}?|;(?P<remark>[^\r\n]*)|^%[^\r\n]*'
RESULT = r"1 ?[-–] ?0|0 ?[-–] ?1|1/2 ?[-–] ?1/2|½ ?[-–] ?½|2-0|0-2|1-1|1/2|\*"
MOVE = r"(?:[a-hNSCP♘♞][a-h]?\d|[NSCP♘♞] [a-h]\d|\d\d? ?[-x] ?\d)"
FIRST_MOVE = rf"1[ \t]*\.(?!\.)\s*{MOVE}"
LANDMARK = re.compile(rf"(?=[\[{{;%1])(?:{TAG}|{COMMENT}|(?<!\S)(?P<opening>{FIRST_MOVE}))", re.M)
# A last line on its own, which begins with a word that no move could be.
TITLE = re.compile(r"\n\n[ \t]*(?!pass)(?=[^\W\d]{3}[^\n{}()]*\s*\Z)(?![^\W\d]+\d)")
TOKEN = re.compile(
    rf"{TAG}|{COMMENT}|\$(?P<mark>\d{{1,3}})|\((?P<glyph>[!?]{{1,2}})\)|(?P<bracket>[()])"
    rf"|(?P<result>{RESULT})(?![^\s(){{])|\d*+\.+|…|\*|e\.? ?p\b\.?(?:\+(?![-–−=/]))?"
    # Some draughts collections run a remark straight on from a move, or set moves in columns.
    r"|(?<=\d)(?P<aside>[A-Za-z]{4}[^\s(){]*)"
    r"|(?P<word>\d\d?(?>(?:[-x]\d\d?)+)(?=[A-Za-z]{4})"
    r"|(?>(?:\d\d? {0,3}[-–x×] {0,3}(?=\d))*)\[?(?>(?:e\.p\.?|[^\s(){[;$.…*\x1a\0\ufeff])+))",
    re.M,
)
# After a result. In draughts `*` also marks a forced move, and then the game goes on.
GOES_ON = re.compile(
    r"(?>(?:\{[^}]*+\}|;[^\n]*+|\$\d++|[^\w{*]|[A-Za-z]\b|(?<=\()\w{1,3}\))*)"
    r"(?:\d+\s*\.+\s*\S{0,4}?[\dO]|\d\d? ?[-x] ?\d|\*\s*\Z|1/2-)"
)
LATER_MOVES = re.compile(rf"(?<!\d)\d{{1,3}}\.+\s*{MOVE}|\d[-x]\d\d?\s+(?:\*|\d\d?[-x]\d)")
# A piece that stands apart from its square. After a move, N may also mark a novelty.
APART = re.compile(
    r"(?P<lead>[.(…]\s*+)?(?<![^\s.(…}])(?P<piece>[KQRBNDTLSPFCA♔-♟])(?P<gap>\s++)"
    r"(?=[a-h1-8]?[x×:]?[a-h][1-8])"
)
PIECE_MOVE = re.compile(r"[KQRBN♔-♞][a-h1-8]?x?[a-h][1-8]")
# Glued to any move but a pawn's to the last rank, where it is a knight.
NOVELTY = re.compile(
    r"(?![a-h](?:\d?[-x:]?[a-h])?[18]N)(.{0,40}(?:[a-h][1-8]|-[O0]|[+#!?]|[18]=?[QRBN]))N(\W*)"
)
FORCED = 7
SYMBOLS = {glyph: number for number, glyph in GLYPHS.items()} | {
    "=": 10, "∞": 13, "+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15, "+/-": 16,
    "±": 16, "-/+": 17, "∓": 17, "+-": 18, "-+": 19, "N": 146, "□": FORCED,
}  # fmt: skip
GLUED = "|".join(re.escape(sign) for sign in SYMBOLS if sign != "N" and sign not in GLYPHS.values())
MARKED = re.compile(
    rf"(?P<move>.{{0,40}}?[^!?])(?P<glyph>[!?]*)(?P<sign>{GLUED})?(?P<late>[!?]*)(?:[!?]|{GLUED})*"
)
DASHES = str.maketrans("–−", "--")
WIDTH = 79
WORD_BREAK = re.compile(r"(?<! ) (?![ %]|\[Event)")  # No line may start like an escape or a game.
BRACE = "｝"  # Stands for `}` in a comment, which PGN has no way to escape.


@dataclass
class _Progress:
    """Games with no tags are told apart by their move numbers starting over."""

    read_to: int
    nesting: int = 0
    has_begun: bool = False

    def begins_again(self, text: str, at: int) -> bool:
        if not self.has_begun:
            self.nesting = 0
        for token in TOKEN.finditer(text, self.read_to, at):
            self.nesting += {"(": 1, ")": -1}.get(token["bracket"], 0)
            self.has_begun |= token[0][0].isdecimal() and not token["word"]
        self.read_to = at
        return self.has_begun and self.nesting <= 0


def split(text: str) -> Iterator[tuple[int, int, Tags]]:
    """Where each game begins and ends, and its tags. No move is read, so this is quick."""
    begin = tags_end = _past_title(text)
    tags: Tags = []
    names: set[str] = set()
    progress = _Progress(tags_end)
    for found in LANDMARK.finditer(text, begin):
        if found["opening"]:
            if progress.begins_again(text, found.start()):
                yield begin, found.start(), tags
                begin = tags_end = found.start()
                tags, names, progress = [], set(), _Progress(begin)
        elif name := found["name"]:
            gap = text[tags_end : found.start()]
            if not tags and not re.search(FIRST_MOVE, gap):
                begin = found.start()
            elif _parts_games(gap, name, names):
                yield begin, found.start(), tags
                begin, tags, names = found.start(), [], set()
            value = found["bare"] or found["value"]
            tags.append((name, re.sub(r'\\(["\\])', r"\1", value) if "\\" in value else value))
            names.add(name)
            tags_end = progress.read_to = found.end()
            progress.has_begun = False
    if text[begin:].strip():
        yield begin, len(text), tags


def _past_title(text: str) -> int:
    begin = int(text.startswith("\ufeff"))
    head = text[begin : begin + 2000]
    moves = re.search(rf"^[ \t]*{FIRST_MOVE}", head, re.M)
    is_titled = moves and not re.search(r"[\[{;]", head[: moves.start()])
    return begin + (moves.start() if moves and is_titled else 0)


def _parts_games(gap: str, name: str, names: set[str]) -> bool:
    """Whether a tag opens a new game, after `gap` and the tags called `names`."""
    if name in names and (gap.count("\n") > 1 or "FEN" in names):
        return True
    if not gap or gap.isspace():
        return False
    return name in names or any(t["word"] or t["result"] for t in TOKEN.finditer(gap))


def read(text: str, tags: Tags, usual_game: str) -> Reading:
    """Raises `InputError` if the game has no usable start, or is too large."""
    root = Turn("", position("tictactoe"))  # The true start depends on the moves as written.
    text, doubts = _with_pieces_joined(text)
    # In Connect Four a bare number is a move; elsewhere it is a move number without its dot.
    result, tail = _grow(root, text, keeps_numbers="connect" in tag(tags, "Game").lower())
    for turn in root.walk():
        turn.comment = turn.comment.strip()
    root.position = start_of(tags, [turn.move for turn in _written_line(root)], usual_game)
    if "[%" in text:
        board = root.position.game.display.picture(root.position).board
        for turn in root.walk():
            take_commands(turn, board)
    faults = _translate(list(root.walk())) if root.position.game.name == "chess" else {}
    result = _spell_out(root) or result
    if result and not tag(tags, "Result"):
        tags = with_tag(tags, "Result", result)
    problems = _replay(root, faults) + doubts
    if (GOES_ON.match(tail) and re.search(r"\d", tail)) or LATER_MOVES.search(tail):
        problems.append(Problem("its end", f"moves follow the result {result}: {quoted(tail)}."))
    return Reading(root, tags, problems, tail)


def _with_pieces_joined(text: str) -> tuple[str, list[Problem]]:
    """`a3 N f6` has a knight or a novelty, according to how the game writes its other pieces."""
    if not APART.search(text):
        return text, []
    moves = re.sub(f"{TAG}|{COMMENT}", lambda found: " " * len(found[0]), text, flags=re.M)
    apart = list(APART.finditer(moves))
    if not any(found["lead"] or found["piece"] != "N" for found in apart):
        what = "an N that stands alone is read as a novelty, but may be a knight."
        return text, [Problem("its moves", what)] if apart and not PIECE_MOVE.search(moves) else []
    letters = list(text)
    for found in apart:
        begin, end = found.start("piece"), found.end()
        letters[begin:end] = text[begin + 1 : end] + found["piece"]
    return "".join(letters), []


def _translate(turns: list[Turn]) -> dict[int, InputError]:
    """Gives the fault of each turn that is in another language than the rest, by its `id`."""
    from plyglass.games.chess.notation import alphabet_of, in_english  # Slow to import.

    alphabet, faults = alphabet_of([turn.move for turn in turns]), {}
    for turn in turns:
        try:
            turn.move = in_english(turn.move, alphabet)
        except InputError as error:
            faults[id(turn)] = error
    return faults


def _grow(root: Turn, text: str, keeps_numbers: bool) -> tuple[str, str]:
    """Hang the moves, as written, on the root. Gives the result, and any text after the game."""
    parent, turn, length, moves = root, root, 0, 0
    outer: list[tuple[Turn, Turn, int]] = []
    preface: list[str] | None = None  # Comments between an opening bracket and its first move.
    result = ""
    title = TITLE.search(text, max(0, len(text) - 300))
    end = (
        title.start()
        if title and not text.count("{", 0, title.start()) > text.count("}")
        else len(text)
    )
    for token in TOKEN.finditer(text, 0, end):
        word, comment = (token["word"] or "").translate(DASHES), _comment_in(token, text)
        if result and comment is None:
            return result, text[token.start() :]
        if comment is not None and preface is not None:
            preface.append(comment)
        elif comment is not None:
            turn.comment = f"{turn.comment}\n{comment}" if turn.comment else comment
        elif token["mark"] or (word or token["glyph"]) in SYMBOLS:
            turn.marks.append(SYMBOLS.get(word or token["glyph"]) or int(token["mark"]))
        elif (
            token[0] == "*"
            and turn is not root
            and (outer or GOES_ON.match(text, token.end(), end))
        ):
            turn.marks += [FORCED] * turn.move[0].isdecimal()
        elif token["result"] and not outer:
            result = token["result"].translate(DASHES).replace("½", "1/2").replace(" ", "")
        elif word == "0-0" and re.match("[1-9]", turn.move):
            result = word  # In draughts, a double forfeit.
        elif token["bracket"] == "(":
            outer.append((parent, turn, length))
            turn, length, preface = parent, length - 1, []
            check_size(moves, length, len(outer))
        elif token["bracket"] and outer:
            parent, turn, length = outer.pop()
            if preface:
                turn.comment = "\n".join([turn.comment, *preface]).strip()
            preface = None
        elif word and (keeps_numbers or not word.isdecimal() or word == "0000"):
            novelty = NOVELTY.fullmatch(word := word.replace(" ", ""))
            marked = MARKED.fullmatch(word := novelty[1] + novelty[2] if novelty else word)
            parent, turn = (
                turn,
                Turn(marked["move"] if marked else word, root.position, is_unread=True),
            )
            turn.preface, preface = "\n".join(preface or []).strip(), None
            signs = marked.group("glyph", "late", "sign") if marked else ()
            turn.marks = [SYMBOLS[sign] for sign in signs if sign in SYMBOLS]
            turn.marks += [SYMBOLS["N"]] * bool(novelty)
            parent.children.append(turn)
            moves, length = moves + 1, length + 1
            check_size(moves, length, len(outer))
    return result, text[end:].lstrip()


def _comment_in(token: re.Match[str], text: str) -> str | None:
    if token["comment"] is None:
        # A sign that we do not know, such as an arrow, is no move either.
        word = token["word"] or ""
        is_sign = not word.isascii() and not re.search(r"[A-Za-z0-9♔-♟]", word)
        is_known = word.translate(DASHES) in (*SYMBOLS, "--", "—")
        found = token["remark"] or token["aside"] or (word if is_sign and not is_known else "")
        return found.strip() or None
    comment, *lines = token["comment"].split("\n")
    column = len(comment) + len(
        text[max(0, token.start() - WIDTH) : token.start() + 1].split("\n")[-1]
    )
    parts = [comment.strip()]
    for line in lines:  # A line that ends because it is full is no line break of the author's.
        is_full = line and column <= WIDTH < column + len(WORD_BREAK.split(line, 1)[0]) + 3
        parts += [" " if is_full else "\n", line.strip()]
        column = len(line)
    return "".join(parts).strip().replace(BRACE, "}")


def _written_line(turn: Turn) -> Iterator[Turn]:
    while turn.children:
        yield (turn := turn.children[0])


def _spell_out(root: Turn) -> str:
    """Othello runs its moves together, and ends on a score such as 33-31, which this gives."""
    game, score = root.position.game, ""
    for parent in list(root.walk()) if game.margin_unit else ():
        for index, turn in enumerate(parent.children):
            if not turn.children and re.fullmatch(r"\d\d?-\d\d?", turn.move):
                score = parent.children.pop(index).move
                break
            *earlier, turn.move = game.notation.split_moves(turn.move)
            check_size(len(earlier), len(earlier), 0)
            for move in reversed(earlier):
                before = Turn(move, root.position, is_unread=True)
                before.children, parent.children[index] = [parent.children[index]], before
    return score


def _add_forced_pass(parent: Turn) -> None:
    """Records leave out a pass that is the only move."""
    position, moves = parent.position, [turn.move.lower() for turn in parent.children]
    is_forced = len(position.move_codes()) == 1 and position.moves() == [PASS]
    if is_forced and moves and PASS not in moves:
        parent.children = [Turn(PASS, position, is_unread=True, children=parent.children)]


def _replay(root: Turn, faults: dict[int, InputError]) -> list[Problem]:
    problems = []
    start = root.position
    first_ply = 2 * (start.game.notation.move_number(start.state) - 1) + start.side
    waiting = [(root, first_ply, True)]
    while waiting:
        parent, ply, is_main = waiting.pop()
        _add_forced_pass(parent)
        for index, turn in reversed(list(enumerate(parent.children))):
            try:
                if id(turn) in faults:
                    raise faults[id(turn)]
                turn.position = _play(parent.position, turn)
            except InputError as error:
                mover = start.game.sides[parent.position.side]
                where = f"move {ply // 2 + 1} ({mover})"
                problems.append(Problem(where, str(error), not is_main or index > 0))
            else:
                turn.move, turn.is_unread = turn.position.last_move(), False
                waiting.append((turn, ply + 1, is_main and not index))
    return problems


def _play(before: Position, turn: Turn) -> Position:
    try:
        return before.play(turn.move, lenient=True)
    except InputError:
        if settled := _settle(before, turn):
            return settled
        raise


def _settle(before: Position, turn: Turn) -> Position | None:
    """Of the moves that an ambiguous text could mean, the one that the later moves fit."""
    meant = [before.after(code) for code in before.game.notation.readings(before, turn.move)]
    lines = {first: {first} for first in meant}
    for later in _written_line(turn):
        if len(lines) < 2:
            break
        lines = {
            first: reached
            for first, ends in lines.items()
            if (reached := {after for end in ends for after in _outcomes(end, later.move)})
        }
    return next(iter(lines)) if len(lines) == 1 else None


def _outcomes(before: Position, move: str) -> list[Position]:
    try:
        return [before.play(move, lenient=True)]
    except InputError:
        return [before.after(code) for code in before.game.notation.readings(before, move)]
