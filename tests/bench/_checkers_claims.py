"""A second opinion on each fact of checkers, from the text of moves and the numbers of squares."""

import re
from itertools import pairwise

from _claims import turned

OTHER = {"first": "second", "second": "first"}
CENTRE = {"14", "15", "18", "19"}
MIDDLE = CENTRE | {"10", "11", "22", "23"}
DOUBLE_CORNERS = ("1", "5", "28", "32")


def place(cell):
    row, index = divmod(int(cell) - 1, 4)
    return row, 2 * index + 1 - row % 2


def apart(cell, other):
    return max(abs(a - b) for a, b in zip(place(cell), place(other), strict=True))


def progress(cell, side):
    return place(cell)[0] if side == "first" else 7 - place(cell)[0]


def on_edge(cell):
    return bool(set(place(cell)) & {0, 7})


def stops(move):
    return re.split("[-x]", move)


def army(position, side, kind=None):
    pieces = {cell: piece for cell, piece in position.cells.items() if piece}
    return {c for c, piece in pieces.items() if piece.owner == side and kind in (None, piece.kind)}


def surplus(position, side):
    return len(army(position, side)) - len(army(position, OTHER[side]))


def settled(position, side):
    """The side's surplus once the compulsory captures are over."""
    captures = [move for move in position.moves() if "x" in move]
    if not captures:
        return surplus(position, side)
    choose = max if position.to_move == side else min
    return choose(settled(position.play(move), side) for move in captures)


def is_safe(position, move):
    side = position.to_move
    return settled(position.play(move), side) >= surplus(position, side)


def safe(position):
    return [move for move in position.moves() if is_safe(position, move)]


def can_take(position, origin, victim):
    moves = [move for move in position.moves() if "x" in move and origin in (None, stops(move)[0])]
    return any(position.play(move).cells[victim] is None for move in moves)


def crowns(position, cell, side, steps):
    """Against every defence. A capture, which is compulsory, does not use up a step."""
    if cell not in army(position, side, "man"):
        return cell in army(position, side)
    if not steps and position.to_move == side:
        return False
    if position.to_move != side:
        return all(crowns(position.play(move), cell, side, steps) for move in position.moves())
    for move in position.moves():
        is_own = stops(move)[0] == cell
        there = stops(move)[-1] if is_own else cell
        left = steps if "x" in move else steps - 1
        if (is_own or "x" in move) and crowns(position.play(move), there, side, left):
            return True
    return False


def mover(claim):
    return claim.before.to_move


def origin(claim):
    return stops(claim.move)[0]


def target(claim):
    return stops(claim.move)[-1]


def lost(claim, side):
    return len(army(claim.before, side)) - len(army(claim.end, side))


def is_all_captures(claim):
    is_over = not any("x" in move for move in claim.end.moves())
    return is_over and all("x" in move for move in claim.fact.line[claim.fact.ply + 1 :])


def shot(claim):
    won = lost(claim, OTHER[claim.side])
    given = lost(claim, claim.side)
    told = (claim.fact.details["won"], claim.fact.details["given"])
    return is_all_captures(claim) and won > given > 0 and (won, given) == told


def exchange(claim):
    side = mover(claim)
    details = claim.fact.details
    lead = surplus(claim.before, side)
    kind = "exchange" + (" when ahead" if lead > 0 else " when behind" if lead else "")
    is_even = lost(claim, side) == lost(claim, OTHER[side]) == details["count"]
    left = (len(army(claim.end, side)), len(army(claim.end, OTHER[side])))
    is_counted = left == (details["own"], details["other"])
    return is_all_captures(claim) and is_even and is_counted and kind == claim.fact.kind


def king_traded(claim):
    def kings_taken(side):
        positions = claim.positions[claim.fact.ply :]
        counts = [len(army(position, side, "king")) for position in positions]
        return sum(max(0, before - after) for before, after in pairwise(counts))

    is_even = lost(claim, "first") == lost(claim, "second")
    return is_even and kings_taken(OTHER[claim.side]) > kings_taken(claim.side)


