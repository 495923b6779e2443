import pytest
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from driving import COMPUTER, HUMAN
from plyglass.lab.trees.lessons import Lesson, lessons
from plyglass.lab.trees.showing import showing_of
from plyglass.ui.common import theme
from plyglass.ui.common.fitting import fit_words
from plyglass.ui.tree import painting

PROJECTOR = QSize(1280, 720)
SEED = 3  # Black’s answer to d4 is then not its best.
TREES = [
    Lesson("Deep", "", tree="[" * 12 + "1, 2" + "], 3" * 11 + "]"),
    Lesson("Wide", "", tree=str([[-1000.25 * i, i] for i in range(40)])),
    Lesson("Chance", "", tree="max(chance(1/3: min(8, 9), 2/3: min(2, 3)), min(4, 5))"),
    Lesson("Chess", "", game="chess", depth=3),
    Lesson("Boards", "", game="tictactoe", depth=4),
]


@pytest.fixture
def present(launch, monkeypatch):
    monkeypatch.setattr(QScreen, "size", lambda _: PROJECTOR)

    def start(*game):
        app = launch(*game)
        app.commands.present.trigger()
        QApplication.processEvents()
        app.window.resize(PROJECTOR)  # The screen of the tests is smaller.
        app.presenter, app.slides = app.window.presenter, app.window.presenter.slide_view
        app.wait(app.window.isActiveWindow)
        return app

    return start


def click(app, *keys):
    for key in keys:
        QTest.keyClick(app.window.focusWidget(), getattr(Qt.Key, f"Key_{key}"))


def show(app, lesson):
    app.tree_commands.own_tree.trigger()
    app.tree_pages.show_lesson(lesson)
    page = app.tree.canvas if showing_of(lesson) else app.tree_pages.currentWidget()
    app.wait(lambda: page.scene)
    app.presenter.refresh()
    return page


def is_whole(slides):
    words, font = slides.fitted_words()
    return words == slides.slide.words.replace("\n\n", "\n") != "" and font.pixelSize() >= 20


