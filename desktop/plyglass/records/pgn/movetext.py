"""From PGN's text to a tree of the moves as they are written, with their comments and marks."""

import re

from plyglass.play.move_tree import GLYPHS, Turn
from plyglass.records.format import Problem
from plyglass.records.limits import check_size
from plyglass.records.pgn.commands import CLOCK, clock_seconds
from plyglass.records.pgn.grammar import BRACE, COMMENT, MOVE, TAG, TOKEN, WIDTH, WORD_BREAK

# Most of a file is moves in standard notation, with their numbers and perhaps their clocks.
# A run of them is read as one token, which is much quicker than reading each part.
PLAIN_MOVE = r"(?:[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?"
PLAIN_CLOCK = rf"\{{ ?\[%clk {CLOCK.pattern}\] ?\}}"
PLAIN_TURN = rf"(?:[0-9]++\.++\s*+)?({PLAIN_MOVE})(?![^\s)])\s*+(?:{PLAIN_CLOCK}\s*+)?"
TURN_IN_RUN = re.compile(PLAIN_TURN)
RUN_OR_TOKEN = re.compile(rf"(?<!\d)(?P<run>(?>(?:{PLAIN_TURN}){{1,200}}))|{TOKEN.pattern}", re.M)

# A last line on its own, which begins with a word that no move could be.
TITLE = re.compile(r"\n\n[ \t]*(?!pass)(?=[^\W\d]{3}[^\n{}()]*\s*\Z)(?![^\W\d]+\d)")
# After a result. In draughts `*` also marks a forced move, and then the game goes on.
GOES_ON = re.compile(
    r"(?>(?:\{[^}]*+\}|;[^\n]*+|\$\d++|[^\w{*]|[A-Za-z]\b|(?<=\()\w{1,3}\))*)"
    r"(?:\d+\s*\.+\s*\S{0,4}?[\dO]|\d\d? ?[-x] ?\d|\*\s*\Z|1/2-)"
)
LATER_MOVES = re.compile(rf"(?<!\d)\d{{1,3}}\.+\s*{MOVE}|\d[-x]\d\d?\s+(?:\*|\d\d?[-x]\d)")
ONLY_COMMENTS = re.compile(r"(?>(?:\s++|\{[^}]*+\}|;[^\n]*+)*)\Z")
# A piece that stands apart from its square. After a move, N may also mark a novelty.
PIECE_APART = r"(?P<piece>[KQRBNDTLSPFCA♔-♟])(?P<gap>\s++)(?=[a-h1-8]?[x×:]?[a-h][1-8])"
APART = re.compile(rf"(?P<lead>[.(…]\s*+)?(?<![^\s.(…}}]){PIECE_APART}")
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
DASHES = str.maketrans("–—−‐‑", "-----")


class TreeBuilder:
    """Hangs each move on the root or on the move before it. No move is played yet."""

    def __init__(self, root: Turn, keeps_numbers: bool, stated_result: str) -> None:
        """`keeps_numbers` is for Connect Four, where a bare number is a move."""
        self.result = ""
        self.tail = ""  # Any text after the game.
        self.turns = [root]  # In the order of the text.
        self._root = root
        self._keeps_numbers = keeps_numbers
        self._stated_result = stated_result
        self._parent = root
        self._turn = root  # The last move, which comments and marks belong to.
        self._length = 0  # Of the line that ends in that move.
        self._outer: list[tuple[Turn, Turn, int]] = []  # Where each open variation goes back to.
        self._preface: list[str] | None = None  # Comments between a bracket and its first move.

    def read(self, text: str) -> None:
        """Raises `InputError` if the game is too large."""
        end = _before_title(text)
        for token in RUN_OR_TOKEN.finditer(text, 0, end):
            comment = None if token["run"] else _comment_in(token)
            if comment is not None:
                self._add_comment(comment)
            elif self.result:
                self.tail = text[token.start() :]
                return
            elif token["run"]:
                self._add_run(token["run"])
            elif not token["name"]:
                self._take(token)
        self.tail = text[end:].lstrip()

    @property
    def has_moves_in_tail(self) -> bool:
        goes_on = GOES_ON.match(self.tail) and re.search(r"\d", self.tail)
        return bool(goes_on or LATER_MOVES.search(self.tail))

    def _take(self, token: re.Match[str]) -> None:
        word = _with_hyphens(token["word"] or "")
        if self._is_unusual_result(word, token):
            self.result = word
        elif token["mark"]:
            self._turn.marks.append(int(token["mark"]))
        elif (word or token["glyph"]) in SYMBOLS:
            self._turn.marks.append(SYMBOLS[word or token["glyph"]])
        elif token[0] == "*" and self._goes_on(token):
            if self._turn.move[0].isdecimal():
                self._turn.marks.append(FORCED)
        elif token["result"] and not self._outer:
            self.result = _with_hyphens(token["result"]).replace("½", "1/2").replace(" ", "")
        elif token["bracket"] == "(":
            self._open_variation()
        elif token["bracket"] and self._outer:
            self._close_variation()
        elif word and (self._keeps_numbers or not word.isdecimal() or word == "0000"):
            move, marks = _move_and_marks(word)
            self._add_moves([move])
            self._turn.marks = marks

    def _is_unusual_result(self, word: str, token: re.Match[str]) -> bool:
        """A double forfeit is 0-0, which in chess is castling unless it repeats the Result tag."""
        if word == "0-0" and re.match("[1-9]", self._turn.move):
            return True
        if not word or word != self._stated_result or word.isdecimal() or self._outer:
            return False
        has_number = token.string[: token.start()].rstrip().endswith(".")
        return not has_number and bool(ONLY_COMMENTS.match(token.string, token.end(), token.endpos))

    def _goes_on(self, star: re.Match[str]) -> bool:
        if self._turn is self._root:
            return False
        return bool(self._outer or GOES_ON.match(star.string, star.end(), star.endpos))

    def _add_comment(self, comment: str) -> None:
        if self._preface is not None:
            self._preface.append(comment)
        elif self._turn.comment:
            self._turn.comment += f"\n{comment}"
        else:
            self._turn.comment = comment

    def _add_run(self, run: str) -> None:
        written = TURN_IN_RUN.findall(run)
        self._add_moves([move for move, _, _, _ in written])
        if "{" not in run:
            return
        turns = self.turns[-len(written) :]
        for turn, (_, hours, minutes, seconds) in zip(turns, written, strict=True):
            if seconds:
                turn.clock = clock_seconds(hours, minutes, seconds)

    def _add_moves(self, moves: list[str]) -> None:
        self._length += len(moves)
        check_size(len(self.turns) - 1 + len(moves), self._length, len(self._outer))
        before = self._turn
        parent = before
        turn = before
        for move in moves:
            parent = turn
            turn = Turn(move, self._root, is_unread=True)
            parent.children.append(turn)
            self.turns.append(turn)
        if self._preface:
            before.children[-1].preface = "\n".join(self._preface).strip()
        self._preface = None
        self._parent = parent
        self._turn = turn

    def _open_variation(self) -> None:
        self._outer.append((self._parent, self._turn, self._length))
        self._turn = self._parent
        self._length -= 1
        self._preface = []
        check_size(len(self.turns) - 1, self._length, len(self._outer))

    def _close_variation(self) -> None:
        self._parent, self._turn, self._length = self._outer.pop()
        if self._preface:  # The variation had comments and no move.
            self._turn.comment = "\n".join([self._turn.comment, *self._preface]).strip()
        self._preface = None


