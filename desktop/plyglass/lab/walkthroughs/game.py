"""A game's moves as a walkthrough."""

from plyglass.lab.walkthroughs.walkthrough import BoardPicture, Slide, Walkthrough
from plyglass.play.session import Session


def move_words(session: Session, ply: int, reason: str = "") -> str:
    """Who has just played what. The move's own comment takes the place of `reason`."""
    line = session.line
    turn = line.turn_at(ply)
    sides = session.game.sides
    sentences = []
    if turn.move:
        sentences.append(f"{sides[line.position_at(ply - 1).side]} played {turn.label}.")
    if ply == session.ply and session.result:
        sentences.append(str(session.ending()))
    elif ending := line.position_at(ply).ending():
        sentences.append(str(ending))
    if remark := " ".join(turn.comment.split()) or reason:
        sentences.append(remark)
    return " ".join(sentences) or f"{sides[line.position_at(ply).side]} is to move."


def ply_note(session: Session, ply: int) -> str:
    plies = len(session.line.turns)
    return f"ply {ply} of {plies}" if plies else ""


class GameWalkthrough(Walkthrough):
    """A step for each position of the line, as it stands now. Later moves do not change it."""

    def __init__(self, session: Session, title: str, turned: bool = False) -> None:
        super().__init__()
        self._slides = [
            Slide(
                title,
                move_words(session, ply),
                ply_note(session, ply),
                BoardPicture(session.line.position_at(ply), turned),
            )
            for ply in range(len(session.line.turns) + 1)
        ]

    @property
    def length(self) -> int:
        return len(self._slides)

    def slide_at(self, step: int) -> Slide:
        return self._slides[step]
