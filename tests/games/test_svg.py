from xml.etree import ElementTree

import pytest

from plyglass.games.own.picture import picture_of
from plyglass.games.registry import GAMES, position
from plyglass.games.svg import picture_svg

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("name", GAMES)
def test_every_piece_is_drawn_on_its_cell(name):
    start = position(name)
    played = start.play(start.moves()[0])
    picture = played.game.display.picture(played)
    drawing = ElementTree.fromstring(picture_svg(picture))
    cells = (cell for cell in picture.board.cells if cell.name in picture.pieces)
    places = {f"translate({cell.x:g} {cell.y:g})" for cell in cells}
    assert places
    assert {each.get("transform") for each in drawing.findall(f"{SVG}g")} == places


def test_a_users_text_stays_text():
    rows = (("<b>", "&"),)
    drawing = ElementTree.fromstring(picture_svg(picture_of(rows, rows), title="<i>"))
    assert list(drawing.itertext()) == ["<i>", "<b>", "&"]