def test_the_current_node_is_in_view_and_no_bound_is_under_18_pixels(present, monkeypatch):
    app, written, text = present("nim", HUMAN, HUMAN), [], painting.text

    def note(painter, at, words, colour, size, *rest, **named):
        written.append((words, size))
        text(painter, at, words, colour, size, *rest, **named)

    monkeypatch.setattr(painting, "text", note)
    for lesson in TREES + [each for each in lessons() if showing_of(each)]:
        last = show(app, lesson).scene.trace.last_step
        canvas, heights = app.slides.picture.display.canvas, []
        if lesson.text:
            click(app, "PageDown")
        assert app.slides.size() == PROJECTOR and canvas.scene.step == 0
        for step in (last // 3, last - 1):
            canvas.zoom_by(0.01)
            app.tree.transport.scrubber.setValue(step - 1)
            click(app, "PageDown")
            canvas.glide.setCurrentTime(canvas.glide.duration())
            written.clear()
            canvas.grab()
            heights += [size * canvas.zoom for words, size in written if words[:1] in ("α", "β")]
            node = canvas.scene.trace.step(step).actor
            inside = QRectF(canvas.rect()).adjusted(100, 20, -100, -20)
            assert canvas.scene.step == step and inside.contains(canvas.point_of(node)), lesson
            assert is_whole(app.slides)
        assert not canvas.scene.trace.prunes or min(heights) >= 18, lesson


def test_the_clicker_works_a_quiz_kuhn_and_monte_carlo_and_escape_leaves(present):
    app = present("nim", HUMAN, HUMAN)
    show(app, TREES[2])
    app.tree.quizzing.trigger()
    app.presenter.refresh()
    assert app.slides.picture.display.canvas.scene.quiz
    click(app, "PageDown")
    scene = app.slides.picture.display.canvas.scene
    assert (scene.quiz, scene.step) == (None, 0)
    for lesson in (each for each in lessons() if each.algorithm in ("cfr", "montecarlo")):
        page = show(app, lesson)
        assert (app.slides.slide.title, app.slides.slide.words) == (lesson.title, lesson.text)
        assert is_whole(app.slides)
        click(app, "PageDown")
        told = [app.slides.slide.words]
        for _ in range(30):
            click(app, "PageDown")
            assert is_whole(app.slides)
            told.append(app.slides.slide.words)
        click(app, "PageUp")
        assert (page.scene.step, app.slides.slide.words) == (29, told[29])
    click(app, "Escape")
    app.wait(lambda: not app.window.isFullScreen())
    assert not app.slides.isVisible() and theme.zoom() == 1
    assert page.scene.step == 29 and page.isAncestorOf(app.window.focusWidget())


def test_a_quizs_answer_is_told_once_the_clicker_asks_for_it(present):
    app = present("nim", HUMAN, HUMAN)
    show(app, Lesson("Your turn", "The root is worth 3.", tree="[[3, 5], [2, 9]]", quiz=True))
    assert "worth 3" not in app.slides.slide.words
    click(app, "PageDown")
    assert app.slides.slide.words == "The root is worth 3."
    click(app, "PageDown")
    assert app.slides.picture.display.canvas.scene.step == 0


def test_a_game_is_played_by_the_clicker_and_on_the_board(present, no_delay):
    app = present("tictactoe", HUMAN, COMPUTER)
    assert app.slides.isAncestorOf(app.board)
    app.click("a1")
    app.wait(lambda: app.slides.slide.words.startswith("O played"))
    click(app, "PageUp", "PageUp")
    assert app.moves == []
    click(app, "PageDown", "PageDown", "PageDown")
    app.wait(lambda: "Page Down plays it" in app.slides.slide.words)
    hint = app.controller.live.report.move
    click(app, "PageDown")
    assert app.moves[2] == hint
    click(app, "Escape")
    assert app.view.isAncestorOf(app.board) and app.board.isVisible()
    assert app.view.buttons.isHidden()


def test_a_lesson_s_words_come_before_its_first_step(present):
    app, lesson = present("nim", HUMAN, HUMAN), lessons()[2]
    scene, seen = show(app, lesson).scene, []
    for key in ("PageDown", "PageDown", "PageUp", "PageUp", "PageUp", "PageDown"):
        click(app, key)
        seen.append("words" if app.slides.slide.words == lesson.text else scene.step)
    assert seen == [0, 1, 0, "words", "words", 0]


def test_the_last_move_s_search_opens_on_that_move_and_then_winds_back(present, no_delay):
    app = present("chess", HUMAN, COMPUTER)
    app.controller.new_game(app.session.position, app.session.seats, SEED)
    app.controller.play("d4")
    app.wait(lambda: len(app.moves) == 2)
    app.wait(lambda: app.slides.picture.display.scoreboard.verdict.source.endswith("+ favours MAX"))
    app.commands.show_search.trigger()
    app.wait(lambda: "its seed picks any move within" in app.slides.slide.words)
    canvas = app.slides.picture.display.canvas
    assert canvas.scene.selected.name == app.moves[1] and is_whole(app.slides)
    assert QRectF(canvas.rect()).contains(canvas.point_of(canvas.scene.selected))
    assert app.slides.picture.display.board.picture.position == app.session.position
    click(app, "PageUp", "PageDown")
    assert (canvas.scene.step, canvas.scene.selected) == (0, None)
    assert app.slides.slide.note == "0 leaves read · 0 cut-offs"


def test_the_presenter_s_menu_chooses_the_rule_for_cutting_off(present):
    app, menu = present("nim", HUMAN, HUMAN), QMenu()
    show(app, Lesson("", "", tree="[[3, 5], [3, 9]]"))
    app.presenter.fill_menu(menu)
    next(each for each in menu.actions() if each.text().endswith("α > β")).trigger()
    app.wait(lambda: app.slides.slide.title.endswith("cutting on >"))
    assert app.slides.picture.display.canvas.scene.trace.found.leaves == 4


def test_the_whole_game_of_nim_is_seen_whole(present):
    app = present("nim", HUMAN, HUMAN)
    show(app, lessons()[1])
    canvas = app.slides.picture.display.canvas
    assert canvas.scene.size.height() * canvas.zoom <= canvas.height() + 1


def test_a_deep_cut_off_is_seen_from_the_root_to_the_leaves(present):
    app = present("nim", HUMAN, HUMAN)
    show(app, Lesson("", "", tree="[[[[5, 6]]], [[[2, 9], [7, 8]]]]"))
    canvas = app.slides.picture.display.canvas
    assert canvas.scene.size.height() * canvas.zoom <= canvas.height() + 1


def test_a_demonstration_is_clicked_through(present):
    app = present("nim", HUMAN, HUMAN)
    index = [each.demonstration for each in lessons()].index("horizon")
    app.tree_commands.lessons.actions()[index].trigger()
    page = app.tree_pages.demonstration
    app.wait(lambda: page.walkthrough.length > 1)
    click(app, "PageDown")
    assert app.slides.picture.display.board.line[0].last_move() == "d5+"
    assert app.slides.slide.words == lessons()[index].text and is_whole(app.slides)
    click(app, "Escape")
    assert page.picture.display.board.line[0].last_move() == "d5+"


def test_a_window_never_opens_on_the_full_screen(present, launch):
    app = present("nim", HUMAN, HUMAN)
    app.commands.projector.trigger()
    app.window.close()
    window = launch().window
    assert window.settings.projector and window.commands.projector.isChecked()
    assert not window.isFullScreen() and not window.presenter.presentation


def test_no_view_outgrows_the_screen(present):
    app = present("chess", HUMAN, HUMAN)
    commands = app.commands
    assert theme.zoom() == 1.2
    poker = commands.games.by_key["kuhn"]
    for command in (app.study_tab, app.tree_commands.monte_carlo, app.lab_tab, poker):
        command.trigger()
        QApplication.processEvents()
        assert app.window.minimumSizeHint().expandedTo(PROJECTOR) == PROJECTOR, command.text()
    assert not app.slides.isVisible()


def test_words_too_long_for_the_smallest_type_are_cut_short(qapp):
    box = QRect(0, 0, 600, 60)
    words, font = fit_words("many words " * 5000, box, 30, 20)
    assert words.endswith("…") and font.pixelSize() == 20
    assert QFontMetrics(font).boundingRect(box, Qt.TextFlag.TextWordWrap, words).height() <= 60
