import threading
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLabel, QWidget

from plyglass.errors import InputError
from plyglass.poker.hand import deal
from plyglass.poker.holdem import top_level
from plyglass.poker.levels import Level, levels
from plyglass.poker.strategy import Check, Insight, Kind, Progress
from plyglass.poker.variants import HOLDEM, KUHN, LEDUC
from plyglass.ui.common import theme
from plyglass.ui.common.request import close_requests
from plyglass.ui.poker.panel import wording
from plyglass.ui.poker.panel.purpose_wording import SENTENCES
from plyglass.ui.poker.panel.ranges import grid_name, range_of
from plyglass.ui.poker.panel.side import PokerPanel
from plyglass.ui.poker.panel.solving import solving_lines
from plyglass.ui.poker.panel.viewpoint import last_word, live_view

NAMES = ("Ada", "Bob")
WEAK, STRONG = levels(LEDUC)[1:3]
CAPPED = "call raise raise raise call" + " check bet raise raise raise call" * 3


def played(game, cards, actions=""):
    hand = deal(game, cards=cards, seed=1)
    for action in actions.split():
        hand = hand.play(action)
    return hand


def insight(**fields):
    return replace(Insight({}, {}, 0, {}, False, 0.5, 0.5, None), **fields)


@pytest.fixture
def panel(qtbot):
    theme.apply("light")
    made = PokerPanel()
    qtbot.addWidget(made)
    made.resize(380, 620)
    made.show()
    yield made
    close_requests(made)


def show(qtbot, panel, hand, seats):
    panel.show_hand(hand, NAMES, seats)
    qtbot.waitUntil(lambda: panel.insight is not None, timeout=30_000)


def words(panel):
    labels = [each.text() for each in panel.findChildren(QLabel)]
    return " ".join(labels + [each.accessibleDescription() for each in panel.findChildren(QWidget)])


def test_a_lone_human_sees_only_their_own_view_whoever_is_to_act():
    for actions in ("", "bet", "bet call"):
        hand = played("leduc", "K J Q", actions)
        for human, seats in enumerate([(None, WEAK), (WEAK, None)]):
            view = live_view(hand, NAMES, seats)
            assert (view.seen, view.level, view.opponent_held) == (hand.seen_by(human), WEAK, None)


def test_two_computers_are_each_explained_by_their_own_level():
    hand, seats = played("leduc", "K J Q"), (WEAK, STRONG)
    for seat, each in enumerate([hand, hand.play("bet")]):
        view = live_view(each, NAMES, seats)
        assert (view.seen, view.level) == (each.seen_by(seat), seats[seat])


def test_two_humans_see_nothing_private_until_they_review_the_hand(panel):
    hand = played("leduc", "Ks Js Qh", "bet")
    panel.show_hand(hand, NAMES, (None, None))
    assert panel.view is None
    assert wording.PRIVATE in words(panel)
    assert "♠" not in words(panel)
    panel.show_hand(hand.play("fold"), NAMES, (None, None))
    assert "♠" not in words(panel)
    panel.step(-1)
    assert "J♠" in words(panel)
    assert panel.view.level == levels(LEDUC)[-1]


@pytest.mark.parametrize(
    ("variant", "deals", "actions"),
    [
        (KUHN, ("Q J", "Q K"), "check bet"),
        (LEDUC, ("Qs Js Kh", "Qs Ks Kh"), "bet call check"),
        (HOLDEM, ("AsKd 7h2c 2s9dTh3c4c", "AsKd 9h9c 2s9dTh3cAd"), "raise call check check bet"),
    ],
    ids=["kuhn", "leduc", "holdem"],
)
def test_the_panel_is_the_same_whatever_the_computer_holds(qtbot, panel, variant, deals, actions):
    shown = []
    for cards in deals:
        panel.clear()
        show(qtbot, panel, played(variant.name, cards, actions), (None, levels(variant)[2]))
        panel.step(-1)  # There is no reviewing a hand that goes on.
        qtbot.wait(1)
        shown.append((words(panel), panel.grab().toImage()))
    assert shown[0] == shown[1]
    assert "Against the range" in shown[0][0]


