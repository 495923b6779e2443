"""The side panel of My games: the rating, the notch to play next, and the record."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from plyglass.explain.wording import counted
from plyglass.games.registry import GAMES
from plyglass.play.poker_games import POKER_GAMES
from plyglass.records.library.standing import Standing
from plyglass.ui.common.widgets import Card, CardColumn, Choices, MenuButton, action, button, label
from plyglass.ui.library.rating_graph import RatingGraph
from plyglass.ui.library.record_table import RecordTable

TITLES = {name: game.title for name, game in GAMES.items()} | POKER_GAMES
OWN_SCALE = "It is on Plyglass’s own scale, so do not compare it with a club’s or a website’s."
UNRATED = (
    "Finish a fair game from the usual start, with no hint, undo or look, and you get a rating."
)
POKER_UNRATED = "Poker has no rating, because over a few hundred hands luck outweighs skill."


class StandingPanel(CardColumn):
    game_chosen = Signal(str)
    game_wanted = Signal(str, object)  # With the notch to play it against.

    def __init__(self) -> None:
        rating = Card("Your rating")
        record = Card("Your record")
        super().__init__(rating, record)
        self.standing: Standing | None = None
        menu = QMenu(self)
        self._games = Choices(menu, TITLES)
        self._games.chosen.connect(self.game_chosen)
        self._chooser = MenuButton(menu, "The game whose rating is shown", quiet=True)
        rating.header.addWidget(self._chooser)
        self.rating = label("score")
        self.note = label("note")
        self.graph = RatingGraph()
        self.advice = label()
        self.play = action(self, "", self._ask_for_game)
        self._play_button = button(self.play, wide=True)
        self._play_button.setProperty("primary", True)
        self.note.setWordWrap(True)
        self.advice.setWordWrap(True)
        rating.body.setSpacing(5)
        for part in (self.rating, self.note, self.graph, self.advice, self._play_button):
            rating.body.addWidget(part)
        self._key = label("note")
        self.record = RecordTable()
        record.header.addWidget(self._key)
        record.body.addWidget(self.record)
        record.body.addStretch()

    def show_standing(self, standing: Standing) -> None:
        self.standing = standing
        is_poker = standing.game in POKER_GAMES
        self._games.tick(standing.game)
        self._chooser.setText(TITLES[standing.game])
        if rating := standing.rating:
            games = counted(len(standing.history), "game")
            self.rating.setText(f"{rating.value:.0f} ± {rating.margin:.0f}")
            self.note.setText(f"It comes from {games} without help. {OWN_SCALE}")
        else:
            self.rating.setText("No rating" if is_poker else "None yet")
            self.note.setText(POKER_UNRATED if is_poker else f"{UNRATED} {OWN_SCALE}")
        self.graph.show_history(standing.history)
        notch = standing.suggested
        if notch:
            self.advice.setText(_advice(standing))
            self.play.setText(f"Play a fair game against notch {notch.number}")
        self.advice.setVisible(notch is not None)
        self._play_button.setVisible(notch is not None)
        self._key.setText("ahead – level – behind" if is_poker else "won – drawn – lost")
        self.record.show_standing(standing)

    def _ask_for_game(self) -> None:
        if self.standing:
            self.game_wanted.emit(self.standing.game, self.standing.suggested)


def _advice(standing: Standing) -> str:
    notch = standing.suggested
    assert notch
    name = f"notch {notch.number} ({notch.words})"
    if not standing.rating or notch.rating is None:
        return f"A good one to start with is {name}."
    return f"Next, try {name}. Its rating is the nearest to yours."
