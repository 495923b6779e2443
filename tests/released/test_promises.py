"""What each release stored still opens whole, and what it offered is still there.

Each folder here was written by the release that it is named for. Never edit one.
test_saved_weights.py tries the players.
"""

import dataclasses
import inspect
import json
from operator import attrgetter
from pathlib import Path
from string import digits

import pytest

import plyglass
from plyglass.cli.main import build_parser
from plyglass.games.registry import GAMES
from plyglass.poker.variants import VARIANTS
from plyglass.records.saved_game import SavedGame
from plyglass.records.saved_match import SavedMatch, read_entrants, read_match, stored_entrants
from plyglass.ui.storage import settings

HERE = Path(__file__).parent


def stored(pattern):
    paths = sorted(HERE.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: "/".join(path.parts[-3:]))


def holds(new, old):
    """Whether all of `old` is in `new`, which may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@stored("settings.json")
def test_settings_open_whole(path):
    loaded, problem = settings.load(path)
    for name in list(loaded.players):
        if name in VARIANTS:
            entrants = read_entrants(VARIANTS[name], loaded.players[name])
            loaded.players[name] = stored_entrants(entrants)
        else:
            loaded.keep_seats(GAMES[name], loaded.seats_of(GAMES[name]))
    assert not problem
    assert holds(settings.as_stored(loaded), json.loads(path.read_bytes()))


@stored("games/*.json")
def test_kept_games_open_whole(path):
    old, (session, origin) = json.loads(path.read_bytes()), SavedGame.read(path).restore()
    assert [turn.move for turn in session.turns] == old["moves"]
    new = json.loads(SavedGame.of(session, origin).text())
    assert new.pop("format") >= old.pop("format")
    # The record may gain tags, and be set in other lines.
    words = iter(new.pop("record").split())
    assert all(word in words for word in old.pop("record").split())
    if session.game.numbers_each_move:  # The first release numbered Go's moves in pairs.
        assert new.pop("title").rstrip(digits) == old.pop("title").rstrip(digits)
    assert holds(new, old)


@stored("games/*.poker")
def test_poker_matches_open_whole(path):
    new = json.loads(SavedMatch.of(read_match(path)).text())
    assert holds(new, json.loads(path.read_bytes()))


@stored("surface.json")
def test_functions_keep_their_parameters_and_results_their_fields(path):
    surface = json.loads(path.read_bytes())
    for name, old in surface["parameters"].items():
        new = inspect.signature(attrgetter(name)(plyglass)).parameters
        assert [each for each in new if each in old] == old
        assert all(new[each].default is not new[each].empty for each in new.keys() - set(old))
    for name, old in surface["fields"].items():
        fields = [each.name for each in dataclasses.fields(getattr(plyglass, name))]
        assert fields[: len(old)] == old


@stored("surface.json")
def test_commands_keep_their_flags(path):
    for command, flags in json.loads(path.read_bytes())["flags"].items():
        parser = build_parser()
        for word in command.split():
            parser = parser._subparsers._group_actions[0].choices[word]
        assert set(flags) <= parser._option_string_actions.keys()


@stored("surface.json")
def test_every_stored_file_is_tried_above(path):
    patterns = "settings.json", "games/*.json", "games/*.poker", "players/*/*.toml"
    tried = {each for pattern in patterns for each in path.parent.glob(pattern)}
    files = {each for each in path.parent.rglob("*") if each.is_file()}
    assert files - tried == {path, path.with_name("scores.json")}
