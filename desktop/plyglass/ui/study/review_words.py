"""What the Review card says about a game, and about the move on show."""

from plyglass.explain.review import Judgement, Mark, tally
from plyglass.games.line import line_text
from plyglass.play.session import Session

NAMES: dict[Mark, str] = {
    "blunder": "a blunder",
    "mistake": "a mistake",
    "inaccuracy": "an inaccuracy",
}
SHOWN_PLIES = 4


def summary(session: Session) -> str:
    judged = [turn.judgement for turn in session.turns if turn.judgement]
    return "\n".join(
        f"{name}: {tally(each.mark for each in judged if each.position.side == side)}."
        for side, name in enumerate(session.game.sides)
    )


def explanation(session: Session, judgement: Judgement) -> str:
    """Percentages are the mover's own."""
    best, played, label = judgement.best, judgement.played, session.line.move_label(session.ply - 1)
    mover = session.game.sides[judgement.position.side]
    before, after = (f"{judgement.chance(each):.0%}" for each in (best, played))
    change = f"is {after}" if before == after else f"falls from {before} to {after}"
    if not judgement.mark:
        return f"{label} {judgement.why.text} {mover}’s winning chance is {after}."
    return (
        f"{label} {played.move} is {NAMES[judgement.mark]}: {mover}’s chance {change}.\n"
        f"{judgement.why.text} Better: {line_text(best.pv[:SHOWN_PLIES])}."
    )


def challenge(session: Session, move: str) -> str:
    mover = session.game.sides[session.position.side]
    return (
        f"Find a better move for {mover} than {session.line.move_label(session.ply)} {move}. "
        "Play it on the board, and it will be judged."
    )
