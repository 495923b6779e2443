"""The fight for moves: quiet moves, walls, passes, and the last move in a region."""

from collections.abc import Collection, Iterator

from plyglass.games.facts import LASTING, SLIGHT, Fact, Line, Phrase, listed, number_word
from plyglass.games.othello.facts.board import Turn

MOST_NAMED = 3  # Squares. More are counted.
FEW_MOVES = 3
FEW_DISCS = 2
PER_MOVE = 0.04  # What one move more or less can account for.
PER_DISC = 0.03  # And one frontier disc.
LARGEST_REGION = 5
COUNTS = ("fewer replies", "mobility")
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
    if len(turn.after.empty) <= ENDGAME / 2 or turn.square not in turn.before.safe_moves(turn.own):
        return
    flipped = sorted(turn.flipped)
    cells = [turn.square, *flipped]
    if not turn.flipped & turn.after.frontier(turn.own):
        discs = "disc" if len(flipped) == 1 else "discs"
        which = f"the inner {discs} on {listed(flipped)}"
        if len(flipped) > MOST_NAMED:
            which = "inner discs"
        phrase = Phrase("be", f"a quiet move that flips only {which}")
        yield turn.step.fact("quiet move", LASTING, cells, phrase=phrase)
    elif not turn.opened and turn.after.moves(turn.enemy):
        phrase = Phrase("open", f"no new move for {turn.enemy_name}")
        yield turn.step.fact("tempo", 2 * SLIGHT, cells, phrase=phrase)


def quiet_moves_changed(turn: Turn) -> Iterator[Fact]:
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
    gained = sorted(turn.after.quiet_moves(turn.own) - turn.before.quiet_moves(turn.own))
    if gained:
        article = "a " if len(gained) == 1 else ""
        phrase = Phrase("prepare", f"{article}quiet {_moves(gained)}")
        yield turn.step.fact("quiet move prepared", SLIGHT, gained, phrase=phrase)


def counts(turn: Turn) -> Iterator[Fact]:
    """The one count that speaks most for a move: of moves, or of frontier discs."""
    enemy = turn.enemy_name
    replies = turn.after.moves(turn.enemy)
    had_replies = len(turn.before.moves(turn.enemy))
    moves = turn.after.moves(turn.own)
    had_moves = len(turn.before.moves(turn.own))
    frontier = turn.after.frontier(turn.own)
    enemy_frontier = turn.after.frontier(turn.enemy)
    is_small = len(turn.flipped) <= FEW_DISCS and 0 < len(turn.opened) <= FEW_MOVES
    if not replies:
        return
    if len(replies) < had_replies:
        kind, cells = "fewer replies", replies
        phrase = Phrase("cut", f"{enemy}'s moves from {had_replies} to {len(replies)}")
    elif len(frontier) < len(enemy_frontier):
        kind, cells = "small frontier", frontier
        sizes = f"{len(frontier)} to {len(enemy_frontier)}"
        phrase = Phrase("keep", f"fewer discs on the frontier than {enemy} ({sizes})")
    elif is_small and len(moves) <= had_moves + 1:
        kind, cells = "few flips", turn.flipped
        opened = f"just {listed(sorted(turn.opened))} for {enemy}"
        phrase = Phrase("flip", f"only {listed(sorted(cells))} (opening {opened})")
    elif len(moves) > had_moves:
        kind, cells = "more moves", moves
        phrase = Phrase("raise", f"{turn.own_name}'s own moves from {had_moves} to {len(moves)}")
    elif len(moves) > len(replies):
        kind, cells = "lead in moves", moves
        phrase = Phrase("keep", f"more moves than {enemy} ({len(moves)} to {len(replies)})")
    else:
        return
    yield turn.step.fact(kind, SLIGHT - PER_DISC, sorted(cells), phrase=phrase)


def _moves(squares: Collection[str]) -> str:
    return f"{'move' if len(squares) == 1 else 'moves'} at {listed(squares)}"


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


def compared(better: Turn, worse: Turn) -> Iterator[Fact]:
    """Counts that mean something only beside those of another move."""
    enemy = better.enemy
    fewer = sorted(better.after.moves(enemy))
    more = sorted(worse.after.moves(enemy))
    extra = len(worse.after.safe_moves(enemy)) - len(better.after.safe_moves(enemy))
    if fewer and extra >= 0 and len(more) > len(fewer):
        replies = f"{len(fewer)} {'reply' if len(fewer) == 1 else 'replies'}"
        phrase = Phrase(
            "leave", f"{better.enemy_name} {replies} ({worse.square} would leave {len(more)})"
        )
        weight = min(PER_MOVE * (len(more) - len(fewer)), 2 * LASTING)
        yield better.step.fact(
            "mobility", weight, fewer, replaces=("fewer replies",), phrase=phrase
        )
    yield from _wall(better, worse)


def _wall(better: Turn, worse: Turn) -> Iterator[Fact]:
    own = better.own
    outer = sorted(worse.flipped & worse.after.frontier(own))
    excess = len(worse.after.frontier(own)) - len(better.after.frontier(own))
    opened = sorted(worse.opened)
    extra = len(opened) - len(better.opened)
    if not outer or excess < 0 or extra < 1 or excess + extra < 2:
        return
    discs = f"the frontier disc on {outer[0]}"
    if len(outer) > 1:
        discs = f"{number_word(len(outer))} frontier discs"
    moves = listed(opened) if len(opened) <= MOST_NAMED else f"{number_word(len(opened))} new moves"
    phrase = Phrase("flip", f"{discs}, opening {moves} for {worse.enemy_name}")
    weight = min(SLIGHT + PER_DISC * (excess + extra), 2 * LASTING)
    yield worse.step.fact("frontier", weight, [*outer, *opened], is_flaw=True, phrase=phrase)
