"""The words that say whose turn it is and what to do."""

from plyglass.games.node import SIDES
from plyglass.play.selector import Selector
from plyglass.records.finished import is_finished
from plyglass.ui.controller import Controller


def status_line(controller: Controller, selector: Selector | None, typed: str) -> str:
    session = controller.session
    position = session.position
    name = session.game.sides[position.side]
    if session.count:
        return f"{session.ending()} Click a group to mark it dead or alive, or choose Play on."
    if session.result and session.is_studied:
        return str(session.ending())
    if session.result:
        return f"{session.ending()} Choose Rematch to play again, or Undo to try another move."
    if engine := controller.thinker.starting_engine:
        return f"{engine} is starting, which can take minutes. Choose Cancel to stop waiting."
    if controller.is_thinking and selector and selector.clicks:
        lack = "the new piece" if selector.choices() else "where the piece goes"
        return f"{name} is thinking. Choose {lack} in your premove, or press Escape."
    if premove := controller.premove:
        return f"{name} is thinking. Your premove is {premove.move}, and Escape cancels it."
    if controller.is_thinking and controller.thinker.can_hurry:
        return f"{name} is thinking. Space makes it move now."
    if controller.is_thinking:
        return f"{name} is thinking."
    if session.computer_to_move:
        if session.line.at_end:
            return f"Paused, with {name} to move. Choose Resume to play on."
        return f"Looking back, with {name} to move. Resume plays on from here; End goes back."
    if controller.playback.is_paused:
        return f"The clocks are held, with {name} to move. A move or Resume starts them."
    turn = f"{name}’s turn" if session.seating.lone_human is None else f"Your turn ({name})"
    if typed:
        return f"{turn}: typing {typed} – Enter plays it, Escape cancels."
    if selector and selector.choices():
        return f"{turn}: choose the new piece, or press Escape."
    if selector and len(selector.clicks) > 1:
        return f"{turn}: the jump goes on, so choose its next square, or press Escape."
    if selector and selector.clicks:
        return f"{turn}: choose where the piece goes, or press Escape."
    if hint := controller.live:
        if hint.report and hint.report.stopped_by:
            return f"{turn}. Hint: {hint.report.move}."
        return f"{turn}. Looking for a hint…"
    later = ""
    if not session.is_studied and is_finished(session):
        later = " A move starts a new game, and the finished one is kept."
    elif not session.line.at_end:
        later = " A new move starts a new line, and the old one is kept."
    return f"{turn}: {session.game.display.prompt(position)}.{later}"


def activity(controller: Controller, side: int) -> str:
    """A word or two for that side's bar."""
    position = controller.session.position
    if result := controller.session.result:
        return {SIDES[side]: "won", "draw": "drew"}.get(result, "")
    if side != position.side:
        return ""
    if controller.is_thinking:
        return "starting…" if controller.thinker.starting_engine else "thinking…"
    return (
        "paused"
        if controller.session.computer_to_move or controller.playback.is_paused
        else "to move"
    )
