import lzma
import random
from array import array
from functools import cache
from importlib.resources import files
from itertools import combinations

import pytest

from plyglass import InputError, poker
from plyglass.cli.main import main
from plyglass.cli.progress import progress
from plyglass.poker import ranges
from plyglass.poker.cards import DECK, read_cards
from plyglass.poker.duplicate import duplicate_match
from plyglass.poker.hand import Hand
from plyglass.poker.holdem import training
from plyglass.poker.holdem.baselines import EquityPlayer, LocalBestResponse
from plyglass.poker.holdem.buckets import BUCKETS, GRIDS, outlook_on, work_out
from plyglass.poker.holdem.dealer import node_numbers
from plyglass.poker.holdem.holdings import HOLDINGS, number_of, starting_hand
from plyglass.poker.holdem.layout import FIRST_ROWS, ROWS, WIDTHS, first_row
from plyglass.poker.holdem.strategy_file import packed, read_strategy
from plyglass.poker.holdem.strength import pot_shares
from plyglass.poker.holdem.textures import TEXTURES, texture
from plyglass.poker.holdem.top_level import ResolvingBlueprint
from plyglass.poker.levels import levels
from plyglass.poker.naming import Always
from plyglass.poker.showdown import category, showdown_rank
from plyglass.poker.strategy import Player, mix_of
from plyglass.poker.variants import HOLDEM, VARIANTS

CARDS = "AsKd 7h7c 2s9dTh3c4c"


@pytest.fixture(scope="module")
def best():
    """Of the stored strategies."""
    return levels(HOLDEM)[-2].strategy()


def after(actions, cards=CARDS):
    hand = poker.deal("holdem", cards=cards)
    for action in actions.split():
        hand = hand.play(action)
    return hand


def test_every_decision_and_bucket_has_a_row_of_its_own():
    decisions = [betting for betting in node_numbers() if betting.seat is not None]
    for round_, count in enumerate((8, 70, 630, 5670)):
        rows = sorted(first_row(betting) for betting in decisions if betting.round == round_)
        assert rows == list(range(FIRST_ROWS[round_], FIRST_ROWS[round_] + count))
    assert sum(map(int.__mul__, WIDTHS, BUCKETS)) == ROWS
    assert len(set(map(starting_hand, HOLDINGS))) == 169


@pytest.mark.parametrize("board", ["2s9dTh3c4c", "AsKsQsJsTs", "7c7d7h2s2c", "5h6h7h8h"])
def test_equity_is_the_share_won_against_every_other_hand(board):
    board, hole = read_cards(board), read_cards("9h4d")
    rest = [card for card in DECK if card not in board + hole]
    won = []
    for to_come in combinations(rest, 5 - len(board)):
        ours = showdown_rank(hole + board + to_come)
        for other in combinations([card for card in rest if card not in to_come], 2):
            theirs = showdown_rank(other + board + to_come)
            won.append((ours > theirs) + (ours == theirs) / 2)
    assert outlook_on(board).equities[number_of(hole)] == pytest.approx(sum(won) / len(won))
    opposing = len(rest) * (len(rest) - 1) / 2
    assert sum(pot_shares(hole, board)) / opposing == pytest.approx(sum(won) / len(won))


@pytest.mark.parametrize(("hole", "known"), [("AsAd", 0.852037), ("7s2d", 0.345836)])
def test_equity_before_the_flop(hole, known):
    assert sum(pot_shares(read_cards(hole), ())) / 1225 == pytest.approx(known, abs=0.002)


@pytest.mark.parametrize("flop", ["Kh7h2c", "9s9c4d"])
def test_renaming_the_suits_changes_no_equity(flop):
    flop = read_cards(flop)
    assert outlook_on(flop).equities == pytest.approx(work_out(flop).equities)


def test_a_draw_and_a_made_hand_of_like_equity_are_told_apart():
    equities, buckets = outlook_on(read_cards("Kh7h2c"))
    draw, made = number_of(read_cards("9h8h")), number_of(read_cards("3s3d"))
    assert equities[draw] == pytest.approx(equities[made], abs=0.05)
    bands = GRIDS[3].spread_bands
    assert buckets[draw] % bands >= buckets[made] % bands + 2


