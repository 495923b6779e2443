"""Scores and counts in words, shared by the window and the commands."""

from collections.abc import Callable

from plyglass.explain.chance import FEW_PLAYOUTS, Curve, chance_from, curve_of
from plyglass.games.node import SIDES
from plyglass.games.position import Position
from plyglass.search.engine_report import EngineReport
from plyglass.search.plan import Plan
from plyglass.search.report import Report

MINUS = "−"
LEADS = {"much better": 0.85, "better": 0.68, "slightly better": 0.56}  # The least winning chance.


def figure(value: float) -> str:
    """A number with no needless zeros, and a real minus sign."""
    text = f"{value:,.6f}".rstrip("0").rstrip(".").replace("inf", "∞")
    return "0" if text == "-0" else text.replace("-", MINUS)


def signed(value: float) -> str:
    text = figure(value)
    return text if text == "0" or value < 0 else f"+{text}"


def estimated(chance: float) -> str:
    """A network's percentage. It proves nothing, so it is never given as 0% or 100%."""
    text = f"{chance:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text)


def superscript(number: int) -> str:
    return str(number).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def compact(count: float) -> str:
    """A count to three figures: 950, 12.3 k, 4.56 M, and powers of ten past a million million."""
    rounded = float(f"{count:.3g}")
    if rounded >= 1e12:
        digits, exponent = f"{count:.1e}".split("e+")
        return f"{digits}×10{superscript(int(exponent))}"
    for size, unit in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if rounded >= size:
            return f"{rounded / size:g} {unit}"
    return f"{count:.0f}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def plies(count: int) -> str:
    return counted(count, "ply", "plies")


def halves(count: int) -> str:
    """Plies as MAX+MIN pairs: 3 plies are 1½."""
    return f"{count // 2 or ''}½" if count % 2 else str(count // 2)


def who_leads(position: Position, score: float, curve: Curve | None = None) -> str:
    """The words go by the winning chance, so they mean the same in every game and at any depth."""
    first = chance_from(position, score, curve)
    leader = position.game.sides[first < 0.5]
    for how, least in LEADS.items():
        if max(first, 1 - first) >= least:
            return f"{leader} is {how}"
    return "The game is about level" if score else "The game is level"


def assessment(
    position: Position,
    report: Report,
    length: Callable[[int], str] = plies,
    plan: Plan | None = None,
) -> str:
    """Who is ahead, in words. `plan` is that of the search, which was made from `position`."""
    if report.line_end == "database":
        if not report.outcome or not report.plies_to_end:
            return "Database: draw" if report.outcome else "The best line ends in a known draw"
        winner = position.game.sides[SIDES.index(report.outcome)]
        return f"Database: win in {length(report.plies_to_end)} for {winner}"
    if report.outcome == "draw":
        return "A draw with best play"
    if report.outcome:
        winner = position.game.sides[SIDES.index(report.outcome)]
        if report.plies_to_end is None:
            return f"{winner} wins with best play, but how soon is not known"
        if not report.plies_to_end:
            return f"{winner} has won"
        if report.margin:
            return f"{winner} wins by {counted(abs(report.margin), position.game.margin_unit)}"
        return f"{winner} wins in {length(report.plies_to_end)}"
    if report.score is None:
        return "Not solved"
    if 0 < report.playouts < FEW_PLAYOUTS and not report.by_network:
        return "Too few playouts to tell who is ahead"
    if report.win_rate is not None:
        side, rate = report.win_rate < 0.5, max(report.win_rate, 1 - report.win_rate)
        if report.by_network:
            return f"{position.game.sides[side]}’s chance is {estimated(rate)}"
        return f"{position.game.sides[side]} wins {rate:.0%} of playouts after {report.move}"
    if report.line_end == "draw":
        return "The best line ends in a draw"
    if not report.terms:
        return "No win in sight for either side"
    return who_leads(position, report.score, curve_of(position, report, plan))


def engine_figures(report: EngineReport) -> dict[str, str]:
    """The figures that another program gave, by name."""
    counts = {
        "Depth": report.depth,
        "Deepest": report.selective_depth,
        "Visits" if report.playouts else "Nodes": report.nodes,
        "Nodes/s": report.speed,
    }
    return {name: compact(count) for name, count in counts.items() if count}


def engine_assessment(
    position: Position, report: EngineReport, length: Callable[[int], str] = plies
) -> str:
    """Who is ahead, as another program sees it."""
    sides = position.game.sides
    if report.outcome in SIDES:
        return f"{sides[SIDES.index(report.outcome)]} mates in {length(report.plies_to_end or 0)}"
    if report.win_rate is not None:  # A network's estimate, and no share of playouts.
        chance = max(report.win_rate, 1 - report.win_rate)
        return f"It puts {sides[report.win_rate < 0.5]}’s chance at {chance:.0%}"
    return "It gives no score" if report.score is None else who_leads(position, report.score)
