"""Captures, ataris, escapes, ladders, cuts, connections and eyes."""

from collections.abc import Iterator
from itertools import combinations

from plyglass.games.facts import LASTING, SLIGHT, TACTIC, Fact, Phrase, listed
from plyglass.games.go.display import SIDES
from plyglass.games.go.facts.board import LARGEST_EYE, Board, Point, Points, name, names
from plyglass.games.go.facts.turn import DOOMED, Turn, hold, nearest, stones

PER_STONE = 0.07
WON_BACK = 0.25  # The ownership above which a side ends up with the points of its lost stones.
SHORTEST_LADDER = 6  # Moves. A shorter chase is seen at a glance.
SMALLEST_EYE_GROUP = 4  # Stones.


def find(turn: Turn) -> Iterator[Fact]:
    yield from _capture(turn)
    if len(turn.after.liberties(turn.group)) == 1:
        yield from _self_atari(turn)
    else:
        yield from _escape(turn)
        yield from _atari(turn)
        if not turn.is_doomed and not turn.after.chase(turn.point):
            yield from _connection(turn)
            yield from _cut(turn)
            yield from _eye_made(turn)
    yield from _eye_taken(turn)
    yield from _eye_filled(turn)


def _worth(group: Points) -> float:
    return min(LASTING + PER_STONE * len(group), TACTIC)


def _capture(turn: Turn) -> Iterator[Fact]:
    if not (captured := turn.captured):
        return
    if turn.step.ply and hold(turn.line, captured, turn.enemy) > WON_BACK:
        return  # They were a sacrifice, and no loss.
    is_ko = len(captured) == len(turn.group) == len(turn.after.liberties(turn.group)) == 1
    phrase = Phrase("capture", stones(captured, turn.enemy) + (" in a ko" if is_ko else ""))
    yield turn.step.fact("capture", _worth(captured), names(captured), phrase=phrase)


def _self_atari(turn: Turn) -> Iterator[Fact]:
    if turn.captured:
        return
    if hold(turn.line, turn.group, turn.own) > WON_BACK:
        what = "a stone" if len(turn.group) == 1 else stones(turn.group, turn.own)
        phrase = Phrase("offer", f"{what} as a sacrifice, on ground that it expects to win back")
        yield turn.step.fact("sacrifice", SLIGHT, names(turn.group), phrase=phrase)
        return
    [liberty] = turn.after.liberties(turn.group)
    what = "its own stone" if len(turn.group) == 1 else stones(turn.group, turn.own)
    phrase = Phrase("leave", f"{what} in atari, to be captured at {name(liberty)}")
    cells = [*names(turn.group), name(liberty)]
    yield turn.step.fact("self-atari", _worth(turn.group), cells, is_flaw=True, phrase=phrase)


def _escape(turn: Turn) -> Iterator[Fact]:
    before = turn.before
    for group in before.groups_beside({turn.point} | turn.captured, turn.own):
        stone = min(group)
        if not before.chase(stone):
            continue
        is_in_atari = len(before.liberties(group)) == 1
        what = stones(group, turn.own)
        if chase := turn.after.chase(stone):
            if is_in_atari and turn.point in turn.after.group(stone):
                how = "in a ladder" if len(chase) >= SHORTEST_LADDER else "all the same"
                caught = f"{SIDES[turn.enemy]} catches the group {how} with {name(chase[0])}"
                phrase = Phrase("run", f"with {what}, but {caught}")
                cells = [*names(group), *map(name, chase)]
                yield turn.step.fact(
                    "vain escape", _worth(group), cells, is_flaw=True, phrase=phrase
                )
        elif is_in_atari:
            phrase = Phrase("get", f"{what} out of atari")
            yield turn.step.fact("escape", _worth(group), names(group), phrase=phrase)
        elif hold(turn.line, group, turn.own) > DOOMED:
            phrase = Phrase("protect", f"{what} from being chased and captured")
            yield turn.step.fact("protection", _worth(group) - SLIGHT, names(group), phrase=phrase)
        return


def _atari(turn: Turn) -> Iterator[Fact]:
    after = turn.after
    groups = [
        g for g in after.groups_beside([turn.point], turn.enemy) if len(after.liberties(g)) == 1
    ]
    if not groups:
        return
    group = groups[0]
    what = stones(group, turn.enemy)
    flight = after.vain_flight(min(group))
    if len({after.liberties(each) for each in groups}) > 1:
        where = listed(name(nearest(each, turn.point)) for each in groups)
        phrase = Phrase(
            "give", f"double atari to the {SIDES[turn.enemy].lower()} stones at {where}"
        )
        cells = [cell for each in groups for cell in names(each)]
        yield turn.step.fact("double atari", _worth(group), cells, phrase=phrase)
    elif flight and len(flight) >= SHORTEST_LADDER:
        phrase = Phrase("catch", f"{what} in a ladder that ends at {name(flight[-1])}")
        cells = [*names(group), *map(name, flight)]
        yield turn.step.fact("ladder", _worth(group), cells, phrase=phrase)
    elif flight:
        phrase = Phrase("put", f"{what} in atari with no way out")
        yield turn.step.fact("trap", _worth(group), names(group), phrase=phrase)
    else:
        phrase = Phrase("put", f"{what} in atari")
        yield turn.step.fact("atari", _worth(group) / 2, names(group), phrase=phrase)


