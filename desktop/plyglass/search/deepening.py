"""Running a search one depth after another, so that there is always an answer to stop with."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate, cycle

from plyglass.engine.full.full import Full, plain_depth
from plyglass.engine.full.margin_solver import MarginSolver
from plyglass.engine.full.move_history import MoveHistory
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits, Stopped
from plyglass.engine.passes import Pass
from plyglass.engine.search import Search
from plyglass.engine.textbook.setup import TextbookSetup
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.endgames import database_for
from plyglass.search.evaluations import evaluation_for, explain
from plyglass.search.helpers import Helpers
from plyglass.search.margins import margin_solver
from plyglass.search.memory import Memory
from plyglass.search.plan import MAX_DEPTH, TEXTBOOK, Plan
from plyglass.search.report import Report, describe_pass
from plyglass.search.simulation import GENTLE_DEPTH, Simulation
from plyglass.search.variety import opening_margin

SEARCH_EVENT = "plyglass.search"  # By which marking sees that a file has asked us for its answer.
TABLE_MEGABYTES = 64
SOLO_DEPTH = 6  # Up to here one thread works alone, so that easy games repeat by seed.
SHORT_SEARCH = 0.3  # Seconds.
SMALL_SEARCH = 50  # Nodes. Up to here, a game's `faster_pass` would gain nothing.


def think(
    position: Position,
    plan: Plan,
    limits: Limits,
    on_progress: Callable[[Report], None] | None = None,
    memory: Memory | None = None,
) -> Report:
    """Search, and tell `on_progress` of each finished depth and ten times a second between."""
    sys.audit(SEARCH_EVENT)
    memory = memory or Memory()
    if plan.algorithm == "montecarlo" and not position.result:
        return Simulation(position, plan, limits, memory).run(on_progress)
    return Deepening(position, plan, limits, memory).run(on_progress)


def is_gentle(plan: Plan) -> bool:
    """Whether it is one of the slider's low notches, which repeat exactly wherever they are run."""
    top = GENTLE_DEPTH if plan.algorithm == "montecarlo" else SOLO_DEPTH
    return plan.setting <= top


