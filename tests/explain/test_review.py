"""What a review blames, praises and sums up."""

import random
import re
from dataclasses import replace

import pytest

import plyglass
from kept import random_session
from plyglass.engine.limits import Limits, Stopped
from plyglass.explain.review import Judgement
from plyglass.explain.review_search import judge_moves
from plyglass.explain.review_summary import Moment, Summary
from plyglass.explain.review_wording import moment_words, side_words
from plyglass.records.collection import games_in
from plyglass.search.report import Report

pytestmark = pytest.mark.usefixtures("judged_by_terms")

GREEK_GIFT = (
    "1. e4 e6 2. d4 d5 3. Nc3 Nf6 4. e5 Nfd7 5. Nf3 Bb4 6. Bd3 O-O 7. h4 c5 8. Bxh7+ Kxh7 9. Ng5+"
)


def reviewed(text, nodes=2000):
    return plyglass.review(games_in(text)[0], nodes)


def test_later_positions_put_the_blame_on_the_move_that_lost():
    *_, c5, sacrifice, taken, _ = reviewed(GREEK_GIFT, 40_000)
    assert c5.mark and c5.best != "c5"
    assert (sacrifice.mark, sacrifice.praise) == (None, "sacrifice")
    assert taken.mark is None


def test_a_shot_that_both_sides_overlook_is_marked_only_as_it_arises_and_is_played():
    entries = reviewed("1. e4 e5 2. Qh5 Nc6 3. Bc4 a6 4. a3 a5 5. h3 a4 6. Qxf7#")
    assert [each.mark for each in entries[5:]] == [
        "blunder",
        "blunder",
        None,
        None,
        "blunder",
        None,
    ]
    assert [each.is_repeat for each in entries[5:]] == [False, False, True, True, False, False]
    assert "misses Qxf7#" in entries[8].reason and entries[8].loss > 0.2


def test_a_repeat_that_does_new_harm_is_marked():
    entries = reviewed("1. e4 e5 2. Qh5 Nc6 3. Bc4 a6 4. a3 Nf6 5. h3 Nxh5")
    assert (entries[8].move, entries[8].mark) == ("h3", "blunder")


def test_an_only_move_is_praised_and_a_recapture_is_not():
    (check,) = reviewed(f'[FEN "{games_in(GREEK_GIFT)[0].main_line[-2].position}"]\n9. Ng5+ *')
    assert check.praise == "only move"
    *_, recapture = reviewed("1. e4 d5 2. Nc3 dxe4 3. Nxe4 Qd5 4. Qf3 Qxe4+ 5. Qxe4")
    assert (recapture.best, recapture.praise) == ("Qxe4", None)


def test_points_earn_a_mark_in_a_game_of_go_that_is_won_either_way():
    start = plyglass.position("go", size=9, handicap=5).play("C5")
    best = Report(move="B5", pv=["B5"], score=45, win_rate=0.99, playouts=3000)

    def judged(score):
        return Judgement(start, best, replace(best, move="A1", pv=["A1"], score=score))

    assert [judged(score).mark for score in (44, 42, 38, 25)] == [
        None,
        "inaccuracy",
        "mistake",
        "blunder",
    ]
    assert (judged(25).loss, judged(25).points_lost) == (0, 20) and "A1" in judged(25).why.text


@pytest.mark.parametrize("game", ["connect4", "othello"])
def test_the_searchs_own_moves_are_not_marked_down_by_the_swing_of_its_scores(game):
    position = plyglass.position(game)
    moves = []
    for _ in range(8):
        moves.append(plyglass.search(position, depth=8, evaluation="strong").move)
        position = position.play(moves[-1])
    entries = reviewed(f'[Game "{game}"]\n{" ".join(moves)} *', 5000)
    assert len(entries) == 8 and max(each.loss for each in entries) < 0.14


def test_the_end_of_a_game_of_othello_is_judged_by_its_margin():
    dice = random.Random(1)
    line = [plyglass.position("othello")]
    while not line[-1].result:
        line.append(line[-1].play(dice.choice(line[-1].moves())))
    moves = " ".join(each.last_move() for each in line[-4:])
    entries = reviewed(f'[Game "othello"]\n[FEN "{line[-5]}"]\n{moves} *')
    assert len(entries) == 4 and not any("wins in" in each.reason for each in entries)