def with_pieces_joined(text: str) -> tuple[str, list[Problem]]:
    """`a3 N f6` has a knight or a novelty, according to how the game writes its other pieces."""
    if not re.search(PIECE_APART, text):
        return text, []
    moves = re.sub(f"{TAG}|{COMMENT}", lambda found: " " * len(found[0]), text, flags=re.M)
    apart = list(APART.finditer(moves))
    if not any(found["lead"] or found["piece"] != "N" for found in apart):
        what = "an N that stands alone is read as a novelty, but may be a knight."
        return text, [Problem("its moves", what)] if apart and not PIECE_MOVE.search(moves) else []
    letters = list(text)
    for found in apart:
        begin = found.start("piece")
        letters[begin : found.end()] = text[begin + 1 : found.end()] + found["piece"]
    return "".join(letters), []


def _before_title(text: str) -> int:
    """Where the game's own text ends, if the title of the next one follows it."""
    title = TITLE.search(text, max(0, len(text) - 300))
    if not title:
        return len(text)
    is_in_comment = text.count("{", 0, title.start()) > text.count("}")
    return len(text) if is_in_comment else title.start()


def _with_hyphens(word: str) -> str:
    """Word processors turn hyphens into dashes, and the null move `--` into one long dash."""
    return word if word == "—" else word.translate(DASHES)


def _move_and_marks(word: str) -> tuple[str, list[int]]:
    word = word.replace(" ", "")
    novelty = NOVELTY.fullmatch(word)
    if novelty:
        word = novelty[1] + novelty[2]
    marked = MARKED.fullmatch(word)
    signs = marked.group("glyph", "late", "sign") if marked else ()
    marks = [SYMBOLS[sign] for sign in signs if sign in SYMBOLS]
    if novelty:
        marks.append(SYMBOLS["N"])
    return marked["move"] if marked else word, marks


def _comment_in(token: re.Match[str]) -> str | None:
    if token["comment"] is not None:
        return _unwrapped(token)
    word = token["word"] or ""
    # A sign that we do not know, such as an arrow, is no move either.
    is_sign = not word.isascii() and not re.search(r"[A-Za-z0-9♔-♟]", word)
    if is_sign and _with_hyphens(word) not in (*SYMBOLS, "--", "—"):
        return word.strip() or None
    return (token["remark"] or token["aside"] or "").strip() or None


def _unwrapped(token: re.Match[str]) -> str:
    """A line of a comment that ends because it is full is no line break of the author's."""
    if "\n" not in token["comment"]:
        return token["comment"].strip().replace(BRACE, "}")
    first, *lines = token["comment"].split("\n")
    parts = [first.strip()]
    up_to_brace = token.string[max(0, token.start() - WIDTH) : token.start() + 1]
    column = len(up_to_brace.rpartition("\n")[2]) + len(first)
    for line in lines:
        is_full = line and column <= WIDTH < column + len(WORD_BREAK.split(line, 1)[0]) + 3
        parts += [" " if is_full else "\n", line.strip()]
        column = len(line)
    return "".join(parts).strip().replace(BRACE, "}")
