import random

import chess
import chess.pgn
import pytest

import plyglass
from playing import after

START = plyglass.position("chess")
MOST_MOVES = "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1"
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def position_of(fen):
    return plyglass.position("chess", fen)


def oracle_verdict(board):
    if board.is_checkmate():
        return "checkmate"
    for rule, applies in (
        ("stalemate", board.is_stalemate()),
        ("insufficient material", board.is_insufficient_material()),
        ("the fifty-move rule", board.halfmove_clock >= 100),
        ("threefold repetition", board.is_repetition(3)),
    ):
        if applies:
            return rule
    return None


def test_perft():
    counts = [20, 400, 8902, 197281, 4865609, 119060324]
    assert [plyglass.perft(START, depth) for depth in range(1, 7)] == counts
    assert plyglass.perft(position_of(KIWIPETE), 4) == 4085603


def test_the_perft_suite(samples):
    for line in (samples / "chess" / "perft-standard.epd").read_text().splitlines():
        fen, *cases = line.split(";")
        for depth, count in (case.split() for case in cases):
            if int(count) <= 5_000_000:
                assert plyglass.perft(position_of(fen), int(depth[1:])) == int(count), fen


@pytest.mark.parametrize("seed", range(24))
def test_random_games_agree_with_python_chess(seed):
    dice, board = random.Random(seed), chess.Board(KIWIPETE if seed % 2 else chess.STARTING_FEN)
    position = position_of(board.fen())
    while not (rule := oracle_verdict(board)):
        assert (str(position), position.result) == (board.fen(), None)
        assert sorted(position.moves()) == sorted(board.san(move) for move in board.legal_moves)
        move = dice.choice(list(board.legal_moves))
        position = position.play(move.uci() if seed % 3 else board.san(move))
        board.push(move)
    assert str(position.ending()).endswith(f": {rule}.")
    assert position.result == {"1-0": "first", "0-1": "second"}.get(board.result(), "draw")


def test_draws_and_their_exceptions():
    shuffle = "Nf3 Nf6 Ng1 Ng8 "
    assert str(after(START, shuffle * 2).ending()) == "Draw: threefold repetition."
    # The first time, the kings could still castle, so it was another position.
    assert after(START, "e4 e5 " + "Ke2 Ke7 Ke1 Ke8 " * 2).result is None
    last_chance = position_of("k7/8/1K6/8/8/8/8/7R w - - 99 80")
    assert str(last_chance.play("Rh8").ending()) == "White wins: checkmate."
    assert str(last_chance.play("Rh7").ending()) == "Draw: the fifty-move rule."


def test_en_passant_is_named_only_when_legal():
    assert str(after(START, "e4 a6 e5 d5")).split()[3] == "d6"
    assert str(position_of("8/2p5/8/KP5r/8/8/8/7k b - - 0 1").play("c5")).split()[3] == "-"


def test_all_the_mates_in_two(samples):
    solved = 0
    with (samples / "chess" / "latin1-mate-in-2.pgn").open(encoding="latin-1") as file:
        while game := chess.pgn.read_game(file):
            position = position_of(game.headers["FEN"])
            for report in (plyglass.search(position, depth=3), plyglass.solve(position)):
                assert (report.outcome, report.plies_to_end) == (position.to_move, 3)
            solved += 1
    assert solved == 166


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("piece", "QR")
def test_a_lone_king_is_mated(piece, seed):
    dice, board = random.Random(seed), chess.Board.empty()
    while not board.is_valid():
        pieces = map(chess.Piece.from_symbol, f"Kk{piece}")
        board.set_piece_map(dict(zip(dice.sample(chess.SQUARES, 3), pieces, strict=True)))
    position = position_of(board.fen())
    while not position.result:
        position = position.play(plyglass.search(position, depth=6).move)
    assert str(position.ending()) == "White wins: checkmate."


def test_a_losing_side_finds_perpetual_check_and_the_line_is_a_real_draw():
    position = position_of("6k1/6p1/8/7Q/8/8/qr6/7K w - - 0 1")
    report = plyglass.search(position, depth=7)
    assert (report.score, report.line_end) == (0, "draw")
    assert str(after(position, report.pv).ending()) == "Draw: threefold repetition."


def test_the_real_game_s_repetitions_count():
    position = after(
        position_of("1n2k3/8/8/8/8/8/8/QN2K3 w - - 0 1"), "Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1"
    )
    assert plyglass.search(position, depth=4).pv == ["Nb8"]
    assert plyglass.search(position_of(str(position)), depth=4).score > 5


def test_mate_scores_survive_the_table_and_respect_the_clock():
    fen = "8/8/8/8/8/2k5/r7/4K3 b - - {} 1"
    solved = plyglass.solve(position_of(fen.format(0)))
    found = plyglass.search(position_of(fen.format(0)), depth=solved.plies_to_end + 2)
    assert (found.outcome, found.plies_to_end) == ("second", solved.plies_to_end)
    in_time, too_late = (position_of(fen.format(100 - solved.plies_to_end + n)) for n in (0, 1))
    assert (plyglass.solve(in_time).outcome, plyglass.solve(too_late).outcome) == ("second", "draw")
    assert plyglass.search(too_late, depth=12).outcome != "second"


