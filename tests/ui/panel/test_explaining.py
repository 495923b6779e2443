from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import plyglass
from driving import COMPUTER, ENDLESS, HUMAN


def point_at(table, name):
    for _ in table.rows:
        QTest.keyClick(table, Qt.Key.Key_Down)
        if table.pointed_row.name == name and not table.pointed_row.is_group:
            return
    raise AssertionError(f"no row {name}")


def opened(launch, *groups):
    app = launch("chess", HUMAN, HUMAN)
    app.panel.breakdown.table.opened = set(groups)
    app.start_from(plyglass.position("chess", "4k3/p7/8/3P4/8/5N2/8/4K3 w - - 0 1"))
    return app, app.panel.breakdown.table


def test_a_term_lights_its_cells_until_escape(launch):
    app, table = opened(launch, "Passed pawns")
    point_at(table, "Passed pawns")
    assert app.board.board.marks.spotlight.cells == (["d5"], ["a7"])
    assert list(app.panel.breakdown.strip.table.values) == list("234567")
    assert not app.panel.breakdown.strip.grab().isNull()
    QTest.keyClick(table, Qt.Key.Key_Escape)
    assert app.board.board.marks.spotlight.cells == ((), ())
    assert app.panel.breakdown.strip.isHidden()


def test_a_table_of_squares_is_a_heat_map(launch):
    app, table = opened(launch, "Piece placement")
    plain = app.board.grab().toImage()
    point_at(table, "Knight squares")
    heat = app.board.board.marks.spotlight.heat
    assert len(heat) == 64
    assert heat["e5"] > 0 > heat["a8"]
    assert heat["f3"] == table.pointed_row.terms[0].first
    point_at(table, "Pawn squares")
    assert app.board.board.marks.spotlight.heat["a7"] == table.pointed_row.terms[0].second
    assert app.board.grab().toImage() != plain


def test_the_computers_move_is_explained_and_another_is_refuted(launch, qtbot):
    app = launch("chess", COMPUTER, HUMAN)
    app.start_from(plyglass.position("chess", "4k3/7p/8/3q4/8/2N5/7P/4K3 w - - 0 1"))
    why = app.panel.why
    qtbot.waitUntil(lambda: why.reason.text().startswith("Nxd5 takes the undefended queen"))
    why.others.setCurrentIndex(why.others.findData("Ne4"))
    why.others.activated.emit(why.others.currentIndex())
    qtbot.waitUntil(lambda: why.chips.moves[:2] == ["Ne4", "Qxe4+"])
    assert why.reason.text().startswith("Ne4 misses Nxd5")
    assert why.groups.text().startswith("For White, beside Nxd5: Material −")
    QTest.keyClick(app.panel.breakdown.table, Qt.Key.Key_Down)
    assert not app.shows_the_real_position()  # The terms were counted at the end of the line.


def test_no_move_is_explained_before_it_is_chosen(launch, qtbot):
    why = launch("chess", ENDLESS, COMPUTER).panel.why
    qtbot.waitUntil(why.isVisible)
    assert "comes with the move" in why.reason.text()
    assert not why.others.isEnabled()
