from dataclasses import replace

import pytest

import plyglass
from playing import after
from plyglass.engine.limits import Limits
from plyglass.lab.experiments.tournament import ScheduledGame
from plyglass.players.built_in import SearchPlayer
from plyglass.players.weights_file import WeightsFile, built_in, weights_text
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan

CHESS = Plan("full", "strong", 9, seed=1, uses_databases=False)
GO = Plan("montecarlo", "classic", 5, seed=1, first_batch=2)


def think(plan, position, memory=None):
    return SearchPlayer("", plan, memory=memory).think(position, Limits())


def along_the_line(game, plan, moves, memory):
    """One side's searches, in a game where the other side replies as expected."""
    position, searched = plyglass.position(game), []
    for _ in range(moves):
        searched.append((position, report := think(plan, position, memory)))
        position = position.play(report.pv[0]).play(report.pv[1])
    return searched


def counts(report):
    return report.pv, report.score, report.total_nodes, report.nodes_per_ply


def test_a_kept_table_saves_nodes_and_the_terms_still_add_up():
    kept, cold = [], 0
    for plan in (replace(CHESS, seed=seed) for seed in range(4)):  # One game varies too much.
        for position, report in along_the_line("chess", plan, 8, Memory()):
            kept.append(report)
            cold += think(plan, position).total_nodes
    assert [report.kept_table for report in kept] == 4 * ([False] + [True] * 7)
    assert sum(report.total_nodes for report in kept) < 0.9 * cold
    for report in kept:
        assert sum(term.score for term in report.terms) == pytest.approx(report.score)


@pytest.mark.parametrize(("game", "plan"), [("chess", CHESS), ("go", GO)])
def test_the_same_game_repeats_to_the_node(game, plan):
    memory = Memory()
    once, again = ([counts(r) for _, r in along_the_line(game, plan, 3, memory)] for _ in range(2))
    assert once == again


def test_another_position_or_plan_starts_afresh():
    memory = Memory()
    *_, (position, last) = along_the_line("chess", CHESS, 2, memory)
    assert counts(think(CHESS, position, memory)) == counts(think(CHESS, position))
    later, other = position.play(last.pv[0]).play(last.pv[1]), replace(CHESS, evaluation="classic")
    assert counts(think(other, later, memory)) == counts(think(other, later))


@pytest.mark.parametrize(
    ("game", "plan"),
    [
        ("chess", replace(CHESS, depth=6)),
        ("go", replace(GO, depth=4)),
        ("connect4", Plan("alphabeta", "classic", 7)),
    ],
)
def test_low_notches_and_the_textbook_keep_nothing(game, plan):
    for position, report in along_the_line(game, plan, 2, Memory()):
        assert counts(report) == counts(think(plan, position))
        assert not report.kept_table and not report.kept_playouts


def test_a_kept_tree_is_counted_apart_from_the_new_playouts():
    (_, first), (_, second) = along_the_line("go", GO, 2, Memory())
    assert 0 == first.kept_playouts < second.kept_playouts < first.candidates[0].playouts
    assert first.playouts == second.playouts == 64


def test_two_threads_inherit_a_tree():
    (_, first), (_, second) = along_the_line("go", replace(GO, threads=2), 2, Memory())
    assert 0 < second.kept_playouts < first.candidates[0].playouts
    assert second.playouts == pytest.approx(64, abs=2)


def test_the_first_repetition_starts_afresh():
    memory, start, moves = Memory(), plyglass.position("chess"), ["Nf3", "Nf6", "Ng1", "Ng8"] * 2
    kept = [think(CHESS, after(start, moves[:ply]), memory).kept_table for ply in (0, 2, 4, 6)]
    assert kept == [False, True, False, True]


def test_a_weights_file_keeps_the_table_until_it_is_changed(tmp_path):
    game, path, memory = plyglass.position("chess").game, tmp_path / "mine.toml", Memory()
    path.write_text(weights_text(game, built_in(game, "strong")), "utf-8")
    plan = replace(CHESS, evaluation=WeightsFile(path))
    position, last = along_the_line("chess", plan, 2, memory)[-1]
    assert counts(last) == counts(along_the_line("chess", CHESS, 2, Memory())[-1][1])
    path.write_text(weights_text(game, built_in(game, "classic")), "utf-8")
    assert not think(plan, after(position, last.pv[:2]), memory).kept_table


def test_a_match_keeps_the_table_through_each_game_and_no_longer(monkeypatch):
    kept, real = [], SearchPlayer.think

    def noting(player, *arguments):
        kept.append((report := real(player, *arguments)).kept_table)
        return report

    monkeypatch.setattr(SearchPlayer, "think", noting)
    player = SearchPlayer("", Plan("full", "classic", 9))
    for _ in range(2):
        ScheduledGame((0, 1), (player, player), plyglass.position("tictactoe"), 1, 0).play(print)
    assert kept == 2 * ([False] * 2 + [True] * 7)