def drawn_from_home(claim):
    cell = claim.cells[0]
    owner = OTHER[claim.side]
    is_home = cell in army(claim.before, owner, "man") and progress(cell, owner) == 0
    return is_home and claim.fact.line[-1].startswith(f"{cell}x")


def takes_cells(claim):
    enemy = OTHER[mover(claim)]
    return army(claim.before, enemy) - army(claim.after, enemy) == set(claim.cells)


def free_pieces(claim):
    return takes_cells(claim) and not any("x" in move for move in claim.after.moves())


def trapped(claim):
    cell = claim.cells[0]
    moves = [move for move in claim.after.moves() if stops(move)[0] == cell]
    is_attacked = not claim.fact.details["is_attacked"] or can_take(turned(claim.after), None, cell)
    is_enemy = cell in army(claim.after, OTHER[claim.side])
    return is_enemy and is_attacked and not any(is_safe(claim.after, move) for move in moves)


def hold(claim):
    moves = claim.fact.details["moves"]
    is_answered = claim.fact.details["answer"] in claim.after.play(moves[0]).moves()
    are_stopped = (is_safe(turned(claim.before), m) and not is_safe(claim.after, m) for m in moves)
    return is_answered and all(are_stopped)


def few_safe_moves(claim):
    now = safe(claim.after)
    is_kept = not claim.fact.details["is_kept"] or len(safe(turned(claim.before))) <= len(now)
    return is_kept and now == claim.fact.details["safe"]


def kept_hold(claim):
    cell, holder = claim.cells
    steps = [move for move in claim.after.moves() if stops(move)[0] == cell]
    is_held = all(
        not is_safe(claim.after, move) and can_take(claim.after.play(move), holder, stops(move)[-1])
        for move in steps
    )
    return steps and is_held and holder in army(claim.before, claim.side) - {origin(claim)}


def safe_step(claim):
    details = claim.fact.details
    moves = safe(claim.before)
    is_answered = details["answer"] in claim.before.play(details["unsafe"]).moves()
    is_counted = claim.move in moves and len(moves) == details["safe"]
    return is_counted and is_answered and details["unsafe"] not in moves


def level_ending(claim):
    counts = {len(army(claim.after, side)) for side in OTHER}
    men = [(cell, side) for side in OTHER for cell in army(claim.after, side, "man")]
    all_crown = all(crowns(claim.after, cell, side, 3) for cell, side in men)
    return counts == {claim.fact.details["count"]} and counts <= {1, 2} and all_crown


def breakthrough(claim):
    was_free = any(stops(move)[0] == claim.cells[0] for move in safe(claim.before))
    return runner(claim) and not (was_free and "decoy" in claim.fact.details)


def retreat(claim):
    is_farther = apart(target(claim), claim.cells[0]) > apart(origin(claim), claim.cells[0])
    return is_king(claim) and is_farther and surplus(claim.before, claim.side) < 0


def new_king(claim, cell):
    last = claim.positions[-2]
    was_man = stops(claim.fact.line[-1])[0] in army(last, claim.side, "man")
    return was_man and cell in army(claim.end, claim.side, "king")


def runner(claim):
    return crowns(claim.after, claim.cells[0], claim.side, 3)


def was_runner(claim):
    return crowns(turned(claim.before), claim.cells[0], OTHER[mover(claim)], 3)


def stopped_runner(claim):
    return was_runner(claim) and not crowns(claim.after, claim.cells[0], OTHER[claim.side], 3)


def stands_behind(claim, moved):
    """The moved man's square is where a jump over the friend would land."""
    friend, behind, post = claim.cells
    side = mover(claim)
    is_straight = apart(post, behind) == 2 and apart(friend, post) == apart(friend, behind) == 1
    is_behind = progress(behind, side) < progress(friend, side) < progress(post, side)
    return behind == moved and friend in army(claim.after, side) and is_straight and is_behind


def lone_man(claim):
    side = mover(claim)
    friends = [cell for cell in army(claim.after, side, "man") if apart(cell, target(claim)) == 1]
    return all(progress(cell, side) > progress(target(claim), side) for cell in friends)


