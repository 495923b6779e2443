import os
import pickle
import subprocess
import sys
from dataclasses import replace
from functools import reduce

import pytest

import plyglass
from plyglass import InputError, Position
from plyglass.cli.main import main
from plyglass.engine.limits import Limits
from plyglass.games.line import line_text
from plyglass.games.own import process
from plyglass.games.own.picked import PICKED, example_path
from plyglass.games.own.picture import Stroke, Token
from plyglass.games.registry import find_game
from plyglass.play.seat import default_seats
from plyglass.play.session import Session
from plyglass.records.collection import games_in
from plyglass.records.saved_game import Damaged, NeedsFile, SavedGame
from plyglass.records.sessions import Origin, session_text
from plyglass.search.deepening import think
from plyglass.search.plan import Plan

TAKE = """\
START = (7, 0)
def moves(state):
    return [f"take {n}" for n in (1, 2, 3) if n <= state[0]]
def play(state, move):
    return state[0] - int(move[-1]), 1 - state[1]
def result(state):
    return None if state[0] else ("second", "first")[state[1]]
"""


@pytest.fixture(autouse=True)
def nothing_picked():
    yield
    PICKED.clear()


@pytest.fixture
def write(tmp_path):
    def saved(text, name="game.py", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return saved


def test_kalah_has_the_known_counts_and_every_search_agrees():
    start = plyglass.position(example_path())
    assert [plyglass.perft(start, depth) for depth in (1, 2, 3)] == [10, 116, 1022]
    names = "minimax", "alphabeta", "alphabeta-hard", "full"
    reports = [plyglass.search(start, depth=3, algorithm=name) for name in names]
    assert reports[0].nodes_per_ply == [1, 10, 116, 1022]
    for report in reports:
        assert report.score == reports[0].score == sum(term.score for term in report.terms)
        assert reduce(Position.play, report.pv, start).value() == report.score
    assert [each.kind for each in start.play("c-f").rows[2][1:-1]] == list("440550")


@pytest.mark.parametrize(("pits", "seeds", "outcome"), [(3, 1, "draw"), (3, 2, "first")])
def test_small_kalah_has_its_known_result(write, pits, seeds, outcome):
    text = example_path().read_text("utf-8").replace("PITS = 6", f"PITS = {pits}")
    start = plyglass.position(write(text.replace("SEEDS = 4", f"SEEDS = {seeds}")))
    assert plyglass.solve(start).outcome == outcome


def test_a_file_plays_however_it_was_saved_and_is_reloaded_when_it_changes(write, capsys):
    path = write(TAKE.replace("\n", "\r\n"), "Mój game (2).PY", "utf-16")
    later = plyglass.position(str(path)).play("take 1").play("take 2")
    assert later == later.start.play("take 2").play("take 1") != later.start
    assert plyglass.position(path, str(later)) == later == pickle.loads(pickle.dumps(later))
    assert plyglass.solve(later).outcome == "second"
    assert main(["solve", str(path), "--moves", "take 1, take 1"]) == 0
    assert "Best move   take 1" in capsys.readouterr().out
    with pytest.raises(InputError, match="The moves are take 1, take 2, take 3"):
        later.play("take 4")
    write(TAKE.replace("(7, 0)", "(1, 0)"), path.name)
    assert (plyglass.position(path).moves(), len(later.moves())) == (["take 1"], 3)


def test_any_hashable_state_will_do(write):
    start = plyglass.position(
        write("""
from collections import namedtuple
OPEN = object()
State = namedtuple("Other", "mark taken")
START = State(OPEN, frozenset())
def moves(state): return [str(n) for n in (0, 8, 16) if n not in state.taken]
def play(state, move): return State(state.mark, state.taken | {int(move)})
def result(state): return None if state.mark is OPEN and len(state.taken) < 3 else "draw"
""")
    )
    assert plyglass.perft(start, 3) == 6
    assert start.play("0").play("8") == start.play("8").play("0")


@pytest.mark.parametrize("piles", [1, 60])
def test_states_of_frozensets_last_a_whole_search(write, piles):
    text = f"""
START = (frozenset(),) * {piles}
def moves(state): return [str(n) for n in range(6) if n not in state[0]]
def play(state, move): return (state[0] | {{int(move)}}, *state[1:])
def result(state): return "draw" if len(state[0]) == 6 else None
"""
    assert plyglass.perft(plyglass.position(write(text)), 6) == 720


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("def play(state, move):", "def play(state, move)", "line 4: SyntaxError"),
        ("def result", "def outcome", r"game.py: A game must define result\(state\)"),
        ("(7, 0)", "[7, 0]", "line 1: START is .* must be hashable"),
        ("1 - state[1]", "[]", "line 5: play returned .* must be hashable"),
        ("1 - state[1]", "1 - state[1] + 0 // (state[0] - 3)", r"line 5: ZeroD.*play\(\(3, "),
        ('f"take {n}"', "n", "line 3: moves returned the move 1, but a move is a string"),
        ("n <= state[0]", "n < state[0]", "line 3: moves returned no move"),
        ('("second", "first")', "(-1, 1)", "line 7: result returned -?1"),
        ("START", "def evaluate(s):\n  return 0 if s[0] > 2 else 'x'\nSTART", "line 2: evaluate"),
        ("    return state[0] -", "    while True: pass\n    return", "line 5: It was still run"),
        ("1 - state[1]", "__import__('os')._exit(0)", "game.py: It ended its own process"),
        ("1 - state[1]", "__import__('random').random() < 0.5", "line 4: play .* the same call"),
        (
            "    return state[0] - int(move[-1]), 1 - state[1]",
            "    global turn; turn ^= 1; return state[0] - int(move[-1]), turn\nturn = 0",
            r"line 4: play returned \(6, 1\) and then, for the same call, \(6, 0\)",
        ),
        ("START", "input('Move? ')\nSTART", r"line 1: It called input\(\).*__main__"),
        ("START =", "def START(): return", "line 1: START must be the first state itself"),
    ],
)
def test_a_mistake_is_told_with_its_line(write, monkeypatch, old, new, told):
    if "while" in new:
        monkeypatch.setattr(process, "CALL_SECONDS", 0.3)
    with pytest.raises(InputError, match=told):
        plyglass.search(plyglass.position(write(TAKE.replace(old, new))), depth=7)


