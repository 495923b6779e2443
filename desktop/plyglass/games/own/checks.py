"""What each function of a game's file may return. Each check gives plain data, or `InputError`."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Set
from functools import lru_cache
from numbers import Number
from zlib import crc32

from plyglass.errors import InputError, quoted

MOST_MOVES = 512  # As in core.pxd.
LONGEST_MOVE = 60
MOST_ROWS = 26
LONGEST_LABEL = 12
RESULTS = ("first", "second", "draw", None)  # As the engine counts.


def checked_moves(answer: object) -> tuple[str, ...]:
    if not isinstance(answer, list | tuple):
        raise InputError(f"moves returned {quoted(answer)}, but it must return a list of strings.")
    if len(answer) > MOST_MOVES:
        raise InputError(f"moves returned {len(answer):,} moves, and the most is {MOST_MOVES}.")
    if not answer:
        raise InputError(
            "moves returned no move, yet result says that the game goes on. "
            'End the game there, or give a move such as "pass".'
        )
    for move in answer:
        if not isinstance(move, str):
            raise InputError(f"moves returned the move {quoted(move)}, but a move is a string.")
        if not (move.strip() and move.isprintable() and len(move) <= LONGEST_MOVE):
            raise InputError(
                f"moves returned the move {quoted(move)}, "
                f"but a move is 1 to {LONGEST_MOVE} characters on one line."
            )
    if len(set(answer)) < len(answer):
        raise InputError(f"moves returned {quoted(Counter(answer).most_common(1)[0][0])} twice.")
    return tuple(map(str.__str__, answer))


@lru_cache(maxsize=4096)
def moves_by_code(moves: tuple[str, ...]) -> dict[int, str]:
    """A move's code comes from its text, so that killers and history know it in other positions."""
    named: dict[int, str] = {}
    for move in moves:
        code = crc32(move.encode()) >> 2
        while code in named:
            code += 1
        named[code] = move
    return named


def checked_result(answer: object) -> int:
    if not isinstance(answer, str | None) or answer not in RESULTS:
        raise InputError(
            f'result returned {quoted(answer)}, but it must be None, "first", "second" or "draw".'
        )
    return RESULTS.index(answer)


def checked_state(answer: object, source: str = "play returned") -> object:
    if answer is None:
        raise InputError(f"{source} None, which is no state.")
    try:
        hash(answer)
    except TypeError as error:
        raise InputError(
            f"{source} {quoted(answer)}, but a state must be hashable ({error}). "
            "Use tuples for lists, and frozensets for sets."
        ) from None
    return answer


def checked_rows(answer: object) -> tuple[tuple[str | None, ...], ...]:
    is_no_list = isinstance(answer, str | Mapping | Set)  # A NumPy array will do.
    if is_no_list or not isinstance(answer, Collection) or not all(map(_is_row, answer)):
        raise InputError(
            f"rows returned {quoted(answer)}, but it must return a list of rows of labels."
        )
    rows = tuple(tuple(map(_label, row)) for row in answer)
    if max(map(len, (rows, *rows))) > MOST_ROWS:
        raise InputError(f"rows returned a board larger than {MOST_ROWS} by {MOST_ROWS}.")
    return rows


def _is_row(row: object) -> bool:
    return isinstance(row, Iterable) and not isinstance(row, Mapping)


def _label(label: object) -> str | None:
    if label is None:
        return None
    text = str.__str__(label if isinstance(label, str) else str(label)).strip()
    if not isinstance(label, str | Number) or len(text) > LONGEST_LABEL:
        raise InputError(
            f"rows returned the label {quoted(label)}, "
            f"but a label is a number, or text of at most {LONGEST_LABEL} characters."
        )
    return text
