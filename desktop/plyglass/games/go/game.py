"""Setting up a position of Go, and the parts that serve the game."""

from collections.abc import Mapping
from typing import Any

from plyglass.errors import InputError, quoted
from plyglass.games.count import Count
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game, Option
from plyglass.games.go import notation, scoring
from plyglass.games.go.display import SIDES, GoDisplay
from plyglass.games.go.evaluation import CLASSIC, Classic
from plyglass.games.go.moves import GoMoves
from plyglass.games.go.notation import grid
from plyglass.games.go.playouts import GoPlayouts
from plyglass.games.go.rules import GoRules, GoState
from plyglass.games.node import Node
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids

SIZE, KOMI, JAPANESE_KOMI, HANDICAP_KOMI = 9, 7.5, 6.5, 0.5
RULES = ("Chinese", "Japanese")


class _TerritoryRules(GoRules):
    """The moves are the same. It only hands on, from state to state, how the end is counted."""

    def state(self) -> GoState:
        return super().state()._replace(by_territory=True)


class GoSearchAids(SearchAids[GoState]):
    def playouts(self, rules: Any, seed: int) -> GoPlayouts:
        return GoPlayouts(rules, seed)

    def sensible_moves(
        self, state: GoState, moves: list[int], ownership: Mapping[int, float], win_rate: float
    ) -> set[int]:
        return scoring.sensible_moves(state, moves, ownership, win_rate)


class Go(Game[GoState]):
    name = "go"
    title = "Go"
    sides = SIDES
    emblems = (Piece("stone", 0), Piece("stone", 1))
    options = (
        Option("size", "Board size", int, SIZE, "points along a side", (5, 7, 9, 13, 19)),
        Option(
            "komi",
            "Komi",
            float,
            None,
            "the points that White is given",
            blank="usual (0.5 with a handicap)",
        ),
        Option("handicap", "Handicap stones", int, 0, "Black's stones at the start: 0, or 2 to 9"),
        Option(
            "rules",
            "Rules",
            str,
            RULES[0],
            "count by area (Chinese) or territory (Japanese)",
            RULES,
        ),
    )
    slider_plies = 14
    window_evaluation = "classic"
    algorithm = "montecarlo"
    has_passes = True
    numbers_each_move = True
    opening_plies = 2
    learning_depth = 1
    clear_lead = 8
    odds_scale = 8
    display = GoDisplay()
    notation = GoMoves(display)
    evaluations = Evaluations(name, title, {"classic": Evaluator(Classic, CLASSIC)})
    search_aids = GoSearchAids()

    def start(self, **options: Any) -> GoState:
        size = notation.checked_size(options.get("size", SIZE))
        stones = notation.handicap_stones(size, options.get("handicap", 0))
        state = GoState(frozenset(stones), frozenset(), int(bool(stones)), size, _komi(options))
        return state._replace(by_territory=_is_japanese(options))

    def read(self, text: str, **options: Any) -> GoState:
        state = notation.read_position(text, _komi(options))
        if options.get("size", state.size) != state.size:
            raise InputError(f"The position has size {state.size}, not {quoted(options['size'])}.")
        if options.get("handicap"):
            raise InputError("A position holds its own handicap stones; leave the option out.")
        return state._replace(by_territory=_is_japanese(options))

    def write(self, state: GoState) -> str:
        return notation.write_position(state)

    def rules(self, state: GoState) -> GoRules:
        return _TerritoryRules(state) if state.by_territory else GoRules(state)

    def play_leniently(self, state: GoState, text: str) -> tuple[GoState, int]:
        """Past two passes and past superko, though never straight back into a ko."""
        relaxed = state._replace(passes=state.passes % 2, past=state.past[-1:])
        rules = self.rules(relaxed)
        rules.play(move := self.notation.read_move(Node(self, relaxed), text))
        after = rules.state()
        return after._replace(past=(*state.past, after.past[-1])), move

    def options_beside_text(self, state: GoState) -> dict[str, Any]:
        return {"komi": state.komi} | ({"rules": RULES[1]} if state.by_territory else {})

    def variant(self, state: GoState) -> str:
        return f"Go {state.size}×{state.size}"

    def count(self, state: GoState) -> Count:
        return scoring.count(state, scoring.dead_stones(state, scoring.survey(state)))

    def recount(self, state: GoState, count: Count, cell: str) -> Count:
        squares = grid(state.size).squares
        if squares[cell] not in state.black | state.white:
            return count
        dead = frozenset(squares[name] for name in count.dead)
        return scoring.count(state, dead.symmetric_difference(GoRules(state).group(squares[cell])))


def _is_japanese(options: Mapping[str, Any]) -> bool:
    rules = options.get("rules", RULES[0])
    if str(rules).title() not in RULES:
        raise InputError(f"The rules are Chinese or Japanese, not {quoted(rules)}.")
    return str(rules).title() == RULES[1]


def _komi(options: Mapping[str, Any]) -> float:
    """None asks for the usual one. A program that names neither komi nor rules relies on 7.5."""
    komi = options.get("komi", None if "rules" in options else KOMI)
    if komi is not None:
        return notation.checked_komi(komi)
    if options.get("handicap"):
        return HANDICAP_KOMI
    return JAPANESE_KOMI if _is_japanese(options) else KOMI
