"""What an engine is told, how it is started, and what is said when it fails."""

import json
import os
import sys
from pathlib import Path

import pytest

from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.registry import position
from plyglass.lab.experiments.tournament import ScheduledGame
from plyglass.players import children, engine_command, engines, known_engines
from plyglass.players.engine_command import engine_title, in_folder, join_command, plan_launch
from plyglass.players.engine_output import read_gtp
from plyglass.players.folders import data_folder
from plyglass.players.gtp_setup import setup_commands
from plyglass.players.naming import engine_player, read_player
from plyglass.players.player import PlayerFault

MOCK = join_command([sys.executable, str(Path(__file__).with_name("mock_engine.py"))])
GAMES = {"uci": "chess", "gtp": "go"}
KATAGO = "kata-set-rules kata-set-rule kgs-rules fixed_handicap set_free_handicap"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It uses the syntax of sh.")


@pytest.fixture(autouse=True)
def engines_end():
    yield
    children.close_all()


def script(folder, text):
    folder.mkdir(exist_ok=True)
    (folder / "engine.py").write_text(text)
    return join_command([sys.executable, str(folder / "engine.py")])


def gtp_playing(folder, moves):
    return script(
        folder,
        f"import sys\nmoves = {moves!r}.split()\nfor line in sys.stdin:\n"
        "    if line.startswith('quit'): break\n"
        "    print('=', moves.pop(0) if line.startswith('genmove') else '', '\\n', flush=True)",
    )


@pytest.mark.parametrize(
    ("listed", "rules", "told"),
    [
        (
            KATAGO,
            "Japanese",
            "kata-set-rules japanese, kata-set-rule ko POSITIONAL, komi 0.5, "
            "set_free_handicap C3 G7",
        ),
        ("kgs-rules fixed_handicap", "Chinese", "kgs-rules chinese, komi 0.5, fixed_handicap 2"),
        ("", "Japanese", "komi 0.5, play B G7, play B C3"),
        ("", "Chinese", "komi 2.5, play B G7, play B C3"),
    ],
)
def test_rules_and_handicap_are_told_by_the_commands_that_it_lists(listed, rules, told):
    start = position("go", handicap=2, rules=rules).play("E5")
    commands = setup_commands(start, listed.split().__contains__)
    assert commands == ["boardsize 9", "clear_board", *told.split(", "), "play W E5"]


@pytest.mark.skipif(not engine_command.find_program("gnugo"), reason="It needs GNU Go.")
def test_gnu_go_is_started_with_the_rules_of_each_game():
    player = engine_player("gtp:gnugo --mode gtp --level 1", None, None)
    for rules in ("Japanese", "Chinese"):
        start = position("go", handicap=2, rules=rules)
        assert player.think(start, Limits()).move in start.moves()
        client = player._child()
        assert client._launched_with.endswith(f"--{rules.lower()}-rules")
        assert client._ask("get_handicap") == "2"


def test_a_move_that_only_superko_forbids_is_no_forfeit(tmp_path):
    black = engine_player("gtp:" + gtp_playing(tmp_path / "b", "A1 B1 A1 A1 resign"), None, None)
    white = engine_player("gtp:" + gtp_playing(tmp_path / "w", "B2 A2 B1 resign"), None, None)
    played = ScheduledGame((0, 1), (black, white), position("go", size=2), 1, 0).play(
        lambda move: None
    )
    assert (played.result, played.is_forfeit) == ("first", False)


def test_taking_a_ko_straight_back_is_still_refused(tmp_path):
    taken = position("go", ".XO../XO.O./.XO../...../..... X").play("C4")
    with pytest.raises(InputError, match="Ko: "):
        engine_player("gtp:" + gtp_playing(tmp_path, "B4"), None, None).think(taken, Limits())


@pytest.mark.parametrize("protocol", GAMES)
def test_an_engine_that_dies_is_quoted(tmp_path, protocol):
    text = "import sys\nfor n in range(9999): print('chatter', n, file=sys.stderr)\n"
    player = engine_player(f"{protocol}:" + script(tmp_path, text + "sys.exit('No net.')"), 1, None)
    with pytest.raises(PlayerFault, match=r"(?s)ended without answering.*9998\nNo net\.$") as fault:
        player.think(position(GAMES[protocol]), Limits())
    assert len(str(fault.value)) < 200


