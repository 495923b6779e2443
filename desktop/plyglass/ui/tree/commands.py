"""The Tree view's entries in the File, View and Lessons menus."""

from plyglass.lab.trees.lectures import LECTURES
from plyglass.lab.trees.lessons import lessons
from plyglass.ui.commands import Commands
from plyglass.ui.common.widgets import Choices


class TreeCommands:
    def __init__(self, commands: Commands) -> None:
        self._add_to_file_menu(commands)
        self._add_to_view_menu(commands)
        self._fill_lessons_menu(commands)

    def _add_to_file_menu(self, commands: Commands) -> None:
        self.open_tree = commands.make("Open a &tree, lesson or lecture…", "Ctrl+Shift+O")
        self.save_tree = commands.make("Sa&ve the tree…")
        self.save_lesson = commands.make("Save as a &lesson…")
        entries = [self.open_tree, self.save_tree, self.save_lesson]
        commands.file_menu.insertActions(commands.copy_game, entries)
        commands.file_menu.insertSeparator(commands.copy_game)

    def _add_to_view_menu(self, commands: Commands) -> None:
        self.monte_carlo = commands.make(
            "Step through &Monte Carlo search",
            "Ctrl+Shift+E",
            "Select, expand, simulate and back up, from this position",
        )
        self.own_tree = commands.make("Yo&ur own tree")
        commands.add_view_entries(self.monte_carlo, self.own_tree)
        commands.for_boards.append(self.monte_carlo)

    def _fill_lessons_menu(self, commands: Commands) -> None:
        menu = commands.lessons_menu
        titles = {str(index): lesson.title for index, lesson in enumerate(lessons())}
        self.lessons = Choices(menu, titles, has_tick=False)
        menu.addSeparator()
        self.lectures = Choices(
            menu, {each: f"Lecture: {each}" for each in LECTURES}, has_tick=False
        )
        self.my_lecture = commands.make("&My lecture…")
        self.next_in_lecture = commands.make("&Next in the lecture", "Ctrl+]")
        self.back_in_lecture = commands.make("&Back in the lecture", "Ctrl+[")
        menu.addActions([self.my_lecture, self.next_in_lecture, self.back_in_lecture])
        menu.addSeparator()
        self.edited_copy = commands.make("Back to the &edited copy")
        self.edited_copy.setVisible(False)
        menu.addActions([self.open_tree, self.save_lesson, self.edited_copy])
