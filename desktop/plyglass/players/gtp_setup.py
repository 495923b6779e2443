"""The GTP commands that bring an engine to a position, chosen from those that it knows."""

from collections.abc import Callable

from plyglass.games.go.notation import handicap_stones, star_points
from plyglass.games.position import Position

Knows = Callable[[str], bool]


def rules_name(position: Position) -> str:
    return "japanese" if position.state.by_territory else "chinese"


def setup_commands(position: Position, knows: Knows) -> list[str]:
    start = position.start
    placing = _handicap_command(start, knows)
    komi = start.state.komi
    if not placing and not start.state.by_territory:
        komi += start.state.handicap  # It cannot be told of White's point for each handicap stone.
    moves = [
        f"play {'BW'[before.side]} {position.game.notation.move_text(before.state, code)}"
        for before, code in position.steps_back()
    ]
    return [
        f"boardsize {start.state.size}",
        "clear_board",
        *_rules_commands(start, knows),
        f"komi {komi}",
        *([placing] if placing else _stone_commands(start)),
        *reversed(moves),
    ]


def _rules_commands(start: Position, knows: Knows) -> list[str]:
    if knows("kata-set-rules"):
        commands = [f"kata-set-rules {rules_name(start)}"]
        if knows("kata-set-rule"):
            commands.append("kata-set-rule ko POSITIONAL")
            if not start.state.handicap:  # It would take any opening run of black stones for one.
                commands.append("kata-set-rule whiteHandicapBonus 0")
        return commands
    if knows("kgs-rules"):
        return [f"kgs-rules {rules_name(start)}"]
    return []


def _handicap_command(start: Position, knows: Knows) -> str | None:
    state = start.state
    count = state.handicap
    if count < 2 or count != len(state.black) or state.white:
        return None
    if knows("set_free_handicap"):
        return f"set_free_handicap {' '.join(sorted(start.game.display.picture(start).pieces))}"
    fits = count <= len(star_points(state.size))
    is_fixed = fits and state.black == set(handicap_stones(state.size, count))
    if is_fixed and knows("fixed_handicap"):
        return f"fixed_handicap {count}"
    return None


def _stone_commands(start: Position) -> list[str]:
    stones = start.game.display.picture(start).pieces
    return [f"play {'BW'[stone.side]} {point}" for point, stone in stones.items()]
