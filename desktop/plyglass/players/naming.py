"""The words that name a player, such as `computer:3`, `alphabeta:depth=4` or `ann.py`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from plyglass.errors import InputError, positive_seconds, quoted, whole_number
from plyglass.games.game import Game
from plyglass.players.archives import is_zip
from plyglass.players.built_in import FirstMovePlayer, RandomPlayer, SearchPlayer
from plyglass.players.engine_command import engine_name, engine_title, plan_launch
from plyglass.players.engines import EnginePlayer
from plyglass.players.folders import SUFFIXES, players_folder
from plyglass.players.player import NO_PLAN, Player
from plyglass.players.python_file import USUAL_DEPTH, PythonFile, as_submission, search_player
from plyglass.players.python_host import FUNCTIONS
from plyglass.players.submissions import PYTHON, Absent, find_submissions
from plyglass.players.weights_file import WeightsFile, read_weights
from plyglass.search.cores import MOST_THREADS
from plyglass.search.evaluations import CustomEvaluation, EvaluationChoice, load_network
from plyglass.search.ladder import Notch, notches
from plyglass.search.plan import ALGORITHMS, MAX_DEPTH, TEXTBOOK, Plan
from plyglass.usercode.cells import NOTEBOOK

PLAIN = {"random": RandomPlayer("Random"), "first": FirstMovePlayer("First legal move")}
NOTCH_PREFIX = "computer:"
PROTOCOLS = {"uci": "chess", "gtp": "go"}
YES = ("yes", "true", "on", "1")
NO = ("no", "false", "off", "0")
SETTINGS = ("depth", "seconds", "evaluation", "algorithm", "ordering", "threads")
DEFAULT_CAP = 5.0  # Seconds.


def read_players(
    words: Sequence[str], game: Game[Any], depth: int | None, seconds: float | None
) -> list[Player]:
    """`depth` and `seconds` hold for those who state none. A folder stands for its player files."""
    players: list[Player] = []
    for word in words:
        is_folder = word not in (*PLAIN, *ALGORITHMS) and word and _is(Path.is_dir, word)
        if is_folder or _is(is_zip, word):
            players += _players_in(Path(word), game, depth, seconds)
        else:
            players.append(as_submission(read_player(word, game, depth, seconds)))
    seen: Counter[str] = Counter()
    for index, player in enumerate(players):
        seen[player.name] += 1
        count = seen[player.name]
        name = f"{player.name} ({count})" if count > 1 else player.name
        players[index] = replace(player, name=name, role=index)
    return players


def outside_player(word: str, depth: int | None, seconds: float | None) -> Player:
    """One that is no search of ours. The word has passed `read_player`."""
    if word in PLAIN:
        return PLAIN[word]
    return engine_player(word, depth, seconds)


def engine_player(word: str, depth: int | None, seconds: float | None) -> EnginePlayer:
    from plyglass.players.gtp import GtpClient  # Not needed to get the window on screen.
    from plyglass.players.uci import UciClient

    protocol, _, command = word.partition(":")
    client = UciClient if protocol == "uci" else GtpClient
    plan = replace(NO_PLAN, depth=depth)
    return EnginePlayer(engine_title(command), plan, seconds, command=command, client=client)


def named_notch(word: str, game: Game[Any]) -> Notch | None:
    """The notch of `computer:N`, or None for any other kind of word. Raises `InputError`."""
    if not word.startswith(NOTCH_PREFIX):
        return None
    ladder = notches(game)
    number = _parsed(int, word.removeprefix(NOTCH_PREFIX))
    return ladder[whole_number(number, f"The N of computer:N in {game.title}", 1, len(ladder)) - 1]


def evaluation_in(path: Path, seconds: float) -> CustomEvaluation:
    return PythonFile(path, seconds) if path.suffix.lower() in PYTHON else WeightsFile(path)


def find_evaluation(word: str, game: Game[Any], seconds: float = DEFAULT_CAP) -> EvaluationChoice:
    """A built-in evaluation, a file, or the name of a saved player."""
    if word in game.evaluations.names:
        load_network(word, game)
        return word
    folder = players_folder(game)
    paths = [word, *(str(folder / f"{word}{suffix}") for suffix in ("", *SUFFIXES))]
    path = next((Path(each) for each in paths if _is(Path.is_file, each)), None)
    if not path or path.suffix.lower() not in SUFFIXES:
        known = ", ".join(game.evaluations.names)
        raise InputError(
            f"{quoted(word)} is not an evaluation of {game.title} ({known}), "
            "nor a .py or .toml file, nor a saved player."
        )
    if path.suffix.lower() == ".toml":
        return read_weights(path, game)
    return evaluation_in(path.absolute(), seconds)


def _players_in(
    folder: Path, game: Game[Any], depth: int | None, seconds: float | None
) -> Iterator[Player]:
    for each in find_submissions(folder, FUNCTIONS, (*SUFFIXES, NOTEBOOK)):
        if each.problem:
            yield Absent(each.student, reason=each.problem)
        else:
            player = read_player(str(each.path), game, depth, seconds, is_handed_in=True)
            player = as_submission(player, each.files)
            yield replace(player, name=each.label) if each.label else player


def _is(test: Callable[[Path], bool], word: str) -> bool:
    try:
        return test(Path(word))
    except (OSError, ValueError):
        return False


def read_player(
    word: str,
    game: Game[Any],
    depth: int | None = None,
    seconds: float | None = None,
    is_handed_in: bool = False,
) -> Player:
    """A file that a student handed in is not read yet, so that a broken one holds up no other."""
    if word in PLAIN:
        return PLAIN[word]
    if not is_handed_in and (notch := named_notch(word, game)):
        plan = notch.plan(game)
        load_network(plan.evaluation, game)
        return SearchPlayer(f"{NOTCH_PREFIX}{notch.number}", plan, seconds or DEFAULT_CAP)
    if not depth and not seconds:
        depth = USUAL_DEPTH
    if word.partition(":")[0] in PROTOCOLS and not is_handed_in:
        return _read_engine(word, game, depth, seconds)
    head, settings = _settings(word)
    if "depth" in settings or "seconds" in settings:
        depth = _number(settings, "depth", MAX_DEPTH)
    if "seconds" in settings:
        seconds = positive_seconds(_parsed(float, settings["seconds"]))

    cap = seconds or DEFAULT_CAP
    named = _evaluation_word(head, settings, game)
    evaluation: EvaluationChoice
    if is_handed_in:
        evaluation = evaluation_in(Path(named).absolute(), cap)
    else:
        evaluation = find_evaluation(named, game, cap)
    algorithm = _algorithm(head, settings, evaluation)
    threads = _number(settings, "threads", MOST_THREADS) or 1
    plan = Plan(algorithm, evaluation, depth, _switch(settings, "ordering"), threads=threads)

    title = head if head in ALGORITHMS else str(evaluation)
    name = " ".join([title, *(f"{key}={value}" for key, value in settings.items())])
    return search_player(name, plan, seconds)


def _read_engine(word: str, game: Game[Any], depth: int | None, seconds: float | None) -> Player:
    protocol, _, command = word.partition(":")
    if game.name != PROTOCOLS[protocol]:
        raise InputError(f"A {protocol.upper()} engine cannot play {game.title}.")
    plan_launch(command)  # A missing program is reported now, and not at its first move.
    return replace(engine_player(word, depth, seconds), name=engine_name(command))


def _evaluation_word(head: str, settings: dict[str, str], game: Game[Any]) -> str:
    if head not in ALGORITHMS:
        return head
    usual = "classic" if head in TEXTBOOK else game.evaluations.best_of_terms
    return settings.get("evaluation", usual)


def _algorithm(head: str, settings: dict[str, str], evaluation: EvaluationChoice) -> str:
    if "algorithm" in settings:
        algorithm = settings["algorithm"]
    elif head in ALGORITHMS:
        algorithm = head
    elif isinstance(evaluation, PythonFile):
        algorithm = "alphabeta"
    else:
        algorithm = "full"
    if algorithm not in ALGORITHMS:
        raise InputError(f"Unknown algorithm {quoted(algorithm)}.")
    if algorithm == "montecarlo" and isinstance(evaluation, CustomEvaluation):
        raise InputError(f"Monte Carlo search would never use {evaluation}.")
    return algorithm


def _settings(word: str) -> tuple[str, dict[str, str]]:
    """Splits `alphabeta:depth=4` into what comes before the colon and its settings."""
    head, colon, rest = word.rpartition(":")
    if not colon or "=" not in rest or _is(Path.is_file, word):
        return word, {}
    settings = {}
    for setting in rest.split(","):
        key, _, value = setting.partition("=")
        settings[key.strip()] = value.strip()
    if unknown := settings.keys() - SETTINGS:
        raise InputError(
            f"A player has no setting {quoted(min(unknown))}. It has {', '.join(SETTINGS)}."
        )
    return head, settings


def _switch(settings: dict[str, str], key: str) -> bool:
    value = settings.get(key, "no").lower()
    if value not in YES + NO:
        raise InputError(f"{key} is yes or no, not {quoted(settings[key])}.")
    return value in YES


def _parsed(kind: type, text: str) -> object:
    try:
        return kind(text)
    except ValueError:
        return text


def _number(settings: dict[str, str], key: str, most: int) -> int | None:
    if key not in settings:
        return None
    return whole_number(_parsed(int, settings[key]), key.title(), 1, most)
