"""A second opinion on each fact of chess, from python-chess and none of our own code.

A check gets the boards along the fact's line, and the fact's cells as squares.
"""

import chess

WORTH = {1: 1, 2: 3, 3: 3, 4: 5, 5: 9, 6: 0}


class Claim:
    def __init__(self, start, fact):
        """Raises `ValueError` if the line is not legal."""
        self.fact, self.boards = fact, [start]
        for move in fact.line:
            self.boards.append(self.boards[-1].copy())
            self.boards[-1].push_san(move)
        self.before, self.after = self.boards[fact.ply : fact.ply + 2]
        self.end, self.move = self.boards[-1], self.after.peek()
        self.side = fact.side == "first"
        self.squares = [chess.parse_square(cell) for cell in fact.cells]
        self.to = self.move.to_square
        self.piece = self.before.piece_type_at(self.move.from_square)

    def is_enemy(self, square):
        return self.after.color_at(square) == (not self.side)

    def lead(self, board):
        men = board.piece_map().values()
        return sum(WORTH[man.piece_type] * (1 if man.color == self.side else -1) for man in men)


def in_line(claim):
    slider, front, back = claim.squares
    lifted = claim.after.copy()
    lifted.remove_piece_at(front)
    is_screened = front in claim.after.attacks(slider) and back not in claim.after.attacks(slider)
    are_enemies = claim.is_enemy(front) and claim.is_enemy(back)
    return is_screened and are_enemies and back in lifted.attacks(slider)


def fork(claim):
    forker, *targets = claim.squares
    attacked = claim.after.attacks(forker)
    return len(targets) > 1 and all(at in attacked and claim.is_enemy(at) for at in targets)


def discovery(claim):
    slider, target = claim.squares[:2]
    is_new = target in claim.end.attacks(slider) and target not in claim.before.attacks(slider)
    return is_new and slider != claim.to and claim.is_enemy(target)


def hanging(claim):
    (square,) = claim.squares
    can_retake = any(move.to_square == square for move in claim.end.legal_moves)
    return (
        claim.end.peek().to_square == square
        and claim.boards[-2].piece_at(square)
        and not can_retake
    )


def trapped(claim):
    (square,) = claim.squares
    for move in claim.after.legal_moves:
        if move.from_square == square:
            board = claim.after.copy()
            board.push(move)
            if not board.is_attacked_by(claim.side, move.to_square):
                return False
    return claim.after.is_attacked_by(claim.side, square)


def mate(claim):
    return claim.end.is_checkmate() and claim.end.turn != claim.side


def back_rank(claim):
    rank = 7 if claim.side else 0
    squares = [claim.end.king(not claim.side), *claim.end.checkers()]
    return mate(claim) and sum(chess.square_rank(at) == rank for at in squares) > 1


def material(claim):
    gained = claim.lead(claim.end) - claim.lead(claim.boards[0])
    return gained > 0 and gained == abs(claim.fact.details["trade"].net)


def threat(claim):
    """After a pass, the move is legal and mates, promotes or takes if it is said to."""
    board = (claim.after if claim.fact.kind == "threat" else claim.before).copy()
    if board.is_check():
        return False
    board.push(chess.Move.null())
    return all(holds(board, inner) is not False for inner in claim.fact.details["facts"])


def lost_defender(claim):
    defender, guarded = claim.squares
    return guarded in claim.before.attacks(defender)


def perpetual(claim):
    checked = [board.is_check() for board in claim.boards if board.turn != claim.side]
    return claim.end.is_repetition(3) and all(checked[-3:])


def draw(claim):
    end = claim.end
    return end.is_repetition(3) or end.is_fifty_moves() or end.is_game_over()