@pytest.mark.parametrize(("protocol", "kind"), [("uci", "uci"), ("gtp", "plain")])
def test_a_slow_start_is_waited_for_and_survives_a_stop(tmp_path, monkeypatch, protocol, kind):
    mock = Path(__file__).with_name("mock_engine.py").read_text()
    slow = "import os, time\nopen('starts', 'a').write('x')\n"
    slow += "while not os.path.exists('go'): time.sleep(0.01)\n"
    command = in_folder(f"{script(tmp_path, slow + mock)} {kind}", tmp_path)
    player, start = engine_player(f"{protocol}:{command}", 7, None), position(GAMES[protocol])
    limits = Limits()
    with pytest.raises(PlayerFault, match="was stopped"):
        player.think(start, limits, None, lambda report: limits.stop())

    now = [0.0]
    monkeypatch.setattr(engines, "monotonic", lambda: now[0])
    client, heard = player._child(), []
    poll = client.poll_start

    def two_minutes_pass():
        now[0] = 120.0
        poll()
        (tmp_path / "go").touch()

    monkeypatch.setattr(client, "poll_start", two_minutes_pass)
    assert player.think(start, Limits(), None, heard.append).move
    assert [report.is_starting for report in heard[:2]] == [True, False]
    assert (tmp_path / "starts").read_text() == "x"


@posix_only
@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("./mine gtp net.bin --out=new.log", "gtp net.bin --out=new.log"),
        ("NET='a b' ./mine 'c;d'", "a b c;d"),
        ("export NET=big && ./mine", "big"),
        ("~/mine ~/net.bin", "HOME/net.bin"),
        ("./mine $HOME *.bin 2>/dev/null", "HOME net.bin"),
        ('cd .. && "it\'s here"/mine a', "a"),
    ],
)
def test_a_command_means_what_it_does_in_a_shell(tmp_path, monkeypatch, command, arguments):
    folder = tmp_path / "it's here"
    folder.mkdir()
    for name in ("gtp", "net.bin"):
        (folder / name).touch()
    (folder / "mine").write_text(f'#!/bin/sh\necho $NET "$@" > "$HOME/heard"\nexec {MOCK} plain')
    (folder / "mine").chmod(0o755)
    monkeypatch.setenv("HOME", str(folder))
    known_engines.remember(f"gtp:{in_folder(command, folder)}")
    player = read_player(known_engines.added_engines()[0], position("go").game)
    assert (player.name, player.think(position("go"), Limits()).move) == ("mine", "D4")
    assert (folder / "heard").read_text().strip() == arguments.replace("HOME", str(folder))


def test_a_missing_folder_or_program_is_named(tmp_path):
    with pytest.raises(InputError, match="working folder"):
        plan_launch(in_folder(MOCK, tmp_path / "gone"))
    with pytest.raises(InputError, match=r"program './mine' was not found"):
        plan_launch(in_folder("./mine gtp", tmp_path))


def test_a_student_s_file_name_is_never_a_command():
    player = read_player("gtp:mine.py", position("go").game, is_handed_in=True)
    assert not isinstance(player, engines.EnginePlayer)


def test_engines_of_format_1_keep_their_own_folder(tmp_path):
    folder = tmp_path / "my engines"
    mock = Path(__file__).with_name("mock_engine.py").read_text()
    script(folder, f"import sys\nassert sys.argv[2] == 'a$b;'\nopen('book')\n{mock}")
    (folder / "book").touch()
    old = [f'uci:"{sys.executable}" "{folder / "engine.py"}" uci a$b;', "gtp:unplugged -x"]
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "engines.json").write_text(json.dumps({"format": 1, "engines": old}))
    known_engines.remember("uci:new")
    first, *others = known_engines.added_engines()
    assert others == ["gtp:unplugged -x", "uci:new"]
    assert engine_title(first.removeprefix("uci:")) == "engine"
    assert engine_player(first, 7, None).think(position("chess"), Limits()).move == "e4"


def test_symmetrical_moves_count_once():
    said = "info move D4 visits 40 winrate 0.6 order 0 pv D4 "
    for twin in ("F6", "D6", "F4"):
        said += f"info move {twin} visits 40 winrate 0.6 isSymmetryOf D4 order 1 pv {twin} "
    said += "info move E5 visits 8 winrate 0.5 order 4 pv E5"
    lines = read_gtp(position("go"), "KataGo", said, 1)
    assert [(line.move, line.playouts) for line in lines] == [("D4", 48), ("E5", 48)]


@pytest.mark.parametrize("original", ["/home/ann/lib", None])
def test_a_bundle_passes_on_the_user_s_own_library_path(monkeypatch, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/opt/plyglass/_internal")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    assert plan_launch(MOCK).environment.get("LD_LIBRARY_PATH") == original


def test_homebrew_s_folders_are_searched_on_macos(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    folders = engine_command.search_path().split(os.pathsep)
    assert folders[-2:] == ["/opt/homebrew/bin", "/usr/local/bin"]