def test_a_finished_hand_is_stepped_through(qtbot, panel):
    hand, heard = played("leduc", "Ks Js Qh", "bet call check bet fold"), []
    panel.reviewing.connect(heard.append)
    show(qtbot, panel, hand, (None, WEAK))
    assert last_word(hand, (None, WEAK)) == 3
    assert all(text in words(panel) for text in ("Bob’s decision", "Bet 4 (taken)", "Held: K♠"))
    assert not panel.history.next.isEnabled()

    chips = panel.history.chips
    qtbot.mouseClick(chips, Qt.MouseButton.LeftButton, pos=chips.boxes[1].center().toPoint())
    assert (panel.view.seen.text, panel.view.taken) == ("Js||r", "call")
    panel.history.previous.trigger()
    panel.step(-1)
    assert "Your decision" in words(panel)
    assert not panel.history.previous.isEnabled()
    qtbot.keyClick(chips, Qt.Key.Key_Right)
    panel.step(9)
    panel.step(-1)
    panel.show_hand(hand, NAMES, (None, STRONG))
    assert (panel.view.taken, panel.view.level) == ("raise", WEAK)
    panel.step(-1)
    panel.show_hand(played("leduc", "Q K"), NAMES, (None, STRONG))
    texts = [each and each.betting.text for each in heard]
    assert texts == ["r", "", "r", None, "rc/cr", None, "rc/cr", None]


def test_no_number_outlives_its_position(qtbot, panel, monkeypatch):
    hand, gate, strategy = played("leduc", "K J Q"), threading.Semaphore(0), WEAK.strategy()
    show(qtbot, panel, hand, (None, WEAK))
    monkeypatch.setattr(Level, "strategy", lambda level: gate.acquire(timeout=30) and strategy)
    panel.show_hand(hand.play("check"), NAMES, (None, WEAK))
    latest = hand.play("check").play("bet")
    panel.show_hand(latest, NAMES, (None, WEAK))
    assert "%" not in words(panel)
    gate.release(2)
    qtbot.waitUntil(lambda: panel.insight is not None)
    assert panel.insight == strategy.explain(latest.seen_by(0))


def test_the_mix_is_shown_while_the_values_are_worked_out(qtbot, panel, monkeypatch):
    gate, kind = threading.Event(), type(WEAK.strategy())
    explain = kind.explain
    monkeypatch.setattr(kind, "explain", lambda *both: gate.wait(30) and explain(*both))
    panel.show_hand(played("leduc", "K J Q"), NAMES, (None, WEAK))
    qtbot.waitUntil(lambda: "%, worth …" in words(panel))
    gate.set()
    qtbot.waitUntil(lambda: "%, worth +" in words(panel))


def test_a_damaged_strategy_is_reported_in_the_panel(qtbot, panel, monkeypatch):
    def damaged(level):
        raise InputError("The strategy file is damaged.")

    monkeypatch.setattr(Level, "strategy", damaged)
    panel.show_hand(deal(seed=1), NAMES, (None, levels(HOLDEM)[-1]))
    qtbot.waitUntil(lambda: "file is damaged" in panel.decision.message.text())


def test_the_longest_hand_needs_no_scrolling(qtbot, panel):
    show(qtbot, panel, played("holdem", "AsKd 7h7c", CAPPED), (None, levels(HOLDEM)[0]))
    qtbot.wait(1)
    assert panel.verticalScrollBar().maximum() == 0
    assert panel.widget().width() <= 380
    grid = panel.opponent.grid
    assert "really held" in grid.explain(grid.cell(1, 0).center())
    assert grid.explain(grid.cell(0, 1).center()).startswith("AKs (suited)")


def test_the_grid_is_shaded_by_combination_and_tells_blocked_from_unlikely():
    view = live_view(played("holdem", "AsAd 7h2c AhKd9d", "call check"), NAMES, (None, WEAK))
    unseen = [card for card in range(51, -1, -1) if card not in view.seen.hole + view.seen.board]
    even = dict.fromkeys(combinations(unseen, 2), 1 / 1081)
    shown = range_of(view, insight(opponent=even))
    assert set(shown.holdings) == {grid_name(r, c) for r in range(13) for c in range(13)}
    assert [name for name, each in shown.holdings.items() if not each.possible] == ["AA"]
    assert {round(each.likelihood, 9) for each in shown.holdings.values() if each.possible} == {1}
    assert shown.holdings["QJo"].chance == pytest.approx(3 * shown.holdings["QJs"].chance)
    assert shown.made["three of a kind"] == pytest.approx(6 / 1081)
    assert sum(shown.made.values()) == pytest.approx(1)
    assert "impossible" in wording.holding_explained(shown, "AA")
    assert "3 of its 6 combinations" in wording.holding_explained(shown, "KK")


