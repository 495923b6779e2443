"""What the students get: the brief, a starter file, and the assignment for their self-check."""

from dataclasses import replace

from plyglass.games.svg import picture_svg
from plyglass.lab.course.coursework import ALGORITHMS, Coursework, coursework_text
from plyglass.lab.course.pages import bullets, element, page, table
from plyglass.lab.course.points import part_points
from plyglass.lab.course.returning import Files
from plyglass.lab.marking.brief import CONVENTIONS

SELF_CHECK = "self-check.toml"
STARTER = "search.py"
OFFERS = (
    ("to_move", '"first", who is MAX, or "second", who is MIN.'),
    ("moves()", "The legal moves, as text. A finished game has none."),
    ("play(move)", "A new position. The old one never changes, so there is nothing to undo."),
    ("result", 'None until the game is over, and then "first", "second" or "draw".'),
    ("value()", "Its worth to the first player. A finished game is 1,000,000, −1,000,000 or 0."),
)


def handout_files(work: Coursework) -> Files:
    """The self-check has another seed, so that its positions are not the marker's."""
    practice = replace(work.assignment, seed=0 if work.assignment.seed else 1)
    files: dict[str, str | bytes] = {
        "brief.html": brief_page(work),
        STARTER: starter_text(work),
        SELF_CHECK: coursework_text(replace(work, assignment=practice)),
    }
    if work.game_file:
        files[work.game_file.name] = work.game_file.read_bytes()
    return files


def brief_page(work: Coursework) -> str:
    task = work.assignment
    start = task.start
    game = start.game
    rules = [
        "A position is a leaf when the depth is 0 or the game is over.",
        "Each move uses one ply, and so does a pass.",
        *_leaf_rules(work),
        "Write the search yourself. A file that calls one of Plyglass's searches scores nothing.",
    ]
    parts = ([part.title, f"{part.most:g}", part.condition] for part in part_points(work))
    return page(
        work.heading,
        [
            element(
                "p",
                f"Write {ALGORITHMS[task.algorithm].lower()} for {game.variant(start.state)} as "
                f"the function below. Start from {STARTER}. You may hand in a Python file, a "
                "notebook or a zip.",
            ),
            element("pre", f"def {task.shape.signature}:"),
            element(
                "p",
                f"It returns {_answer(work)}. It is called on a game that is not over, with a "
                f"depth from 1 to {task.depth}, and has {task.seconds:g} seconds for a search.",
            ),
            picture_svg(game.display.picture(start), str(start)),
            element("h2", "What a position offers"),
            table(["Name", "Meaning"], OFFERS),
            element("h2", "Rules"),
            bullets(rules),
            element("h2", "Checking your file"),
            element("p", "This command marks your file as your teacher will, on other positions:"),
            element("pre", f"plyglass check {SELF_CHECK} {STARTER}"),
            element(
                "p",
                f"Or in the window, go to Lab > Marking, choose your file, open {SELF_CHECK} as "
                "the assignment, and press Run.",
            ),
            element("h2", "Marks"),
            element("p", "Each part is earned whole, or not at all."),
            table(["Part", "Points", "What earns them"], parts),
            element("h2", "The tournament"),
            element(
                "p",
                f"If the class plays a tournament, you have {work.clock:g} seconds for a move. "
                "Your search is called with a depth of 1, then 2, and so on, and the move of the "
                "deepest search that finished is played. There, value() gives the score of your "
                "own evaluate(position, me), if your file defines one. The tournament does not "
                "change your mark.",
            ),
        ],
    )


def _leaf_rules(work: Coursework) -> list[str]:
    task = work.assignment
    rules = {
        name: rule.forbidden if name in task.forbidden else rule.allowed
        for name, rule in CONVENTIONS.items()
    }
    if task.shape.takes_evaluation:
        rules["own_evaluation"] = "Score each leaf with evaluate(position), which works as value()."
    elif not task.shape.returns_value:  # The marker cannot learn an evaluation from moves alone.
        rules["own_evaluation"] = CONVENTIONS["own_evaluation"].forbidden
    if not task.shape.returns_value:
        del rules["movers_side"]
    return list(rules.values())


def _answer(work: Coursework) -> str:
    if work.assignment.shape.returns_value:
        return (
            "(value, move): the minimax value, looking depth plies ahead, and a move that gives it"
        )
    return "a best move, looking depth plies ahead"


def starter_text(work: Coursework) -> str:
    shape = work.assignment.shape
    score = "evaluate(position.play(move))"
    if not shape.takes_evaluation:
        score = "position.play(move).value()"
    answer = "values[best_move], best_move" if shape.returns_value else "best_move"
    return f'''"""So far this search looks one ply ahead, whatever the depth. See brief.html.

Check it with: plyglass check {SELF_CHECK} {STARTER}
"""


def {shape.signature}:
    """Return {_answer(work)}."""
    values = {{move: {score} for move in position.moves()}}
    choose = max if position.to_move == "first" else min
    best_move = choose(values, key=values.get)
    return {answer}


def evaluate(position, me):
    """Only for the tournament: how good an unfinished position is for `me`."""
    return position.value() if me == "first" else -position.value()
'''
