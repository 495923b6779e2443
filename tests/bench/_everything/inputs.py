"""Draws each task's input into its folder."""

import json
from itertools import cycle, islice
from string import ascii_uppercase

import plyglass
import students
from kept import path_for, random_session
from plyglass.games.registry import GAMES
from plyglass.play.move_tree import Turn
from plyglass.play.poker_match import PokerMatch, default_entrants
from plyglass.play.seat import default_seats
from plyglass.poker.variants import VARIANTS
from plyglass.records.collection import games_in
from plyglass.records.formats import game_text
from plyglass.records.saved_game import SavedGame
from plyglass.records.saved_match import SavedMatch
from plyglass.records.sessions import Origin, open_session

DISTINCT = 50  # Games. A larger file repeats them.
GAME_OF = {".pgn": "chess", ".pdn": "checkers", ".sgf": "go", ".txt": "othello"}
TAGS = ("Event", "Site", "Round", "White", "Black")
GO_COLUMNS = ascii_uppercase.replace("I", "")


def extend(turn, plies, dice):
    """Adds a line of random moves that does not end the game. Gives its turns."""
    line = []
    for _ in range(plies):
        moves = turn.position.moves()
        moves = [move for move in moves if move != "pass"] or moves
        move = dice.choice(moves)
        after = turn.position.play(move)
        if after.result or turn.branch(move):
            break
        turn.children.append(Turn(move, after))
        turn = turn.children[-1]
        line.append(turn)
    return line


def random_game(game, plies, dice):
    root = Turn("", plyglass.position(game, **({"size": 19} if game == "go" else {})))
    extend(root, plies, dice)
    return root


def _text(suffix, plies, dice):
    root = random_game(GAME_OF[suffix], plies, dice)
    if suffix == ".txt":
        return "".join(turn.move for turn in root.main_line() if turn.move != "pass")
    names = ("PB", "PW") if suffix == ".sgf" else TAGS
    return game_text(root, [(name, f"{name} {dice.randrange(1000)}") for name in names])


def _server_text(job, dice):
    points = [
        (GO_COLUMNS.index(turn.move[0]), 19 - int(turn.move[1:]))
        for turn in random_game("go", job.size, dice).main_line()
    ]
    if job.subject == ".gib":
        stones = [f"STO 0 {n + 2} {n % 2 + 1} {x} {y}" for n, (x, y) in enumerate(points)]
        return "\n".join(["\\HS", "\\[GAMENAME=Game\\]", "\\HE", "\\GS", *stones, "\\GE"])
    stones = []
    for number, (x, y) in enumerate(points):
        count = "".join(ascii_uppercase[digit] for digit in divmod(number + 1, 26))
        point = ascii_uppercase[x + 1] + ascii_uppercase[y + 1]
        stones.append(f"PM{count}{'BW'[number % 2]}{point}{point[::-1]}")
    return "\n".join(["Game", "19", "White", "Black", "", "0", "0", "6", "", "", "", "", *stones])


def open_games(job, dice):
    if job.subject in (".gib", ".ngf"):
        job.path.write_text(_server_text(job, dice))
        return
    plies = 200 if job.subject == ".sgf" else 80
    texts = [_text(job.subject, plies, dice) for _ in range(DISTINCT)]
    last = _text(job.subject, 3, dice)  # The command must review one, so that one is short.
    job.path.write_text("\n\n".join([*islice(cycle(texts), job.size - 1), last]) + "\n")


list_games = open_games
save_game = open_games


def _with_variations(moves, dice):
    root = random_game("chess", 80, dice)
    turns = root.main_line()
    while len(turns) < moves:
        turns += extend(dice.choice(turns), 10, dice)
        turns[-1].comment = "The end of a line."
    return game_text(root, [("Event", "A repertoire")])


def open_variations(job, dice):
    job.path.write_text(_with_variations(job.size, dice))


save_variations = open_variations


def open_kept(job, dice):
    (record,) = games_in(_with_variations(job.size, dice))
    session = open_session(record.read(), default_seats(GAMES["chess"]), Origin("A repertoire"))
    job.path.write_text(SavedGame.of(session, Origin("A repertoire")).text())


def open_poker(job, dice):
    holdem = VARIANTS["holdem"]
    match = PokerMatch(holdem, default_entrants(holdem), dice.randrange(1000))
    for _ in range(job.size):
        match.deal()
        while not match.is_over:
            match.play(dice.choice(match.hand.actions()))
    job.path.write_text(SavedMatch.of(match).text())


save_poker = open_poker
save_phh = open_poker


def open_tree(job, dice):
    def branch():
        return [[dice.randrange(100) for _ in range(10)] for _ in range(10)]

    job.path.write_text(json.dumps([branch() for _ in range(job.size // 100)]))


def review(job, dice):
    root = random_game("chess", job.size, dice)
    while len(root.main_line()) < job.size:
        root = random_game("chess", job.size, dice)
    job.path.write_text(game_text(root, [("Event", "A game")]))


def explain(job, dice):
    review(job._replace(size=20), dice)
    end = plyglass.read_games(job.path)[0].end
    (job.folder / "question").write_text(f"{end}\n{dice.choice(end.moves())}")


def my_games(job, dice):
    names = islice(cycle(GAMES), DISTINCT)
    sessions = [random_session(name, dice.randrange(10**6)) for name in names]
    texts = [SavedGame.of(session, Origin()).text() for session in sessions]
    for hours in range(job.size):
        path_for(job.folder / "games", hours).write_text(texts[hours % DISTINCT])


export_my_games = my_games


def mark(job, dice):
    """A third of the class makes a known mistake, and no two files are the same."""
    right = list(students.RIGHT_ALPHABETA.values())
    wrong = [text for _, text in students.WRONG_ALPHABETA]
    job.path.mkdir()
    for number in range(job.size):
        text = dice.choice(wrong if number % 3 == 2 else right)
        (job.path / f"student{number:03}.py").write_text(f"{text}\nSTUDENT = {number}\n")
