"""The fight for moves: quiet moves, walls, passes, and the last move in a region."""

from collections.abc import Collection, Iterator

from plyglass.games.facts import LASTING, SLIGHT, TERM, Fact, Line, Phrase, listed, number_word
from plyglass.games.othello.facts.board import CORNERS, EDGES, Turn

MOST_NAMED = 3  # Squares. More are counted.
FEW_MOVES = 3
FEW_DISCS = 2
COUNT = 0.02  # The weight of a count that is not set against another move's.
CENTRE = frozenset(f"{column}{row}" for column in "cdef" for row in range(3, 7))
LEAST_GAP = 2  # Counts that differ by one tell a player nothing.
CLEAR_LEAD = 1.5  # Times as many frontier discs. Players do not count a smaller lead.
LARGEST_REGION = 5
COUNTS = ("fewer replies", "mobility", "tempo", TERM)
ENDGAME = 20  # Empty squares.


def forced_pass(turn: Turn) -> Iterator[Fact]:
    again = turn.after.moves(turn.own)
    if again and not turn.after.moves(turn.enemy):
        phrase = Phrase("force", f"{turn.enemy_name} to pass")
        yield turn.step.fact("forced pass", 2 * LASTING, [turn.square], phrase=phrase)


def few_replies(turn: Turn) -> Iterator[Fact]:
    replies = sorted(turn.after.moves(turn.enemy))
    safe = sorted(turn.after.safe_moves(turn.enemy))
    if not replies or len(turn.after.empty) <= 2 * FEW_MOVES:
        return
    if not safe:
        phrase = Phrase("leave", f"{turn.enemy_name} only moves next to an empty corner")
        yield turn.step.fact("no safe move", 2 * LASTING, replies, phrase=phrase)
    elif len(replies) <= FEW_MOVES < len(turn.after.moves(turn.own)) - 1:
        phrase = Phrase("leave", f"{turn.enemy_name} only {listed(replies)} to play")
        yield turn.step.fact("few moves", LASTING, replies, replaces=COUNTS, phrase=phrase)


def quiet_move(turn: Turn) -> Iterator[Fact]:
    """It flips no disc that touches an empty square, or gives the enemy nothing new."""
    if len(turn.after.empty) <= ENDGAME / 2:
        return
    flipped = sorted(turn.flipped)
    cells = [turn.square, *flipped]
    if not turn.risks_corner and not turn.flipped & turn.after.frontier(turn.own):
        discs = "disc" if len(flipped) == 1 else "discs"
        is_inner = all(turn.flipped.isdisjoint(edge) for edge in EDGES)
        place = "inner" if is_inner else "enclosed"
        which = f"the {place} {discs} on {listed(flipped)}"
        if len(flipped) > MOST_NAMED:
            which = f"{place} discs"
        phrase = Phrase("be", f"a quiet move that flips only {which}")
        yield turn.step.fact("quiet move", LASTING, cells, replaces=("tempo", TERM), phrase=phrase)
    # Found for every move that has it, or it would seem to set one such move apart from another.
    if not turn.opened and turn.after.moves(turn.enemy):
        phrase = Phrase("open", f"no new move for {turn.enemy_name}")
        yield turn.step.fact("tempo", 2 * SLIGHT, cells, replaces=(TERM,), phrase=phrase)


def quiet_moves_changed(turn: Turn, line: Line) -> Iterator[Fact]:
    """Quiet moves that the enemy loses, and that the mover gains."""
    if len(turn.after.empty) <= ENDGAME / 2:
        return
    enemy = turn.enemy_name
    had = turn.before.quiet_moves(turn.enemy)
    has = turn.after.quiet_moves(turn.enemy)
    lost = sorted(had - has - {turn.square})
    if len(has) < len(had):
        if lost:
            phrase = Phrase("spoil", f"{enemy}'s quiet {_moves(lost)}")
        else:
            phrase = Phrase("take", f"the square where {enemy} had a quiet move")
        yield turn.step.fact("quiet move denied", 2 * SLIGHT, lost or [turn.square], phrase=phrase)
    new = turn.after.quiet_moves(turn.own) - turn.before.quiet_moves(turn.own)
    if new and len(line.steps) > 1:  # What the reply spoils is not prepared.
        new &= Turn(line.steps[1]).after.quiet_moves(turn.own)
    if (gained := sorted(new)) and not turn.risks_corner:
        article = "a " if len(gained) == 1 else ""
        phrase = Phrase("prepare", f"{article}quiet {_moves(gained)}")
        yield turn.step.fact("quiet move prepared", SLIGHT, gained, phrase=phrase)


