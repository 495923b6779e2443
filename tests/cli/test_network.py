"""Naming the network in a command, and what the commands do if its file is damaged."""

import pytest

from plyglass.cli.main import main
from plyglass.cli.uci import UciServer
from plyglass.errors import InputError
from plyglass.games.registry import GAMES
from plyglass.players.folders import player_path, players_folder, save_weights
from plyglass.players.naming import read_player
from plyglass.players.weights_file import built_in
from plyglass.search.ladder import notches

CHESS = GAMES["chess"]


def test_analysis_ends_its_terms_with_the_networks_row(capsys):
    assert main(["analyse", "othello", "--depth", "2", "--evaluation", "network"]) == 0
    last_term = capsys.readouterr().out.split("\n\n")[1].splitlines()[-1]
    assert last_term.split()[:-1] == ["Beyond", "the", "terms"]


@pytest.mark.parametrize("word", ["network", "network:depth=3", "full:evaluation=network"])
def test_a_player_may_name_the_network(word):
    assert read_player(word, CHESS).plan.evaluation == "network"


def test_the_network_has_no_weights_to_learn(capsys):
    assert main(["learn", "konane", "--from", "network"]) != 0
    assert "Start from strong" in capsys.readouterr().err


def test_weights_that_were_saved_as_network_still_open():
    with pytest.raises(InputError, match="built-in evaluation"):
        player_path(CHESS, "network", ".toml")
    path = players_folder(CHESS) / "network.toml"
    save_weights(path, CHESS, built_in(CHESS, "classic"))
    assert read_player("network.toml", CHESS).plan.evaluation.path == path
    assert player_path(CHESS, "network", ".toml") == path


@pytest.mark.parametrize(
    "command",
    [
        "analyse chess --depth 1 --evaluation network",
        "explain chess e4",
        "review game.pgn",
        "match chess network random --games 2",
        f"match chess computer:{len(notches(CHESS))} random --games 2",
    ],
)
def test_a_command_says_that_the_file_is_damaged(
    command, damaged_networks, capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.pgn").write_text("1. e4 e5 *")
    assert main(command.split()) != 0
    assert "chess.network cannot be used: it is damaged" in capsys.readouterr().err


def test_uci_says_so_too_and_still_answers(damaged_networks):
    sent = []
    UciServer(sent.append).serve(["go depth 1", "isready"])
    assert "chess.network cannot be used" in sent[0]
    assert sent[1:] == ["bestmove 0000", "readyok"]
