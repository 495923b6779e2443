"""The menus and the toolbar, with the commands that views share. A view may add its own."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from plyglass.explain.wording import figure
from plyglass.games.registry import GAMES
from plyglass.play.poker_games import POKER_GAMES
from plyglass.ui.common import glossary
from plyglass.ui.common.tools import Tool
from plyglass.ui.common.widgets import Choices, tip
from plyglass.ui.storage.settings import PACES, THEMES
from plyglass.ui.toolbar import Toolbar

UNDO_PURPOSE = "Undo: take back your last move"
REDO_PURPOSE = "Redo: play it again"


def describe(action: QAction, purpose: str) -> None:
    """Sets the tip, which ends with the action's key."""
    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setToolTip(tip(f"{purpose} ({key})" if key else purpose))


class Commands(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        bar = window.menuBar()
        self.file_menu = bar.addMenu("&File")
        self.game_menu = bar.addMenu("&Game")
        self.move_menu = bar.addMenu("&Move")
        self._fill_file_menu(self.file_menu)
        self._fill_game_menu(self.game_menu)
        self._fill_move_menu(self.move_menu)
        self.view_menu = bar.addMenu("&View")
        self._fill_view_menu(self.view_menu)
        self.lessons_menu = bar.addMenu("&Lessons")
        self._fill_help_menu(bar.addMenu("&Help"))
        self.toolbar = self._make_toolbar()
        self.tabs: list[QAction] = []
        self.play_tab = self.add_tab("The &game", "F2", "Back to the board", short="Play")
        self.for_boards = self._list_board_commands()

    def _list_board_commands(self) -> list[QAction]:
        """They make way while poker is chosen, which brings its own."""
        menus = self.file_menu, self.game_menu, self.move_menu
        entries = [each for menu in menus for each in menu.actions() if each.parent() is self]
        others = (self.open, self.quit)
        return [
            *(each for each in entries if each not in others),
            *(self.options, self.show_search, self.solving, self.flip, self.arrows),
            *(self.ownership, self.shows_max, self.count_pairs, self.numbers),
        ]

    def make(self, text: str, keys: str = "", purpose: str = "", short: str = "") -> QAction:
        action = QAction(text, self)
        action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
        describe(action, purpose or action.iconText())
        if short:
            action.setIconText(short)
        return action

    def add_tab(self, text: str, keys: str, purpose: str, short: str) -> QAction:
        """A view's entry in the View menu, and its button on the toolbar."""
        tab = self.make(text, keys, purpose, short)
        tab.setCheckable(True)
        self.view_menu.insertAction(self.show_search, tab)
        self.toolbar.add_tab(tab)
        self.tabs.append(tab)
        return tab

    def add_view_entries(self, *actions: QAction) -> None:
        """Puts a view's own commands in the View menu, below the tabs."""
        self.view_menu.insertActions(self._end_of_view_entries, actions)

    def _add(
        self, menu: QMenu, text: str, keys: str = "", purpose: str = "", short: str = ""
    ) -> QAction:
        menu.addAction(action := self.make(text, keys, purpose, short))
        return action

    def _fill_file_menu(self, menu: QMenu) -> None:
        self.open = self._add(menu, "&Open…", "Ctrl+O", "Open a PGN, PDN or SGF file", "Open")
        self.game_list = self._add(menu, "&Games in the file…", "Ctrl+G", short="Games")
        self.recent_games = menu.addMenu("&Recent games")
        self.save = self._add(menu, "&Save", "Ctrl+S")
        self.save_as = self._add(menu, "Save &as…", "Ctrl+Shift+S")
        self.encoding = self._add(menu, "Text e&ncoding…", purpose="Read the file's letters again")
        menu.addSeparator()
        self.copy_game = self._add(menu, "&Copy the game", "Ctrl+C")
        self.copy_position = self._add(menu, "Copy the pos&ition", "Ctrl+Shift+C")
        self.paste = self._add(menu, "&Paste a game or position", "Ctrl+V")
        self.export_board = self._add(menu, "&Export the board as a picture…")
        menu.addSeparator()
        self.quit = self._add(menu, "&Quit", "Ctrl+Q")

    def _fill_game_menu(self, menu: QMenu) -> None:
        self.new_game = self._add(menu, "&New game", "Ctrl+N", "Start this game again")
        self.chooser = menu.addMenu("&Choose game")
        self.gallery = self._add(
            self.chooser, "&All games…", "Ctrl+Shift+N", "See them as pictures"
        )
        self.chooser.addSeparator()
        titles = {name: game.title for name, game in GAMES.items()} | POKER_GAMES
        self.games = Choices(self.chooser, titles)
        self.chooser.insertSeparator(self.games.actions()[len(GAMES)])
        for digit, action in zip("1234567890", self.games.actions(), strict=False):
            action.setShortcut(QKeySequence(f"Ctrl+{digit}"))
        self.chooser.addSeparator()
        self.options = self._add(self.chooser, "&Options…", purpose="Change this game's set-up")
        self.options.setMenuRole(QAction.MenuRole.NoRole)  # macOS would take it for Preferences.
        purpose = f"{glossary.SEED}. Click to set it"
        self.seed = self._add(menu, "New game from a &seed…", purpose=purpose)
        menu.addSeparator()
        purpose = "Against the computer, hide all that would help you until the game ends"
        self.fair_game = self._add(menu, "&Fair game", purpose=purpose)
        purpose = "After a blunder, say what is about to happen, and offer to take the move back"
        self.coach = self._add(menu, "C&oach", purpose=purpose)
        self.fair_game.setCheckable(True)
        self.coach.setCheckable(True)
        menu.addSeparator()
        self.set_up = self._add(menu, "Set &up a position…", "Ctrl+U", short="Set up")
        purpose = "Think about the position on show until another is shown"
        self.analyse = self._add(menu, "&Analyse", "Ctrl+I", purpose)
        self.analyse.setCheckable(True)
        self.review = self._add(menu, "Re&view game", "Ctrl+R")
        purpose = "Find better moves where the review of this game found your mistakes"
        self.practise = self._add(menu, "Prac&tise this game", "Ctrl+Shift+R", purpose, "Practise")

    def _fill_move_menu(self, menu: QMenu) -> None:
        self.undo = self._add(menu, "&Undo", "Ctrl+Z", UNDO_PURPOSE)
        self.redo = self._add(menu, "&Redo", "Ctrl+Shift+Z; Ctrl+Y", REDO_PURPOSE)
        self.pass_turn = self._add(menu, "P&ass", "Ctrl+Space")
        self.play_on = self._add(
            menu, "Play &on", purpose="Take back the pass, and settle it on the board"
        )
        self.hint = self._add(menu, "&Hint", "Ctrl+T", "Ask the computer for a good move")
        menu.addSeparator()
        self.move_now = self._add(
            menu, "&Move now", "Space", "Move now: play the best move found so far"
        )
        self.pause = self._add(menu, "&Pause", "Ctrl+P", "Pause the computer, or let it play on")
        self.step = self._add(menu, "&Step", "Ctrl+.", "Step: play one move, then wait")
        self.pace_menu = menu.addMenu("Sp&eed")
        titles = {name: f"{name}: {figure(seconds)} s a move" for name, seconds in PACES.items()}
        self.paces = Choices(self.pace_menu, titles)
        menu.addSeparator()
        self.to_start = self._add(menu, "Show the start", "Home", short="|‹")
        self.back = self._add(menu, "Show the move before", "PgUp; Alt+Left", short="‹")
        self.forward = self._add(menu, "Show the move after", "PgDown; Alt+Right", short="›")
        self.to_end = self._add(menu, "Show the latest move", "End", short="›|")

    def _fill_view_menu(self, menu: QMenu) -> None:
        purpose = "Step through the textbook search behind the computer’s move, or of this position"
        self.show_search = self._add(menu, "&Show the search", "Ctrl+E", purpose)
        self._end_of_view_entries = menu.addSeparator()
        purpose = "Mark each move as a win (W), draw (D) or loss (L), with its length in plies"
        self.solving = self._add(menu, "S&olve every move", "Ctrl+L", purpose, short="Solve")
        self.flip = self._add(menu, "&Flip the board", "Ctrl+F", short="Flip")
        self.arrows = self._add(menu, "&Arrows on a human’s turn", short="Arrows")
        self.ownership = self._add(menu, "O&wnership and candidate moves", short="Ownership")
        purpose = "Show the score with its sign, and which side is MAX"
        self.shows_max = self._add(menu, "The score as MAX sees &it", purpose=purpose)
        self.count_pairs = self._add(menu, "Count a MAX+MIN pair as one &ply")
        self.numbers = self._add(menu, "Square &numbers")
        self.projector = self._add(menu, "Larger te&xt", "Shift+F9")
        purpose = "Fill the screen, for a projector and a clicker. Escape leaves"
        self.present = self._add(menu, "P&resent", "F9", purpose)
        switches = (
            self.solving,
            self.ownership,
            self.arrows,
            self.shows_max,
            self.count_pairs,
            self.numbers,
            self.projector,
            self.present,
        )
        for action in switches:
            action.setCheckable(True)
        self.themes = Choices(menu.addMenu("T&heme"), {name: name.title() for name in THEMES})

    def _fill_help_menu(self, menu: QMenu) -> None:
        self.rules = self._add(menu, "&Rules of this game", "F1", short="Rules")
        self.guide = self._add(menu, "&Playing, and the keys")
        self.manual = self._add(menu, "&Manual")
        menu.addSeparator()
        self.about = self._add(menu, "&About Plyglass")

    def _make_toolbar(self) -> Toolbar:
        groups = (
            (Tool(self.undo, "undo", "named"), Tool(self.redo, "redo")),
            (Tool(self.hint, "hint", "named"),),
            (Tool(self.move_now, "now"), Tool(self.pause, "pause"), Tool(self.step, "step")),
            (Tool(self.flip, "flip"), Tool(self.open, "open"), Tool(self.rules, "rules")),
        )
        return Toolbar(self.chooser, self.new_game, groups)