def test_a_board_with_pegs_is_a_drawing(write):
    def picture(rows):
        start = plyglass.position(write(f"{TAKE}def rows(state): return {rows!r}"))
        return start.game.display.picture(start)

    drawing, plain = picture(["+-+", "|X "]), picture(["-|X"])
    assert [p.text for p in drawing.pieces.values() if isinstance(p, Stroke)] == list("+-+|")
    assert drawing.board.hollows == ("r2c2",)
    assert plain.pieces == {"r1c2": Token("token", 0, "|"), "r1c3": Token("token", 0, "X")}
    assert len(plain.board.hollows) == 3


def test_moves_of_several_words_are_parted_by_commas():
    assert (line_text(["pass", "take 2"]), line_text(["e4", "e5"])) == ("pass, take 2", "e4 e5")


def test_no_search_survives_a_fault_and_the_game_does(write):
    start = plyglass.position(write(TAKE.replace("n <= state[0]", "n < state[0]")))
    for work in (
        lambda: plyglass.solve(start),
        lambda: plyglass.perft(start, 7),
        lambda: plyglass.search(start, depth=1, algorithm="montecarlo"),
    ):
        with pytest.raises(InputError, match="line 3"):
            work()
    assert plyglass.perft(start, 1) == 3


def test_a_script_needs_no_main_guard_and_printing_spoils_no_output(write):
    noisy = TAKE.replace(
        "    return [", "    print('here', __import__('os').getpid())\n    return ["
    )
    script = "import os, plyglass\nprint(os.getpid(), plyglass.perft(plyglass.position(%r), 2))"
    words = [sys.executable, write(script % str(write(noisy)), "script.py")]
    done = subprocess.run(words, capture_output=True, text=True, check=True, env=os.environ)
    pid, count = done.stdout.split()
    assert count == "9"
    assert done.stderr.startswith("game.py, line 3 printed: here ")
    assert pid not in done.stderr.split()