def is_passed(board, square):
    colour, file, rank = board.color_at(square), square % 8, square // 8
    return board.piece_type_at(square) == chess.PAWN and not any(
        abs(at % 8 - file) < 2 and (at // 8 > rank if colour else at // 8 < rank)
        for at in board.pieces(chess.PAWN, not colour)
    )


def open_file(claim):
    owners = {
        claim.after.color_at(at) for at in claim.squares if claim.after.piece_type_at(at) == 1
    }
    allowed = set() if claim.fact.details["is_open"] else {not claim.side}
    return claim.piece == chess.ROOK and claim.to in claim.squares and owners == allowed


def attacks_last_cell(claim):
    return claim.squares[-1] in claim.after.attacks(claim.to)


def near_own_king(claim):
    king = claim.before.king(claim.before.turn)
    return claim.piece == chess.PAWN and chess.square_distance(king, claim.move.from_square) <= 2


def room(board, square):
    colour = board.color_at(square)
    pawns = board.pieces(chess.PAWN, not colour)
    return sum(
        board.color_at(at) != colour and not board.attackers(not colour, at) & pawns
        for at in board.attacks(square)
    )


def room_changed(claim):
    counts = room(claim.before, claim.move.from_square), room(claim.after, claim.to)
    return counts == (claim.fact.details["was"], claim.fact.details["now"])


def bishop_gains(claim):
    bishop = claim.squares[0]
    return room(claim.after, bishop) - room(claim.before, bishop)


def king_gains(claim):
    def distance(square):
        return (square % 8 - 3.5) ** 2 + (square // 8 - 3.5) ** 2

    return distance(claim.move.from_square) - distance(claim.to)


def outpost(claim):
    ahead = 1 if claim.side else -1
    chasers = [
        at
        for at in claim.after.pieces(chess.PAWN, not claim.side)
        if abs(at % 8 - claim.to % 8) == 1 and (at // 8 - claim.to // 8) * ahead > 0
    ]
    return claim.piece == chess.KNIGHT and not chasers


def king_attack(claim):
    king = claim.after.king(not claim.side)
    return any(chess.square_distance(king, at) == 1 for at in claim.after.attacks(claim.to))


def facing_kings(claim):
    one, two = (claim.after.king(colour) for colour in chess.COLORS)
    return sorted((abs(one % 8 - two % 8), abs(one // 8 - two // 8))) == [0, 2]


def doubled(claim):
    pawns = claim.end.pieces(chess.PAWN, not claim.side)
    return len({at % 8 for at in claim.squares}) == 1 and all(at in pawns for at in claim.squares)


def bishop_pair(claim):
    counts = [
        len(board.pieces(chess.BISHOP, not claim.side)) for board in (claim.before, claim.end)
    ]
    return counts == [2, 1]


def kings_walk(claim):
    king, pawn = claim.squares
    return chess.square_distance(king, pawn) < chess.square_distance(claim.move.from_square, pawn)


def path_covered(claim):
    pawn, square = claim.squares
    return is_passed(claim.after, pawn) and abs(pawn - square) == 8 and attacks_last_cell(claim)


def defended_by_last_cell(claim):
    piece, guard = claim.squares
    return guard in claim.after.attackers(claim.side, piece)


def capture(claim):
    details = claim.fact.details
    can_retake = any(move.to_square == claim.to for move in claim.after.legal_moves)
    is_counted = claim.lead(claim.end) - claim.lead(claim.before) == details["net"]
    is_promotion = any(board.peek().promotion for board in claim.boards[claim.fact.ply + 1 :])
    is_told = details["is_free"] != can_retake and (is_counted or is_promotion)
    return claim.before.is_capture(claim.move) and is_told


def check(claim):
    details = claim.fact.details
    answers = [claim.after.san(move) for move in claim.after.legal_moves]
    is_to_edge = all(each[0] == "K" and set(each) & set("ah18") for each in answers)
    is_only = not details["only_answer"] or answers == [details["only_answer"]]
    return claim.after.is_check() and is_only and (is_to_edge or not details["is_to_edge"])


def queen_checks(board):
    moves = [board.san(move) for move in board.legal_moves]
    return [move for move in moves if move[0] == "Q" and move[-1] in "+#"]


def no_checks(claim):
    def can_be_taken(check):
        board = claim.after.copy()
        square = board.push_san(check).to_square
        return board.is_attacked_by(claim.side, square)

    return all(map(can_be_taken, queen_checks(claim.after)))


def defenders(claim):
    (ward,) = claim.squares
    return [board.is_attacked_by(claim.before.turn, ward) for board in (claim.before, claim.after)]


def pawns_square(claim):
    king, pawn = claim.squares
    goal = pawn % 8 + (0 if claim.side else 56)
    steps = min(5, chess.square_distance(pawn, goal))
    return is_passed(claim.after, pawn) and chess.square_distance(king, goal) <= steps


def cut_off(claim):
    piece, *squares = claim.squares
    return set(squares) <= set(claim.before.attacks(piece) - claim.after.attacks(piece))


def offered_trade(claim):
    own, other = (WORTH[claim.after.piece_type_at(at)] for at in claim.squares)
    return own == other and claim.to in claim.after.attacks(claim.squares[1])


def on_edge(square):
    return bool({square % 8, square // 8} & {0, 7})


def is_alone(board, colour):
    return len(chess.SquareSet(board.occupied_co[colour])) == 1


def helps(claim):
    prey = claim.after.king(not claim.side)
    was, now = (
        chess.square_manhattan_distance(at, prey) for at in (claim.move.from_square, claim.to)
    )
    return claim.piece == chess.KING and now < was


def boxed_king(claim):
    """From any square of the box, every legal step stays inside it."""
    for square in claim.squares:
        board = claim.after.copy()
        king = board.remove_piece_at(board.king(not claim.side))
        board.set_piece_at(square, king)
        steps = {move.to_square for move in board.legal_moves if not board.is_capture(move)}
        if not steps <= set(claim.squares):
            return False
    return len(claim.squares) == claim.fact.details["now"] < claim.fact.details["was"]


CHECKS = {
    "fork": fork,
    "double attack": fork,
    "pin": in_line,
    "skewer": in_line,
    "discovered attack": discovery,
    "double check": lambda claim: len(claim.after.checkers()) == 2,
    "hanging piece": hanging,
    "hanging pawn": hanging,
    "trapped piece": trapped,
    "back-rank mate": back_rank,
    "mating net": mate,
    "forced win": mate,
    "promotion": lambda claim: claim.end.peek().promotion,
    "runaway pawn": lambda claim: claim.end.peek().promotion,
    "removing a defender": lost_defender,
    "overloaded defender": lost_defender,
    "deflection": lost_defender,
    "stalemate": lambda claim: claim.end.is_stalemate(),
    "perpetual check": perpetual,
    "draw": draw,
    "material": material,
    "recapture": material,
    "threat": threat,
    "defence": threat,
    "capture": capture,
    "self-pin": lambda claim: claim.after.is_pinned(claim.before.turn, claim.to),
    "no checks": no_checks,
    "open to check": lambda claim: claim.fact.details["check"] in queen_checks(claim.after),
    "cover": lambda claim: defenders(claim) == [False, True],
    "lost cover": lambda claim: defenders(claim) == [True, False],
    "pawn's square": pawns_square,
    "unstoppable pawn": lambda claim: is_passed(claim.after, claim.squares[0]),
    "cut-off": cut_off,
    "trade": lambda claim: claim.lead(claim.end) == claim.lead(claim.before),
    "check": check,
    "escape": lambda claim: claim.before.is_check() and claim.piece == chess.KING,
    "block": lambda claim: claim.before.is_check() and claim.piece != chess.KING,
    "castling": lambda claim: claim.before.is_castling(claim.move),
    "lost castling": lambda claim: not claim.after.has_castling_rights(claim.before.turn),
    "development": lambda claim: claim.piece in (2, 3) and claim.move.from_square // 8 in (0, 7),
    "centre": lambda claim: claim.to in (chess.D4, chess.E4, chess.D5, chess.E5),
    "open file": open_file,
    "passed pawn": lambda claim: is_passed(claim.end, claim.squares[0]),
    "running pawn": lambda claim: is_passed(claim.after, claim.to),
    "blockade": lambda claim: is_passed(claim.after, claim.squares[1]),
    "held pawn": path_covered,
    "escort": path_covered,
    "protected piece": defended_by_last_cell,
    "doubled rooks": defended_by_last_cell,
    "connected rooks": defended_by_last_cell,
    "weakened king": near_own_king,
    "attack": attacks_last_cell,
    "pressure": attacks_last_cell,
    "guard": attacks_last_cell,
    "pawn break": attacks_last_cell,
    "offered trade": offered_trade,
    "helping king": lambda claim: is_alone(claim.after, not claim.side) and helps(claim),
    "fleeing king": lambda claim: is_alone(claim.after, claim.side) and not on_edge(claim.to),
    "boxed king": boxed_king,
    "restraint": attacks_last_cell,
    "control": attacks_last_cell,
    "activity": room_changed,
    "passivity": room_changed,
    "fianchetto": lambda claim: claim.squares[1] in claim.after.attacks(claim.squares[0]),
    "opened line": lambda claim: bishop_gains(claim) > 0,
    "blocked line": lambda claim: bishop_gains(claim) < 0,
    "active king": lambda claim: king_gains(claim) > 0 and not on_edge(claim.to),
    "passive king": lambda claim: king_gains(claim) < 0,
    "king's walk": kings_walk,
    "opposition": facing_kings,
    "stopped pawn": facing_kings,
    "outpost": outpost,
    "king attack": king_attack,
    "doubled pawns": doubled,
    "bishop pair": bishop_pair,
    "broken shelter": lambda claim: not claim.end.piece_at(claim.squares[1]),
    "escape square": lambda claim: chess.square_distance(*claim.squares) == 1,
    "sacrifice": lambda claim: claim.lead(claim.end) > claim.lead(claim.before),
    "rim": lambda claim: claim.piece == chess.KNIGHT and claim.to % 8 in (0, 7),
    "retreat": lambda claim: claim.to // 8 in (0, 7),
    "seventh rank": lambda claim: claim.to // 8 == (6 if claim.side else 1),
    "centralisation": lambda claim: claim.to in (chess.D4, chess.E4, chess.D5, chess.E5),
    "tucked king": lambda claim: claim.piece == chess.KING and claim.to % 8 in (0, 1, 2, 5, 6, 7),
    "rook lift": lambda claim: claim.piece == chess.ROOK and claim.move.from_square // 8 in (0, 7),
    "rook behind pawn": attacks_last_cell,
    "flight": lambda claim: claim.squares[0] in claim.before.attacks(claim.squares[1]),
    "space": lambda claim: claim.piece == chess.PAWN,
    "abandoned file": lambda claim: not claim.after.pawns & chess.SquareSet(claim.squares).mask,
}


def holds(start, fact):
    """None if the line is legal and the claim is the search's own, as an only move is."""
    try:
        claim = Claim(start, fact)
    except ValueError:
        return False
    return bool(CHECKS[fact.kind](claim)) if fact.kind in CHECKS else None
