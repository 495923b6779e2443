"""Reads one game of PGN, or of the PDN and PGN-style text that share its grammar."""

import re
from collections.abc import Iterator

from plyglass.errors import InputError, quoted
from plyglass.games.picture import PASS
from plyglass.games.position import Position
from plyglass.games.registry import position
from plyglass.play.move_tree import Tags, Turn, tag, with_tag
from plyglass.records.format import Problem, Reading
from plyglass.records.limits import check_size
from plyglass.records.pgn.commands import take_commands
from plyglass.records.pgn.movetext import TreeBuilder, with_pieces_joined
from plyglass.records.pgn.tags import start_of

NOT_ENGLISH = re.compile("[ACDFLPST]")  # The piece letters that only other languages have.
NO_START = position("tictactoe")  # Until the moves as written have shown which game it is.


def read(text: str, tags: Tags, usual_game: str) -> Reading:
    """Raises `InputError` if the game has no usable start, or is too large."""
    root = Turn("", NO_START)
    text, doubts = with_pieces_joined(text)
    keeps_numbers = "connect" in tag(tags, "Game").lower()
    builder = TreeBuilder(root, keeps_numbers, tag(tags, "Result"))
    builder.read(text)
    root.position = start_of(tags, [turn.move for turn in _written_line(root)], usual_game)
    game = root.position.game
    turns = builder.turns
    for turn in turns:
        turn.comment = turn.comment.strip()
    commented = [turn for turn in turns if turn.comment]
    if commented and "[%" in text:
        board = game.display.picture(root.position).board
        for turn in commented:
            take_commands(turn, board)
    faults = _translate(turns) if game.name == "chess" else {}
    score = _spell_out(root) if game.margin_unit else ""
    result = score or builder.result
    if result and not tag(tags, "Result"):
        tags = with_tag(tags, "Result", result)
    problems = _replay(root, faults) + doubts
    if builder.has_moves_in_tail:
        what = f"moves follow the result {result}: {quoted(builder.tail)}."
        problems.append(Problem("its end", what))
    return Reading(root, tags, problems, builder.tail)


def _written_line(turn: Turn) -> Iterator[Turn]:
    while turn.children:
        turn = turn.children[0]
        yield turn


def _translate(turns: list[Turn]) -> dict[Turn, InputError]:
    """Gives the fault of each turn that is in another language than the rest."""
    moves = [turn.move for turn in turns]
    if not NOT_ENGLISH.search("".join(moves)):
        return {}
    from plyglass.games.chess.notation import alphabet_of, in_english  # Slow to import.

    alphabet = alphabet_of(moves)
    faults = {}
    for turn in turns:
        try:
            turn.move = in_english(turn.move, alphabet)
        except InputError as error:
            faults[turn] = error
    return faults


def _spell_out(root: Turn) -> str:
    """Othello runs its moves together, and ends on a score such as 33-31, which this gives."""
    notation = root.position.game.notation
    score = ""
    for parent in list(root.walk()):
        for index, turn in enumerate(parent.children):
            if not turn.children and re.fullmatch(r"\d\d?-\d\d?", turn.move):
                score = parent.children.pop(index).move
                break
            *earlier, turn.move = notation.split_moves(turn.move)
            check_size(len(earlier), len(earlier), 0)
            for move in reversed(earlier):
                before = Turn(move, root, is_unread=True, children=[parent.children[index]])
                parent.children[index] = before
    return score


def _replay(root: Turn, faults: dict[Turn, InputError]) -> list[Problem]:
    """Play every move that can be played, and say why the others cannot."""
    problems = []
    start = root.position
    first_ply = 2 * (start.game.notation.move_number(start.state) - 1) + start.side
    waiting = [(root, start, first_ply, True)]
    while waiting:
        parent, before, ply, is_main = waiting.pop()
        if not faults:
            parent, before, played = _play_plain_moves(parent, before)
            ply += played
        for turn in reversed(parent.children):
            stays_main = is_main and turn is parent.children[0]
            try:
                if turn in faults:
                    raise faults[turn]
                after = before.after_named(turn.move)
                if after is None:
                    if before.moves() == [PASS] and _lacks_pass(parent):
                        parent.children = [Turn(PASS, parent, children=parent.children)]
                        waiting.append((parent, before, ply, is_main))
                        break
                    after = _play_as_meant(before, turn)
                    turn.move = after.last_move()
            except InputError as error:
                where = f"move {ply // 2 + 1} ({start.game.sides[before.side]})"
                problems.append(Problem(where, str(error), not stays_main))
            else:
                turn.position = after
                turn.is_unread = False
                waiting.append((turn, after, ply + 1, stays_main))
    return problems


def _play_plain_moves(turn: Turn, reached: Position) -> tuple[Turn, Position, int]:
    """Most moves have no variation and are written exactly, so this is the loop that must be quick.

    Gives the last of them, its position, and how many there were.
    """
    played = 0
    while len(turn.children) == 1:
        after = reached.after_named(turn.children[0].move)
        if after is None:
            break
        turn = turn.children[0]
        turn.position = after
        turn.is_unread = False
        reached = after
        played += 1
    return turn, reached, played


def _lacks_pass(parent: Turn) -> bool:
    """Records leave out a pass that is the only move."""
    return all(turn.move.lower() != PASS for turn in parent.children)


def _play_as_meant(before: Position, turn: Turn) -> Position:
    """For a move that is not written as the game itself writes it."""
    try:
        return before.play(turn.move, lenient=True)
    except InputError:
        if settled := _settle(before, turn):
            return settled
        raise


def _settle(before: Position, turn: Turn) -> Position | None:
    """Of the moves that an ambiguous text could mean, the one that the later moves fit."""
    meant = [before.after(code) for code in before.game.notation.readings(before, turn.move)]
    lines = {first: {first} for first in meant}  # Where the later moves lead from each.
    for later in _written_line(turn):
        if len(lines) < 2:
            break
        for first, ends in list(lines.items()):
            lines[first] = {after for end in ends for after in _outcomes(end, later.move)}
            if not lines[first]:
                del lines[first]
    return next(iter(lines)) if len(lines) == 1 else None


def _outcomes(before: Position, move: str) -> list[Position]:
    try:
        return [before.play(move, lenient=True)]
    except InputError:
        return [before.after(code) for code in before.game.notation.readings(before, move)]