def counts(turn: Turn) -> Iterator[Fact]:
    """The one count that speaks most for a move: of moves, of flips, or of frontier discs."""
    if not turn.after.moves(turn.enemy):
        return
    for kind, cells, phrase in _counts(turn):
        yield turn.step.fact(kind, COUNT, sorted(cells), phrase=phrase)
        return


def _counts(turn: Turn) -> Iterator[tuple[str, Collection[str], Phrase]]:
    """The most telling first."""
    enemy = turn.enemy_name
    replies = turn.after.moves(turn.enemy)
    had_replies = turn.before.moves(turn.enemy)
    if len(had_replies) - len(replies) >= LEAST_GAP:
        cut = f"{enemy}'s moves from {len(had_replies)} to {len(replies)}"
        yield "fewer replies", replies, Phrase("cut", cut)
    flipped = listed(sorted(turn.flipped))
    is_small = len(turn.flipped) <= FEW_DISCS and not turn.opened & CORNERS
    if is_small and 0 < len(turn.opened) <= FEW_MOVES:
        opened = f"just {listed(sorted(turn.opened))} for {enemy}"
        yield "few flips", turn.flipped, Phrase("flip", f"only {flipped} (opening {opened})")
    closed = sorted(had_replies - replies - {turn.square})
    if 0 < len(closed) <= MOST_NAMED and len(replies) <= len(had_replies):
        yield "moves closed", closed, Phrase("take", f"away {enemy}'s {_moves(closed)}")
    moves = turn.after.moves(turn.own)
    had_moves = turn.before.moves(turn.own)
    gained = sorted(turn.after.safe_moves(turn.own) - had_moves)
    if gained and len(moves) - len(had_moves) >= LEAST_GAP:
        access = f"{turn.own_name} new access to {some_of(gained)}"
        yield "more moves", gained, Phrase("give", access)
    frontier = turn.after.frontier(turn.own)
    enemy_frontier = turn.after.frontier(turn.enemy)
    is_held = len(frontier) <= len(turn.before.frontier(turn.own)) + 1  # For the new disc.
    if is_held and not turn.risks_corner and len(enemy_frontier) >= CLEAR_LEAD * len(frontier):
        sizes = f"{len(frontier)} to {len(enemy_frontier)}"
        fewer = f"fewer frontier discs than {enemy} ({sizes})"
        yield "small frontier", frontier, Phrase("keep", fewer)
    if len(moves) - len(replies) >= LEAST_GAP:
        more = f"more moves than {enemy} ({len(moves)} to {len(replies)})"
        yield "lead in moves", moves, Phrase("keep", more)
    if not is_small and 0 < len(turn.opened) < FEW_MOVES and not turn.risks_corner:
        opened = f"only {listed(sorted(turn.opened))} for {enemy}"
        yield "few openings", turn.opened, Phrase("open", opened)
    if is_small and turn.square in CENTRE:
        cells = turn.flipped | {turn.square}
        yield "centre", cells, Phrase("stay", f"compact in the centre by flipping only {flipped}")


def _moves(squares: Collection[str]) -> str:
    return f"{'move' if len(squares) == 1 else 'moves'} at {listed(squares)}"


def some_of(squares: list[str]) -> str:
    """
    >>> some_of(["a3", "a4", "a5", "a6"])
    'squares such as a3, a4 and a5'
    """
    named = listed(squares[:MOST_NAMED])
    return f"squares such as {named}" if len(squares) > MOST_NAMED else named


def region_parity(turn: Turn, line: Line) -> Iterator[Fact]:
    """Whoever moves last in a region keeps what that move flips there."""
    region = turn.before.region(turn.square)
    if len(turn.before.empty) > ENDGAME or len(region) > LARGEST_REGION:
        return
    if len(region) == 1:
        phrase = Phrase("take", "the last move in its region")
        yield turn.step.fact("last move", LASTING, region, phrase=phrase)
        return
    inside = [step for step in line.steps if step.move in region]
    if len(inside) < len(region):
        return
    last = inside[-1]
    cells = [step.move for step in inside]
    size = f"a region of {number_word(len(region))} squares"
    if last.mover == turn.own:
        phrase = Phrase("play", f"into {size}, to get the last move there at {last.move}")
        yield turn.step.fact("last move", LASTING, cells, until=last, phrase=phrase)
    elif len(region) % 2 == 0 and region != turn.before.empty:
        reply = f"{turn.enemy_name} the last move there at {last.move}"
        phrase = Phrase("open", f"{size}, leaving {reply}")
        yield turn.step.fact("even region", LASTING, cells, is_flaw=True, until=last, phrase=phrase)
