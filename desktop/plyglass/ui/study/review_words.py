"""What the Review card says about a game, and about the move on show."""

from plyglass.explain.review import Judgement
from plyglass.explain.review_summary import Summary, moment_of
from plyglass.explain.review_wording import moment_words, played_words, side_words
from plyglass.games.line import line_text
from plyglass.play.session import Session

SHOWN_PLIES = 4


def both_sides(session: Session, summary: Summary) -> str:
    sides = enumerate(session.game.sides)
    return "\n".join(side_words(summary, side, name) for side, name in sides)


def verdict(session: Session, judgement: Judgement, shows_answer: bool) -> str:
    """On the move on show. Its reason is shown apart, with the facts."""
    ply = session.ply - 1
    moment = moment_of(judgement, ply, session.line.move_label(ply))
    words = moment_words(moment, session.game.sides[moment.side])
    if judgement.is_repeat:
        return f"{words} It carries on the mistake of the turn before, which has the mark."
    if judgement.mark and shows_answer:
        return f"{words} Better: {line_text(judgement.best.pv[:SHOWN_PLIES])}."
    return words


def kept_verdict(session: Session, summary: Summary, shows_answer: bool) -> str:
    """From the summary alone, which is all that a kept game has of its review."""
    for moment in (*summary.marked, *summary.praised):
        if moment.ply == session.ply - 1:
            words = moment_words(moment, session.game.sides[moment.side])
            if moment.mark and not shows_answer:
                return words  # The reason may name the better move.
            better = f" Better: {moment.best}." if moment.mark else ""
            return f"{words}{better}\n{moment.reason}"
    return ""


def challenge(session: Session, move: str) -> str:
    mover = session.game.sides[session.position.side]
    played = played_words(session.line.move_label(session.ply), move)
    return (
        f"Find a better move for {mover} than {played}. "
        "Play it on the board, and it will be judged."
    )
