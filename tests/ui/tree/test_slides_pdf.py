import re
import threading

import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QMessageBox, QProgressDialog

import plyglass
from driving import HUMAN
from plyglass.engine.limits import Limits
from plyglass.lab.demonstrations.catalogue import walkthroughs
from plyglass.lab.demonstrations.findings import Findings, Row, line_from
from plyglass.lab.demonstrations.walkthrough import FindingsWalkthrough
from plyglass.lab.kuhn.scene import make_scene
from plyglass.lab.kuhn.walkthrough import CfrWalkthrough
from plyglass.lab.montecarlo.uct import Search
from plyglass.lab.montecarlo.walkthrough import MonteCarloWalkthrough
from plyglass.lab.trees.lessons import Lesson
from plyglass.lab.trees.showing import showing_of
from plyglass.lab.trees.trace import Trace
from plyglass.lab.trees.walkthrough import SearchPicture, SearchWalkthrough
from plyglass.lab.walkthroughs.walkthrough import BoardPicture, Notice
from plyglass.ui.board import diagram
from plyglass.ui.common import theme
from plyglass.ui.common.request import Request
from plyglass.ui.tree import painting, slides_pdf
from plyglass.ui.tree.displays import DISPLAYS
from plyglass.ui.tree.search_display import SearchDisplay

START = plyglass.position("tictactoe")


def pages(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def search(**subject):
    showing = showing_of(Lesson("", "", **subject))
    return SearchWalkthrough(SearchPicture(Trace(showing.subject, showing.method), 0))


class FirstIterations(CfrWalkthrough):
    length = 2


LINE = Row(("a", "b"), line_from(START, ["b2", "a1"]), "A line")
KINDS = {
    "tree": lambda: search(tree="[[3, 5], [2, 9]]"),
    "game-tree": lambda: search(game="tictactoe", position="XOX/OX./... O", depth=1),
    "monte-carlo": lambda: MonteCarloWalkthrough(Search(START, 2, seed=1)),
    "cfr": lambda: FirstIterations(make_scene(Limits())),
    "findings": lambda: FindingsWalkthrough(Lesson("T", "W"), Findings(("x", "y"), [LINE])),
    "sizes": lambda: next(walkthroughs(Lesson("T", "W", demonstration="sizes"), Limits())),
    "words": lambda: Notice("Only words"),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_walkthrough_has_a_page_a_step(qapp, kind):
    theme.prepare()
    walkthrough = KINDS[kind]()
    assert pages(slides_pdf.slides_pdf(walkthrough, Limits(), lambda _: None)) == walkthrough.length
    assert walkthrough.step == 0


def test_a_game_is_exported_as_it_stood_and_off_the_window_s_thread(launch, tmp_path, monkeypatch):
    app = launch("tictactoe", HUMAN, HUMAN)
    app.click("b2", "a1")
    threads = set()
    monkeypatch.setattr(slides_pdf, "write", lambda *_: threads.add(threading.get_ident()))
    path = tmp_path / "game.pdf"
    slides_pdf.export_steps(app.window, app.window.views.current.walkthrough(), path)
    app.click("c3")
    app.wait(path.exists)
    assert pages(path.read_bytes()) == 3
    assert threads and threading.get_ident() not in threads


def test_a_cancelled_export_writes_nothing_and_a_huge_one_is_refused(launch, tmp_path):
    app = launch("tictactoe", HUMAN, HUMAN)
    path = tmp_path / "steps.pdf"
    slides_pdf.export_steps(app.window, MonteCarloWalkthrough(Search(START, 300, seed=1)), path)
    app.window.findChild(QProgressDialog).canceled.emit()
    app.wait(lambda: all(request.is_idle for request in app.window.findChildren(Request)))
    assert not path.exists()
    slides_pdf.ask_to_export_steps(app.window, search(game="tictactoe", depth=9))
    assert "2,000 pages" in app.window.findChild(QMessageBox).informativeText()


def test_a_wide_tree_is_cropped_round_its_step_and_not_shrunk_past_reading(qapp, monkeypatch):
    walkthrough = search(game="chess", depth=2)
    page = QImage(1000, 500, QImage.Format.Format_RGB32)
    written = {}

    def note(painter, at, words, colour, size, *rest, **named):
        if 0 < painter.transform().map(at).x() < 820:
            written[words] = size * painter.transform().m11()

    monkeypatch.setattr(painting, "text", note)
    for step in (0, walkthrough.length // 2, walkthrough.last_step - 1):
        written.clear()
        with QPainter(page) as painter:
            SearchDisplay.paint_on_paper(
                painter, walkthrough.slide_at(step).picture, QSizeF(1000, 500)
            )
        assert written[walkthrough.trace.step(step).node.name] >= 8


def test_a_flipped_board_is_flipped_on_paper(qapp, monkeypatch):
    labels = {}
    monkeypatch.setattr(
        diagram, "write", lambda _, box, text, *rest: labels.update({text: box.center()})
    )
    start = plyglass.position("chess")
    trace = search(game="chess", depth=1).picture.trace
    for turned in (False, True):
        for picture in (
            BoardPicture(start, turned),
            SearchPicture(trace, 0, False, turned),
            MonteCarloWalkthrough(Search(start, 1, seed=1), turned).slide.picture,
        ):
            labels.clear()
            image = QImage(900, 500, QImage.Format.Format_RGB32)
            with QPainter(image) as painter:
                DISPLAYS[type(picture)].paint_on_paper(painter, picture, QSizeF(image.size()))
            assert (labels["a"].x() > labels["h"].x()) == turned
            assert (labels["1"].y() < labels["8"].y()) == turned
