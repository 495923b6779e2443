import math
import runpy
from importlib.resources import files

import pytest

import plyglass
from playing import random_game
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.players import children
from plyglass.players.python_file import PythonFile, PythonPlayer
from plyglass.players.python_process import printed, take_printed
from plyglass.players.weights_file import built_in, read_weights, weights_text
from plyglass.search.plan import Plan

CLASSIC = """
def evaluate(position, me):
    other = "second" if me == "first" else "first"
    return len(position.moves(me)) - len(position.moves(other))
"""
OPENED = plyglass.position("konane", fixed_opening=True)


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(CLASSIC)
    yield PythonFile(path, 5)
    children.close_all()


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "full"])
def test_a_python_copy_of_classic_searches_alike_with_either_colour(script, algorithm):
    function = runpy.run_path(str(script.path))["evaluate"]
    for position in random_game(OPENED, 1, 5):
        found = [
            plyglass.search(position, depth=3, algorithm=algorithm, evaluation=each, ordering=True)
            for each in ("classic", function)
        ]
        found.append(PythonPlayer("", Plan(algorithm, script, 3, True)).think(position, Limits()))
        assert len({(tuple(r.pv), r.score, tuple(r.nodes_per_ply)) for r in found}) == 1


def test_named_terms_add_up_from_the_first_players_side():
    def evaluate(position, me):
        return {"Mine": 0.1, "Second": 2 * (me == "second")}

    report = plyglass.search(OPENED.play("d7-d5"), depth=2, evaluation=evaluate)
    assert [(term.name, term.score) for term in report.terms] == [("Mine", -0.1), ("Second", -2)]
    assert report.score == -2.1


@pytest.mark.parametrize("value", [math.nan, math.inf, None, "1", {"a": math.nan}, 10**400, [1]])
def test_what_is_no_number_is_refused(value):
    with pytest.raises(plyglass.InputError, match="evaluate returned"):
        plyglass.search(OPENED, depth=1, evaluation=lambda position, me: value)


def test_an_exception_in_a_function_reaches_its_caller():
    with pytest.raises(ZeroDivisionError):
        plyglass.search(OPENED, depth=2, evaluation=lambda position, me: 1 / 0)


def test_a_file_reloads_when_saved_and_its_printing_is_kept(script):
    player = PythonPlayer("", Plan("alphabeta", script, 1))
    assert player.think(OPENED, Limits()).score != 77
    script.path.write_text("def evaluate(position, me):\n    print('hello')\n    return 77")
    printed.clear()
    assert player.think(OPENED, Limits()).score == 77
    assert take_printed().startswith("hello\n")


@pytest.mark.parametrize("game", GAMES)
def test_both_templates_and_saved_weights_play_every_game(game, tmp_path):
    start, folder = plyglass.position(game), files("plyglass.resources") / "players"
    position = random_game(start, 2, 3)[-1]
    evaluate = runpy.run_path(str(folder / "evaluate.py"))["evaluate"]
    assert plyglass.search(position, depth=1, evaluation=evaluate).move in position.moves()
    if game != "go":
        choose_move = runpy.run_path(str(folder / "choose_move.py"))["choose_move"]
        assert choose_move(position) in position.moves()
    assert sum(map(len, position.rows)) == len(position.cells)

    name = start.game.evaluations.best_of_terms
    (tmp_path / "w.toml").write_text(weights_text(start.game, built_in(start.game, name)))
    saved = read_weights(tmp_path / "w.toml", start.game)
    ours, theirs = (
        plyglass.search(position, depth=2, algorithm="full", evaluation=e) for e in (name, saved)
    )
    assert (ours.pv, ours.terms) == (theirs.pv, theirs.terms)


def test_weights_of_format_1_open_and_bad_ones_are_named(tmp_path):
    path, game = tmp_path / "w.toml", GAMES["checkers"]
    sound = 'format = 1\ngame = "checkers"\nevaluation = "strong"\n[weights]\n"Kings" = [1, 2.5]\n'
    path.write_text(sound, encoding="utf-16")
    assert [read_weights(path, game).weights[name] for name in ("Kings", "Men")] == [(1, 2.5), 0]
    for old, new, fault in (
        ("2.5", "nan", "must be a number"),
        ("Kings", "Queens", "no term 'Queens'"),
        ('"checkers"', '"chess"', "It is for 'chess'"),
        ("= 1\n", "= 9\n", "newer"),
        ("= 1\n", '= "1"\n', "format must be a whole number"),
        ('game = "checkers"', "", "must name its game"),
        ("]\n", "\n", "line"),
    ):
        path.write_text(sound.replace(old, new))
        with pytest.raises(plyglass.InputError, match=fault):
            read_weights(path, game)


def test_cells_and_the_waiting_sides_moves():
    check = plyglass.position("chess", "4k3/8/8/8/8/8/8/K3R3 b - - 0 1")
    assert (check.cells["e1"], check.rows[0][4], check.cells["a2"]) == (
        ("first", "rook"), ("second", "king"), None,
    )  # fmt: skip
    assert "Re7+" in check.moves("first")
    assert not any("x" in move for move in check.moves("first"))


def test_the_courses_coordinates():
    start = plyglass.position("konane", fixed_opening=True, coordinates="from-1")
    assert str(start) == str(plyglass.position("konane").play("d5").play("e5"))
    assert start.moves() == ["<2,4>-<4,4>", "<4,2>-<4,4>", "<6,4>-<4,4>"]
    assert start.play("<2, 4> to <4, 4>").moves()[0].startswith("<")
    assert plyglass.position("konane", coordinates="from-0").moves()[0] == "<0,0>"


def test_a_saved_helper_reloads_too(script):
    script.path.write_text("import helper\ndef evaluate(position, me): return helper.VALUE")
    for value in (1, 222):
        script.path.with_name("helper.py").write_text(f"VALUE = {value}")
        assert PythonPlayer("", Plan("alphabeta", script, 1)).think(OPENED, Limits()).score == value