@pytest.mark.parametrize(
    ("mix", "values", "margin", "remark"),
    [
        ((0.6, 0.4), (1.0, 1.01), 0, "nearly equal"),
        ((0.6, 0.4), (1.0, 1.5), 0, "a bet is worth more than a check"),
        ((0.0, 1.0), (1.5, 1.0), 0, "a check is worth more than a bet"),
        ((0.6, 0.4), (1.0, 1.5), 0.3, "too few"),
        ((0.5, 0.5), (1.0, 1.5), 0, "no preference"),
        ((0.01, 0.99), (1.0, 1.5), 0, "keeps to one"),
    ],
)
def test_values_are_called_equal_only_when_they_are(mix, values, margin, remark):
    view = live_view(played("leduc", "K J"), NAMES, (None, WEAK))
    mix, values = (dict(zip(("call", "raise"), each, strict=True)) for each in (mix, values))
    assert remark in wording.mix_remark(view, insight(mix=mix, values=values, margin=margin))


def test_pot_odds_decide_only_in_the_last_round():
    def remark(actions, equity):
        view = live_view(played("leduc", "K J Q", actions), NAMES, (None, WEAK))
        return wording.pot_odds_remark(view, insight(equity=equity, pot_odds=0.25))

    assert "alone do not decide" in remark("check bet", 0.9)
    assert "calling beats folding" in remark("check check check bet", 0.3)
    assert "folding beats calling" in remark("check check check bet", 0.2)


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    shares = (0, 0.001, 0.333, 0.999, 1)
    assert list(map(wording.percent, shares)) == ["0%", "<1%", "33%", ">99%", "100%"]


def test_a_player_keeps_one_colour_when_the_seats_change(panel):
    for names in (("Player 1", "Player 2"), ("Player 2", "Player 1")):
        panel.show_hand(played("kuhn", "K Q"), names, (None, None))
        assert names[panel.history.chips.rival] == "Player 2"


def test_the_solving_is_shown_as_it_goes_and_gives_no_card_away(qtbot, panel, monkeypatch):
    stored, shown = levels(HOLDEM)[-2].strategy(), []
    monkeypatch.setattr(top_level, "MOST_ITERATIONS", 8)
    for cards in ("AsKd 7h2c 2s9dTh3c4c", "AsKd 9h9c 2s9dTh3cAd"):
        fresh = top_level.ResolvingBlueprint(stored)  # It remembers no solve.
        monkeypatch.setattr(Level, "strategy", lambda level, fresh=fresh: fresh)
        panel.clear()
        steps = []
        note = panel.working.connect(lambda _, steps=steps: steps.append(words(panel)))
        hand = played("holdem", cards, "raise call check check check")
        show(qtbot, panel, hand, (None, levels(HOLDEM)[-1]))
        panel.working.disconnect(note)
        shown.append(steps)
    assert shown[0] == shown[1]
    for text in ("the turn for Bob: 1 of 8", "for your seat: 7 of 8", "Solved the turn for your"):
        assert any(text in step for step in shown[0])


@pytest.mark.parametrize(
    ("saving", "is_played", "said"),
    [(1.5, True, "1.5 chips less"), (0.02, True, "about as much"), (1.5, False, "plan stays")],
)
def test_a_finished_solve_says_what_it_saved(saving, is_played, said):
    view = live_view(played("holdem", "AsKd 7h2c", "call " * 4), NAMES, (None, WEAK))
    assert said in solving_lines(view, Progress(2, 1, 8, (Check(8, saving, 0),), is_played))[1]


def test_a_weak_level_says_that_it_cannot_judge(qtbot, panel):
    show(qtbot, panel, played("kuhn", "K Q", "check bet call"), (None, levels(KUHN)[0]))
    qtbot.waitUntil(lambda: "too weak to judge" in panel.verdict)
    assert panel.cost is None


def test_an_action_is_put_in_a_players_words(qtbot, panel):
    show(qtbot, panel, played("kuhn", "Q J", "check bet fold"), (None, levels(KUHN)[-1]))
    assert "A bluff: " in words(panel)
    assert "This seat bets 44% of its range; 25% of those are bluffs." in words(panel)
    assert set(SENTENCES) == set(get_args(Kind))


def test_every_kind_of_action_fits_on_its_line(qtbot, panel):
    show(qtbot, panel, played("kuhn", "Q J"), (None, levels(KUHN)[-1]))
    measure = QFontMetrics(theme.font(12)).horizontalAdvance
    for sentence in SENTENCES.values():
        text = sentence.format(verb="raise", equity="44%", folds="44%", odds="44%")
        assert measure(text) <= panel.decision.table.width(), text
