"""The Lab: experiments, players of one's own, and marking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plyglass.ui.views.poker import PokerTable
from plyglass.ui.views.tree import Tree
from plyglass.ui.views.view import Tab, View

if TYPE_CHECKING:
    from plyglass.ui.lab.pages import LabPages


class Lab(View["LabPages"]):
    tab = Tab("&Lab", "F5", "Experiments, your own players, tournaments")

    def build(self) -> LabPages:
        from plyglass.ui.lab.pages import LabPages

        shared = self.shared
        lab = LabPages(shared.controller, shared.settings)
        lab.match.game_chosen.connect(lambda text: shared.files.game_files.show_text(text))
        lab.marking.difference_wanted.connect(self.views.of(Tree).show_search)
        lab.guide_wanted.connect(shared.help.open_page)
        lab.turned.connect(self.views.changed)
        return lab

    def uses_board(self) -> bool:
        return self.widget.uses_board

    def open(self) -> None:
        if self.views.of(PokerTable).is_chosen and not self.is_on_show:
            self.widget.turn_to(self.widget.poker)
        self.show()

    def enter(self) -> None:
        if self.shared.controller.is_thinking:
            self.shared.controller.playback.hold()  # An experiment needs the cores to itself.
        self.widget.refresh()

    def refresh(self) -> None:
        if self.uses_board():  # Its pages can evaluate and search the position on show.
            self.shared.controller.note_help("look")

    def redraw(self) -> None:
        self.widget.refresh()

    def close(self) -> None:
        self.widget.python.code.save_and_wait()