def mistake(ply, before, after, kind="", how=""):
    fields = ply, f"{ply}.", ply % 2, "", "a", "b", before, after, before - after, ""
    return Moment(*fields, mark="blunder", kind=kind, how=how)


def test_the_moments_include_the_move_that_lost_the_game():
    swings = [mistake(ply, 0.9, 0.1) for ply in (2, 3, 4, 5)]
    last = mistake(9, 0.5, 0.25)
    summary = Summary(12, (40, 40), (*swings, last), last_chance=0.95)
    assert [each.ply for each in summary.moments] == [2, 3, 9]


def test_only_a_kind_that_comes_twice_recurs():
    kinds = [("fork", "allowed"), ("pin", "missed"), ("fork", "allowed"), ("fork", "missed")]
    marked = tuple(mistake(2 * index, 0.5, 0.2, *kind) for index, kind in enumerate(kinds))
    words = side_words(Summary(9, (55, 100), marked), 0, "White")
    assert words == "White: accuracy 55, with 4 blunders. Recurring: fork allowed twice."


def test_accuracy_falls_with_a_blunder_and_needs_a_choice():
    white, black = reviewed("1. e4 e5 2. Nf3 Qh4 3. Nxh4").summary.accuracy
    assert 0 < black < 60 < 85 < white <= 100
    assert reviewed("1. e4").summary.accuracy[1] is None


def test_a_mistake_is_explained_by_the_reply_that_punished_it():
    fen = "r3r1k1/pppq1ppp/2n2p2/8/8/3PP2P/PPPQ3P/R3KBR1 w Q - 3 12"
    blunder, *_ = reviewed(f'[FEN "{fen}"]\n12. Qb4 Nxb4 13. Kd2 Qd6 *', 20_000)
    assert blunder.reason == "Qb4 leaves the queen undefended on b4, and the knight takes it."


def test_a_mark_that_costs_no_chance_does_not_give_the_chance_as_its_cause():
    words = moment_words(replace(mistake(2, 0, 0), mark="inaccuracy"), "White")
    assert words == "2. a is an inaccuracy, though White’s chance stays at 0%."


def test_a_stopped_review_goes_on_from_its_searches_to_the_same_verdicts():
    positions = [node.position for node in games_in(GREEK_GIFT)[0].main_line[-4:]]
    limits = Limits()
    looks = {}

    def stop_halfway(progress):
        if len(looks) == 6:
            limits.stop()

    with pytest.raises(Stopped):
        judge_moves(positions, limits, stop_halfway, 1000, looks=looks)
    earlier = dict(looks)
    resumed = judge_moves(positions, Limits(), nodes=1000, looks=looks)
    whole = judge_moves(positions, Limits(), nodes=1000)
    assert len(earlier) == 6 and all(looks[key] is look for key, look in earlier.items())
    assert [(each.cost, each.why.text) for each in resumed] == [
        (each.cost, each.why.text) for each in whole
    ]


def judged(game, seed, plies, nodes):
    positions = [turn.position for turn in random_session(game, seed, plies).turns]
    return [each for each in judge_moves(positions, Limits(), nodes=nodes) if each.mark]


@pytest.mark.parametrize("game", ["chess", "checkers", "konane", "othello"])
def test_a_flaw_does_not_name_the_better_move(game):
    marked = [each for each in judged(game, 1, 16, 500) if each.best.move not in each.played.pv]
    assert any(each.best.move in each.why.text for each in marked)
    for each in marked:
        assert not re.search(
            f"(after|than|misses|that) {re.escape(each.best.move)}", each.flaw.text
        )
        assert all(fact.line[0] == each.played.move for fact in each.flaw.facts)


def test_a_mistake_in_go_has_one_figure_for_its_points():
    marked = [each for each in judged("go", 1, 12, 20_000) if round(each.points_lost)]
    assert any("ground" in each.why.text and each.why.facts[0].kind == "area" for each in marked)
    assert not any(re.search(r"about \d+ point", each.why.text) for each in marked)


def test_kinds_that_teach_one_thing_recur_as_one_habit():
    kinds = [("area", ""), ("area", "missed"), ("extension", "missed")]
    marked = tuple(replace(mistake(2, 0.5, 0.3), kind=kind, how=how) for kind, how in kinds)
    words = side_words(Summary(9, (60, 60), marked), 0, "Black")
    assert words.endswith("Recurring: ground given up 3 times.")
