"""Each thing that a lesson's text says Plyglass finds, against the searches that it runs."""

import pytest

import plyglass
from plyglass.engine.limits import Limits
from plyglass.games.registry import GAMES
from plyglass.lab.demonstrations import deep_blue, sizes
from plyglass.lab.demonstrations.catalogue import run
from plyglass.lab.trees.lessons import DEMONSTRATIONS, lessons


def shown(name, *claims):
    text = next(lesson.text for lesson in lessons() if lesson.demonstration == name)
    assert [claim for claim in claims if claim not in text] == []
    *_, findings = run(name, Limits())
    return findings


def number(cell):
    return float(cell.replace("−", "-"))


def count(position, kind):
    return list(position.cells.values()).count(("first", kind))


def test_every_demonstration_has_a_lesson():
    assert {*DEMONSTRATIONS} == {lesson.demonstration for lesson in lessons()} - {""}


def test_the_horizon_costs_a_pawn():
    claims = "2 plies gives a pawn away with check", "loses both", "At 4 plies", "is no cure"
    found = shown("horizon", *claims)
    two, _, four, _, quiescence = found.rows
    assert two.cells == ("Alpha-beta, 2 plies", "d5+", "−0.5", "−3")
    assert four.cells == ("Alpha-beta, 4 plies", "Bxb6", "−2", "−2")
    assert quiescence.cells[1:] == two.cells[1:]
    start, end = two.line[0], two.line[two.horizon]
    assert [each.last_move() for each in two.line[1:]] == ["d5+", "Kxd5", "Bxb6", "cxb6"]
    assert (count(end, "pawn"), count(end, "bishop")) == (count(start, "pawn") - 1, 1)
    assert count(four.line[four.horizon], "bishop") == 0
    assert not any(count(row.line[-1], "bishop") for row in found.rows)
    assert "+0.5" in found.note
    material = plyglass.search(start.play("Kf1"), depth=1, algorithm="minimax").score
    assert material == 0.5 - 3.5
    for move in (move for move in start.moves() if move[0] == "B"):  # It is trapped.
        there = start.play(move)
        assert any(not count(there.play(reply), "bishop") for reply in there.moves())


def test_only_the_database_wins_the_ending():
    found = shown("chinook", "only 16-19 wins", "53 plies", "12 plies throws the win away")
    *searches, database = found.rows
    assert searches[-1].cells[0] == "Alpha-beta, 12 plies"
    assert {row.cells[3] for row in searches} == {"a draw"}
    assert database.cells[1:4] == ("16-19", "win in 53", "win in 53")
    start = database.line[0]
    assert (len(database.line) - 1, database.line[-1].result) == (53, "first")
    wins = [m for m in start.moves() if plyglass.search(start.play(m), depth=5).outcome == "first"]
    assert wins == ["16-19"]


def test_deep_blues_sacrifice_is_worth_more_than_material_says():
    claims = "does not choose", "From move 10 material favours Black", "White at every move"
    rows = {int(row.cells[0].split(".")[0]): row.cells for row in shown("deep-blue", *claims).rows}
    assert rows[8][0] == "8. Nxe6"
    assert rows[8][2] != "the same"
    assert rows[19][:2] == ("19. c4", "resigns")
    assert all(number(rows[move][4]) <= -1.5 for move in range(10, 20))
    assert all(number(rows[move][3]) >= 0.5 for move in range(10, 20))


def test_the_network_sees_the_long_diagonal_that_the_terms_miss():
    claims = "two pawns up", "terms favour White", "network favours Black", "deep search agrees"
    material, terms, network, search = shown("network", *claims, "can never stand").rows
    assert number(material.cells[2]) == 2
    assert number(terms.cells[2]) >= 0.3
    assert number(network.cells[2]) <= -0.3
    assert number(search.cells[2]) <= -1
    assert [row.cells[3] for row in (terms, network, search)] == ["White", "Black", "Black"]
    cells = material.line[0].cells
    diagonal = [cells[name] for name in ("c6", "d5", "e4", "f3", "g2", "h1")]
    assert diagonal == [("second", "bishop"), None, None, ("second", "queen"), None, None]
    assert cells["g1"] == ("first", "king")
    assert [name for name in cells if cells[name] == ("first", "bishop")] == ["e5"]  # It is dark.


def test_playouts_misjudge_the_capturing_race_and_the_network_does_not():
    claims = "group lives and that Black is winning", "sees that the group dies"
    playouts, network, end = (row.cells for row in shown("life-and-death", *claims).rows)
    assert playouts[1].startswith("lives") and int(playouts[2].removesuffix("%")) > 70
    assert network[1].startswith("dies") and int(network[2].removesuffix("%")) < 30
    assert end[1:3] == ("died", "lost")
    assert number(playouts[3]) > 0 > max(number(network[3]), number(end[3]))


def test_deep_blues_moves_are_the_records(samples):
    record = plyglass.read_games(samples / "chess" / "kasparov-deep-blue-1997.pgn")[-1]
    assert list(record.moves) == deep_blue.MOVES.split()


def test_self_play_learns_the_squares_and_beats_its_old_self():
    found = shown(
        "samuel", "counting only pieces", "where its men stand best", "beats its old self"
    )
    weights = {name: (number(a), number(b)) for name, a, b in (row.cells for row in found.rows)}
    assert {name for name, (first, _) in weights.items() if first} == {"Men", "Kings"}
    ends = {line.name: line.points[-1][1] for line in found.plot.series}
    assert next(iter(ends)) == "Man squares"
    assert list(ends.values()) == sorted(ends.values(), reverse=True)
    points, games = found.note.split("score ")[1].split()[:4:3]
    assert float(points) > 0.6 * int(games)


def test_sensible_games_are_about_the_textbooks_size(monkeypatch):
    monkeypatch.setattr(sizes, "SAMPLE_GAMES", 1)
    table = {each.title: each for each in shown("sizes", "35¹⁰⁰")}
    assert sum(bool(each.ours) for each in table.values()) == len(GAMES)
    assert table["Chess"].textbook == (35, 100, 154)
    assert table["Othello"].ours.plies == pytest.approx(60, abs=3)
    largest = max(table.values(), key=lambda each: (each.ours or each.textbook).digits)
    assert "19" in largest.title
    assert 70 < table["Chess"].ours.digits < 200
