"""A position as SVG, for web pages and notebooks. It needs no Qt and no display."""

from collections.abc import Collection, Iterator
from html import escape

from plyglass.games.own.picture import LINES, HollowedBoard, Stroke, Token
from plyglass.games.picture import Board, Picture, Piece, Surface

CELL = 40  # Pixels, unless that would make the board too large.
LARGEST = 440  # Pixels.
MARGIN = 0.55  # Cells, like every length below.
DARK = "#26282c"
LIGHT = "#f4f1e8"
WOOD = "#dcb57e"
LIT = "#ffb300"
# Each surface's colour, and that of the coordinates on it.
SURFACES: dict[Surface, tuple[str, str]] = {
    "slate": ("#36444a", LIGHT),
    "pits": (WOOD, DARK),
    "frame": ("#2460c8", LIGHT),
    "cloth": ("#2f7656", LIGHT),
    "inlaid": ("#c8965c", DARK),
    "tournament": ("#c8965c", DARK),
    "lines": ("#e8c283", DARK),
    "hollows": (WOOD, DARK),
    "baize": ("#2a8659", LIGHT),
}
SQUARES = {"inlaid": ("#efdab4", "#b4835a"), "tournament": ("#ecdfbe", "#4d8363")}
CHESSMEN = {"pawn": "p", "knight": "n", "bishop": "b", "rook": "r", "queen": "q", "king": "k"}
CROWN = "-.16,.11 -.2,-.1 -.09,-.01 0,-.16 .09,-.01 .2,-.1 .16,.11"


def picture_svg(picture: Picture, title: str = "", lit: Collection[str] = ()) -> str:
    """One `<svg>` element. `title` is for screen readers, and the `lit` cells get a ring."""
    board = picture.board
    width = board.width + 2 * MARGIN
    height = board.height + 2 * MARGIN
    scale = min(CELL, LARGEST / max(width, height))
    colour, ink = SURFACES[board.surface]
    parts = [
        f"<title>{escape(title)}</title>",
        _tag("rect", x=-MARGIN, y=-MARGIN, width=width, height=height, rx=0.2, fill=colour),
        *_surface(board),
        *_coordinates(board, ink),
    ]
    for cell in board.cells:
        if piece := picture.pieces.get(cell.name):
            parts.append(f'<g transform="translate({cell.x:g} {cell.y:g})">{_piece(piece)}</g>')
        if board.numbered:
            parts.append(_text(cell.name, cell.x - 0.36, cell.y - 0.39, 0.2, LIGHT))
    for cell in board.cells:
        if cell.name in lit or cell.name in picture.winning_line:
            parts.append(_circle(cell.x, cell.y, 0.46, "none", LIT, 0.08))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" font-family="sans-serif" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" '
        f'viewBox="{-MARGIN} {-MARGIN} {width:g} {height:g}">{"".join(parts)}</svg>'
    )


def _surface(board: Board) -> Iterator[str]:
    columns = round(board.width)
    rows = round(board.height)
    match board.surface:
        case "inlaid" | "tournament":
            for row in range(rows):
                for column in range(columns):
                    colour = SQUARES[board.surface][(row + column) % 2]
                    yield _tag("rect", x=column, y=row, width=1, height=1, fill=colour)
        case "slate":
            yield from (_line(x, 0, x, rows, "#b9c4c4", 0.04) for x in range(1, columns))
            yield from (_line(0, y, columns, y, "#b9c4c4", 0.04) for y in range(1, rows))
        case "baize":
            yield from (_line(x, 0, x, rows, "#10402a", 0.03) for x in range(columns + 1))
            yield from (_line(0, y, columns, y, "#10402a", 0.03) for y in range(rows + 1))
        case "lines":
            for x in range(columns):
                yield _line(x + 0.5, 0.5, x + 0.5, rows - 0.5, DARK, 0.03)
            for y in range(rows):
                yield _line(0.5, y + 0.5, columns - 0.5, y + 0.5, DARK, 0.03)
            stars = (cell for cell in board.cells if cell.name in board.stars)
            yield from (_circle(cell.x, cell.y, 0.09, DARK) for cell in stars)
        case "frame":
            yield from (_circle(cell.x, cell.y, 0.4, "#e9eef7") for cell in board.cells)
        case "pits":
            yield from (_circle(cell.x, cell.y, 0.28, "#bf9560") for cell in board.cells)
        case "hollows" if isinstance(board, HollowedBoard):
            hollows = (cell for cell in board.cells if cell.name in board.hollows)
            yield from (_circle(cell.x, cell.y, 0.44, "#caa169") for cell in hollows)