def _joined_only_at(board: Board, point: Point, side: int) -> tuple[Points, Points] | None:
    """Two groups that have no other point in common on which to connect."""
    for one, other in combinations(board.groups_beside([point], side), 2):
        if board.liberties(one) & board.liberties(other) == {point}:
            return one, other
    return None


def _pair(turn: Turn, pair: tuple[Points, Points], side: int) -> str:
    where = listed(name(nearest(group, turn.point)) for group in pair)
    return f"the {SIDES[side].lower()} stones at {where}"


def _connection(turn: Turn) -> Iterator[Fact]:
    pair = _joined_only_at(turn.before, turn.point, turn.own)
    if not pair or not (turn.before.beside(pair[0] | pair[1]) & turn.before.stones[turn.enemy]):
        return
    cut = turn.before.play(turn.point, turn.enemy)
    can_cut = cut is not None and not cut.chase(turn.point)
    enemy = SIDES[turn.enemy]
    why = f"before {enemy} can cut" if can_cut else f"where a cut by {enemy} would have failed"
    phrase = Phrase("connect", f"{_pair(turn, pair, turn.own)} {why}")
    weight = LASTING if can_cut else SLIGHT
    yield turn.step.fact("connection", weight, names(pair[0] | pair[1]), phrase=phrase)


def _cut(turn: Turn) -> Iterator[Fact]:
    pair = _joined_only_at(turn.before, turn.point, turn.enemy)
    if pair and not turn.captured:
        phrase = Phrase("cut", f"between {_pair(turn, pair, turn.enemy)}")
        yield turn.step.fact("cut", LASTING, names(pair[0] | pair[1]), phrase=phrase)


def _new_eye(before: Board, after: Board, point: Point, side: int) -> Points | None:
    """The eye that a stone on the point makes, for a group that did not have two."""
    group = after.group(point)
    had = before.eye_count(group - {point}, side)
    if len(group) < SMALLEST_EYE_GROUP or had >= 2 or after.eye_count(group, side) <= had:
        return None
    old = before.eyes(group - {point}, side)
    new = [eye for eye in after.eyes(group, side) if eye not in old and len(eye) <= LARGEST_EYE]
    return new[-1] if new else None


def _eye_made(turn: Turn) -> Iterator[Fact]:
    eye = _new_eye(turn.before, turn.after, turn.point, turn.own)
    if not eye or turn.captured:
        return
    eyes = turn.after.eyes(turn.group, turn.own)
    if len(eyes) > 1:
        where = listed(name(nearest(each, turn.point)) for each in eyes[-2:])
        phrase = Phrase("give", f"its group two eyes ({where})")
    else:
        phrase = Phrase("make", f"an eye at {name(nearest(eye, turn.point))}")
    cells = [cell for each in eyes for cell in names(each)]
    yield turn.step.fact("eye", LASTING * min(len(eyes), 2), cells, phrase=phrase)


def _eye_taken(turn: Turn) -> Iterator[Fact]:
    instead = turn.before.play(turn.point, turn.enemy)
    if not instead or turn.captured or instead.stones[turn.own] != turn.before.stones[turn.own]:
        return
    eye = _new_eye(turn.before, instead, turn.point, turn.enemy)
    group = instead.group(turn.point) - {turn.point}
    # To take an eye from a group that lives anyway is nothing to tell.
    if eye and hold(turn.line, group, turn.enemy) < -DOOMED:
        where = name(nearest(eye, turn.point))
        phrase = Phrase("take", f"away the eye that {SIDES[turn.enemy]} could make at {where}")
        cells = [*names(eye), *names(group)]
        yield turn.step.fact("eye taken", 2 * LASTING, cells, phrase=phrase)


def _eye_filled(turn: Turn) -> Iterator[Fact]:
    before = turn.before
    groups = before.groups_beside([turn.point], turn.own)
    if not groups or any(len(before.liberties(group)) == 1 for group in groups):
        return
    if frozenset({turn.point}) in before.eyes(groups[0], turn.own):
        phrase = Phrase("fill", f"one of {SIDES[turn.own]}'s own eyes")
        cells = [turn.step.move, *names(turn.group)]
        yield turn.step.fact("eye filled", 2 * LASTING, cells, is_flaw=True, phrase=phrase)
