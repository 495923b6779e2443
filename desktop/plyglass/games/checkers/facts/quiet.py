"""What a quiet move does for the formation, the centre and the kings."""

from collections.abc import Iterator

from plyglass.games.checkers.facts import board
from plyglass.games.checkers.facts.board import Ply, names
from plyglass.games.checkers.notation import NAMES, SQUARES
from plyglass.games.checkers.rules import is_jump, route
from plyglass.games.facts import LASTING, SLIGHT, Fact

CENTRE = {SQUARES[number] for number in (14, 15, 18, 19)}
KING_CENTRE = CENTRE | {SQUARES[number] for number in (10, 11, 22, 23)}
DOUBLE_CORNERS = {SQUARES[number] for number in (1, 5, 28, 32)}
# These three are by side.
SINGLE_CORNER = (SQUARES[4], SQUARES[29])
BRIDGE = ({SQUARES[1], SQUARES[3]}, {SQUARES[30], SQUARES[32]})
DOG_HOLE = ((SQUARES[28], SQUARES[32]), (SQUARES[5], SQUARES[1]))  # With the man that shuts it.
ENDING = 12  # Pieces on the board.
DRAWN_ENDING = 2  # The most pieces on each side.
NEAR = 2  # Steps.
TRIFLE = SLIGHT / 2


def find(ply: Ply) -> Iterator[Fact]:
    """For a move whose piece stays on the board."""
    if not ply.victims:
        yield from _holds(ply)
    if ply.is_king:
        yield from _king(ply)
    elif not ply.crowns:
        yield from _place(ply)
        yield from _support(ply)


def _is_edge(square: int) -> bool:
    return len(board.neighbours(square)) < 4


def attack(ply: Ply) -> Iterator[Fact]:
    """It need not win anything, as a threat must: it makes the opponent answer."""
    if ply.victims or ply.after.result or board.must_capture(ply.after):
        return
    again = board.turned(ply.after)
    jumps = [
        move
        for move in again.move_codes()
        if is_jump(move) and (route(move)[0] == ply.target or route(move)[1] == ply.origin)
    ]
    if jumps and board.gain_by_captures(again) >= 0:
        victim = board.victims_of(jumps[0])[0]
        yield ply.step.fact(
            "attack",
            2 * SLIGHT,
            names([victim, route(jumps[0])[0]]),
            arrows=board.arrows_of(jumps[0]),
            replaces=("closing in",),
            piece=board.kind_on(again, victim),
        )


def guards_home(ply: Ply) -> bool:
    """Whether the man that moves stood on its back rank, where two enemy men might come."""
    if ply.is_king or board.rank(ply.origin, ply.side) > 0 or ply.origin == SINGLE_CORNER[ply.side]:
        return False
    comers = [
        square
        for square in board.men(ply.after, ply.enemy)
        if abs(square % 8 - ply.origin % 8) <= board.rank(square, ply.side)
    ]
    return len(comers) > 1


def back_rank(ply: Ply) -> Iterator[Fact]:
    cells = names([ply.origin, ply.target])
    if ply.origin == SINGLE_CORNER[ply.side] and not ply.is_king:
        yield ply.step.fact("single corner", SLIGHT, cells, replaces=("development",))
    elif guards_home(ply):
        is_bridge = ply.origin in BRIDGE[ply.side] <= set(board.men(ply.before, ply.side))
        yield ply.step.fact(
            "back rank",
            LASTING if is_bridge else 2 * SLIGHT,
            [*cells, *names(sorted(BRIDGE[ply.side]) if is_bridge else [])],
            is_flaw=True,
            is_bridge=is_bridge,
            enemy=ply.enemy_name,
        )