def _coordinates(board: Board, ink: str) -> Iterator[str]:
    for label in board.labels:
        if label.edge == "left":
            yield _text(label.text, -MARGIN / 2, label.at, 0.32, ink)
        else:
            yield _text(label.text, label.at, board.height + MARGIN / 2, 0.32, ink)


def _piece(piece: Piece) -> str:
    """It is drawn round the origin."""
    if isinstance(piece, Token):
        return _token(piece)
    if piece.shape in CHESSMEN:
        return _chessman(piece)
    match piece.shape:
        case "cross":
            strokes = (_line(-0.27, y, 0.27, -y, "#f2b544", 0.11) for y in (-0.27, 0.27))
            return "".join(strokes)
        case "ring":
            return _circle(0, 0, 0.29, "none", "#7fd0e6", 0.11)
        case "stick":
            return _line(0, -0.4, 0, 0.4, "#e9c88d", 0.16)
        case "disc":
            return _circle(0, 0, 0.41, ("#d63a31", "#f6c62f")[piece.side], DARK, 0.02)
    radius = 0.47 if piece.shape == "go-stone" else 0.38
    stone = _circle(0, 0, radius, (DARK, LIGHT)[piece.side], "#111", 0.025)
    if piece.shape == "crowned":
        return stone + _tag("polygon", points=CROWN, fill="#d9a021")
    return stone


def _token(token: Token) -> str:
    if not isinstance(token, Stroke):
        return _text(token.text, 0, 0, min(0.5, 1.3 / max(1, len(token.text))), DARK)
    if token.text not in LINES:
        return _circle(0, 0, 0.14, DARK)
    across, down = LINES[token.text]
    return _line(-across, -down, across, down, DARK, 0.1)


def _chessman(piece: Piece) -> str:
    import chess.svg  # Slow to import, and only this game needs it.

    letter = CHESSMEN[piece.shape]
    drawing = chess.svg.PIECES[letter if piece.side else letter.upper()]
    return f'<g transform="translate(-.5 -.5) scale({1 / chess.svg.SQUARE_SIZE:g})">{drawing}</g>'


def _circle(
    x: float, y: float, radius: float, fill: str, stroke: str = "none", width: float = 0
) -> str:
    return _tag("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke, stroke_width=width)


def _line(x1: float, y1: float, x2: float, y2: float, colour: str, width: float) -> str:
    style: dict[str, float | str] = {
        "stroke": colour,
        "stroke_width": width,
        "stroke_linecap": "round",
    }
    return _tag("line", x1=x1, y1=y1, x2=x2, y2=y2, **style)


def _text(text: str, x: float, y: float, size: float, colour: str) -> str:
    # Browsers round tiny font sizes, so the text is set large and then scaled down.
    place = f"translate({x:g} {y:g}) scale({size / 20:g})"
    return (
        f'<text transform="{place}" y="7" font-size="20" text-anchor="middle" fill="{colour}">'
        f"{escape(text)}</text>"
    )


def _tag(name: str, **attributes: float | str) -> str:
    texts = {
        key.replace("_", "-"): value if isinstance(value, str) else f"{value:g}"
        for key, value in attributes.items()
    }
    listed = " ".join(f'{key}="{text}"' for key, text in texts.items())
    return f"<{name} {listed}/>"
