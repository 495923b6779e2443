"""What is timed. A feature's `task` names a function in `inputs.py`, and in each way's module."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple

GROWTH = 10
WAYS = ("python", "peer", "command", "window")
OURS = ("python", "command", "window")
NO_COMMAND = ("python", "window")
NO_PYTHON = ("command", "window")
WINDOW = ("window",)
COMMANDS = (
    "analyse", "perft", "solve", "explain", "review", "tree", "worksheet", "sweep", "match",
    "check", "learn", "poker", "uci", "gtp",
)  # fmt: skip


class Feature(NamedTuple):
    name: str
    task: str
    size: int  # The usual one.
    ways: tuple[str, ...]
    subject: str = ""  # A file's suffix, or a command.
    grows: bool = True

    def draw(self, folder, size, dice):
        inputs = import_module("_everything.inputs")  # A command's time must not include this.
        if draw := getattr(inputs, self.task, None):
            draw(Job(self.subject, folder, size, 0), dice)


class Job(NamedTuple):
    subject: str
    folder: Path
    size: int
    seed: int

    @property
    def path(self):
        return self.folder / f"input{self.subject}"


FEATURES = {
    feature.name: feature
    for feature in (
        # The size counts games in a file. Python reads all their moves.
        Feature("open-pgn", "open_games", 100, WAYS, ".pgn"),
        Feature("open-pdn", "open_games", 100, OURS, ".pdn"),
        Feature("open-sgf", "open_games", 50, WAYS, ".sgf"),
        Feature("open-othello", "open_games", 100, OURS, ".txt"),
        Feature("open-database", "list_games", 5000, WAYS, ".pgn"),
        Feature("save-pgn", "save_game", 1000, WINDOW, ".pgn"),
        Feature("save-pdn", "save_game", 1000, WINDOW, ".pdn"),
        Feature("save-sgf", "save_game", 1000, WINDOW, ".sgf"),
        # Moves in one game.
        Feature("open-gib", "open_games", 30, NO_COMMAND, ".gib"),
        Feature("open-ngf", "open_games", 30, NO_COMMAND, ".ngf"),
        Feature("open-variations", "open_variations", 1000, ("python", "peer", "window"), ".pgn"),
        Feature("save-variations", "save_variations", 1000, WINDOW, ".pgn"),
        Feature("open-kept", "open_kept", 1000, WINDOW, ".json"),
        # Hands.
        Feature("open-poker", "open_poker", 500, WINDOW, ".poker"),
        Feature("save-poker", "save_poker", 500, WINDOW, ".poker"),
        Feature("save-phh", "save_phh", 500, WINDOW, ".poker"),
        Feature("open-tree", "open_tree", 2000, OURS, ".txt"),  # Leaves.
        Feature("review", "review", 10, OURS, ".pgn"),  # Moves.
        Feature("explain", "explain", 100_000, OURS, ".pgn"),  # Nodes.
        Feature("my-games", "my_games", 300, WINDOW),  # Kept games.
        Feature("my-games-export", "export_my_games", 100, WINDOW),
        Feature("class", "mark", 30, NO_PYTHON),  # Students.
        Feature("tournament", "tournament", 10, NO_PYTHON),  # Games for each pair of three.
        Feature("sweep", "sweep", 2, NO_PYTHON),  # Games, of which every position is searched.
        Feature("worksheets", "worksheets", 10, NO_PYTHON),  # Variants.
        Feature("trace", "trace", 20_000, WINDOW),  # Nodes, roughly.
        Feature("flop", "flop", 1, NO_COMMAND),  # Hands that are played to the flop.
        *(Feature(f"start-{name}", "start", 1, ("command",), name, False) for name in COMMANDS),
    )
}
