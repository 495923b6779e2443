"""The cross-table of a tournament as it goes, and its files."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from plyglass.errors import InputError
from plyglass.files import append_or_explain, write_or_explain
from plyglass.lab.experiments.outputs import Output
from plyglass.lab.experiments.ratings import ratings
from plyglass.lab.experiments.tables import Rows, csv_text
from plyglass.lab.experiments.tournament import Played

HEADINGS = ("player", "points", "games", "elo", "elo_error", "forfeits")


class Standings:
    def __init__(
        self, names: Sequence[str], left_out: Mapping[int, str] | None = None, games: int = 0
    ) -> None:
        """Those `left_out` forfeit their `games` against each other player, who gains nothing."""
        self.names = names
        self.left_out = left_out or {}
        self.played: list[Played] = []
        self.points = [[0.0] * len(names) for _ in names]
        self.games = [[0.0] * len(names) for _ in names]
        all_games = games * (len(names) - 1)
        self.forfeits = [all_games if n in self.left_out else 0 for n in range(len(names))]

    def add(self, game: Played) -> None:
        self.played.append(game)
        for side, (one, other) in enumerate((game.seats, game.seats[::-1])):
            points = game.points_of(side)
            self.points[one][other] += points
            self.games[one][other] += 1
            if game.is_forfeit and not points:
                self.forfeits[one] += 1

    def order(self) -> list[int]:
        """The numbers of the players who take part, with the most points first."""
        playing = (index for index in range(len(self.names)) if index not in self.left_out)
        return sorted(playing, key=lambda index: -sum(self.points[index]))

    def table(self) -> Rows:
        """The best first. Column n holds the points against the player in row n."""
        order = self.order()
        points = [[self.points[one][other] for other in order] for one in order]
        games = [[self.games[one][other] for other in order] for one in order]
        elos = ratings(points, games) if len(order) > 1 else [(0, 0)] * len(order)
        rows: list[list[object]] = [[*HEADINGS, *(f"v{n + 1}" for n in range(len(order)))]]
        for one, scored, played, elo in zip(order, points, games, elos, strict=True):
            totals = sum(scored), round(sum(played)), *map(round, elo)
            against = (score if count else "" for score, count in zip(scored, played, strict=True))
            rows.append([self.names[one], *totals, self.forfeits[one], *against])
        if self.left_out:
            rows[0].append("problem")
            for row in rows[1:]:
                row.append("")
        no_scores = [""] * len(order)
        for one, problem in self.left_out.items():
            rows.append([self.names[one], 0.0, 0, "", "", self.forfeits[one], *no_scores, problem])
        return rows


class Archive:
    """Each game is on disk as soon as it has ended, so an interruption loses none."""

    def __init__(self, folder: Path, suffix: str) -> None:
        self._name = f"games{suffix}"
        if os.path.exists(folder / self._name):
            raise InputError(f"{folder} holds the results of another match. Choose a new folder.")
        self._texts: list[str] = []
        place = Output(folder)
        place.save(lambda path: write_or_explain(path / self._name, ""))
        self.folder = place.path
        self._games = Output(self.folder / self._name)
        self._table = Output(self.folder / "table.csv")
        self._is_whole = place.is_written  # The file holds every game so far.
        self.outputs = (place, self._games, self._table)

    def add(self, game: Played) -> None:
        self._texts.append(f"{game.text}\n")
        if self._is_whole:
            with suppress(InputError):
                append_or_explain(self._games.path, self._texts[-1])
                return
        self._games.write("".join(self._texts))
        self._is_whole = self._games.is_written

    def write_table(self, standings: Standings) -> None:
        self._table.write(csv_text(standings.table()))
