"""`plyglass --self-test`: has an installed copy all its parts? It shows so in the real window."""

import os
import re
import sys
import tempfile
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QTimer
from PySide6.QtGui import QFontDatabase, QGuiApplication, QImage

from plyglass.errors import InputError
from plyglass.games.evaluations import NETWORK
from plyglass.games.game import Game
from plyglass.games.own.picked import example_path
from plyglass.games.registry import GAMES, position
from plyglass.lab.trees.lessons import lessons
from plyglass.lab.walkthroughs.walkthrough import Notice
from plyglass.play.poker_match import Entrant
from plyglass.play.seat import default_seats
from plyglass.play.sounds import Sound
from plyglass.players.folders import DATA_VARIABLE, TEMPLATES, new_from_template
from plyglass.poker.levels import levels
from plyglass.poker.variants import VARIANTS
from plyglass.search.analysis import perft, search
from plyglass.ui.common import speaker, theme
from plyglass.ui.storage.settings import Settings
from plyglass.ui.views.gallery import Gallery
from plyglass.ui.views.lab import Lab
from plyglass.ui.views.library import MyGames
from plyglass.ui.views.play import Play
from plyglass.ui.views.poker import PokerTable
from plyglass.ui.views.practice import Practice
from plyglass.ui.views.tree import Tree
from plyglass.ui.views.view import View
from plyglass.ui.window import MainWindow
from plyglass.version import VERSION

PATIENCE = 30_000  # Milliseconds.
MANUAL = files("plyglass.resources") / "manual"
LINK = re.compile(r"\]\((?!https?:)([^)#]+)")
ONE_MISTAKE = '[Game "tictactoe"]\n[FEN "xx./oo./... x"]\n\n1. a1 c2'