def _place(ply: Ply) -> Iterator[Fact]:
    cells = names([ply.target, ply.origin])
    rank = board.rank(ply.target, ply.side)
    hole, keeper = DOG_HOLE[ply.side]
    on_board = len(board.pieces(ply.after, 0)) + len(board.pieces(ply.after, 1))
    if ply.target == hole and keeper in board.men(ply.after, ply.enemy):
        yield ply.step.fact("dog hole", 2 * SLIGHT, names([hole, keeper]), is_flaw=True)
        return
    if rank > 4 or (rank >= 3 and on_board <= ENDING):
        steps = board.LAST_ROW - rank
        yield ply.step.fact("advance", TRIFLE + 0.001 * rank, cells[:1], steps=steps)
    if rank > 4:
        return  # So near its crown, it no longer matters whether a man is on the side.
    if ply.target in CENTRE:
        weight = TRIFLE / 2 if ply.origin in CENTRE else SLIGHT - 0.01
        yield ply.step.fact("centre", weight, cells[:1])
    elif _is_edge(ply.target) and board.rank(ply.origin, ply.side) > 0:
        yield ply.step.fact("side", SLIGHT, cells[:1], is_flaw=True)
    elif _is_edge(ply.origin) and board.rank(ply.origin, ply.side) > 0:
        yield ply.step.fact("off the side", TRIFLE + 0.01, cells)
    elif rank <= 2:
        friends = board.men(ply.after, ply.side)
        backed = names([friend for friend, _ in _backed_by(ply, ply.target, friends)])
        is_home_kept = BRIDGE[ply.side] <= set(friends) and on_board > ENDING
        yield ply.step.fact("development", TRIFLE, cells, backed=backed, is_home_kept=is_home_kept)
    elif on_board > ENDING:
        yield ply.step.fact("flank", TRIFLE / 2, cells)


def _backed_by(ply: Ply, square: int, friends: list[int]) -> list[tuple[int, int]]:
    """Each friend just ahead of `square`, with the square from which it would be jumped."""
    rank = board.rank(square, ply.side)
    return [
        (friend, 2 * friend - square)
        for friend in board.neighbours(square)
        if friend in friends and board.rank(friend, ply.side) > rank and not _is_edge(friend)
    ]


def _support(ply: Ply) -> Iterator[Fact]:
    """Only where an enemy piece is near enough to attack."""
    friends = [square for square in board.men(ply.after, ply.side) if square != ply.target]
    enemies = board.pieces(ply.after, ply.enemy)

    def is_near(post: int) -> bool:
        return post not in friends and any(board.distance(post, each) <= 1 for each in enemies)

    rank = board.rank(ply.target, ply.side)
    behind = [each for each in board.neighbours(ply.target) if board.rank(each, ply.side) < rank]
    ahead = [each for each in enemies if board.rank(each, ply.side) > rank]
    is_exposed = sum(board.distance(ply.target, each) <= 2 for each in ahead) > 1
    if rank > 3 and is_exposed and not _is_edge(ply.target) and not set(behind) & set(friends):
        yield ply.step.fact("lone man", 2 * SLIGHT, names([ply.target, *behind]), is_flaw=True)
    for friend, post in _backed_by(ply, ply.target, friends):
        if is_near(post):
            cells = names([friend, ply.target, post])
            yield ply.step.fact("support", SLIGHT + 0.01, cells, replaces=("development",))
            break
    for friend, post in _backed_by(ply, ply.origin, friends):
        if is_near(post):
            cells = names([friend, ply.origin, post])
            yield ply.step.fact("lost support", SLIGHT + 0.01, cells, is_flaw=True)
            break


