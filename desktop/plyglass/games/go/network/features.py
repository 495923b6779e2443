"""What the network is told: a bit for each feature of shape.pxd at each point, and the komi."""

import cython

if not cython.compiled:
    from math import floor

    from plyglass.engine.rules import Rules
    from plyglass.games.go.board import (
        BLACK,
        EDGE,
        EMPTY,
        PASS,
        POINTS,
        ROW,
        WHITE,
        Board,
        Scoring,
        beside,
        in_atari,
    )
    from plyglass.games.go.counting import assign_areas, compensation
    from plyglass.games.go.groups import gather_liberties, is_suicide, play
    from plyglass.games.go.network.shape import (
        BY_TERRITORY,
        ENEMY,
        ENEMY_AREA,
        FIRST_LINE,
        FLEES_IN_VAIN,
        KO,
        LADDERED,
        LADDERS,
        LARGE,
        LAST,
        OWN,
        OWN_AREA,
        ROOMY,
        SELF_ATARI,
        THEIR_SELF_ATARI,
        VACANT,
    )
    from plyglass.games.go.rules import GoRules
    from plyglass.games.go.tactics import is_caught, is_caught_after, is_laddered, self_atari_size


def can_be_laddered(board: Board, stone: int) -> bool:
    """A group in atari gets the next move. Against any other, the attacker does."""
    chase: Board = cython.declare(Board)
    chase = cython.cast(cython.pointer(Board), board)[0]
    chase.ko = PASS
    if in_atari(board, stone):
        chase.side = board.colour[stone]
        return is_caught(cython.address(chase), stone, 0)
    chase.side = board.colour[stone] ^ 1
    return is_laddered(cython.address(chase), stone, 0)


def group_features(board: Board, head: int) -> int:
    liberties = cython.declare(cython.int[6])
    first = OWN if board.colour[head] == board.side else ENEMY
    count = gather_liberties(board, head, liberties, 0, 6)
    found = 1 << (first + min(count, 4) - 1)
    if count == 6:
        found |= 1 << ROOMY
    if board.stones[head] > 3:
        found |= 1 << LARGE
    if count <= 2 and can_be_laddered(board, head):
        found |= 1 << LADDERED
    return found


def move_features(board: Board, move: int) -> int:
    """Ladders run too far for the network to see, so they are read out for it."""
    after: Board = cython.declare(Board)
    found = 1 << VACANT
    if self_atari_size(board, move, board.side ^ 1):
        found |= 1 << THEIR_SELF_ATARI
    if self_atari_size(board, move, board.side):
        return found | 1 << SELF_ATARI
    for direction in range(4):
        stone = beside(move, direction)
        if board.colour[stone] == board.side ^ 1 and not in_atari(board, stone):
            if board.touches[board.head[stone]] <= 6 and is_caught_after(board, move, stone, 0):
                found |= 1 << LADDERS
        elif board.colour[stone] == board.side and in_atari(board, stone):
            after = cython.cast(cython.pointer(Board), board)[0]
            play(cython.address(after), move)
            if is_laddered(cython.address(after), move, 0):
                found |= 1 << FLEES_IN_VAIN
    return found


def describe(rules: GoRules, features: list[int]) -> None:
    """Fill in the features of each point of the board."""
    of_groups = cython.declare(cython.int[POINTS])
    areas = cython.declare(cython.uchar[POINTS])
    board = rules.board
    assign_areas(board, areas)
    for point in range(rules.first, rules.end):
        if board.colour[point] < EMPTY and board.head[point] == point:
            of_groups[point] = group_features(board, point)
    for point in range(rules.first, rules.end):
        if board.colour[point] == EDGE:
            continue
        if board.colour[point] == EMPTY:
            found = move_features(board, point)
            if not rules.is_legal(point) and not is_suicide(board, point, board.side):
                found |= 1 << KO
            if areas[point] != EMPTY:
                found |= 1 << (OWN_AREA if areas[point] == board.side else ENEMY_AREA)
        else:
            found = of_groups[board.head[point]]
            if point == board.last:
                found |= 1 << LAST
        row, column = point // ROW, point % ROW
        line = min(row, board.size + 1 - row, column, board.size + 1 - column)
        if line <= 3:
            found |= 1 << (FIRST_LINE + line - 1)
        if rules.scoring.by_territory:
            found |= 1 << BY_TERRITORY
        features[point] = found


def movers_komi(board: Board, scoring: Scoring) -> float:
    """What to add to the mover's lead in area, to get its lead by the game's own rules.

    A count by territory is the count by area, less a point for each stone that a side has played.
    """
    komi = scoring.komi + compensation(scoring)
    if scoring.by_territory:
        komi += board.prisoners[WHITE] - board.prisoners[BLACK]
        for point in range(POINTS):
            if board.colour[point] < EMPTY:
                komi += 1 if board.colour[point] == BLACK else -1
    return komi if board.side == WHITE else -komi


def parity_bonus(komi: float, size: int) -> float:
    """How much more than its face value a komi is worth by area, from -0.5 to 0.5.

    A lead in area moves in steps of two, so on a 9×9 board a komi of 7.5 is as good as one of 8.
    """
    beyond_draw = komi - size - 2 * floor((komi - size) / 2)
    if beyond_draw < 0.5:
        return beyond_draw
    return 1 - beyond_draw if beyond_draw < 1.5 else beyond_draw - 2


# For interpreted code.


def features_of(rules: Rules) -> list[int]:
    """Row by row, from the top left."""
    features = cython.declare(cython.int[POINTS])
    go = cython.cast(GoRules, rules)
    describe(go, features)
    return [features[point] for point in range(go.first, go.end) if go.board.colour[point] != EDGE]


def bits() -> dict[str, int]:
    """What the trainer must know of the features."""
    return {
        "own": OWN,
        "enemy": ENEMY,
        "laddered": LADDERED,
        "last": LAST,
        "vacant": VACANT,
        "ladders": LADDERS,
        "ko": KO,
        "own_area": OWN_AREA,
        "enemy_area": ENEMY_AREA,
        "by_territory": BY_TERRITORY,
    }
