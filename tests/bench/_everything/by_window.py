"""Each task in the real window.

A task is a generator. It yields a condition whenever it must wait, and `START` once it has set the
scene. Only what follows that is timed.
"""

import gc
import os
import random
import shutil
import sys
import time
from dataclasses import replace

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QMessageBox, QProgressBar

import plyglass
from _everything.inputs import GAME_OF
from _everything.meter import Pauses, timed
from plyglass import poker
from plyglass.lab.trees.showing import Showing
from plyglass.lab.trees.subjects import GameSubject
from plyglass.lab.trees.trace import Method, Trace
from plyglass.lab.worksheets.variants import typical_tree
from plyglass.play.seat import Seat
from plyglass.poker.levels import levels
from plyglass.poker.variants import HOLDEM
from plyglass.ui.common.request import Request
from plyglass.ui.common.safety import Collector
from plyglass.ui.storage.settings import Settings
from plyglass.ui.tree.worksheets.dialog import WorksheetDialog
from plyglass.ui.views.lab import Lab
from plyglass.ui.views.library import MyGames
from plyglass.ui.views.play import Play
from plyglass.ui.views.poker import PokerTable
from plyglass.ui.views.tree import Tree
from plyglass.ui.window import MainWindow

START = object()
TICK = 10  # Milliseconds.
LOOK_EVERY = 0.2  # Seconds.
ALPHABETA = Method("alphabeta")

app = QApplication([])
Collector(app)


class Watcher:
    """Runs the event loop, and notes its pauses and what the window offers meanwhile."""

    def __init__(self):
        self.pauses = Pauses(time.thread_time)
        self.offers = set()
        self._looked = time.perf_counter()

    def follow(self, steps):
        for condition in steps:
            if condition is START:
                return
            self._wait(condition)

    def _wait(self, condition):
        loop = QEventLoop()
        timer = QTimer(interval=TICK)

        def tick():
            self.pauses.note()
            if condition():
                loop.quit()
            elif time.perf_counter() > self._looked + LOOK_EVERY and len(self.offers) < 2:
                self._look()
            self.pauses.restart()

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()

    def _look(self):
        self._looked = time.perf_counter()
        for widget in app.allWidgets():
            if isinstance(widget, QProgressBar) and widget.isVisible():
                self.offers.add("progress")
            elif isinstance(widget, QAbstractButton) and widget.isVisible():
                if widget.text().replace("&", "").startswith(("Cancel", "Stop")):
                    self.offers.add("Cancel")
            elif isinstance(widget, QMessageBox):
                raise RuntimeError(f"{widget.text()} {widget.informativeText()}")


def _give_up(*fault):
    sys.__excepthook__(*fault)
    sys.stderr.flush()
    os._exit(1)  # Raised in a slot, an exception would leave the wait to go on for ever.


def measure(task, job):
    sys.excepthook = _give_up
    window = MainWindow(Settings("chess"), job.folder / "settings.json")
    window.keep_games(job.folder / "games", resume=False)
    window.resize(1280, 720)
    window.show()
    app.processEvents()
    steps = task(window, job)
    Watcher().follow(steps)
    watcher = Watcher()
    found = timed(lambda: watcher.follow(steps))
    window.close()
    gc.collect()
    pause, own_pause = watcher.pauses.longest
    offers = ", ".join(sorted(watcher.offers, reverse=True))
    return found._replace(pause=pause, own_pause=own_pause, offers=offers)


def _idle(owner):
    return lambda: not any(request.is_pending for request in owner.findChildren(Request))


def _choose(window, game):
    window.controller.new_game(plyglass.position(game), [Seat(False, "classic", 1)] * 2)


def _open(window, path):
    window.open_file(path)
    return lambda: not window.files.game_files.is_busy


def _save(window, path):
    window.files.game_files.save_to(path)
    return lambda: not window.files.game_files.is_busy


def open_games(window, job):
    yield START
    yield _open(window, job.path)


list_games = open_games
open_variations = open_games


def save_game(window, job):
    _choose(window, GAME_OF[job.subject])
    window.controller.play(window.controller.session.position.moves()[0])
    before = job.path.stat().st_size
    yield START
    yield _save(window, job.path)
    assert job.path.stat().st_size > before


def save_variations(window, job):
    yield _open(window, job.path)
    yield START
    yield _save(window, job.folder / "saved.pgn")


def _reopen(window, job):
    kept = job.folder / "games" / f"2026-03-01-183000-000000{job.subject}"
    kept.parent.mkdir(exist_ok=True)
    window.views.reopen(shutil.copy(job.path, kept))


def open_kept(window, job):
    yield START
    _reopen(window, job)
    yield lambda: window.controller.session.turns


def _poker_table(window):
    table = window.views.of(PokerTable)
    table.start("holdem")
    return table


def _open_match(window, job, table):
    _reopen(window, job)
    return lambda: len(table.matches.controller.match.hands) >= job.size


