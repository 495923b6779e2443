"""Reviewing a recorded game, and writing the review into its notes."""

import json
from dataclasses import replace

import pytest

import plyglass
from plyglass.cli.main import main
from plyglass.engine.limits import Limits
from plyglass.explain.review_search import judge_moves
from plyglass.records.collection import games_in
from plyglass.records.sessions import Origin, open_session, session_text

NODES = 2000
SCHOLAR = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5 *"
ROOK_AHEAD = '[FEN "6k1/5ppp/8/8/8/8/5PPP/RR4K1 w - - 0 1"]\n1. h3 *'


def reviewed(text, nodes=NODES):
    return plyglass.review(games_in(text)[0], nodes)


def test_each_move_has_an_entry_and_the_blunders_have_reasons():
    entries = reviewed(SCHOLAR)
    assert [entry.move for entry in entries] == games_in(SCHOLAR)[0].moves
    allowed, missed, taken = entries[5:]
    assert (allowed.mark, missed.mark, taken.mark) == ("blunder", "blunder", None)
    assert allowed.reason == "Nf6 allows Qxf7#, which is mate."
    assert (allowed.facts[0].side, allowed.facts[0].line) == ("first", ["Nf6", "Qxf7#"])
    assert (missed.best, taken.best, taken.loss) == ("Qxf7#", "Nxh5", 0)
    assert "misses Qxf7#" in missed.reason and "loses the queen" in missed.reason


def test_a_missed_mate_is_marked_in_a_won_game():
    (entry,) = reviewed(ROOK_AHEAD)
    assert (entry.mark, entry.loss < 0.06) == ("inaccuracy", True)
    assert entry.reason.startswith("h3 misses R") and "mate" in entry.reason


def test_a_review_repeats():
    first, second = reviewed(SCHOLAR), reviewed(SCHOLAR)
    assert (list(first), first.summary) == (list(second), second.summary)


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 -- 2. d4 *",
        "1. f3 e5 2. g4 Qh4# 0-1",
        "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *",
        '[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"]\n1. Qf7 *',
        "(;GM[1]SZ[9];B[ee];AW[aa];W[cc];W[gg];B[];W[];B[dd])",
        '[GameType "21"]\n1. 11-15 22-18 2. 15x22 *',
    ],
)
@pytest.mark.parametrize("nodes", [1, 300])
def test_unusual_records_are_reviewed_move_for_move(text, nodes):
    entries = reviewed(text, nodes)
    assert [entry.move for entry in entries] == games_in(text)[0].moves
    assert all(0 <= entry.loss <= 1 and entry.reason for entry in entries)


def test_the_last_pass_of_a_game_of_go_is_judged_without_the_dead_stones():
    black = "".join(f"[{column}{row}]" for column in "bde" for row in "abcdefghi")
    white = "".join(f"[{column}{row}]" for column in "fh" for row in "abcdefghi")
    record = games_in(f"(;GM[1]SZ[9]KM[0.5]AB{black}AW{white}[ae][ce]PL[W];W[];B[])")[0]
    assert (record.end.result, record.end.game.count(record.end.state).margin) == ("first", 8.5)
    assert plyglass.review(record, NODES)[-1].mark is None


@pytest.mark.parametrize("nodes", [0, -1, 1.5, True, "many"])
def test_a_bad_budget_is_refused(nodes):
    with pytest.raises(plyglass.InputError, match="number of nodes"):
        reviewed(SCHOLAR, nodes)


def test_only_a_record_is_reviewed():
    with pytest.raises(plyglass.InputError, match="read_games"):
        plyglass.review("game.pgn")


def kept(text, change=lambda judgement: judgement):
    session = open_session(games_in(text)[0].read(), [], Origin("file"))
    found = judge_moves([turn.position for turn in session.turns], Limits(), nodes=NODES)
    for turn, judgement in zip(session.turns, found, strict=True):
        session.set_judgement(turn, change(judgement))
    session.editor.keep_review(session.turns)
    return session_text(session)


def test_a_kept_review_spares_the_users_notes_and_does_not_pile_up():
    own = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 $5 {Bold} (3... a6) 4. d3 {Hasty} Nxh5 *"
    once = kept(own)
    flat = " ".join(once.split())
    assert "Nf6 $5 {Bold} {Review: blunder. Nf6 allows Qxf7#" in flat and "(3... a6)" in flat
    assert "d3 $4 {Hasty} {Review: blunder (??). d3 misses Qxf7#" in flat
    assert "(4. Qxf7# {Review: the better line.})" in flat
    assert kept(once) == once

    def acquitted(judgement):
        return replace(judgement, best=judgement.played)

    assert kept(once, acquitted) == kept(own, acquitted)


def test_words_typed_beside_a_verdict_survive_the_next_review():
    once = " ".join(kept(SCHOLAR).split())
    typed = once.replace("{Review: blunder", "{Oops. Review: blunder", 1)
    twice = " ".join(kept(typed.replace("is mate.}", "is mate. I was tired.}", 1)).split())
    assert "Oops." in twice and "I was tired." in twice
    assert twice.count("Review: ") == once.count("Review: ")


def test_a_review_of_go_is_kept_as_sgf():
    def lost(judgement):
        best = replace(judgement.best, move="E5", pv=["E5"], win_rate=0.6)
        return replace(judgement, best=best, other=replace(judgement.played, win_rate=0.3))

    once = kept("(;GM[1]SZ[9];B[aa]C[Mine])", lost)
    assert "BM[2]C[Mine\nReview: blunder" in once and "(;B[ee]" in once
    assert kept(once, lost) == once


def test_the_command(tmp_path, capsys):
    path = tmp_path / "two.pgn"
    path.write_text(f'[White "Ann"]\n{SCHOLAR}\n\n{ROOK_AHEAD}\n')
    words = ["review", str(path), "--nodes", str(NODES)]
    assert main(words) == 0
    out, err = capsys.readouterr()
    assert "4. d3??  blunder" in out and "game 1 of 2" in err
    assert out.index("Black: accuracy") < out.index("3… Nf6 is a blunder") < out.index("4. d3??")
    assert main([*words, "--number", "2", "--json"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)
    assert list(entry) == [
        "move",
        "mark",
        "best",
        "loss",
        "reason",
        "facts",
        "praise",
        "points",
        "is_repeat",
    ]
    for bad in ([*words, "--number", "3"], [*words, "--nodes", "0"], ["review", "absent.pgn"]):
        assert main(bad) == 2
        assert len(capsys.readouterr().err.splitlines()) == 1
