from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from driving import LEFT, PLAIN
from plyglass.lab.trees.lessons import lessons


def open_lesson(app, algorithm):
    kinds = [(each.game, each.algorithm) for each in lessons()]
    app.tree_commands.lessons.actions()[kinds.index(("kuhn", algorithm))].trigger()
    view = app.tree_pages.kuhn
    app.wait(lambda: view.scene)
    return view


def test_stepping_leads_to_the_first_bluff(launch, tmp_path):
    app = launch()
    view = open_lesson(app, "cfr")
    app.press(view.transport.forward)
    jack = view.scene.sets[0]
    assert view.table.cells(jack) == ["−0.12", "+0.12", "100%", "50%"]
    assert not view.scene.is_bluffing(jack)
    app.press(view.transport.jump)
    assert (view.scene.now.iteration, view.headline.text()) == (5, "Bluffing appears")
    assert view.scene.is_bluffing(view.scene.selected)
    app.press(view.transport.end)
    assert view.table.cells(view.scene.selected)[-1] == "33%"
    view.picture.save(tmp_path / "kuhn.png")
    app.wait((tmp_path / "kuhn.png").exists)
    assert QImage(str(tmp_path / "kuhn.png")).width() == 1600


def test_the_minimax_lesson_shows_every_node_apart_and_gives_way_to_a_search(launch):
    app = launch()
    app.window.resize(1280, 720)
    app.commands.show_search.trigger()
    view, tree = open_lesson(app, "minimax"), app.tree
    assert not view.grab().isNull()
    assert (view.lesson_card.isVisible(), tree.isVisible()) == (True, False)
    places = view.picture.places()
    assert len(places) == 58
    assert all(view.picture.box.contains(at) for at in places)
    assert min((a - b).manhattanLength() for a, b in combinations(places, 2)) > 24
    queen = view.scene.conflicts[0]
    QTest.mouseClick(
        view.picture, LEFT, PLAIN, places[view.scene.minimax.nodes[queen][1]].toPoint()
    )
    assert view.table.cells(view.scene.selected) == ["call", "", "fold", "33%"]
    QTest.keyClick(view.picture, Qt.Key.Key_Down)
    assert view.scene.selected.text == "Ks||r"
    app.commands.show_search.trigger()
    app.wait(lambda: tree.canvas.scene)
    assert (view.isVisible(), tree.canvas.isVisible()) == (False, True)