def open_poker(window, job):
    table = _poker_table(window)
    yield _idle(table.widget)
    yield START
    yield _open_match(window, job, table)


def save_poker(window, job):
    """The match is saved after every action, and a deal counts as one."""
    table = _poker_table(window)
    yield _open_match(window, job, table)
    yield _idle(table.widget)
    yield START
    table.matches.controller.deal()
    saved = []
    table.shared.disk.ask(lambda: None, saved.append)
    yield lambda: saved


def save_phh(window, job):
    table = _poker_table(window)
    yield _open_match(window, job, table)
    yield _idle(table.widget)
    yield START
    table.matches.export(job.folder / "hands.phhs")
    yield (job.folder / "hands.phhs").exists


def flop(window, job):
    panel = _poker_table(window).widget.panel
    yield _idle(window.views.of(PokerTable).matches)
    window.views.of(PokerTable).matches.controller.set_paused(True)
    yield START
    for number in range(job.size):
        hand = poker.deal("holdem", seed=job.seed + number).play("raise").play("call")
        panel.clear()
        panel.show_hand(hand, ("You", "Computer"), (None, levels(HOLDEM)[-1]))
        yield lambda: panel.insight


def _tree_page(window):
    window.commands.show_search.trigger()
    return window.views.of(Tree).widget.search


def open_tree(window, job):
    page = _tree_page(window)
    yield _idle(page)
    before = page.canvas.scene
    yield START
    window.views.of(Tree).files.open(job.path)
    yield lambda: page.canvas.scene not in (None, before)


def trace(window, job):
    """Minimax to depth 3, in a random position of Go with about that many nodes."""
    dice = random.Random(job.seed)
    position = plyglass.position("go", size=8)
    while len(position.moves()) ** 3 > job.size:
        position = position.play(dice.choice([m for m in position.moves() if m != "pass"]))
    page = _tree_page(window)
    yield _idle(page)
    before = page.canvas.scene
    yield START
    page.show_search(Showing(GameSubject(position, 3, "classic", position.side), Method("minimax")))
    yield lambda: page.canvas.scene not in (None, before)


def worksheets(window, job):
    model = Trace(typical_tree(3, 3, job.seed, True, False, ALPHABETA), ALPHABETA)
    dialog = WorksheetDialog(model, False, window)
    dialog.open()
    dialog.count.setValue(job.size)
    yield START
    dialog.save(job.folder / "worksheet.pdf")
    yield lambda: not dialog.isVisible() or dialog.fault.text()
    assert not dialog.fault.text(), dialog.fault.text()


def review(window, job):
    yield _open(window, job.path)
    yield START
    window.commands.review.trigger()
    yield lambda: not window.views.of(Play).widget.study.review.is_running
    assert all(turn.judgement for turn in window.controller.session.turns)


def explain(window, job):
    """From the computer's move to its reason. The size is its time to think, in microseconds."""
    window.views.of(Play).shared.settings.fair_game = False
    position = plyglass.read_games(job.path)[0].end
    computer = Seat(True, "strong", 64, algorithm="full", seconds=job.size / 1e6)
    window.controller.new_game(position, [computer, replace(computer, computer=False)])
    yield lambda: window.controller.session.turns
    yield START
    why = window.views.of(Play).widget.panel.why
    yield lambda: why.thought and not why._patience.isActive() and _idle(why)()


def _list_my_games(window, job):
    view = window.views.of(MyGames)
    view.open()
    return lambda: len(view.widget.entries or []) >= job.size


def my_games(window, job):
    """The first time, when there is no index yet."""
    yield START
    yield _list_my_games(window, job)


def export_my_games(window, job):
    yield _list_my_games(window, job)
    yield START
    view = window.views.of(MyGames)
    view.files.export(view.widget.entries, job.folder / "games.zip")
    yield (job.folder / "games.zip").exists


def _lab(window, game):
    _choose(window, game)
    window.views.of(Lab).open()
    return window.views.of(Lab).widget


def _run(lab, page, job):
    lab.turn_to(page)
    page.seed.setValue(job.seed)
    yield _idle(page)
    yield START
    page.run.trigger()
    yield lambda: not page.is_running
    assert page.progress.text().startswith("Finished"), page.fault.text()


def mark(window, job):
    lab = _lab(window, "connect4")
    lab.marking.choose(job.path)
    yield from _run(lab, lab.marking, job)


def tournament(window, job):
    lab = _lab(window, "konane")
    lab.turn_to(lab.match)
    lab.match.roster.add("random")
    lab.match.pairs.setValue(job.size // 2)
    yield from _run(lab, lab.match, job)


def sweep(window, job):
    lab = _lab(window, "konane")
    lab.sweep.subject.setCurrentIndex(lab.sweep.subject.findData("games"))
    lab.sweep.games.setValue(job.size)
    lab.sweep.deepest.setValue(4)
    yield from _run(lab, lab.sweep, job)
