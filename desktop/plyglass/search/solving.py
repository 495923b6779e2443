"""Running the solver to a report, with the help that each game needs."""

import sys
from contextlib import suppress
from dataclasses import replace

from plyglass.engine.evaluation import Evaluation
from plyglass.engine.full.solver import Solver
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits, Stopped
from plyglass.engine.search import Search
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search import endgames
from plyglass.search.deepening import SEARCH_EVENT
from plyglass.search.report import Report, describe_pass

MEGABYTES = 96
FIRST_MEGABYTES = 8  # A small table is quicker to use, and most positions need no more.
QUICK_NODES = 1_000_000
FIRST_TURN_NODES = 5_000
LAST_SMALL_TURN_NODES = 4**2 * FIRST_TURN_NODES
LONGER_TURN = 16  # Asking who wins gets so many times the nodes that looking for a short win does.


def solve_within(position: Position, limits: Limits) -> Report:
    sys.audit(SEARCH_EVENT)
    if position.game.search_aids.always_ends_soon:
        return _solve_by_turns(position, limits)
    table = Table(MEGABYTES)
    pieces = endgames.missing_for(position, limits.remaining())
    if not pieces:
        return run_solver(position, limits, table)
    quick = run_solver(position, limits.share(QUICK_NODES), table)
    if quick.outcome:  # A short win is found sooner than a database is built.
        return quick
    with suppress(Stopped):
        endgames.build(position.game, pieces, limits)
    report = run_solver(position, limits, table)
    return replace(report, total_nodes=quick.total_nodes + report.total_nodes)


def _solve_by_turns(position: Position, limits: Limits) -> Report:
    """Asking who wins is best unless the win is short, so both ways get turns of growing length.

    The table carries what each turn has proved over to the next.
    """
    table = Table(FIRST_MEGABYTES)
    known = Report()
    nodes = FIRST_TURN_NODES
    while True:
        for asks_who_wins, budget in ((False, nodes), (True, LONGER_TURN * nodes)):
            report = run_solver(position, limits.share(budget), table, asks_who_wins)
            total_nodes = known.total_nodes + report.total_nodes
            known = replace(
                report if report.outcome else known,
                depth=report.depth
                if report.stopped_by == "solved"
                else max(known.depth, report.depth),
                stopped_by=report.stopped_by,
                total_nodes=total_nodes,
                seconds=limits.elapsed(),
            )
            if report.stopped_by != "nodes":
                return known
        if nodes == LAST_SMALL_TURN_NODES:
            table = table.grown(MEGABYTES)
        nodes *= 4


def run_solver(
    position: Position, limits: Limits, table: Table, asks_who_wins: bool = False
) -> Report:
    game = position.game
    rules = game.search_aids.solver_rules(position.state) or position.rules()
    solver: Search
    if game.margin_unit:
        solver = game.search_aids.margin_solver(position.state, limits, table)
    else:
        solver = Solver(rules, Evaluation(), limits, table)
        solver.database = endgames.database_for(position, rules)
        solver.asks_who_wins = asks_who_wins
    try:
        report = describe_pass(position, solver.run(0), "classic", lambda end: True)
        report = replace(report, depth=len(report.pv), stopped_by="solved")
    except Stopped as stop:
        report = _proved_so_far(position, solver) if isinstance(solver, Solver) else Report()
        report = replace(report, stopped_by=stop.args[0])
    return replace(report, total_nodes=solver.total_nodes, seconds=limits.elapsed())


def _proved_so_far(position: Position, solver: Solver) -> Report:
    """Who wins may be known before how soon."""
    if not solver.asks_who_wins or not solver.proven_sign:
        return Report(depth=solver.horizon)
    if solver.proven_sign > 0:
        move = position.game.notation.move_text(position.state, solver.best_move)
        return Report(move=move, pv=[move], outcome=position.to_move, depth=solver.horizon)
    return Report(outcome=SIDES[1 - position.side], depth=solver.horizon)
