"""Setting up a position of Go, and the parts that serve the game."""

from collections.abc import Mapping
from typing import Any

from plyglass.errors import InputError, quoted, whole_number
from plyglass.games.count import Count
from plyglass.games.evaluations import Evaluations, Evaluator
from plyglass.games.game import Game, Option
from plyglass.games.go import notation, passing, scoring
from plyglass.games.go.display import SIDES, GoDisplay
from plyglass.games.go.evaluation import CLASSIC, Classic
from plyglass.games.go.facts.finder import GoFacts
from plyglass.games.go.moves import GoMoves
from plyglass.games.go.network.judge import GoJudge
from plyglass.games.go.notation import grid
from plyglass.games.go.playouts import GoPlayouts
from plyglass.games.go.rules import GoRules, GoState
from plyglass.games.node import Node
from plyglass.games.picture import Piece
from plyglass.games.search_aids import SearchAids

SIZE = 9
RULES = ("Chinese", "Japanese")


class GoSearchAids(SearchAids[GoState]):
    has_judge = True

    def playouts(self, rules: Any, seed: int) -> GoPlayouts:
        return GoPlayouts(rules, seed)

    def judge(self, rules: Any, seed: int) -> GoJudge:
        return GoJudge(rules, seed)

    def nodes_a_visit(self, state: GoState) -> int:
        return 4 * state.size**2

    def sensible_moves(
        self, state: GoState, moves: list[int], ownership: Mapping[int, float], win_rate: float
    ) -> set[int]:
        return passing.sensible_moves(state, moves, ownership, win_rate)

    def sensible_rivals(
        self, state: GoState, moves: list[int], ownership: Mapping[int, float], win_rate: float
    ) -> set[int]:
        return passing.sensible_rivals(state, moves, ownership, win_rate)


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
    facts = GoFacts()
    evaluations = Evaluations(name, title, {"classic": Evaluator(Classic, CLASSIC)})
    search_aids = GoSearchAids()

    def start(self, **options: Any) -> GoState:
        size = notation.checked_size(options.get("size", SIZE))
        stones = notation.handicap_stones(size, options.get("handicap", 0))
        return GoState(
            black=frozenset(stones),
            white=frozenset(),
            side=1 if stones else 0,
            size=size,
            komi=_komi(options),
            by_territory=_is_japanese(options),
            handicap=len(stones),
        )

    def read(self, text: str, **options: Any) -> GoState:
        """Here `handicap` places no stones. It says how many Black began with."""
        state = notation.read_position(text, _komi(options))
        if options.get("size", state.size) != state.size:
            raise InputError(f"The position has size {state.size}, not {quoted(options['size'])}.")
        handicap = options.get("handicap", notation.evident_handicap(state))
        handicap = whole_number(handicap, "The handicap", 0, state.size**2)
        return state._replace(by_territory=_is_japanese(options), handicap=handicap)

    def write(self, state: GoState) -> str:
        return notation.write_position(state)

    def rules(self, state: GoState) -> GoRules:
        return GoRules(state)

    def play_leniently(self, state: GoState, text: str) -> tuple[GoState, int]:
        """Past two passes and past superko, though never straight back into a ko."""
        relaxed = state._replace(passes=state.passes % 2, past=state.past[-1:])
        rules = self.rules(relaxed)
        rules.play(move := self.notation.read_move(Node(self, relaxed), text))
        after = rules.state()
        return after._replace(past=(*state.past, after.past[-1])), move

    def options_beside_text(self, state: GoState) -> dict[str, Any]:
        options: dict[str, Any] = {"komi": state.komi}
        if state.by_territory:
            options["rules"] = RULES[1]
        if state.handicap != notation.evident_handicap(state):
            options["handicap"] = state.handicap
        return options

    def variant(self, state: GoState) -> str:
        return f"Go {state.size}×{state.size}"

    def count(self, state: GoState) -> Count:
        return scoring.count(state)

    def recount(self, state: GoState, count: Count, cell: str) -> Count:
        squares = grid(state.size).squares
        if squares[cell] not in state.black | state.white:
            return count
        dead = frozenset(squares[name] for name in count.dead)
        group = GoRules(state).group(squares[cell])
        return scoring.count(scoring.with_dead(state, dead.symmetric_difference(group)))


def _is_japanese(options: Mapping[str, Any]) -> bool:
    rules = options.get("rules", RULES[0])
    if str(rules).title() not in RULES:
        raise InputError(f"The rules are Chinese or Japanese, not {quoted(rules)}.")
    return str(rules).title() == RULES[1]


def _komi(options: Mapping[str, Any]) -> float:
    komi = options.get("komi")
    if komi is None:
        return notation.usual_komi(_is_japanese(options), bool(options.get("handicap")))
    return notation.checked_komi(komi)
