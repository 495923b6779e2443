"""The gallery: every game as a picture, to choose from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Slot

from plyglass.ui.own_games import OWN_TILE
from plyglass.ui.views.view import View, ViewStack

if TYPE_CHECKING:
    from plyglass.ui.gallery import GameTiles


class Gallery(View["GameTiles"]):
    def __init__(self, views: ViewStack) -> None:
        super().__init__(views)
        self.shared.commands.gallery.triggered.connect(self.open)

    def build(self) -> GameTiles:
        from plyglass.ui.gallery import GameTiles

        tiles = GameTiles()
        tiles.chosen.connect(self._choose)
        return tiles

    def title(self) -> str:
        return ""

    @Slot(str)
    def _choose(self, name: str) -> None:
        if name == OWN_TILE:
            tile = self.widget.tiles[name]
            self.shared.own_games.menu.popup(tile.mapToGlobal(tile.rect().center()))
        else:
            self.views.start_game(name)
