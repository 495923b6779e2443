"""Whatever can enter a match can take a seat."""

import sys
from contextlib import suppress

import psutil
import pytest
from PySide6.QtWidgets import QMessageBox

from driving import HUMAN
from plyglass.cli.main import build_parser, name_the_file
from plyglass.games.registry import GAMES
from plyglass.play.clock import Clock, TimeControl
from plyglass.records.seats import read_seats
from plyglass.ui.app import Launch
from plyglass.ui.storage.settings import Settings

ENGINE = f'"{sys.executable}" -m plyglass'
ASLEEP = "import time\ndef evaluate(position, me):\n    time.sleep(600)"


def seat(app, side, words):
    app.controller.set_seat(side, app.session.seats[side].taken_by(words, app.session.game))


def engines():
    running = []
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):  # It may end while it is looked at.
            running += [child] * ("plyglass" in child.cmdline())
    return running


@pytest.mark.parametrize(
    ("game", "words", "moves"),
    [
        ("chess", f"uci:{ENGINE} uci", ["e4", "d4"]),
        ("go", f"gtp:{ENGINE} gtp --seconds 0.02", ["D4", "E5"]),
        ("connect4", "random", "41"),
        ("connect4", "first", "41"),
        ("connect4", "minimax:depth=1", "41"),
    ],
    ids=["uci", "gtp", "random", "first", "search"],
)
def test_it_answers_also_after_an_undo_and_leaves_with_its_seat(
    launch, no_delay, game, words, moves
):
    app = launch(game, HUMAN, HUMAN)
    seat(app, 1, words)
    for move in moves:
        app.controller.play(move)
        app.wait(lambda: len(app.moves) == 2)
        assert app.moves[0] == move
        app.commands.undo.trigger()
    assert len(engines()) == (game != "connect4")
    app.view.top_seat.algorithms.by_key["full"].trigger()
    app.wait(lambda: not engines())


def test_the_command_line_names_players_as_a_match_does(tmp_path):
    (path := tmp_path / "ann.py").write_text(ASLEEP)
    arguments = build_parser().parse_args(
        name_the_file(["--first", str(path), "--second", "random"])
    )
    first, second = Launch("nim", arguments.first, arguments.second).apply(stored := Settings())
    assert (arguments.file, first.file, second.player().name) == (None, str(path), "Random")
    assert [(each.file, each.words) for each in stored.seats_of(GAMES["nim"])] == [
        ("", ""),
        ("", "random"),
    ]


def test_a_stored_seat_never_starts_an_engine():
    assert read_seats(GAMES["chess"], [{"words": "uci:stockfish"}] * 2)[0].words == ""


def test_a_file_that_never_answers_holds_up_neither_the_panel_nor_move_now(launch, tmp_path):
    (path := tmp_path / "asleep.py").write_text(ASLEEP)
    app = launch("connect4", HUMAN, HUMAN)
    seat(app, 1, f"{path}:seconds=500")
    assert app.panel.breakdown.message.text() == "Asking asleep.py…"
    app.click("4")
    app.commands.move_now.trigger()
    app.wait(lambda: len(app.moves) == 2)
    assert not app.window.findChild(QMessageBox)


def test_the_leaves_that_a_file_s_search_pruned_get_their_values_too(launch, tmp_path):
    (path := tmp_path / "seven.py").write_text("def evaluate(position, me): return 7")
    app = launch("connect4", HUMAN, HUMAN)
    seat(app, 1, f"{path}:depth=2")
    app.commands.show_search.trigger()
    tree = app.tree
    app.wait(lambda: tree.canvas.scene)
    pruned = next(node for node in tree.canvas.scene.trace.root.walk() if not node.visit)
    app.wait(lambda: pruned.leaf_text == "−7")


def test_a_player_with_its_own_search_is_shown_as_one_and_is_not_hurried(
    launch, no_delay, tmp_path
):
    (path := tmp_path / "own.py").write_text(
        "import time\ndef choose_move(position): return time.sleep(0.4) or position.moves()[0]"
    )
    app = launch("connect4", HUMAN, HUMAN)
    seat(app, 1, str(path))
    app.wait(lambda: app.session.seating.hidden_thinker)
    app.click("4")
    app.commands.move_now.trigger()
    app.wait(lambda: len(app.moves) == 2)
    assert "own.py" in app.panel.variation.words.text()
    assert not app.view.top_seat.slider.isVisible()
    for game in ("nim", "connect4"):
        app.commands.games.by_key[game].trigger()
    assert app.session.seats[1].file == str(path)


def test_a_saved_game_remembers_who_played_it(launch, tmp_path):
    app = launch("chess", HUMAN, HUMAN)
    seat(app, 1, "random")
    app.window.files.game_files.save_to(tmp_path / "a.pgn")
    seat(app, 1, "full")
    app.commands.save.trigger()
    app.window.disk.finish()
    assert '[Black "Random"]' in (tmp_path / "a.pgn").read_text()


def test_the_games_clock_is_held_during_an_import_inside_a_function(launch, no_delay, tmp_path):
    (tmp_path / "slow.py").write_text(
        "import os, time\nopen('begun', 'w').close()\n"
        "while not os.path.exists('go'): time.sleep(0.01)"
    )
    (path := tmp_path / "own.py").write_text(
        "def choose_move(position):\n    import slow\n    return position.moves()[0]"
    )
    app = launch("connect4", HUMAN, HUMAN)
    app.session.set_clock(Clock(TimeControl(60)))
    app.click("4", "4", "4")
    seat(app, 1, str(path))
    app.wait(lambda: (tmp_path / "begun").exists() and app.controller.thinker.starting_engine)
    assert not app.session.clock.is_running
    (tmp_path / "go").touch()
    app.wait(lambda: len(app.moves) == 4)
    assert app.session.clock.is_running


def test_an_engine_that_has_not_moved_is_not_said_to_show_no_search(launch):
    app = launch("go", HUMAN, HUMAN)
    seat(app, 1, f"gtp:{ENGINE} gtp")
    app.wait(lambda: app.panel.variation.words.text().endswith("so far"))
