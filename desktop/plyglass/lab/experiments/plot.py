"""Line plots as SVG, which the window shows and the commands save."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import cycle
from math import ceil, floor, log10

from plyglass.explain.wording import compact, superscript

COLOURS = (
    "#d9663d", "#2a9aa8", "#7f74d9", "#c79a1e", "#4f9f55", "#d05f9b", "#4c86d6", "#9b7653",
    "#8aa32c", "#c74a5a", "#7d8896", "#a85fc9",
)  # fmt: skip
LEFT_MARGIN = 54
TOP_MARGIN = 30
BOTTOM_MARGIN = 42
LEGEND_WIDTH = 178
LEGEND_ROW = 19
MOST_DOTS = 16  # A line with more points has no dot on each.


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[tuple[float, float]]
    is_reference: bool = False
    describes: str = ""  # A reference takes the colour of the series of this name.


@dataclass(frozen=True)
class PlotColours:
    paper: str = "#ffffff"
    text: str = "#22262b"
    muted: str = "#666d76"
    line: str = "#e1e1de"


@dataclass(frozen=True)
class Plot:
    title: str
    across: str
    series: Sequence[Series]
    is_log: bool = False
    is_log_across: bool = False

    def svg(
        self, width: float = 800, height: float = 500, colours: PlotColours | None = None
    ) -> str:
        colours = colours or PlotColours()
        return "\n".join([
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
            f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="Inter" font-size="12">',
            f'<rect width="{width:.0f}" height="{height:.0f}" fill="{colours.paper}"/>',
            _text(4, 16, self.title, colours.text, "start"),
            *self._marks(width - LEGEND_WIDTH, height - BOTTOM_MARGIN, colours),
            "</svg>\n",
        ])  # fmt: skip

    def _lines(self) -> list[list[tuple[float, float]]]:
        lines = [list(each.points) for each in self.series]
        if self.is_log:
            lines = [[(x, log10(y)) for x, y in line if y > 0] for line in lines]
        if self.is_log_across:
            lines = [[(log10(x), y) for x, y in line if x > 0] for line in lines]
        return lines

    def _y_label(self, value: float) -> str:
        if self.is_log and self.is_log_across and value < 0:
            return f"10⁻{superscript(round(-value))}"
        shown = 10**value if self.is_log else value
        return compact(shown) if shown >= 1000 else f"{shown:g}"

    def _marks(self, right: float, bottom: float, colours: PlotColours) -> Iterator[str]:
        lines = self._lines()
        points = [point for line in lines for point in line] or [(1, 1)]
        x_ticks = _ticks([x for x, _ in points], most=10, finest=1)
        y_ticks = _ticks(
            [y for _, y in points], most=max(2, bottom / 50), finest=1 if self.is_log else 0
        )

        def place(x: float, y: float) -> tuple[float, float]:
            x_share = (x - x_ticks[0]) / (x_ticks[-1] - x_ticks[0])
            y_share = (y - y_ticks[0]) / (y_ticks[-1] - y_ticks[0])
            return (
                round(LEFT_MARGIN + (right - LEFT_MARGIN) * x_share, 1),
                round(bottom - (bottom - TOP_MARGIN) * y_share, 1),
            )

        for value in y_ticks:
            y = place(0, value)[1]
            yield f'<path d="M{LEFT_MARGIN} {y}H{right}" stroke="{colours.line}"/>'
            yield _text(LEFT_MARGIN - 7, y + 4, self._y_label(value), colours.muted, "end")
        for value in x_ticks:
            shown = 10**value if self.is_log_across else value
            yield _text(place(value, 0)[0], bottom + 17, f"{shown:,.0f}", colours.muted, "middle")
        yield _text((LEFT_MARGIN + right) / 2, bottom + 35, self.across, colours.muted, "middle")
        by_name = dict(zip((each.name for each in self.series), cycle(COLOURS)))
        for index, (series, line) in enumerate(zip(self.series, lines, strict=True)):
            colour = COLOURS[index % len(COLOURS)]
            if series.is_reference:
                colour = by_name.get(series.describes, colours.muted)
                dash = 7 if index % 2 else 2
                stroke = f'stroke-width="1" stroke-dasharray="{dash} 4"'
            else:
                stroke = 'stroke-width="2"'
            pen = f'fill="none" stroke="{colour}" {stroke}'
            corners = [place(*point) for point in line]
            yield f'<polyline points="{" ".join(f"{x},{y}" for x, y in corners)}" {pen}/>'
            if len(corners) <= MOST_DOTS and not series.is_reference:
                for x, y in corners:
                    yield f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>'
            y = TOP_MARGIN + index * min(
                LEGEND_ROW, (bottom + BOTTOM_MARGIN - TOP_MARGIN - 4) / len(lines)
            )
            yield f'<path d="M{right + 14} {y}h18" {pen}/>'
            yield _text(right + 38, y + 4, series.name[:24], colours.text, "start")


def _text(x: float, y: float, words: str, colour: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}" text-anchor="{anchor}">{escape(words)}</text>'


def _ticks(values: Sequence[float], most: float, finest: float) -> list[float]:
    """Round numbers that span the values, at least two of them."""
    span = (max(values) - min(values)) or 1
    power = 10.0 ** floor(log10(span / most))
    step = max(finest, next(power * m for m in (1, 2, 5, 10) if span / (power * m) <= most))
    first = floor(min(values) / step)
    return [round(n * step, 9) for n in range(first, max(first + 1, ceil(max(values) / step)) + 1)]
