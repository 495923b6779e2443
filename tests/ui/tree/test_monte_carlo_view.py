from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

import plyglass
from driving import HUMAN
from plyglass.lab.montecarlo.uct import Search
from plyglass.lab.montecarlo.walkthrough import MonteCarloScene
from plyglass.ui.tree.montecarlo.picture import SMALLEST, MonteCarloPainter


def test_it_searches_the_position_on_the_board_and_shows_why_it_picks(launch):
    app = launch("tictactoe", HUMAN, HUMAN)
    app.click("b2")
    app.tree_commands.monte_carlo.trigger()
    view = app.tree_pages.monte_carlo
    app.wait(lambda: view.scene)
    assert view.scene.search.root.position == app.session.position
    app.press(view.transport.jump)
    move, tally, mean, exploration, total = view.table.cells()[0]
    assert len(view.table.cells()) == 8 and tally.endswith("/1")
    assert exploration == "2.033"  # 1.41 × √(ln 8 / 1)
    assert f"O picks {move}, with the largest UCB: {total}, from {mean}" in view.sentence.text()
    view.exploration.setValue(0)
    app.wait(lambda: view.scene)
    app.press(view.transport.jump)
    assert {row[3] for row in view.table.cells()} == {"0.000"}

    app.tree_pages.show_monte_carlo(plyglass.position("tictactoe", "XXX/OO./... O"))
    app.wait(lambda: "game is over" in view.picture.message)
    assert not view.transport.isEnabled()


@pytest.mark.parametrize(("game", "playouts"), [("chess", 24), ("nim", 300)])
def test_the_path_is_drawn_and_nothing_overlaps_or_sticks_out(qapp, game, playouts):
    search = Search(plyglass.position(game), playouts, seed=1, c=0.2)
    for step in range(0, len(search.steps), 13):
        scene = MonteCarloScene(search, step=step)
        drawn = MonteCarloPainter(scene, SMALLEST)
        boxes = [*drawn.boxes.values(), *(box for _, box, _ in drawn.notes)]
        assert scene.now.node in drawn.boxes
        assert all(QRectF(0, 0, *SMALLEST.toTuple()).contains(box) for box in boxes)
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