def back_rank(claim):
    bridge = {"1", "3"} if mover(claim) == "first" else {"30", "32"}
    is_bridge = origin(claim) in bridge <= army(claim.before, mover(claim), "man")
    return (
        progress(origin(claim), mover(claim)) == 0 and is_bridge == claim.fact.details["is_bridge"]
    )


def is_king(claim):
    return origin(claim) in army(claim.before, mover(claim), "king")


def nears(claim, cell):
    return is_king(claim) and apart(target(claim), cell) < apart(origin(claim), cell)


def capture(claim):
    is_counted = claim.fact.details["is_level"] == (surplus(claim.end, claim.side) == 0)
    return takes_cells(claim) and is_all_captures(claim) and is_counted


def later_piece(claim):
    means, ply = claim.fact.details["means"]
    before, after = claim.positions[ply : ply + 2]
    is_jump = "x" in claim.fact.line[ply]
    is_own = before.to_move == claim.side
    is_shown = {
        "capture": is_jump,
        "shot": is_own and not is_jump,
        "gift": not is_own and not is_jump,
        "attack": is_own and any("x" in move for move in turned(after).moves()),
    }
    return is_shown[means] and surplus(claim.end, claim.side) > surplus(claim.before, claim.side)


CHECKS = {
    "shot": lambda c: shot(c) and "x" not in c.move,
    "winning exchange": shot,
    "multiple jump": lambda c: free_pieces(c) and len(c.cells) > 1,
    "free piece": free_pieces,
    "gift": lambda c: army(c.after, mover(c)) - army(c.end, mover(c)) == set(c.cells),
    "spared man": lambda c: can_take(c.before, None, c.cells[0]) and c.after.cells[c.cells[0]],
    "king won": king_traded,
    "king lost": king_traded,
    "drawn from home": drawn_from_home,
    "capture": capture,
    "exchange": exchange,
    "exchange when ahead": exchange,
    "exchange when behind": exchange,
    "fork": lambda c: all(can_take(turned(c.after), target(c), cell) for cell in c.cells[:2]),
    "attack": lambda c: can_take(turned(c.after), c.cells[1], c.cells[0]),
    "trapped piece": trapped,
    "no safe move": lambda c: not safe(c.after),
    "few safe moves": few_safe_moves,
    "hold": hold,
    "crown": lambda c: new_king(c, c.cells[0]),
    "crowning shot": lambda c: new_king(c, c.cells[1]),
    "breakthrough": breakthrough,
    "run": runner,
    "open door": lambda c: runner(c) and not was_runner(c),
    "stopped runner": stopped_runner,
    "back rank": back_rank,
    "single corner": lambda c: origin(c) == ("4" if c.side == "first" else "29"),
    "dog hole": lambda c: c.cells in (["5", "1"], ["28", "32"]) and c.after.cells[c.cells[1]],
    "centre": lambda c: target(c) in CENTRE,
    "side": lambda c: place(target(c))[1] in (0, 7),
    "off the side": lambda c: on_edge(origin(c)) and not on_edge(target(c)),
    "flank": lambda c: target(c) not in CENTRE,
    "development": lambda c: progress(origin(c), c.side) < 2,
    "advance": lambda c: progress(target(c), c.side) + c.fact.details["steps"] == 7,
    "support": lambda c: stands_behind(c, target(c)),
    "lost support": lambda c: stands_behind(c, origin(c)),
    "lone man": lone_man,
    "central king": lambda c: is_king(c) and target(c) in MIDDLE and origin(c) not in MIDDLE,
    "kept hold": kept_hold,
    "safe step": safe_step,
    "level ending": level_ending,
    "free king": lambda c: is_king(c) and on_edge(origin(c)) and not on_edge(target(c)),
    "edge king": lambda c: is_king(c) and on_edge(target(c)),
    "double corner": lambda c: c.cells[-1] in DOUBLE_CORNERS and nears(c, c.cells[-1]),
    "closing in": lambda c: nears(c, c.cells[0]) and c.cells[0] in army(c.after, OTHER[c.side]),
    "retreat": retreat,
    "later piece": later_piece,
    "later squeeze": lambda c: c.end.to_move != c.side and not safe(c.end),
    "later king": lambda c: new_king(c, c.cells[0]) and not army(c.before, c.side, "king"),
}
