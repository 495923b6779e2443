"""Whether a game has a result, wherever in it the user may be looking."""

from plyglass.play.session import Session
from plyglass.records.formats import common_tag

NO_RESULT = ("", "*", "?", "Void")  # As PGN, PDN and SGF write it.


def is_finished(session: Session) -> bool:
    if session.outcome.stop or session.at_its_end().position.result:
        return True
    return session.is_record and common_tag(session.tags, "Result") not in NO_RESULT
