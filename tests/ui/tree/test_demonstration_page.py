import sys
from importlib.resources import files
from types import ModuleType

from plyglass.lab.trees.lessons import Lesson, lessons


def test_a_demonstration_is_stepped_line_by_line_and_replaces_the_one_before(launch):
    app, names = launch(), [lesson.demonstration for lesson in lessons()]
    for name in ("sizes", "horizon"):
        app.tree_commands.lessons.actions()[names.index(name)].trigger()
    page = app.tree_pages.demonstration
    app.wait(lambda: page.walkthrough.length > 1)
    shown = page.picture.display
    app.wait(lambda: not shown.picture.findings.doing)
    assert shown.board.isVisible()
    seen = []
    for _ in range(6):
        app.press(page.transport.forward)
        seen.append(
            (shown.table.currentRow(), shown.board.line[0].last_move(), shown.caption.text())
        )
    assert seen[1] == (0, "Kxd5", "The line that it expects: Kxd5, ply 2 of 2")
    assert seen[3] == (0, "cxb6", "Beyond its horizon: Bxb6 cxb6")
    assert [each[:2] for each in seen[4:]] == [(1, ""), (1, "d5+")]
    shown.table.selectRow(3)
    assert (shown.picture.row, shown.board.line[0].last_move()) == (3, "")
    assert not page.grab().isNull()


def test_the_manual_s_toy_walkthrough_works_in_the_window_and_the_presenter(launch, monkeypatch):
    manual = (files("plyglass.resources") / "manual" / "developing.md").read_text("utf-8")
    toy = ModuleType("countdown")
    exec(
        manual.split("## Adding a walkthrough")[1].split("```")[1].removeprefix("python"), vars(toy)
    )
    monkeypatch.setitem(sys.modules, "plyglass.lab.demonstrations.countdown", toy)
    app = launch()
    app.tree_commands.own_tree.trigger()
    app.tree_pages.show_lesson(Lesson("Countdown", "", demonstration="countdown"))
    page = app.tree_pages.demonstration
    app.wait(page.transport.isVisible)
    app.press(page.transport.forward)
    assert page.step_card.text.text() == "8 squares are empty."
    app.commands.present.trigger()
    assert app.window.presenter.slide_view.slide == page.walkthrough.slide_at(1)
    app.commands.present.trigger()