@pytest.mark.parametrize(
    ("board", "others"),
    [
        ("Th7h2c4d", ["Th7h2cAd", "Th7h2c4h", "Th7h2c7d", "Th7s2c4d"]),
        ("9h8d7c2s3s", ["9h8d7c2s6s", "9h8d7c2s2d"]),
    ],
)
def test_a_card_that_changes_who_is_ahead_changes_the_texture(board, others):
    textures = [texture(read_cards(each)) for each in (board, *others)]
    assert len(set(textures)) == len(textures)
    assert max(textures) < TEXTURES[len(board) // 2]


@pytest.mark.parametrize("game", VARIANTS)
def test_the_policy_is_the_same_whatever_the_hidden_cards_are(game):
    dice = random.Random(1)
    for seed in range(1 if game == "holdem" else 8):
        hand = poker.deal(game, seed=seed)
        while hand.to_move:
            seen, mix = hand.information_set(), poker.policy(hand)
            assert list(mix) == hand.actions() and sum(mix.values()) == pytest.approx(1)
            hidden = [card for card in VARIANTS[game].deck if card not in seen.hole + seen.board]
            dice.shuffle(hidden)
            other, to_come = tuple(hidden[: len(seen.hole)]), tuple(hidden[len(seen.hole) :])
            holes = (other, seen.hole) if seen.seat else (seen.hole, other)
            run_out = (seen.board + to_come)[: len(hand.run_out)]
            assert poker.policy(Hand(hand.betting, holes, run_out)) == mix
            hand = hand.play(dice.choice(hand.actions()[-2:]))


def test_solving_at_the_table_sees_no_hidden_card(best):
    """Each deal gets a new computer, so that no remembered solve can make them agree.

    The panel asks it about the other seat's cards first, and that must leave no trace.
    """
    shown = []
    for other, river in (("7h7c", "4c"), ("QhJh", "Kc")):
        computer = ResolvingBlueprint(best)
        turn = after("raise call check bet call check", f"AsKd {other} 2s9dTh3c{river}")
        last = after("raise call check bet call check check bet", f"AsKd {other} 2s9dTh3c4c")
        mixes = []
        for hand in (turn, last):
            list(computer.solving(hand.seen_by(1), 0))
            computer.explain(hand.seen_by(1))
            mixes.append(computer.policy(hand.information_set()))
        shown.append(mixes)
        assert shown[-1][0] != best.policy(turn.information_set())
    assert shown[0] == shown[1]


def test_the_shipped_levels_are_whole_and_small():
    assert all(level.strategy().trained.deals == level.training for level in levels(HOLDEM))
    folder = files("plyglass.resources") / "poker"
    assert sum(len(file.read_bytes()) for file in folder.iterdir()) < 5_000_000


def test_it_plays_as_any_book_says(best):
    assert poker.policy(after("", "AsAd 7h2c"))["raise"] > 0.9
    assert poker.policy(after("", "3s2d 7h2c"))["fold"] > 0.5
    royal = after("raise call check bet call check bet call check", "AsKs 7h2c QsJsTs4d3c")
    assert poker.policy(royal)["raise"] == 1


@pytest.mark.parametrize("notch", [5, 6])
def test_river_values_and_range_agree_with_playing_every_hand_out(notch):
    best = levels(HOLDEM)[notch - 1].strategy()
    mixes = cache(best.mixes)

    def policy(hand):
        return mix_of(mixes(hand.betting, hand.face_up), hand.information_set())

    hand = after("raise call check bet call check check bet")
    seen = hand.information_set()

    def expected(hand):
        if hand.payoff is not None:
            return hand.payoff
        mix = policy(hand)
        return sum(share * expected(hand.play(action)) for action, share in mix.items() if share)

    reach, values = {}, dict.fromkeys(hand.actions(), 0.0)
    for other in HOLDINGS:
        if not set(other) & set(seen.hole + seen.board):
            guess, reach[other] = Hand(hand.betting, (seen.hole, other), hand.run_out), 1.0
            for before, action in guess.steps():
                reach[other] *= policy(before)[action] if before.to_move == "second" else 1
            for action in values:
                values[action] += reach[other] * (expected(guess.play(action)) + 30)
    insight, total = best.explain(seen), sum(reach.values())
    assert insight.opponent == pytest.approx({hole: w / total for hole, w in reach.items()})
    assert insight.values == pytest.approx({a: v / total for a, v in values.items()}, abs=1e-3)
    assert insight.mix == policy(hand) == best.policy(seen)
    assert (insight.margin, insight.pot_odds) == (0, 20 / 100)


def test_sampled_values_are_within_their_margin_of_the_exact_ones():
    """Untrained play ignores the cards, so a value follows from the equity alone."""

    def expected(hand):
        if hand.payoff is not None:
            return hand.payoff
        return sum(expected(hand.play(action)) for action in hand.actions()) / len(hand.actions())

    won, lost = (
        after("raise raise raise call bet raise raise", f"9h8h {other} Kh7h7s2c3d")
        for other in ("5s4s", "AsAd")
    )
    insight = levels(HOLDEM)[0].strategy().explain(won.information_set())
    for action, value in insight.values.items():
        best, worst = expected(won.play(action)), expected(lost.play(action))
        exact = 60 + worst + insight.equity * (best - worst)
        assert value == pytest.approx(exact, abs=insight.margin)
    assert 0 < insight.margin < 2


def test_better_cards_are_worth_more_before_the_flop(best):
    aces, rags = (best.explain(after("", f"{own} 7h7c").seen_by(0)) for own in ("AsAd", "3s2d"))
    assert aces.values["raise"] > 25 > 3 > rags.values["raise"]
    assert 0 < aces.margin < 2


def test_the_baselines_punish_a_player_who_never_folds(best):
    flop = "check check"
    strong = after(f"call check {flop} check", "KsKd 7h2c Kc9d4h3sJd").information_set()
    weak = after(f"call check {flop} {flop} bet", "3h2d 7h2c Kc9d4h8sJd").information_set()
    for player in (EquityPlayer(), LocalBestResponse(best)):
        assert player.policy(strong)["raise"] == player.policy(weak)["fold"] == 1


def test_the_local_best_response_calls_the_river_by_its_equity_against_the_range(best):
    hand = after("call check check check check check bet raise raise raise")
    choices = LocalBestResponse(best).mixes(hand.betting, hand.face_up)
    calls = []
    for hole in [*random.Random(1).sample(HOLDINGS, 60), read_cards("6s5s")]:
        if not set(hole) & set(hand.face_up):
            weights, _ = best.range_of(0, hand.betting, hand.face_up, hole)
            calls.append(ranges.average(weights, pot_shares(hole, hand.face_up)) > 20 / 180)
            assert choices["call"][number_of(hole)] == calls[-1]
    assert any(calls) and not all(calls)


class Beginner(Player):
    """Bets a pair or a king, and stays in with the rest."""

    def policy(self, seen):
        is_good = category(seen.hole + seen.board) != "high card" or max(seen.hole) >= 44
        return {seen.betting.actions()[-1] if is_good else "call": 1}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_lowest_level_loses_to_a_beginner(variant):
    deals = 200 if variant is HOLDEM else 2000
    won = duplicate_match(variant, Beginner(), levels(variant)[0].strategy(), deals, 1)
    assert won.mean > won.margin > 0


def test_the_cards_cancel_in_a_duplicate_match():
    assert duplicate_match(HOLDEM, Always("call"), Always("raise"), 100, 1)[1:3] == (0, 0)


def test_pooling_shares_a_bucket_among_the_textures_of_its_round():
    def place(round_, bucket):
        return 6 * (FIRST_ROWS[round_] + bucket * WIDTHS[round_])

    bands, table = BUCKETS[2] // TEXTURES[4], training.new_table()
    table[place(0, 7)], table[place(2, 7)], table[place(2, 7 + 3 * bands)] = 5, 1, 2
    pool = training.pooled(table)
    assert [pool[place(2, bucket)] for bucket in range(7, BUCKETS[2], bands)] == [3] * TEXTURES[4]
    assert (len(pool), pool[place(0, 7)], sum(pool)) == (len(table), 5, 5 + 3 * TEXTURES[4])


def test_a_stopped_training_resumes_to_the_same_result(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "SAVE_EVERY", 250)
    for expected in (250, 500):
        done, name, content = next(training.train(tmp_path, [750], 1, progress))
        (tmp_path / name).write_bytes(content)
        assert done == expected
    table = training.new_table()
    for batch in range(2):
        training._learn(table, batch)
    checkpoint = tmp_path / training.CHECKPOINT
    assert any(table) and array("f", checkpoint.read_bytes()[12:]) == table

    checkpoint.write_bytes(checkpoint.read_bytes()[:-1] + b"?")
    with pytest.raises(InputError, match="damaged"):
        next(training.train(tmp_path, [750], 1, progress))


def test_training_ends_with_a_strategy_that_can_be_read(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "VALUED_DEALS", 500)
    monkeypatch.setattr(training, "DEALS_FOR_TEXTURES", 0)  # Pooling takes seconds.
    *_, (done, name, content) = training.train(tmp_path, [250], 1, progress)
    (tmp_path / name).write_bytes(content)
    assert read_strategy(tmp_path / name).deals == done == 250


def test_training_goes_on_in_another_folder_if_its_own_fails(tmp_path, monkeypatch, capsys):
    made = [(250, "first", b"1"), (500, "second", b"2")]
    monkeypatch.setattr(training, "train", lambda *_: made)
    (tmp_path / "mine" / "first").mkdir(parents=True)
    assert main(["poker", "train", str(tmp_path / "mine")]) == 0
    assert sorted(path.read_bytes() for path in (tmp_path / "mine-2").iterdir()) == [b"1", b"2"]
    assert "mine-2 instead" in capsys.readouterr().err


def test_a_damaged_strategy_is_refused_with_its_name(tmp_path):
    whole = (files("plyglass.resources") / "poker" / "holdem-0.strategy").read_bytes()
    path, middle = tmp_path / "mine.strategy", len(whole) // 2
    path.write_bytes(whole)
    trained = read_strategy(path)
    for data in (
        b"",
        b"text",
        whole[:-9],
        whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :],
        lzma.compress(b"[]\n"),
        lzma.compress(bytes(3 * ROWS), preset=0),
        packed(trained._replace(codes=bytes(100))),
        packed(trained._replace(codes=bytes(ROWS))),
    ):
        path.write_bytes(data)
        with pytest.raises(InputError, match=r"mine\.strategy.*damaged"):
            read_strategy(path)
    with pytest.raises(InputError, match="cannot be read"):
        read_strategy(tmp_path / "none.strategy")
