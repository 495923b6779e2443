"""One position to solve, and the verdict on a try. Positions are immutable, so no game changes."""

from dataclasses import dataclass

from plyglass.engine.limits import Limits
from plyglass.explain.budget import search_nodes, usual_nodes
from plyglass.explain.lines import Variation
from plyglass.explain.material import is_capture
from plyglass.explain.reasons import Explanation, describe
from plyglass.explain.review import LEAST_LOSS, Judgement
from plyglass.explain.review_flaw import flaw_of
from plyglass.explain.review_search import judge_moves
from plyglass.explain.review_summary import Moment
from plyglass.explain.stories import Findings
from plyglass.games.facts import DEFENCE, DRAW, FORCED_WIN, STRONG, THREAT
from plyglass.games.position import Position

SHARE_OF_MISTAKE = 0.5  # A right move loses less than this share of what the game's move lost.
LEAST_TOLD = LEAST_LOSS["inaccuracy"] / 2  # Of winning chance. A smaller loss is never faulted.
LONGEST_WIN = 5  # Moves. A longer win is not played out.
MOST_MOVES = 4  # That the user makes, unless a forced win is being played out.
MOST_WINNING_MOVES = 10
UNPLAYED = (DEFENCE, DRAW, FORCED_WIN, THREAT)  # Kinds of fact whose lines are not played out.


@dataclass(frozen=True)
class Exercise:
    position: Position
    best: str
    mistake: Moment  # The move that was played in the game, from the first position.
    moves_made: int = 0

    @property
    def is_first_move(self) -> bool:
        return self.moves_made == 0


@dataclass(frozen=True)
class Verdict:
    move: str
    is_right: bool
    why: Explanation  # Its facts begin at the exercise's position.
    sequel: Exercise | None = None  # After the reply, if the point has not been made yet.


def judge(exercise: Exercise, move: str, limits: Limits) -> Verdict:
    """By the review's own search and scale. Raises `InputError` for an illegal move."""
    position = exercise.position
    after = position.play(move)
    move = after.last_move()
    (judgement,) = judge_moves([after], limits)
    # The review saw the whole game, so its word on these two moves stands.
    is_repeated = exercise.is_first_move and move == exercise.mistake.move
    allowed = max(LEAST_TOLD, SHARE_OF_MISTAKE * exercise.mistake.cost)
    is_as_good = judgement.cost < allowed and not judgement.mark
    if is_repeated or not (is_as_good or move == exercise.best):
        return Verdict(move, False, _what_is_wrong(judgement, exercise, is_repeated))
    why = describe(position, judgement.played, judgement.evaluation)
    if not why.facts:
        why = Explanation(f"The search finds no move that is much better than {move}.", [])
    return Verdict(move, True, why, _sequel(exercise, judgement, limits))


def _what_is_wrong(judgement: Judgement, exercise: Exercise, is_repeated: bool) -> Explanation:
    """If the move runs into nothing, the two chances show what it gives away."""
    flaw = flaw_of(judgement)
    best = exercise.mistake.before if is_repeated else judgement.chance(judgement.best)
    tried = exercise.mistake.after if is_repeated else judgement.chance(judgement.played)
    if flaw.facts or best - tried < LEAST_TOLD:
        return flaw
    chances = f"Your chance would be {tried:.0%}, and the best move gives you {best:.0%}."
    return Explanation(f"{flaw} {chances}", [])


def _sequel(exercise: Exercise, judgement: Judgement, limits: Limits) -> Exercise | None:
    moves_made = exercise.moves_made + 1
    variation = Variation(exercise.position, judgement.played)
    if len(variation.positions) < 3 or variation.positions[2].result:
        return None
    to_win = judgement.wins_in(judgement.played)
    if to_win and to_win <= LONGEST_WIN:
        goes_on = moves_made < MOST_WINNING_MOVES
    else:
        goes_on = moves_made < MOST_MOVES and _plies_to_the_point(variation) > 2
    if not goes_on:
        return None
    answered = variation.positions[2]
    if len(variation.positions) > 3:
        best = variation.positions[3].last_move()
    else:
        best = search_nodes(answered, limits, usual_nodes(answered)).pv[0]
    return Exercise(answered, best, exercise.mistake, moves_made)


def _plies_to_the_point(variation: Variation) -> int:
    """Until the material is won, or until the move's strong fact holds, as a ladder does."""
    if variation.line.gain > 0:
        positions = variation.positions
        own_plies = range(0, min(variation.line.settled, len(positions) - 1), 2)
        captures = [ply + 1 for ply in own_plies if is_capture(positions[ply], positions[ply + 1])]
        return max(captures, default=variation.line.settled)
    facts = Findings(variation).favouring(variation.position.side)
    strong = [fact for fact in facts if fact.ply == 0 and fact.weight >= STRONG]
    return max((len(fact.line) for fact in strong if fact.kind not in UNPLAYED), default=0)
