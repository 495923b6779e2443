"""Matches and tournaments, in the window."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal, Slot
from PySide6.QtWidgets import QDoubleSpinBox

from plyglass.engine.limits import Limits
from plyglass.lab.experiments.entries import unable_to_play
from plyglass.lab.experiments.openings import different_openings
from plyglass.lab.experiments.outputs import raise_notices
from plyglass.lab.experiments.standings import HEADINGS, Archive, Standings
from plyglass.lab.experiments.tournament import Played, Tournament
from plyglass.players.folders import results_path
from plyglass.players.naming import read_players
from plyglass.players.python_file import USUAL_DEPTH
from plyglass.players.python_process import printed
from plyglass.records.formats import format_of_game
from plyglass.records.pgn.format import RESULTS
from plyglass.ui.common import theme
from plyglass.ui.common.results import Grid
from plyglass.ui.controller import Controller
from plyglass.ui.lab.parts import Experiment, Planned, Work, number_box
from plyglass.ui.lab.roster import Roster
from plyglass.ui.storage.settings import Settings

PURPOSE = "Every pair plays the same random openings, once with each colour."
LEFT_OUT_HEIGHT = 102
REDRAW = 250  # Milliseconds. Games can end far faster than a table is worth drawing.


class MatchDetails(NamedTuple):
    standings: Standings
    folder: Path
    sides: tuple[str, str]


class MatchPage(Experiment):
    game_chosen = Signal(str)

    def __init__(self, controller: Controller, settings: Settings) -> None:
        super().__init__("Matches", PURPOSE, controller, settings)
        game = controller.session.game
        self._sides = game.sides
        self.roster = Roster(game, self)
        self.card.body.insertWidget(2, self.roster, 100)
        self.pairs = number_box(1, 5000, 5)
        self.plies = number_box(0, 64, USUAL_DEPTH)
        self.random_plies = number_box(0, 100, game.opening_plies)
        self.seconds = QDoubleSpinBox(maximum=3600, singleStep=0.1)
        for box in (self.plies, self.seconds):
            box.setSpecialValueText("no limit")
        for title, field in (
            ("Openings", self.pairs),
            ("Random plies", self.random_plies),
            ("Depth", self.plies),
            ("Seconds a move", self.seconds),
        ):
            self.form.addRow(title, field)
        self.finish_form()
        self.standings = Standings([])
        self.folder = Path()
        self.table = Grid("Cross-table", (1,))
        self.games = Grid("Games", (1, 2, 3, 4))
        self.games.horizontalHeader().setStretchLastSection(True)
        self._export = self.make_action(
            "Export CSV…", lambda: self.export_table(self.standings.table(), "match")
        )
        self.add_result("Cross-table", self.table, 1, self._export)
        self.left_out = Grid("Left out", (0, 1))
        self.left_out.setFixedHeight(round(LEFT_OUT_HEIGHT * theme.zoom()))
        self._left_out_card = self.add_result("Left out, with no points", self.left_out, 0)
        self.add_result("Games: click one to see it on the board", self.games, 1)
        self.games.cellClicked.connect(self._choose)
        self.games.cellActivated.connect(self._choose)
        self._redraw = QTimer(self, singleShot=True, interval=REDRAW)
        self._redraw.timeout.connect(self._show)
        self._show()

    def refresh(self) -> None:
        super().refresh()
        if (game := self.controller.session.game) is not self.roster.game:
            self.roster.begin(game)
            self.random_plies.setValue(game.opening_plies)

    def begin(self) -> Work:
        start = self.opening
        seed = self.seed.value()
        words = self.roster.words()
        depth = self.plies.value() or None
        seconds = self.seconds.value() or None
        random_plies = self.random_plies.value()
        pairs = self.pairs.value()

        def work(limits: Limits) -> Iterator[object]:
            players = read_players(words, start.game, depth, seconds)
            names = [each.name for each in players]
            openings = different_openings(start, random_plies, seed, pairs)
            tournament = Tournament(players, openings, seed)
            suffix = format_of_game(start.game.name).suffix
            archive = Archive(results_path(start.game.name, "match"), suffix)
            about = MatchDetails(Standings(names), archive.folder, start.game.sides)
            yield Planned(tournament.size, about)
            left_out = unable_to_play(players, start.game, limits)
            entered = replace(tournament, left_out=left_out)
            shown = Standings(names, left_out, 2 * len(openings))
            yield Planned(entered.size, about._replace(standings=shown))
            # The window's thread changes `shown`, so this thread keeps standings of its own.
            standings = Standings(names, left_out, 2 * len(openings))
            try:
                for played in entered.run(limits):
                    archive.add(played)
                    standings.add(played)
                    yield played
            finally:
                archive.write_table(standings)
            raise_notices(*archive.outputs)

        return work

    def take(self, found: object) -> None:
        if isinstance(found, Played):
            self.standings.add(found)
            printed.append(found.printed)
        elif isinstance(found, Planned):
            self.standings, self.folder, self._sides = found.about
            self.games.setRowCount(0)
            self._show()
        if not self._redraw.isActive():
            self._redraw.start()

    def summary(self) -> str:
        return f"Saved as {self.folder.name}, in the Lab’s folder."

    @Slot()
    def _show(self) -> None:
        standings = self.standings
        names = self.standings.names
        count = len(standings.order())
        rows = [row[: len(HEADINGS) + count] for row in standings.table()[1 : 1 + count]]
        rows = rows if standings.played else []
        faults = ([names[number], fault] for number, fault in standings.left_out.items())
        self.left_out.show_rows([["Player", "Why"], *faults])
        self._left_out_card.setVisible(bool(standings.left_out))
        head = ["", "Player", "Points", "Games", "Elo", "Forfeits", *range(1, len(rows) + 1)]
        ranked = (
            [rank, name, points, games, _rating(elo, error), *rest]
            for rank, (name, points, games, elo, error, *rest) in enumerate(rows, start=1)
        )
        self.table.show_rows([head, *ranked])
        games = (
            [number, *(names[seat] for seat in game.seats), RESULTS[game.result], game.reason]
            for number, game in enumerate(standings.played, start=1)
        )
        self.games.show_rows([["", *self._sides, "Result", "How"], *games], self.games.rowCount())
        self._export.setEnabled(bool(rows))

    @Slot(int, int)
    def _choose(self, row: int, column: int) -> None:
        self.game_chosen.emit(self.standings.played[row].text)


def _rating(elo: object, error: object) -> str:
    signed = f"{elo:+}".replace("-", "−") if elo else "0"
    return f"{signed} ± {error}"
