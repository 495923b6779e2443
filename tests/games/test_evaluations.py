"""The rules that make a breakdown a lesson: signs, units, cells and book draws."""

import statistics

import pytest

import plyglass
from playing import after, random_game
from plyglass.engine.terms import SQUARES
from plyglass.games.registry import GAMES
from plyglass.search.evaluations import explain
from plyglass.search.term_tables import term_values

EVALUATIONS = [(name, each) for name, game in GAMES.items() for each in game.evaluations.evaluators]


def terms(game, text=None):
    return {term.name: term for term in explain(plyglass.position(game, text), "strong", 0)}


def own_weights(name, evaluation="strong"):
    return GAMES[name].evaluations.weigh(evaluation, GAMES[name].evaluations.weights(evaluation))


def unfinished(name):
    games = (random_game(plyglass.position(name), seed, 80) for seed in range(4))
    return [position for game in games for position in game if not position.result]


@pytest.mark.parametrize(("name", "evaluation"), EVALUATIONS)
def test_every_weight_keeps_its_sign_and_none_is_idle(name, evaluation):
    weights = own_weights(name, evaluation)
    for kind, by_phase in zip(weights.terms, zip(*weights.by_phase, strict=True), strict=True):
        assert kind.sign, kind.name
        assert all(kind.sign * weight >= 0 for weight in by_phase), kind.name
        assert any(by_phase), kind.name


@pytest.mark.parametrize(
    ("name", "term", "least", "most"),
    [("chess", "Pawns", 0.75, 1.35), ("chess", "Queens", 8, 12), ("checkers", "Men", 0.85, 1.2)],
)
def test_the_unit_holds_all_game(name, term, least, most):
    weights = own_weights(name)
    index = [kind.name for kind in weights.terms].index(term)
    assert all(least <= row[index] <= most for row in weights.by_phase)


def test_tables_of_squares_average_zero_and_the_others_rise():
    weights = own_weights("chess")
    for kind in (kind for kind in weights.terms if kind.axis):
        for values in (weights.values[0], weights.values[-1]):
            entries = list(values[kind.slot : kind.slot + len(kind.entries)])
            if kind.axis == SQUARES or "mobility" in kind.name:
                assert statistics.mean(entries) == pytest.approx(0, abs=0.01)
            if kind.axis != SQUARES:
                assert entries == sorted(entries)


@pytest.mark.parametrize("name", ["chess", "checkers", "konane"])
def test_a_typical_position_has_few_terms(name):
    counts = [sum(t.score != 0 for t in explain(p, "strong", 0)) for p in unfinished(name)]
    assert statistics.median(counts) <= 22


@pytest.mark.parametrize(("name", "evaluation"), EVALUATIONS)
def test_whatever_is_counted_names_cells_of_the_board(name, evaluation):
    for position in unfinished(name)[::3]:
        board = position.game.display.picture(position).board
        for term in explain(position, evaluation, 0):
            for side, cells in term.cells.items():
                assert set(cells) <= {cell.name for cell in board.cells}, term.name
                assert cells or not getattr(term, side) or term.name == "Running out", term.name


@pytest.mark.parametrize(
    ("term", "text", "black", "white"),
    [
        ("Single corner", "B:W29,30:B3,8", [], ["29"]),
        ("Safe moves", "B:W21,22:B1,13", ["1"], ["21", "22"]),
        ("Stranded men", "B:W25,26,27:B1,18", ["18"], []),
        ("Cramp", "B:W24,28:B1,20", ["20"], []),
        ("Threats", "W:W18,32:B9,14", ["18"], []),
        ("Pressure", "B:W18,22,23:B14,15", ["14", "15"], ["18"]),
        ("Breakthrough", "B:W28,32:B1,2,3,4,21", ["21"], []),
        ("Trapped kings", "B:W30,32:B1,K29", ["29"], []),
        ("Kings behind men", "B:W13,22:B1,K30", ["22"], []),
    ],
)
def test_checkers_terms_mean_what_they_say(term, text, black, white):
    assert terms("checkers", text)[term].cells == {"first": black, "second": white}


def test_terms_name_what_they_counted():
    found = terms("chess", "4k3/p7/p7/3P4/8/8/8/4K2R w K - 0 1")
    assert found["Passed pawns"].cells["first"] == ["d5"]
    assert found["Doubled pawns"].cells == {"first": [], "second": ["a7"]}
    assert found["Rooks on open files"].cells == {"first": ["h1"], "second": []}
    assert found["The move"].cells == {}
    found = terms("checkers", "B:W32,K14:B1,3,28")
    assert found["Bridge"].cells == {"first": ["1", "3"], "second": []}
    assert found["Dog hole"].cells == {"first": ["28"], "second": []}
    assert found["Central kings"].cells == {"first": [], "second": ["14"]}
    assert terms("checkers", "B:W5,30:B1,12")["Dog hole"].cells["second"] == ["5"]
    assert sorted(terms("konane")["Corner stones"].cells["first"]) == ["a8", "h1"]


@pytest.mark.parametrize(
    ("term", "text", "most"),
    [
        ("Too little to mate", "8/8/4k3/8/8/2NN4/4K3/8 w - - 0 1", 0.2),
        ("Too little to mate", "8/4k3/2nn4/8/8/4K3/8/8 w - - 0 1", 0.2),
        ("Wrong rook's pawn", "7k/8/8/7P/8/3B2K1/8/8 w - - 0 1", 0),
        ("Rook against minor piece", "8/8/3bk3/8/8/8/4K3/R7 w - - 0 1", 0.5),
        ("Opposite bishops", "8/4k3/3b4/8/2P5/3BP3/4K3/8 w - - 0 1", 1.5),
    ],
)
def test_book_draws_are_named_and_score_little(term, text, most):
    found = terms("chess", text)
    assert found[term].score
    assert abs(sum(each.score for each in found.values())) <= most + 1e-6


def test_a_pawn_behind_its_own_king_does_not_outrun_anybody():
    assert not terms("chess", "K7/P1k5/8/8/8/8/8/8 w - - 0 1")["Rule of the square"].score


def test_the_right_bishop_wins():
    found = terms("chess", "7k/8/8/7P/8/2B3K1/8/8 b - - 0 1")
    assert sum(term.score for term in found.values()) > 3


def test_a_heat_map_holds_the_values_that_were_counted():
    position = plyglass.position("chess").play("Nf3").play("a5")
    for name in ("Knight squares", "Pawn squares"):
        term = {each.name: each for each in explain(position, "strong", 0)}[name]
        for side, key in enumerate(("first", "second")):
            heat = term_values(position, "strong", name, side).values
            assert sum(heat[cell] for cell in term.cells[key]) == pytest.approx(getattr(term, key))
    assert term_values(position, "strong", "King danger", 0).values["31"] < -2
    assert term_values(position, "strong", "Pawns", 0) is None


def test_gos_playouts_name_the_stones_that_live():
    position = after(plyglass.position("go"), "E5 A1 E6 pass D5 pass F4")
    stones, territory, *_ = plyglass.search(position, depth=4, seed=1).terms
    assert "E5" in stones.cells["first"]
    assert "A1" not in stones.cells["second"]
    assert "E4" in territory.cells["first"]