def _holds(ply: Ply) -> Iterator[Fact]:
    """The steps that were safe for the opponent, and would now lose the piece."""
    earlier = board.turned(ply.before)
    if board.must_capture(earlier) or board.must_capture(ply.after):
        return
    if board.must_capture(board.turned(ply.after)):
        return  # Any move is unsafe that ignores an attack.
    was_safe = board.safe_moves(earlier)
    stopped = [
        move
        for move in ply.after.move_codes()
        if move in was_safe and board.loses_the_piece(ply.after, move)
    ]
    if stopped:
        yield ply.step.fact(
            "hold",
            SLIGHT * min(len(stopped), 2) - 0.005,
            names([square for move in stopped for square in route(move)]),
            arrows=[arrow for move in stopped for arrow in board.arrows_of(move)],
            moves=[board.text_of(ply.after, move) for move in stopped],
            enemy=ply.enemy_name,
            answer=board.jump_after(ply.after, stopped[0]),
        )


def _king(ply: Ply) -> Iterator[Fact]:
    here = [NAMES[ply.target]]
    enemies = board.pieces(ply.after, ply.enemy)

    others = {*enemies, *board.pieces(ply.after, ply.side)} - {ply.target}
    corner = min(DOUBLE_CORNERS, key=lambda square: board.distance(square, ply.target))
    is_nearer = board.distance(corner, ply.target) < board.distance(corner, ply.origin) <= 2
    was_there = ply.origin in DOUBLE_CORNERS
    is_hunted = ply.lead < 0 and len(board.men(ply.after, ply.enemy)) < len(enemies)
    if is_hunted and is_nearer and corner not in others:
        yield ply.step.fact(
            "double corner", SLIGHT + 0.01, names([ply.target, corner]), was_there=was_there
        )
    elif ply.target in KING_CENTRE and ply.origin not in KING_CENTRE:
        yield ply.step.fact("central king", SLIGHT, here)
    elif _is_edge(ply.origin) and not _is_edge(ply.target):
        if ply.lead or len(enemies) > DRAWN_ENDING:
            yield ply.step.fact("free king", SLIGHT - 0.01, here)
    elif ply.target in DOUBLE_CORNERS:
        if ply.lead < 0 or (ply.lead == 0 and not was_there):
            yield ply.step.fact("double corner", TRIFLE, here, was_there=was_there)
    elif _is_edge(ply.target) and not _is_edge(ply.origin):
        yield ply.step.fact("edge king", SLIGHT, here, is_flaw=True)
    if ply.lead >= 0:
        yield from _closing_in(ply)
    else:
        yield from _drawing_back(ply)


def _drawing_back(ply: Ply) -> Iterator[Fact]:
    kings = [each for each in board.pieces(ply.after, ply.enemy) if board.is_king(ply.after, each)]
    if not kings:
        return
    hunter = min(kings, key=lambda square: board.distance(square, ply.origin))
    gap = board.distance(hunter, ply.origin)
    if gap <= NEAR and min(board.distance(each, ply.target) for each in kings) > gap:
        yield ply.step.fact("retreat", TRIFLE / 2, names([hunter, ply.target]))


def _is_prey(ply: Ply, square: int) -> bool:
    """Only the stronger side hunts a king. A man on the edge, or about to crown, is not caught."""
    if board.is_king(ply.after, square):
        more_kings = len(board.men(ply.after, ply.side)) < len(board.men(ply.after, ply.enemy))
        return ply.lead > 0 or more_kings
    return not _is_edge(square) and not board.must_crown(ply.after, square, ply.enemy, NEAR)


def _closing_in(ply: Ply) -> Iterator[Fact]:
    prey = [square for square in board.pieces(ply.after, ply.enemy) if _is_prey(ply, square)]
    if not prey:
        return
    nearest = min(prey, key=lambda square: board.distance(square, ply.target))
    gap = board.distance(nearest, ply.target)
    if gap < min(board.distance(square, ply.origin) for square in prey):
        piece = board.kind_on(ply.after, nearest)
        has_passed = board.rank(nearest, ply.enemy) > board.rank(ply.target, ply.enemy)
        yield ply.step.fact(
            "closing in",
            SLIGHT - 0.005,
            names([nearest, ply.target]),
            piece=piece,
            is_near=gap <= NEAR,
            is_behind=piece == "man" and has_passed,
        )