def test_quiescence_sees_the_recapture():
    position = position_of("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1")
    assert plyglass.search(position, depth=1, evaluation="classic").move == "Qxd5"
    assert plyglass.search(position, depth=3, evaluation="classic").score <= 8


def test_strong_favours_neither_colour():
    board, dice = chess.Board(), random.Random(2)
    while not board.is_game_over(claim_draw=True):
        one, other = (
            plyglass.search(position_of(b.fen()), depth=1) for b in (board, board.mirror())
        )
        assert (one.score or 0) == -(other.score or 0)
        board.push(dice.choice(list(board.legal_moves)))


def test_the_position_with_the_most_moves():
    position = position_of(MOST_MOVES)
    assert len(position.moves()) == 218
    assert (
        plyglass.search(position, depth=4, algorithm="alphabeta", ordering=True).plies_to_end == 1
    )


def test_a_game_of_two_thousand_plies():
    position = START
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 500:
        position = position.play(move, lenient=True)
    assert str(position).endswith(" 2000 1001")
    assert plyglass.search(position.play("e4", lenient=True), depth=5).depth == 5


@pytest.mark.parametrize(
    ("fen", "fault"),
    [
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "Black has no king"),
        ("4k3/8/8/8/8/8/8/K3K3 w - - 0 1", "White has 2 kings"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "back rank"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "not to move is in check"),
        ("rkr5/8/8/8/8/8/8/RKR5 w CAca - 0 1", "Chess960"),
        ("4k3/8/8/8/8/8/8/1R2K3 w B - 0 1", "castling"),
        ("4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - - 0 1", "too many pieces"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQQ1K3 b - - 0 1", "too many pieces"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "too many pawns"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 99999999999 1", "too large"),
        ("4k3/8/8 w - - 0 1", "not a FEN"),
        ("", "not a FEN"),
    ],
)
def test_impossible_positions(fen, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        position_of(fen)


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        ("Nc3", "pinned"),
        ("e1f1", "into check"),
        ("O-O", "through or into check"),
        ("O-O-O", "no longer allowed"),
        ("a8", "names its piece"),
        ("a7a8", "names its piece"),
        ("h1g2", "cannot go"),
        ("Qd4", "no queen that can go to d4"),
        ("Ngc3", "no knight on g"),
        ("Kg1", "no king that can go"),
        ("e1h1", "cannot castle out of, through or into check"),
        ("--", "not a chess move"),
        ("0000", "not a chess move"),
    ],
)
def test_bad_moves(move, fault):
    with pytest.raises(plyglass.InputError, match=fault):
        position_of("2k1rr2/P7/8/8/8/8/4N3/4K2R w K - 0 1").play(move)


BISHOPS = "4k3/1B6/2n5/8/8/5B2/8/1NB1K3 w - - 0 1"
EN_PASSANT = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"


@pytest.mark.parametrize(
    ("fen", "typed", "move"),
    [
        (BISHOPS, "B7xc6+", "Bbxc6+"),
        (BISHOPS, "B1d2", "Bd2"),
        (BISHOPS, "L1d2", "Bd2"),
        (BISHOPS, "B1D2", "Nd2"),
        (BISHOPS, "b1d2", "Nd2"),
        (BISHOPS, "Sb1-d2!?", "Nd2"),
        (BISHOPS, "Nd2+/-", "Nd2"),
        (BISHOPS, "Nd2±", "Nd2"),
        *((EN_PASSANT, f"exd6{end}", "exd6") for end in (" e.p.", "e.p.", " ep", "+ e.p.!")),
        ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=D+", "a8=Q+"),
        ("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8S", "a8=N"),
    ],
)
def test_moves_as_people_type_them(fen, typed, move):
    assert plyglass.position("chess", fen).play(typed).last_move() == move


def test_a_bishop_s_move_is_never_another_piece_s():
    with pytest.raises(plyglass.InputError, match="no bishop on 1"):
        plyglass.position("chess", "4k3/p7/8/8/8/8/8/1N2K3 w - - 0 1").play("B1d2")


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("4k2r/8/8/8/8/8/8/R3K3 w KQkq -", "4k2r/8/8/8/8/8/8/R3K3 w Qk -"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w HQkq -", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -"),
        ("r3k2r/8/8/8/8/8/8/R2K3R w KQkq -", "r3k2r/8/8/8/8/8/8/R2K3R w kq -"),
        ("4k3/8/8/4P3/8/8/8/4K3 w - d6", "4k3/8/8/4P3/8/8/8/4K3 w - -"),
        ("“4k3/8/8/3pP3/8/8/8/4K3 b - d6”", "4k3/8/8/3pP3/8/8/8/4K3 b - -"),
    ],
)
def test_stale_rights_are_dropped(written, read):
    assert str(plyglass.position("chess", written)) == f"{read} 0 1"


def test_a_null_move_is_for_records_only():
    start = plyglass.position("chess").play("e4")
    after_it = start.play("Z0", lenient=True)
    assert (after_it.last_move(), after_it.to_move, after_it.rows) == ("--", "first", start.rows)
    assert not after_it.game.display.picture(after_it).captured
    with pytest.raises(plyglass.InputError):
        start.play("--")
    with pytest.raises(plyglass.InputError, match="in check"):
        start.play("f6").play("Qh5").play("--", lenient=True)
