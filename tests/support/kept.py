"""Makes kept games for the library, as the window would have written them."""

import random
from dataclasses import replace
from datetime import datetime, timedelta

from plyglass.engine.limits import Limits
from plyglass.explain.review_search import judge_moves
from plyglass.games.registry import position
from plyglass.play.line_review import summary_of, turns_to_judge
from plyglass.play.poker_match import PokerMatch, default_entrants
from plyglass.play.seat import default_seats
from plyglass.play.session import Session
from plyglass.poker.variants import VARIANTS
from plyglass.records.library.names import kept_name
from plyglass.records.saved_game import SavedGame
from plyglass.records.saved_match import SavedMatch
from plyglass.records.sessions import Origin
from plyglass.search.ladder import notches

FIRST_DAY = datetime(2026, 3, 1, 18, 30)
WON = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"
LOST = "f3 e5 g4 Qh4#"


def session_of(game, moves, notch=2, helps=(), seed=None, start=None):
    start = position(game, start)
    human, computer = default_seats(start.game)
    computer = computer.at_notch(start.game, notches(start.game)[notch - 1])
    session = Session.at(start, [human, computer], seed)
    for move in moves.split():
        session.play(move)
    session.set_helps(helps)
    return session


def random_session(game, seed, plies=60, notch=2):
    dice = random.Random(seed)
    session = session_of(game, "", notch, seed=seed)
    while not session.position.result and session.ply < plies:
        session.play(dice.choice(session.position.moves()))
    if not session.position.result:
        session.end_game(session.ply, "resignation", dice.randrange(2))
    return session


def reviewed(session, nodes=3000):
    turns = turns_to_judge(session.line)
    found = judge_moves([turn.position for turn in turns], Limits(), nodes=nodes)
    session.set_summary(turns[-1], summary_of(session.line, dict(zip(turns, found, strict=True))))
    return session


def path_for(folder, hours, suffix=".json"):
    folder.mkdir(parents=True, exist_ok=True)
    return folder / kept_name(FIRST_DAY + timedelta(hours=hours), f"{hours:06x}", suffix)


def keep(folder, session, hours=0, **changes):
    path = path_for(folder, hours)
    path.write_text(replace(SavedGame.of(session, Origin()), **changes).text())
    return path


def keep_match(folder, hours=0, game="kuhn", hands=3):
    """Whoever acts first raises, and the other folds."""
    match = PokerMatch(VARIANTS[game], default_entrants(VARIANTS[game]), 1)
    for _ in range(hands):
        match.deal()
        match.play("bet" if game == "kuhn" else "raise")
        match.play("fold")
    path = path_for(folder, hours, ".poker")
    path.write_text(SavedMatch.of(match).text())
    return path
