"""A second opinion on each fact of Konane, from the list of legal moves and the names of cells."""

from _claims import turned

OTHER = {"first": "second", "second": "first"}


def length(move):
    start, end = move.split("-")
    return (abs(ord(start[0]) - ord(end[0])) + abs(int(start[1]) - int(end[1]))) // 2


def hops(position, side):
    return {move for move in with_turn(position, side).moves() if length(move) == 1}


def with_turn(position, side):
    return position if position.to_move == side else turned(position)


def stones(position, side):
    return {move.split("-")[0] for move in with_turn(position, side).moves()}


def mover(claim):
    return claim.before.to_move


def told(claim):
    return set(claim.fact.details["jumps"])


def made(claim, side):
    return hops(claim.after, side) - hops(claim.before, side)


def gone(claim, side):
    return hops(claim.before, side) - hops(claim.after, side)


def outlast_any_move(jumps, position, side):
    waiting = with_turn(position, OTHER[side])
    return all(jumps <= hops(waiting.play(move), side) for move in waiting.moves())


def reserve(claim):
    is_new = told(claim) <= made(claim, claim.side)
    return is_new and outlast_any_move(told(claim), claim.after, claim.side)


def reserve_spent(claim):
    kept = claim.before.play(claim.fact.details["other"])
    is_played = claim.move.startswith(claim.cells[0]) and told(claim) <= gone(claim, mover(claim))
    return is_played and outlast_any_move(told(claim), kept, mover(claim))


def taken_away(claim):
    enemy = OTHER[claim.side]
    opened = len(made(claim, enemy))
    is_counted = opened == claim.fact.details["opened"] < len(told(claim))
    return told(claim) == gone(claim, enemy) and is_counted


def multiple_jump(claim):
    are_gone = all(claim.before.cells[cell] and not claim.after.cells[cell] for cell in claim.cells)
    return are_gone and length(claim.move) == len(claim.cells) > 1


def counts(claim):
    found = [len(stones(claim.end, side)) for side in (mover(claim), OTHER[mover(claim)])]
    return found == list(claim.fact.details["counts"])


def safe_jumpers(claim):
    details = claim.fact.details
    owner = "first" if details["owner"] == "Black" else "second"

    def is_safe(position, cell):
        waiting = with_turn(position, OTHER[owner])
        replies = [waiting.play(move) for move in waiting.moves()]
        return cell in stones(position, owner) and all(each.cells[cell] for each in replies)

    other = claim.before.play(details["other"])
    return told(claim) <= hops(claim.after, owner) and all(
        is_safe(claim.after, jump[:2]) and not is_safe(other, jump[:2]) for jump in told(claim)
    )


def reserve_kept(claim):
    enemy = OTHER[claim.side]
    rivals = [j for j in hops(claim.after, enemy) if outlast_any_move({j}, claim.after, enemy)]
    against = claim.fact.details["against"]
    is_counted = against is None or len(rivals) == against < len(told(claim))
    return is_counted and outlast_any_move(told(claim), claim.after, claim.side)


def escape(claim):
    replies = [claim.after.play(move) for move in claim.after.moves()]
    is_safe = all(reply.cells[claim.move[-2:]] for reply in replies)
    return is_safe and told(claim) <= gone(claim, OTHER[claim.side])


def exposed_stone(claim):
    return all(claim.after.play(move).cells[claim.move[-2:]] is None for move in told(claim))


def removal(claim):
    is_listed = not told(claim) or told(claim) == hops(claim.after, "first")
    return is_listed and claim.after.cells[claim.cells[0]] is None


CHECKS = {
    "jump taken away": taken_away,
    "reserve": reserve,
    "reserve given": reserve,
    "reserve kept": reserve_kept,
    "reserve spent": reserve_spent,
    "new jumps": lambda claim: told(claim) == made(claim, claim.side) and counts(claim),
    "jumps given": lambda claim: told(claim) == made(claim, claim.side),
    "own jump lost": lambda claim: told(claim) <= gone(claim, mover(claim)),
    "escape": escape,
    "multiple jump": multiple_jump,
    "running out": counts,
    "mobility": counts,
    "count": counts,
    "corner": lambda claim: claim.move[-2:] in ("a1", "a8", "h1", "h8"),
    "safe jumpers": safe_jumpers,
    "exposed stone": exposed_stone,
    "removal": removal,
}
