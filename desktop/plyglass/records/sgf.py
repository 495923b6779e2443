"""The first game of an SGF file, read by sgfmill."""

from sgfmill import sgf, sgf_grammar

from plyglass.errors import InputError
from plyglass.games.go.notation import COLUMNS
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.games.registry import position


def read_sgf(text: str) -> tuple[Position, list[str]]:
    """The position that it starts from, and the moves of its main line."""
    try:
        tree = sgf_grammar.parse_sgf_game(text.encode("utf-8", "surrogateescape"))
        game = sgf.Sgf_game.from_coarse_game_tree(tree, override_encoding="latin-1")
        root, size = game.get_root(), game.get_size()
        if root.has_property("GM") and root.get("GM") != 1:
            raise ValueError("it is another game")
        black, white, _ = root.get_setup_stones()
        nodes = game.get_main_sequence()
        if any(node.has_setup_stones() for node in nodes[1:]):
            raise ValueError("it adds or removes stones after the start, which is not supported")
        moves = [node.get_move() for node in nodes if node.get_move()[0]]
        komi = game.get_komi()
    except ValueError as error:
        raise InputError(
            f"It cannot be read as a game of Go: {error or 'a value is malformed'}."
        ) from None

    marks = dict.fromkeys(black, "X") | dict.fromkeys(white, "O")
    rows = ("".join(marks.get((row, column), ".") for column in range(size)) for row in range(size))
    mover = moves[0][0] if moves else "b"
    start = position(
        "go", f"{'/'.join(reversed(list(rows)))} {'X' if mover == 'b' else 'O'}", komi=komi
    )
    words = []
    for colour, point in moves:
        if colour != mover:  # A side that moves twice running: the other is taken to have passed.
            words.append(PASS)
        words.append(f"{COLUMNS[point[1]]}{point[0] + 1}" if point else PASS)
        mover = "w" if colour == "b" else "b"
    return start, words
