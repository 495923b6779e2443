"""`plyglass.explain` and its command, with the facts that every game has."""

import json
import random
from importlib.resources import files

import pytest

import plyglass
from playing import after
from plyglass.cli.main import main
from plyglass.games.registry import GAMES

NODES = 5_000
SCHOLAR = "e4 e5 Qh5 Nc6 Bc4"
KALAH = str(files("plyglass.resources") / "games" / "kalah.py")
STICKS = """
START = (7, 0)

def moves(state):
    return [f"take {count}" for count in (1, 2, 3) if count <= state[0]]

def play(state, move):
    return state[0] - int(move[-1]), 1 - state[1]

def result(state):
    return None if state[0] else ("second", "first")[state[1]]
"""


def explained(moves, move, against=None, game="chess"):
    return plyglass.explain(after(plyglass.position(game), moves), move, against, NODES)


def kinds(why):
    return [fact.kind for fact in why.facts]


@pytest.mark.parametrize("game", [*GAMES, KALAH])
def test_in_random_play_each_reason_is_one_sentence_on_legal_lines_and_real_cells(game):
    dice, position = random.Random(1), plyglass.position(game)
    for ply in range(6 if game == KALAH else 60):
        if position.result:
            break
        move, *rival = dice.sample(position.moves(), min(2, len(position.moves())))
        if ply % 3 == 0 or len(position.moves()) < 4:
            why = plyglass.explain(position, move, *rival, nodes=300)
            assert why.text.endswith(".") and ". " not in why.text and move in why.text
            for fact in why.facts:
                assert fact.line[0] in (move, *rival) and fact.side in ("first", "second")
                assert set(fact.cells).union(*fact.arrows) <= set(position.cells)
                end = position
                for each in fact.line:
                    end = end.play(each)
        position = position.play(move)


def test_a_forced_win_is_made_allowed_and_missed():
    assert explained(f"{SCHOLAR} Nf6", "Qxf7#").text == "Qxf7# is mate."
    assert explained(SCHOLAR, "Nf6").text == "Nf6 allows Qxf7#, which is mate."
    missed = explained(f"{SCHOLAR} Nf6", "d3")
    assert missed.text == "d3 misses Qxf7#, which is mate; d3 also loses the queen."
    assert (missed.facts[0].side, missed.facts[0].line) == ("first", ["Qxf7#"])


def test_a_threat_is_made_and_stopped():
    made = explained("e4 e5 Qh5 Nc6", "Bc4", "a3")
    assert "threatens Qxf7, which would be mate" in made.text
    assert ("h5", "f7") in made.facts[0].arrows
    assert explained(SCHOLAR, "Qe7", "Nf6").text == "Qe7 stops Qxf7, which would be mate."


def test_a_recapture_and_the_only_legal_move():
    why = explained("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6", "a5")
    assert why.text.startswith("dxc6 recaptures the bishop on c6")
    assert kinds(explained("e4 f6 Qh5+", "g6"))[0] == "only move"


def test_a_users_own_game_gets_facts_with_no_work(tmp_path):
    path = tmp_path / "sticks.py"
    path.write_text(STICKS)
    start = plyglass.position(path)
    won = plyglass.explain(start, "take 3")
    assert won.text.startswith("take 3 ") and "a forced win in 2 moves" in won.text
    assert set(kinds(won)) >= {"forced win", "only move"}
    lost = plyglass.explain(start.play("take 3"), "take 1", nodes=100)
    assert "lose" in lost.text


def test_a_reason_from_the_evaluation_names_the_term_and_its_cells(judged_by_terms):
    why = explained("", "Nh3", "Nf3")
    term = next(fact for fact in why.facts if fact.kind == "evaluation")
    assert term.details["term"].startswith("Knight") and term.cells


def test_the_same_budget_gives_the_same_reason():
    assert explained("d4 d5", "c4") == explained("d4 d5", "c4")


@pytest.mark.parametrize(
    ("moves", "arguments", "cause"),
    [
        ("", ["e5"], "illegal"),
        ("", ["e4", "Ke2"], "illegal"),
        ("", ["e4", "e2e4"], "itself"),
        ("", [None], "A move is text"),
        ("", ["e4", None, 0], "number of nodes"),
        ("f3 e5 g4 Qh4#", ["e4"], "game is over.*checkmate"),
    ],
)
def test_bad_input_names_its_cause(moves, arguments, cause):
    with pytest.raises(plyglass.InputError, match=cause):
        plyglass.explain(after(plyglass.position("chess"), moves), *arguments)


def test_only_a_position_is_explained():
    with pytest.raises(plyglass.InputError, match="Expected a position"):
        plyglass.explain("chess", "e4")


def test_the_command(capsys):
    words = ["explain", "chess", "Nf6", "--moves", SCHOLAR, "--nodes", str(NODES)]
    assert main(words) == 0
    assert capsys.readouterr().out.startswith("Nf6 allows Qxf7#, which is mate.\n  forced win")
    assert main([*words, "--json"]) == 0
    fact = json.loads(capsys.readouterr().out)["facts"][0]
    assert list(fact) == ["kind", "side", "line", "cells", "arrows"]
    assert main(["explain", "chess", "e5"]) == 2
    assert "illegal" in capsys.readouterr().err
