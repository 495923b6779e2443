"""Saved weights of every release are all used, and still judge positions as they did.

more_scores.json holds each release's scores for 50 more positions a game, one from each of 50 games
of the computer against itself.
"""

import json
import tomllib
from pathlib import Path
from statistics import correlation

import pytest
import tomli_w

import plyglass
from plyglass.games.registry import GAMES
from plyglass.players.old_terms import old_terms
from plyglass.players.weights_file import read_weights

HERE = Path(__file__).parent
FILES = sorted(HERE.glob("*/players/*/*.toml"))
each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: "/".join(path.parts[-4:]))
OLD_GAMES = ("chess", "checkers", "konane")


def saved(folder, game, weights, evaluation="strong-1"):
    stored = {"format": 2, "game": game, "evaluation": evaluation, "weights": weights}
    (folder / "mine.toml").write_text(tomli_w.dumps(stored), "utf-8")
    return read_weights(folder / "mine.toml", GAMES[game])


@each_file
def test_scores_correlate_with_the_old_ones(path):
    game, release, before = path.parent.name, path.parents[2], path.read_bytes()
    old = json.loads((release / "scores.json").read_bytes())[game]
    old |= json.loads((HERE / "more_scores.json").read_bytes())[release.name][game]
    search = {"depth": 1, "algorithm": "minimax", "evaluation": read_weights(path, GAMES[game])}
    new = [plyglass.search(plyglass.position(game, text), **search).score for text in old]
    assert len(old) >= 25
    assert correlation(list(old.values()), new) >= 0.95
    assert path.read_bytes() == before


@each_file
def test_every_weight_is_kept_or_has_a_place_in_the_table(path):
    game, stored = path.parent.name, tomllib.loads(path.read_text("utf-8"))
    if stored["format"] == 1 and game in OLD_GAMES:
        assert stored["weights"].keys() == old_terms(game, "strong-1").keys()
    else:
        weights = json.loads(json.dumps(read_weights(path, GAMES[game]).weights))
        assert stored["weights"].items() <= weights.items()


@pytest.mark.parametrize("game", OLD_GAMES)
def test_each_old_weight_counts_for_one_of_today_s_terms(tmp_path, game):
    today = GAMES[game].evaluations.weights("strong")
    for name, shares in old_terms(game, "strong-1").items():
        assert shares.keys() <= today.keys()
        is_used = any(saved(tmp_path, game, {name: 1}).weights.values())
        assert is_used or name == "Pawns on rank 8"


def test_old_weights_add_up_in_today_s_terms(tmp_path):
    weighted = saved(tmp_path, "konane", {"Edge stones": 2, "Corner stones": [1, 3]})
    assert weighted.base == "strong"
    assert (weighted.weights["Edge stones"], weighted.weights["Corner stones"]) == (2, (3, 5))


def test_old_weights_in_centipawns_never_reverse_a_lead(tmp_path):
    weighted = saved(tmp_path, "chess", {"Knights": 300, "Too little to mate": -300})
    assert weighted.weights["Too little to mate"] == -1