class Deepening:
    def __init__(self, position: Position, plan: Plan, limits: Limits, memory: Memory) -> None:
        self.position = position
        self.plan = plan
        self.limits = limits
        self.has_kept_table = memory.history is not None
        if not plan.is_textbook:
            memory.table = memory.table or _table_for(plan, limits)
            memory.history = memory.history or MoveHistory()
        self.table = memory.table
        self.search = self._build(limits, memory.history)
        self.other_searches: list[Search] = []  # The helpers' searches, and the margin solver.
        self.found: Pass | None = None
        self._is_from_next_pass = False
        self._nodes_elsewhere = 0  # Those of the game's `faster_pass`.
        self._described: tuple[Pass | None, Report] = None, Report()

    def run(self, on_progress: Callable[[Report], None] | None) -> Report:
        limits = self.limits
        if on_progress:
            limits.on_tick = lambda nodes: on_progress(self.report())
        try:
            # The first pass finishes, so that there is a move, unless even that may take long.
            limits.enforced = self.search.is_slow()
            with Helpers(limits) as helpers:
                stopped_by = self._deepen(helpers, on_progress)
        except Stopped as stop:
            stopped_by = stop.args[0]
            self._use_unfinished_pass()
        finally:
            limits.on_tick = None  # It refers to the search, whose table should be freed at once.
        return self.report(stopped_by)

    def _deepen(self, helpers: Helpers, on_progress: Callable[[Report], None] | None) -> str:
        plan = self.plan
        limits = self.limits
        last_depth = plan.depth or MAX_DEPTH
        # Wording every pass would eat into a short search.
        is_short = limits.remaining() < SHORT_SEARCH and not self.search.is_slow()
        for depth in range(1, last_depth + 1):
            limits.enforce(self.search.total_nodes + self._nodes_elsewhere)
            if depth == SOLO_DEPTH + 1 and self.table and not self.search.is_slow():
                self._start_helpers(helpers, depth, last_depth)
            earlier = self.found
            self.found = self._run_pass(depth)
            limits.enforced = True
            if solver := margin_solver(self.position, plan, self.found, limits, self.table):
                self.other_searches.append(solver)
                if self.found.line and not self.found.proven:
                    self._secure_win(solver, self.found)
                self.found = solver.run(0)
                return "solved"
            if _is_settled(self.found, plan):
                return "solved"
            if plan.allowance is not None and self._has_spent(plan.allowance, earlier, self.found):
                return "time"
            if on_progress and depth < last_depth and not (is_short and depth > 1):
                on_progress(self.report())
        return "depth"

    def _secure_win(self, solver: MarginSolver, found: Pass) -> None:
        """The time may run out before the margin is known. Then play a move that is sure to win."""
        move = solver.winning_move(found.line[0])
        if move is not None and move != found.line[0]:
            self.other_searches.append(self.search)
            self.search = self._build(self.limits)
            self.search.restrict_root([move])
            self.limits.enforced = self.search.is_slow()  # As for the very first pass.
            self.found = self.search.run(1)
            self.limits.enforced = True
            self.found = self.search.run(found.depth)

    def _run_pass(self, depth: int) -> Pass:
        is_plain = self.plan.is_textbook and self.plan.evaluation == "classic"
        if is_plain and self.search.total_nodes > SMALL_SEARCH:
            found = self.position.game.search_aids.faster_pass(
                self.position.state, _setup(self.plan), depth, self.limits, self._count_elsewhere
            )
            if found:
                return found
        return self.search.run(depth)

    def _count_elsewhere(self, nodes: int) -> None:
        self._nodes_elsewhere += nodes

    def _start_helpers(self, helpers: Helpers, first_depth: int, last_depth: int) -> None:
        """Lazy SMP: helpers search the same position, and share nothing but the table."""

        def deepen(search: Search, head_start: int) -> None:
            # Two passes that the table answers give a helper its own best move and history.
            for depth in (first_depth - 2, first_depth - 1):
                search.run(depth)
            while depth <= last_depth:
                finished = self.found.depth if self.found else 0
                depth = max(depth + 1, finished + 1 + head_start)
                search.run(depth)

        for number in range(1, self.plan.threads):
            self.other_searches.append(self._build(helpers.limits))
            self.other_searches[-1].shuffle_root(number)
            helpers.start(partial(deepen, self.other_searches[-1], number % 2))

    def _has_spent(self, allowance: float, earlier: Pass | None, found: Pass) -> bool:
        """Time management: none for a forced move, and more after a change of mind."""
        is_steady = not earlier or earlier.line[:1] == found.line[:1]
        is_forced = len(self.position.move_codes()) == 1
        return is_forced or self.limits.elapsed() > allowance * (1 if is_steady else 2)

    def _use_unfinished_pass(self) -> None:
        """The pass that was cut short may have proved another move better already."""
        newest = self.search.newest() if isinstance(self.search, Full) else None
        if newest and self.found and not self.found.proven and newest[1][0] != self.found.line[0]:
            self.found = replace(self.found, points=newest[0], line=newest[1])
            self._is_from_next_pass = True

    def _best_so_far(self) -> Pass:
        """In the first pass: the best of the moves that have been evaluated, at depth 0."""
        position = self.position
        found = self.search.unfinished()
        if position.result:
            return replace(found, proven=True)
        ends = {move: position.after(move) for move in (*found.line, *position.move_codes())}
        move = min(ends, key=lambda each: ends[each].result == SIDES[1 - position.side])
        terms = (
            [] if ends[move].result else explain(ends[move], self.plan.evaluation, position.side)
        )
        points = round(sum(term.score for term in terms), 6)
        return replace(found, line=(move,), points=points, proven=ends[move].result in SIDES)

    def report(self, stopped_by: str | None = None) -> Report:
        found = self.found or (self._best_so_far() if self.search.is_slow() else None)
        if found and found is not self._described[0]:
            line = (
                found.line
                if self.plan.is_textbook
                else _repeat_until_drawn(self.position, found.line)
            )
            described = describe_pass(
                self.position, replace(found, line=line), self.plan.evaluation, self._is_in_database
            )
            self._described = found, described
        nodes = sum(search.total_nodes for search in (self.search, *self.other_searches))
        seconds = self.limits.elapsed()
        return replace(
            self._described[1],
            total_nodes=nodes + self._nodes_elsewhere,
            seconds=seconds,
            stopped_by=stopped_by,
            kept_table=self.has_kept_table,
            from_next_pass=self._is_from_next_pass,
        )

    def _is_in_database(self, end: Position) -> bool:
        """Whether the last pass took its value for that position from a database."""
        search = self.search
        if not isinstance(search, Full) or not search.database:
            return False
        is_deep = self.found is not None and self.found.depth > plain_depth()
        database = end.game.search_aids.endgames(end.rules(), search.database.store)
        database.trusts_wins = search.database.trusts_wins
        return is_deep and database.knows()

    def _build(self, limits: Limits, history: MoveHistory | None = None) -> Search:
        position = self.position
        plan = self.plan
        rules = self.position.rules()
        evaluation = evaluation_for(plan.evaluation, position.game, rules, position.side)
        if not self.table:
            return _setup(plan).build(rules, evaluation, limits)
        search = Full(rules, evaluation, limits, self.table, history)
        search.plays_on = plan.lenient
        search.allowed_techniques = plan.techniques
        search.setting = plan.setting
        search.fixed_quiescence = plan.quiescence
        search.varies = bool(opening_margin(position, plan))
        if plan.uses_databases and (plan.depth or MAX_DEPTH) > plain_depth():
            search.database = database_for(position, rules)
        if plan.root_moves:
            search.restrict_root(plan.root_moves)
        if plan.seed is not None:
            search.shuffle_root(plan.seed)
        return search


def _setup(plan: Plan) -> TextbookSetup:
    kind = TEXTBOOK[plan.algorithm]
    return TextbookSetup(kind, plan.ordering, plan.fast_wins, plan.root_moves, plan.seed)


def _repeat_until_drawn(position: Position, line: tuple[int, ...]) -> tuple[int, ...]:
    """`full` calls a line drawn at its first repetition. Repeat it until the rules agree."""
    positions = list(accumulate(line, Position.after, initial=position))
    end = positions[-1]
    moves = list(line)
    if end.rules().has_come_round(len(line)):
        *earlier, last = (each.rules().position_key() for each in positions)
        repeated_moves = cycle(line[earlier.index(last) :])
        while not end.result:
            moves.append(next(repeated_moves))
            end = end.after(moves[-1])
    return tuple(moves)


def _is_settled(found: Pass, plan: Plan) -> bool:
    """Whether deeper passes are pointless. A textbook search goes to its depth regardless."""
    if not found.line:
        return True
    if plan.is_textbook and plan.depth:
        return False
    # A win found by quiescence, beyond the depth, may not be the fastest.
    length = len(found.line) if plan.is_textbook else found.plies_to_end or 0
    return found.proven and (length <= found.depth or not found.estimates)


def _table_for(plan: Plan, limits: Limits) -> Table:
    # A short search would spend longer having a large table paged in than searching.
    by_depth = 2.0 ** ((plan.depth or MAX_DEPTH) - 7)
    by_time = TABLE_MEGABYTES if plan.depth else 64 * max(0.01, limits.remaining())
    return Table(min(TABLE_MEGABYTES, by_depth, by_time))
