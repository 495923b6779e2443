"""The parts of the window that any view may use."""

from dataclasses import dataclass

from plyglass.ui.commands import Commands
from plyglass.ui.controller import Controller
from plyglass.ui.file_menu import FileCommands
from plyglass.ui.help.menu import Help
from plyglass.ui.own_games import OwnGames
from plyglass.ui.storage.disk import Disk
from plyglass.ui.storage.settings import Settings
from plyglass.ui.storage.settings_saver import SettingsSaver


@dataclass(frozen=True)
class Shared:
    controller: Controller  # Holds the board game in hand, as its `session`.
    commands: Commands
    files: FileCommands
    own_games: OwnGames
    help: Help
    settings: Settings
    saver: SettingsSaver
    disk: Disk