def test_any_move_survives_a_record(write):
    moves = ["1", "1-0", "take 2", "(0, 1)", "a1N", "e", "p", "{x}", "é!", "*", "b2", "a_b", "1."]
    text = f"START = 0\ndef moves(s): return {moves}\ndef play(s, m): return s + 1\n"
    start = plyglass.position(write(f"{text}def result(s): return None"))
    session = Session.at(start, default_seats(start.game))
    for move in moves:
        session.play(move)
    reading = games_in(session_text(session))[0].read()
    assert ([turn.move for turn in reading.root.main_line()], reading.problems) == (moves, [])


def test_no_record_runs_a_file(write, tmp_path):
    sign = tmp_path / "ran"
    path = write(f"open({str(sign)!r}, 'w').close()\n{TAKE}")
    start = plyglass.position(path)
    session = Session.at(start, default_seats(start.game))
    session.play("take 3")
    kept, record = SavedGame.of(session, Origin()), session_text(session)
    PICKED.clear()
    sign.unlink()
    with pytest.raises(NeedsFile):
        kept.restore()
    with pytest.raises(Damaged):
        SavedGame(**vars(kept) | {"game": str(path)}).restore()
    with pytest.raises(InputError, match="Open the game's Python file first"):
        games_in(record)[0].read()
    with pytest.raises(InputError):
        find_game(str(path))
    assert games_in(record.replace("own-game", path.as_posix()))[0].read().problems
    assert not sign.exists()

    moved = plyglass.position(write(TAKE, "moved.py")).game.name
    assert kept.restore(moved)[0].position.last_move() == "take 3"
    changed = plyglass.position(write(TAKE.replace("2, 3", "2"), "changed.py")).game.name
    with pytest.raises(InputError, match="does not fit"):
        kept.restore(changed)


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta", "alphabeta-hard"])
def test_a_pass_in_the_games_process_equals_one_made_here(monkeypatch, algorithm):
    start = plyglass.position(example_path()).play("b")
    aids = start.game.search_aids
    faster_pass = aids.faster_pass
    passes = []

    def noted(*arguments):
        passes.append(faster_pass(*arguments))
        return passes[-1]

    reports = []
    for way in (noted, lambda *arguments: None):
        monkeypatch.setattr(aids, "faster_pass", way)
        plan = Plan(algorithm, "classic", 4, ordering=True, seed=3)
        reports.append(replace(think(start, plan, Limits()), seconds=0, pass_seconds=0))
    assert passes and all(passes)
    assert reports[0] == reports[1]


def test_a_pass_in_the_games_process_can_be_stopped_and_keeps_nobody_waiting():
    start = plyglass.position(example_path())
    limits = Limits()
    answers = []

    def ask_and_stop(report):
        if report.depth >= 4 and report.total_nodes > 2 * report.nodes:  # Within a later pass.
            answers.append(start.game.process.ask("moves", start.state.spot.packed))
            limits.stop()

    report = think(start, Plan("minimax", "classic", 12), limits, ask_and_stop)
    assert (report.stopped_by, list(answers[0])) == ("user", start.moves())


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("1 - state[1]", "1 - state[1] + 0 // (state[0] - 15)", r"line 5: ZeroD.*play\(\(15, "),
        (
            "START",
            "def evaluate(s):\n  return {'a': 0 if s[0] > 15 else 1e10}\nSTART",
            "line 2: ev",
        ),
        ("    return state[0] -", "    while state[0] < 16: pass\n    return state[0] -", "line 5"),
    ],
)
def test_a_mistake_deep_in_a_search_is_told_too(write, monkeypatch, old, new, told):
    if "while" in new:
        monkeypatch.setattr(process, "CALL_SECONDS", 0.5)
    start = plyglass.position(write(TAKE.replace("(7, 0)", "(30, 0)").replace(old, new)))
    with pytest.raises(InputError, match=told):
        plyglass.search(start, depth=7, algorithm="minimax")


def test_a_state_that_play_changes_in_place_is_searched_rightly(write):
    text = """
class Pile:
    sticks = 9
START = Pile()
def moves(pile): return [str(n) for n in (1, 2, 3) if n <= pile.sticks]
def play(pile, move):
    pile.sticks -= int(move)
    return pile
def result(pile): return None if pile.sticks else "draw"
"""
    report = plyglass.search(plyglass.position(write(text)), depth=9, algorithm="minimax")
    assert report.leaves == 149  # The ways to write 9 as a sum of ones, twos and threes.
