"""Clocks, arrows, marks and Japanese counting, through files and autosave."""

import io

import chess.pgn
import pytest

from plyglass import position
from plyglass.games.registry import GAMES
from plyglass.play.markup import Sign
from plyglass.play.session import Session
from plyglass.play.tree_layout import lay_out
from plyglass.records.collection import games_in
from plyglass.records.formats import game_text
from plyglass.records.saved_game import SavedGame
from plyglass.records.seats import read_seats
from plyglass.records.sessions import Origin, session_text


def read(text):
    return games_in(text)[0].read()


def rewritten(text):
    reading = read(text)
    return game_text(reading.root, reading.tags)


def session_at(start):
    return Session.at(start, read_seats(start.game, None))


def test_commands_leave_the_comment_and_another_program_reads_them_back():
    text = "1. e4 {[%eval 0.2] Best [%clk\n1:02:03.5] by test} {[%cal Ge2e4, Rd1h5][%csl Yd5]} *"
    for each in (text, rewritten(text)):
        (turn,) = read(each).root.children
        assert (turn.comment, turn.clock) == ("Best by test", 3723.5)
        assert turn.commands == ("[%eval 0.2]",)
        assert set(map(str, turn.markup)) == {
            "green arrow e2 to e4", "red arrow d1 to h5", "yellow circle d5"
        }  # fmt: skip
    node = chess.pgn.read_game(io.StringIO(rewritten(text))).next()
    assert (node.clock(), len(node.arrows()), node.eval().white().score()) == (3723.5, 3, 20)


@pytest.mark.parametrize("command", ["[%clk soon]", "[%cal Gz9e4]", "[%csl Oe4]", "[%novelty]"])
def test_a_command_that_is_not_understood_is_hidden_and_kept(command):
    text = f"1. e4 {{{command}}} *"
    assert not read(text).root.children[0].comment
    assert command in rewritten(text)


@pytest.mark.parametrize("game", GAMES)
def test_markup_survives_autosave_in_every_game(game):
    session = session_at(position(game))
    cells = [cell.name for cell in session.game.display.picture(session.start).board.cells]
    markup = Sign("circle", (cells[1],), "R"), Sign("arrow", (cells[0], cells[-1]), "B")
    session.play(session.position.moves()[0])
    session.editor.draw(markup)
    assert SavedGame.of(session, Origin()).restore()[0].turns[0].markup == markup


def test_sgf_marks_labels_and_clocks():
    text = r"(;SZ[9];B[aa]BL[59.5]WL[60]SQ[bb:cb]LB[dd:1\:2]AR[aa:ii]LN[aa:ba]MA[zz])"
    for each in (text, rewritten(text)):
        (turn,) = read(each).root.children
        assert list(map(str, turn.markup)) == [
            "square B8", "square C8", "label 1:2 D6", "arrow A9 to J1", "line A9 to B9"
        ]  # fmt: skip
        assert (turn.clock, turn.extras) == (59.5, [("WL", "60"), ("MA", "zz")])


@pytest.mark.parametrize(("rules", "points"), [("Chinese", (10, 15)), ("Japanese", (5, 10))])
def test_the_count_follows_the_rules_of_the_record(rules, points):
    walls = "AB[ba:be]AW[ca:ce][aa]"  # Black takes the stone in the corner, and fills a point.
    text = f"(;SZ[5]RU[{rules}]KM[0.5]{walls};B[ab];W[];B[])"
    end = games_in(rewritten(text))[0].end
    count = end.game.count(end.state)
    for cell in count.dead:
        count = end.game.recount(end.state, count, cell) if cell in count.dead else count
    assert count.points == points
    if rules == "Japanese":
        assert str(count) == "5 (4 + 1 prisoner) to 10 + 0.5 komi"


def test_a_japanese_game_says_so_and_stays_so():
    session = session_at(position("go", rules="japanese"))
    session.play("E5")
    assert "RU[Japanese]" in session_text(session)
    assert SavedGame.of(session, Origin()).restore()[0].position == session.position


@pytest.mark.parametrize(
    ("options", "komi"),
    [
        ({"handicap": 2, "komi": None}, 0.5),
        ({"handicap": 2, "rules": "Chinese"}, 0.5),
        ({"handicap": 2, "komi": 3, "rules": "Chinese"}, 3),
        ({"rules": "Japanese"}, 6.5),
        ({"handicap": 2}, 0.5),
        ({}, 7.5),
    ],
)
def test_the_usual_komi(options, komi):
    assert position("go", **options).state.komi == komi


def test_variations_take_the_nearest_free_lane():
    root = read("1. e4 (1. d4 d5 2. c4) (1. c4) e5 2. Nf3 (2. f4) Nc6 3. Bb5 (3. Bc4) *").root
    lanes = [(turn.move, lane) for turn, (_, lane) in lay_out(root).items() if lane]
    assert lanes == [("Bc4", 1), ("f4", 1), ("d4", 2), ("d5", 2), ("c4", 2), ("c4", 3)]
