"""When a game's clock runs."""

from plyglass.play.clock import FREE_PLIES
from plyglass.play.session import Session


def run_clock(session: Session, may_run: bool) -> None:
    """It runs only where play goes on: not in Study, in a pause, or while looking back."""
    clock = session.clock
    if not clock:
        return
    turn = session.line.turn
    is_in_play = not session.is_studied and not session.result
    computer_plays_on = not session.human_to_move and not session.paused
    goes_on_here = computer_plays_on or not session.cursor.is_looking_back
    if is_in_play and goes_on_here and turn is not clock.turn:
        clock.begin(turn)
    is_timed = is_in_play and turn is clock.turn and session.ply >= FREE_PLIES
    is_held = session.human_to_move and clock.is_held
    clock.run(may_run and is_timed and not is_held)
