import random
import statistics
import threading
from array import array

import pytest

from exploiting import Bucketed, leduc_exploitability, leduc_strategy, saving_and_excess
from plyglass import poker
from plyglass.poker import ranges
from plyglass.poker.betting import blinds_posted
from plyglass.poker.cards import read_cards
from plyglass.poker.holdem.top_level import MOST_ITERATIONS
from plyglass.poker.levels import levels
from plyglass.poker.naming import Always
from plyglass.poker.resolving import solve
from plyglass.poker.resolving.groups import Groups, merged_suits
from plyglass.poker.resolving.resolver import Resolver
from plyglass.poker.resolving.subgame import subgame_from
from plyglass.poker.showdown import showdown_rank
from plyglass.poker.solvers.best_response import Play
from plyglass.poker.solvers.game_tree import game_tree
from plyglass.poker.solving_gain import gain_sample
from plyglass.poker.variants import HOLDEM, LEDUC

STORED = {str(level.training): level.strategy for level in levels(LEDUC)} | {"buckets": Bucketed}


def after(actions, cards):
    hand = poker.deal("holdem", cards=cards)
    for action in actions.split():
        hand = hand.play(action)
    return hand


@pytest.mark.parametrize("board", ["2s9dTh3c4c", "Ah9h4h4c2h", "5c6d7h8s9c"])
def test_a_showdown_of_all_holdings_agrees_with_comparing_each_pair(board):
    board, dice, holdings = read_cards(board), random.Random(1), ranges.holdings(HOLDEM)
    opposing = array("d", [dice.random() * each for each in ranges.without(HOLDEM, board)])
    ranks = {hole: showdown_rank(hole + board) for hole in holdings if not {*hole} & {*board}}
    groups = Groups(HOLDEM, board)
    leads, unblocked = groups.lead_over(opposing), groups.unblocked_by(opposing)
    for hole in dice.sample(list(ranks), 12):
        met = [
            (weight, (ranks[hole] > ranks[other]) - (ranks[hole] < ranks[other]))
            for other, weight in zip(holdings, opposing, strict=True)
            if weight and not {*hole} & {*other}
        ]
        place = ranges.place_of(HOLDEM, hole)
        assert leads[place] == pytest.approx(sum(w * sign for w, sign in met), abs=0.01)
        assert unblocked[place] == pytest.approx(sum(w for w, _ in met), abs=0.01)


@pytest.mark.parametrize("board", ["2s9dTh3c3d", "Ah9h4h4c2s"])
def test_merging_suits_changes_nothing_for_a_range_that_treats_them_alike(board):
    board = read_cards(board)
    by_rank = array("d", [high // 4 * (low // 4 % 3) for high, low in ranges.holdings(HOLDEM)])
    exact, merged = Groups(HOLDEM, board), Groups(HOLDEM, board, merged_suits(HOLDEM, board))
    assert merged.count < exact.count / 4
    assert merged.lead_over(by_rank) == pytest.approx(exact.lead_over(by_rank), abs=0.05)
    assert merged.unblocked_by(by_rank) == pytest.approx(exact.unblocked_by(by_rank), abs=0.05)


def test_a_best_response_of_all_holdings_finds_leducs_known_exploitability():
    subgame, anything = subgame_from(blinds_posted(LEDUC), (), True), ranges.without(LEDUC, ())
    for seat in range(2):
        subgame.copy_strategy(STORED["0"]().mixes, seat)
    won = sum(sum(subgame.values(seat, anything, responds=True)) / 30 for seat in range(2))
    assert won == pytest.approx(4.747222222, abs=1e-5)


@pytest.mark.parametrize("first_round", [1, 0], ids=["last round", "both rounds"])
@pytest.mark.parametrize("name", STORED)
def test_on_leduc_a_strategy_gets_no_worse_and_a_coarse_one_gets_better(name, first_round):
    stored = STORED[name]()
    before = leduc_exploitability(stored)
    now = leduc_exploitability(Resolver(stored, first_round, MOST_ITERATIONS))
    assert now <= before * (1 if name == "1000" else 0.9)


def test_without_the_gadget_a_good_strategy_gets_worse(monkeypatch):
    """An opponent that gains by leaving never enters, so only the expected range is solved for."""
    stored, gadget = STORED["100"](), solve.Gadget
    monkeypatch.setattr(solve, "SAVING_FOR_EXCESS", 0)
    safe = leduc_exploitability(Resolver(stored, 1, MOST_ITERATIONS))
    monkeypatch.setattr(solve, "Gadget", lambda *given: gadget(*given[:4], [1e3] * 6, given[5]))
    unsafe = leduc_exploitability(Resolver(stored, 1, MOST_ITERATIONS))
    assert safe < leduc_exploitability(stored) < unsafe


def test_the_sampled_gain_agrees_with_the_exact_one_on_leduc():
    tree, stored, caller = game_tree(LEDUC), STORED["3"](), STORED["10"]()
    resolver = Resolver(stored, 0, 16)

    def winnings(player):
        total, ours, theirs = 0, leduc_strategy(player), leduc_strategy(caller)
        for seat in range(2):
            both = array("d", theirs)
            for seen, slots in tree.slots.items():
                if seen.seat == seat:
                    both[slots.start : slots.stop] = ours[slots.start : slots.stop]
            total += Play(tree, both).values()[0] * (-1 if seat else 1)
        return total / 2

    exact = winnings(resolver) - winnings(stored)
    gains = [gain_sample(LEDUC, resolver, caller, 1, number) for number in range(60)]
    error = 3 * statistics.stdev(gains) / len(gains) ** 0.5
    assert statistics.fmean(gains) == pytest.approx(exact, abs=error)
    assert error < exact / 2


def test_a_solved_turn_is_less_beatable_and_hardly_any_holding_gains():
    best, turn = (
        levels(HOLDEM)[-1].strategy(),
        after("raise call check bet call", "AsKd 7h7c 2s9dTh3c"),
    )
    (solved,) = best.resolver.solves(turn.betting, turn.face_up, 1)
    saving, excess = saving_and_excess(
        best.without_solving(), solved, turn.betting, turn.face_up, 1
    )
    assert saving > 1 > 0.02 > excess
    assert solved.progress.checks[-1].saving == pytest.approx(saving, rel=0.05)


def test_two_threads_share_one_solve_and_it_ends_as_it_does_alone():
    river = after("call " * 6, "AsKd 7h7c 2s9dTh3c4c")
    shared, alone = (solve.Solve(Always("call"), river.betting, river.face_up, 1, 32) for _ in "12")
    threads = [threading.Thread(target=lambda: list(shared.steps())) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [step.checks[-1].iteration for step in alone.steps()] == list(range(4, 33, 4))
    assert shared.progress == alone.progress
    assert shared.mixes(river.betting, river.face_up) == alone.mixes(river.betting, river.face_up)
