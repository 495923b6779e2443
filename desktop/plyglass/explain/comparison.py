"""Two moves from one position: what the second loses against the first, and why, in words."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from plyglass.explain.chance import winning_chance
from plyglass.explain.material import Trade, just_lost, trade_along
from plyglass.explain.wording import counted, plies
from plyglass.games.line import line_text
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.report import Report

SHOWN_PLIES = 8
CLOSE_SCORE = 0.05  # Of the game's odds scale: a tenth of a pawn.
CLOSE_RATE = 0.02  # Of the playouts.
MATERIAL = "Material"  # The group of terms that counts the pieces.
DWARFS = 3  # A loss so many times a gain is told alone.
HEAVY = 3  # Of the cheapest piece.
NOISE = 6  # Times close: by so much two selective searches of one move often disagree.
WHOLE_PIECE = 0.9  # Less than the cheapest piece is no material to speak of.


@dataclass(frozen=True)
class Comparison:
    position: Position
    best: Report
    other: Report  # Of a search that was given one move only.

    @property
    def loss(self) -> float:
        """The winning chance that the mover gives up by the other move, from 0 to 1."""
        return max(0.0, self.chance(self.best) - self.chance(self.other))

    def chance(self, report: Report) -> float:
        return winning_chance(self.position, report, self.position.side)

    def wins_in(self, report: Report) -> int | None:
        """The mover's own moves to a forced win."""
        is_won = report.outcome == SIDES[self.position.side]
        return ((report.plies_to_end or 0) + 1) // 2 if is_won else None

    def loses_in(self, report: Report) -> int | None:
        """The opponent's moves to a forced win."""
        is_lost = report.outcome == SIDES[1 - self.position.side]
        return (report.plies_to_end or 0) // 2 if is_lost else None

    def differences(self) -> list[tuple[str, float]]:
        """By group of terms: how the other line ends for the mover. Negative is worse than best."""
        if self._is_sampled or not self.best.terms or not self.other.terms:
            return []
        gaps: dict[str, float] = defaultdict(float)
        for report, sign in ((self.other, self._sign), (self.best, -self._sign)):
            for term in report.terms:
                gaps[term.group or term.name] += sign * term.score
        rounded = [(group, round(gap, 4)) for group, gap in gaps.items()]
        return sorted((each for each in rounded if each[1]), key=lambda each: -abs(each[1]))

    @cached_property
    def reason(self) -> str:
        """One sentence on what is wrong with the other move, or that nothing is."""
        best, other = self.best, self.other
        if verdict := self._without_a_fault():
            return verdict
        if self._is_sampled:
            return (
                f"{self._mover} wins {self.chance(other):.0%} of the playouts after {other.move}, "
                f"against {self.chance(best):.0%} after {best.move}."
            )
        if best.margin is not None and other.margin is not None:
            return f"{other.move} {self._ends(other)}, while {best.move} {self._ends(best)}."
        if faults := list(filter(None, (self._missed(), self._suffered()))):
            return f"{other.move} {' and '.join(faults)}{self._besides_material()}."
        if groups := self._worse_groups():
            return f"{other.move} is worse than {best.move}, mainly in {groups}."
        return f"{other.move} leaves {self._mover} worse off than {best.move} does."

    @cached_property
    def merit(self) -> str:
        """One sentence on what the best move wins or saves against the other, if anything."""
        best, other = self.best, self.other
        if best.margin is not None and other.margin is not None and self._gap > 0:
            return f"{best.move} {self._ends(best)}, while {other.move} {self._ends(other)}."
        if (moves := self.wins_in(best)) is not None and self._gap >= 0 and not best.margin:
            if len(best.pv) == 1 and best.line_end == "win":
                return f"{best.move} wins at once."
            too = "" if self.wins_in(other) is None else f"; {other.move} wins too"
            return f"{best.move} leads to {self._win(moves)} ({_line(best.pv)}){too}."
        if verdict := self._without_a_fault(is_about_best=True):
            return verdict
        if self._is_sampled:
            return (
                f"{self._mover} wins {self.chance(best):.0%} of the playouts after {best.move}, "
                f"against {self.chance(other):.0%} after {other.move}."
            )
        if self.loses_in(best) is not None:
            return f"{best.move} holds out longer than {other.move}, but both lose."
        gain, harm = self._gain(), self._suffered()
        if gain:
            return f"{best.move} {gain}, while {other.move} {harm or 'does not'}."
        if self._lost_material() and (lost := self._trades[1]).taken and not self._trades[0].net:
            price = f" for {lost.given}" if lost.given else ""
            return (
                f"{best.move} saves {lost.taken}, which {other.move} loses{price}"
                f"{_after(other.pv[: lost.plies])}."
            )
        if harm:
            return f"{best.move} is better than {other.move}, which {harm}."
        if groups := self._worse_groups():
            return f"{best.move} is better than {other.move}, mainly in {groups}."
        return f"{best.move} leaves {self._mover} better off than {other.move} does."

    @property
    def _mover(self) -> str:
        return self.position.game.sides[self.position.side]

    @property
    def _sign(self) -> int:
        return 1 - 2 * self.position.side

    @property
    def _is_sampled(self) -> bool:
        return self.best.win_rate is not None and self.other.win_rate is not None

    @property
    def _gap(self) -> int:
        """1 if the best move is really better, −1 if the other is, and 0 if they are close."""
        best, other = self.best, self.other
        if self._is_sampled:
            gap = self.chance(best) - self.chance(other)
            close = max(CLOSE_RATE, 1.4 / sqrt(min(best.playouts, other.playouts) or 1))  # 2 σ.
        elif best.outcome in SIDES or other.outcome in SIDES:
            gap, close = (
                self._sign * ((best.rank() > other.rank()) - (best.rank() < other.rank())),
                1,
            )
        else:
            gap = self._sign * ((best.score or 0) - (other.score or 0))
            close = CLOSE_SCORE * self.position.game.odds_scale
        is_estimate = best.outcome not in SIDES and other.outcome not in SIDES
        return (gap >= close) - (gap <= -close * (NOISE if is_estimate else 1))

    def _without_a_fault(self, is_about_best: bool = False) -> str:
        best, other = self.best, self.other
        if best.move == other.move:
            return f"{best.move} is the best move found."
        if self._gap > 0:
            return ""
        if self._gap < 0:
            return f"Searched apart from {best.move}, {other.move} looks better than it."
        one, two = (best.move, other.move) if is_about_best else (other.move, best.move)
        if best.margin is not None and best.margin == other.margin:
            return f"With best play {one} {self._ends(best)}, and so does {two}."
        if best.outcome and best.outcome == other.outcome:
            end = "draw" if best.outcome == "draw" else "win" if self.chance(best) else "lose"
            return f"{one} and {two} both {end} with best play."
        if best.score == other.score and not self._is_sampled:
            return f"At {plies(best.depth)}, the search sees no difference between {one} and {two}."
        return f"{one} and {two} are about equally good."

    def _ends(self, report: Report) -> str:
        """What an exact margin means for the mover."""
        lead = self._sign * (report.margin or 0)
        size = counted(abs(lead), self.position.game.margin_unit)
        return f"{'wins' if lead > 0 else 'loses'} by {size}" if lead else "draws"

    def _win(self, moves: int) -> str:
        return f"{self.position.game.win_name} in {counted(moves, 'move')}"

    @cached_property
    def _trades(self) -> tuple[Trade, Trade]:
        """A line that ends in a win gives up pieces freely, so its count means nothing."""
        best, other = (
            Trade() if each.outcome in SIDES else trade_along(self.position, each.pv)
            for each in (self.best, self.other)
        )
        return best, other

    def _lost_material(self) -> bool:
        best, other = self._trades
        return bool(other.plies) and min(0, best.net) - other.net >= WHOLE_PIECE

    def _gain(self) -> str:
        """What the best move gets and the other does not, short of a forced win."""
        best, other = self._trades
        is_drawn = self.best.line_end == "draw" or self.best.outcome == "draw"
        if is_drawn:
            return f"holds a draw ({_line(self.best.pv)})" if len(self.best.pv) > 1 else "draws"
        if not best.plies or best.net - max(0, other.net) < WHOLE_PIECE:
            return ""
        verb = "wins back" if just_lost(self.position) else "wins"
        gains = [f"{verb} {best.taken}"] * bool(best.taken) + [f"gets {best.made}"] * bool(
            best.made
        )
        price = f" for {best.given}" if best.given else ""
        line = f" ({_line(self.best.pv[: best.plies])})" if best.plies > 1 else ""
        return f"{' and '.join(gains)}{price}{line}" if gains else ""

    def _missed(self) -> str:
        if (moves := self.wins_in(self.best)) is not None:
            return f"misses {self._win(moves)} ({_line(self.best.pv)})"
        gained, lost = self._trades
        is_dwarfed = self._lost_material() and -lost.net >= DWARFS * gained.net > 0
        if self.loses_in(self.other) is not None or is_dwarfed or not (gain := self._gain()):
            return ""  # Beside a lost game or a lost queen, a pawn is not worth a mention.
        return f"misses {self.best.move}, which {gain}{',' * bool(self._suffered())}"

    def _suffered(self) -> str:
        """What the other move runs into."""
        other, lost = self.other, self._trades[1]
        if (moves := self.loses_in(other)) is not None:
            if not moves:
                return "loses at once"
            sooner = "" if self.loses_in(self.best) is None else f", sooner than {self.best.move}"
            return f"allows {self._win(moves)} ({_line(other.pv[1:])}){sooner}"
        if (moves := self.wins_in(other)) is not None:
            return f"takes {counted(moves, 'move')} to win"
        if other.line_end == "draw" or other.outcome == "draw":
            return f"allows a draw{_after(other.pv)}"
        if not lost.plies and min(0, self._trades[0].net) - lost.net >= HEAVY:
            return f"loses material{_after(other.pv)}"  # Too far off to name the pieces.
        if not self._lost_material() or not (lost.taken or lost.made):
            return ""
        rival = self.position.game.sides[1 - self.position.side]
        harms = [f"loses {lost.taken}"] * bool(lost.taken)
        harms += [f"lets {rival} get {lost.made}"] * bool(lost.made)
        price = f" for {lost.given}" if lost.given else ""
        return f"{' and '.join(harms)}{price}{_after(other.pv[: lost.plies])}"

    def _besides_material(self) -> str:
        """What else is wrong, where the pieces explain less than half of the gap."""
        gaps, (gained, lost) = self.differences(), self._trades
        if not gaps or 2 * (gained.net - lost.net) > -sum(gap for _, gap in gaps):
            return ""
        groups = self._worse_groups(but=MATERIAL)
        return f", and is also worse in {groups}" if groups else ""

    def _worse_groups(self, but: str = "") -> str:
        worse = [(group, gap) for group, gap in self.differences() if gap < 0 and group != but][:2]
        return " and ".join(group.lower() for group, gap in worse if gap <= worse[0][1] / 2)


def _line(moves: list[str]) -> str:
    return line_text(moves[:SHOWN_PLIES]) + " and so on" * (len(moves) > SHOWN_PLIES)


def _after(line: list[str]) -> str:
    """The replies to a line's first move."""
    return f" after {_line(line[1:])}" if line[1:] else ""
