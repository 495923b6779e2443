"""The search that a game in hand invites: behind the computer's last move, or of the board."""

from functools import partial

from plyglass.engine.full.full import plain_depth
from plyglass.explain.wording import plies
from plyglass.lab.trees.showing import Showing
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Method, Node, Trace
from plyglass.play.move_tree import Turn
from plyglass.play.seat import Seat
from plyglass.play.session import Session
from plyglass.search.plan import TEXTBOOK
from plyglass.search.variety import opening_margin

FIRST_TREE_PLIES = 3


def position_search(session: Session, method: Method) -> Showing:
    mover = session.seats[session.position.side]
    seat = mover if mover.computer else session.seats[session.seating.max_side]
    return Showing(_subject(session, session.ply, seat), method)


def last_move_search(session: Session, method: Method) -> Showing | None:
    """None unless the computer made the move that led to the position on show."""
    if not session.ply or session.is_studied:
        return None
    turn = session.line.turn
    ply = session.ply - 1
    seat = session.seats[session.line.position_at(ply).side]
    is_the_computer_s = turn.thought or (seat.computer and not session.is_record)
    if not is_the_computer_s or not turn.move:
        return None
    if seat.algorithm in TEXTBOOK and not seat.words:
        ordering = seat.ordering and seat.can_order
        method = method._replace(algorithm=seat.algorithm, ordering=ordering)
    return Showing(
        _subject(session, ply, seat),
        method,
        f"The computer played {turn.move}",
        partial(_remark, turn),
        lambda trace: (trace.last_step, _played(turn, trace)),
    )


def _subject(session: Session, ply: int, seat: Seat) -> GameSubject:
    depth = min(seat.depth, FIRST_TREE_PLIES)
    return GameSubject(
        session.line.position_at(ply), depth, seat.chosen_evaluation, session.seating.max_side
    )


def _played(turn: Turn, trace: Trace) -> Node | None:
    return next((child for child in trace.root.children if child.name == turn.move), None)


def _remark(turn: Turn, trace: Trace) -> str:
    """The tree is searched afresh, and must not pass for the search that chose the move."""
    played = _played(turn, trace)
    best = trace.root.best_child
    lead = f"This textbook search, {plies(trace.subject.depth)} deep from the position before,"
    if played is best or not best:
        return f"{lead} chooses it too.{_own_search(turn, trace)}"
    if played and played.value_text(trace.last_step) == best.value_text(trace.last_step):
        verdict = f"rates it the same as {best.name}, and keeps the first of equal moves"
    elif played and played.visit and best.visit and played.visit.value == best.visit.value:
        verdict = f"keeps {best.name}, and proves only that {turn.move} is no better"
    else:
        verdict = f"prefers {best.name}"
    why = _own_search(turn, trace) + _variety(turn)
    return f"{lead} {verdict}.{why or ' The computer shuffles its moves.'}"


def _variety(turn: Turn) -> str:
    thought = turn.thought
    if (
        thought
        and thought.is_our_search
        and (gap := opening_margin(thought.position, thought.plan))
    ):
        return f" This early in a game, its seed picks any move within {gap:g} of the best."
    return ""


def _own_search(turn: Turn, trace: Trace) -> str:
    """How the computer's differed, if it did."""
    thought = turn.thought
    subject = trace.subject
    assert isinstance(subject, GameSubject)
    if not thought or not thought.report or not thought.is_our_search:
        return " The computer’s own search may have been another."
    plan = thought.plan
    depth = thought.report.depth
    if plan.algorithm == "montecarlo":
        return " The computer itself used Monte Carlo search."
    differences = []
    if not plan.is_textbook and plan.setting > plain_depth():
        differences.append("used the full search, which is selective")
    elif any(thought.report.quiescence_per_ply):
        differences.append("followed captures and forced moves past its depth")
    if depth != subject.depth:
        differences.append(f"looked {plies(depth)} ahead")
    if str(plan.evaluation) != str(subject.evaluation):
        differences.append(f"evaluated by {plan.evaluation}")
    if trace.found.plies_to_end is not None and not subject.fast_wins:
        differences.append("scored faster wins better")
    return f" The computer itself {', and '.join(differences)}." if differences else ""