class SelfTest:
    """Each check gives a line for the report, or raises an exception that says what is wrong."""

    def __init__(self, folder: Path) -> None:
        self.faults: list[BaseException] = []  # Also those of slots, which Qt hands to the hook.
        sys.excepthook = lambda kind, error, trace: self.faults.append(error)
        self.window = MainWindow(Settings(sounds=False), folder / "settings.json")
        self.folder = folder
        self.window.keep_games(folder / "games", resume=False)
        self.window.show()

    def run(self) -> int:
        """Gives the number of checks that failed."""
        views = [view for view in self.window.views.all if view.tab]
        checks: dict[str, Callable[[], str]] = {
            "looks": self.check_looks,
            "sounds": self.read_sounds,
            "networks": self.use_networks,
            "gallery": self.open_gallery,
            **{name: partial(self.play, game) for name, game in GAMES.items()},
            **{f"view {_name(view)}": partial(self.open_view, view) for view in views},
            **{f"lesson {n + 1}": partial(self.open_lesson, n) for n in range(len(lessons()))},
            "presenter": self.present,
            "lab": self.use_lab,
            "own game": self.run_own_game,
            **{name: partial(self.play_poker, name) for name in VARIANTS},
            "my games": self.list_games,
            "practice": self.practise,
            "manual": self.read_manual,
        }
        failures = 0
        for name, check in checks.items():
            try:
                outcome = check()
            except Exception as error:
                self.faults.append(error)
            if self.faults:
                _report_failure(name, self.faults[0])
                self.faults = []
                failures = failures + 1
            else:
                print(name, outcome, flush=True)
        self.window.close()
        return failures

    def wait_for(self, what: str, condition: Callable[[], object]) -> None:
        deadline = QDeadlineTimer(PATIENCE)
        while not condition() and not self.faults:
            if deadline.hasExpired():
                raise TimeoutError(f"There was no {what} after {PATIENCE // 1000} s.")
            loop = QEventLoop()
            QTimer.singleShot(20, loop.quit)
            loop.exec()
        self.window.repaint()

    def check_looks(self) -> str:
        if self.window.windowIcon().pixmap(32).isNull():
            raise FileNotFoundError("The icon, or Qt's SVG plug-in, is missing.")
        if not {"Regular", "Semi Bold"} <= set(QFontDatabase.styles(theme.FAMILY)):
            raise FileNotFoundError(f"The typeface {theme.FAMILY} could not be loaded.")
        return "are complete"

    def read_sounds(self) -> str:
        """The library decodes each one, but no device is opened."""
        for sound in Sound:
            if not any(speaker.samples_of(sound)):
                raise ValueError(f"The sound {sound.value} is empty.")
        return "can be read"

    def use_networks(self) -> str:
        names = [
            name
            for name, game in GAMES.items()
            if NETWORK in game.evaluations.names or game.search_aids.has_judge
        ]
        for name in names:
            search(position(name), depth=2, seconds=0.1, evaluation=NETWORK)
        return f"searched {', '.join(names)}"

    def open_gallery(self) -> str:
        views = self.window.views
        gallery = views.of(Gallery)
        gallery.open()
        self.wait_for("page of games", gallery.widget.isVisible)
        views.chosen.open()
        return f"shows {len(gallery.widget.tiles)} games"

    def play(self, game: Game[Any]) -> str:
        controller = self.window.controller
        view = self.window.views.of(Play).widget
        seats = [replace(each, computer=not each.computer) for each in default_seats(game)]
        controller.new_game(self.window.settings.start_of(game), seats)
        session = controller.session
        self.wait_for("computer move", lambda: session.turns and not view.board.board.is_moving)
        self.wait_for("search for the side panel", controller.thinker.shown_thought)
        return f"played {session.turns[0].move}"

    def play_poker(self, name: str) -> str:
        """Two fully trained computers play one hand."""
        self.window.views.start_game(name)
        controller = self.window.views.of(PokerTable).matches.controller
        controller.player_failed.connect(self._note_fault)
        for player in (0, 1):
            controller.enter(player, Entrant(True, levels(VARIANTS[name])[-1]))
        controller.set_paused(True)
        while not controller.match.is_over and not self.faults:
            controller.step()
            self.wait_for("computer action", lambda: not controller.is_thinking)
        return f"played {controller.match.hand.betting.text}"

    def _note_fault(self, fault: str) -> None:
        self.faults.append(InputError(fault))

    def open_view(self, view: View[Any]) -> str:
        view.open()
        self.wait_for("such view", lambda: view.is_on_show)
        if isinstance(view, Tree):
            search = view.widget.search
            search.subject_bar.plies.setValue(1)
            self.wait_for("tree", lambda: search.canvas.scene)
        return "opened"

    def open_lesson(self, index: int) -> str:
        self.window.views.of(Tree).commands.lessons.actions()[index].trigger()
        view = self.window.views.of(Tree)
        self.wait_for("tree or chart", lambda: not isinstance(view.walkthrough(), Notice))
        return "opened"

    def present(self) -> str:
        """It shows the lesson that the check before this one has opened."""
        switch = self.window.commands.present
        switch.trigger()
        try:
            self.wait_for("slide", self.window.presenter.slide_view.isVisible)
        finally:
            switch.trigger()
        self.wait_for("end to the full screen", lambda: not self.window.isFullScreen())
        return "showed a slide"

    def use_lab(self) -> str:
        view = self.window.views.of(Lab)
        view.open()
        lab = view.widget
        for kind in TEMPLATES:
            path = new_from_template(self.window.controller.session.game, kind, kind)
            compile(path.read_bytes(), path.name, "exec")
        for page in reversed(lab.pages):
            lab.turn_to(page)
            self.window.repaint()
        lab.sweep.deepest.setValue(1)
        lab.sweep.run.trigger()
        self.wait_for("end to the sweep", lambda: not lab.sweep.is_running)
        if not lab.sweep.rows:
            raise RuntimeError(f"The sweep found nothing. {lab.sweep.fault.text()}")
        return f"opened {len(lab.pages)} pages, and ran a sweep"

    def run_own_game(self) -> str:
        return f"has {perft(position(example_path()), 3):,} lines of three moves"

    def list_games(self) -> str:
        """They are those that the checks before this one have played."""
        view = self.window.views.of(MyGames)
        view.open()
        page = view.widget
        self.wait_for("list of games", lambda: len(page.entries or []) >= len(GAMES))
        self.wait_for("picture of a game", lambda: page.table.thumbnails.is_idle)
        for entry in page.entries or []:
            if entry.outcome == "unreadable":
                raise ValueError(f"A kept game cannot be read. {entry.ending}")
        return "are listed"

    def practise(self) -> str:
        """A file is reviewed, and its one mistake is mended."""
        path = self.folder / "mistake.pgn"
        path.write_text(ONE_MISTAKE, "utf-8")
        view = self.window.views.of(Practice)
        view.show()
        view.sources.take_file(path)
        trainer = view.trainer
        self.wait_for("position to practise", lambda: trainer.exercise)
        view.widget.hint.trigger()
        self.wait_for("hint", view.widget.more.text)
        trainer.try_move("c3")
        self.wait_for("solution", lambda: trainer.is_solved)
        return "was solved"

    def read_manual(self) -> str:
        """From the contents and each game's rules, follow every link."""
        names = ["index.md", "poker.md", *(f"{game}.md" for game in GAMES)]
        for name in names:  # The list grows as it is read.
            if name.endswith(".md"):
                links = LINK.findall((MANUAL / name).read_text("utf-8"))
                names += sorted(set(links) - set(names))
                self.window.help.open_page(name.removesuffix(".md"))
                self.wait_for(f"text on {name}", self.window.help.shows_a_page)
            elif QImage.fromData((MANUAL / name).read_bytes()).isNull():
                raise ValueError(f"The picture {name} cannot be shown.")
        return f"opened {sum(name.endswith('.md') for name in names)} pages"


def _name(view: View[Any]) -> str:
    return type(view).__name__.lower()


def _report_failure(name: str, error: BaseException) -> None:
    if sys.stderr:
        traceback.print_exception(error)
    print(f"FAILED {name}: {type(error).__name__}: {error}", flush=True)


def run() -> int:
    print(f"Plyglass {VERSION}", flush=True)
    print(f"platform {QGuiApplication.platformName()}", flush=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ[DATA_VARIABLE] = folder  # Nothing joins the user's own players and results.
        try:
            failures = SelfTest(Path(folder)).run()
        except Exception as error:
            _report_failure("window", error)
            return 1
    print(f"{failures} failed" if failures else "ok")
    return 1 if failures else 0
