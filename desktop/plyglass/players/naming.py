"""The words that name a player, such as `alphabeta:depth=4` or `ann.py`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from plyglass.errors import InputError, positive_seconds, quoted, whole_number
from plyglass.games.game import Game
from plyglass.players.built_in import FirstMovePlayer, RandomPlayer
from plyglass.players.engines import EnginePlayer, command_words, engine_title
from plyglass.players.folders import SUFFIXES, players_folder
from plyglass.players.player import NO_PLAN, Player
from plyglass.players.python_file import USUAL_DEPTH, PythonFile, search_player
from plyglass.players.python_host import FUNCTIONS
from plyglass.players.submissions import Absent, find_submissions
from plyglass.players.weights_file import WeightsFile, read_weights
from plyglass.search.cores import MOST_THREADS
from plyglass.search.evaluations import CustomEvaluation, EvaluationChoice
from plyglass.search.plan import ALGORITHMS, MAX_DEPTH, TEXTBOOK, Plan

PLAIN = {"random": RandomPlayer("Random"), "first": FirstMovePlayer("First legal move")}
PROTOCOLS = {"uci": "chess", "gtp": "go"}
SWITCHES = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "false", "off", "0"), False
)
DEFAULT_CAP = 5.0  # Seconds.


def read_players(
    words: Sequence[str], game: Game[Any], depth: int | None, seconds: float | None
) -> list[Player]:
    """`depth` and `seconds` hold for those who state none. A folder stands for its player files."""
    players: list[Player] = []
    for word in words:
        is_folder = word not in (*PLAIN, *ALGORITHMS) and word and _is(Path.is_dir, word)
        if is_folder:
            players += _players_in(Path(word), game, depth, seconds)
        else:
            players.append(read_player(word, game, depth, seconds))
    seen: Counter[str] = Counter()
    for index, player in enumerate(players):
        seen[player.name] += 1
        name = player.name + f" ({seen[player.name]})" * (seen[player.name] > 1)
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


def evaluation_in(path: Path, seconds: float) -> CustomEvaluation:
    return PythonFile(path, seconds) if path.suffix.lower() == ".py" else WeightsFile(path)


def find_evaluation(word: str, game: Game[Any], seconds: float = DEFAULT_CAP) -> EvaluationChoice:
    """A built-in evaluation, a file, or the name of a saved player."""
    if word in game.evaluations.evaluators:
        return word
    folder = players_folder(game)
    paths = [word, *(str(folder / f"{word}{suffix}") for suffix in ("", *SUFFIXES))]
    path = next((Path(each) for each in paths if _is(Path.is_file, each)), None)
    if not path or path.suffix.lower() not in SUFFIXES:
        known = ", ".join(game.evaluations.evaluators)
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
    for each in find_submissions(folder, FUNCTIONS, SUFFIXES):
        if each.problem:
            yield Absent(each.student, reason=each.problem)
        else:
            player = read_player(str(each.path), game, depth, seconds, is_handed_in=True)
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
    usual_depth = depth or (None if seconds else USUAL_DEPTH)
    protocol, _, command = word.partition(":")
    if word in PLAIN:
        return PLAIN[word]
    if protocol in PROTOCOLS:
        if game.name != PROTOCOLS[protocol]:
            raise InputError(f"A {protocol.upper()} engine cannot play {game.title}.")
        name = Path(command_words(command)[0]).stem
        return replace(outside_player(word, usual_depth, seconds), name=name)
    head, settings = _settings(word)
    is_search = head in ALGORITHMS
    is_textbook = head in TEXTBOOK
    usual = "classic" if is_textbook else game.evaluations.strongest
    if "depth" in settings or "seconds" in settings:
        usual_depth = None
    depth = _number(settings, "depth", MAX_DEPTH) or usual_depth
    if "seconds" in settings:
        seconds = positive_seconds(_parsed(float, settings["seconds"]))
    named, cap = settings.get("evaluation", usual) if is_search else head, seconds or DEFAULT_CAP
    # A broken file in a folder is turned away later, and does not hold up the others.
    evaluation = (
        evaluation_in(Path(named).absolute(), cap)
        if is_handed_in
        else find_evaluation(named, game, cap)
    )
    algorithm = settings.get(
        "algorithm",
        head if is_search else "alphabeta" if isinstance(evaluation, PythonFile) else "full",
    )
    if algorithm not in ALGORITHMS:
        raise InputError(f"Unknown algorithm {quoted(algorithm)}.")
    if algorithm == "montecarlo" and isinstance(evaluation, CustomEvaluation):
        raise InputError(f"Monte Carlo search would never use {evaluation}.")
    ordering = SWITCHES.get(settings.get("ordering", "no").lower())
    if ordering is None:
        raise InputError(f"ordering is yes or no, not {quoted(settings['ordering'])}.")
    threads = _number(settings, "threads", MOST_THREADS) or 1
    name = " ".join(
        [head if is_search else str(evaluation), *(f"{k}={v}" for k, v in settings.items())]
    )
    return search_player(
        name, Plan(algorithm, evaluation, depth, ordering, threads=threads), seconds
    )


def _settings(word: str) -> tuple[str, dict[str, str]]:
    head, colon, rest = word.rpartition(":")
    if not colon or "=" not in rest or _is(Path.is_file, word):
        return word, {}
    settings = {
        key.strip(): value.strip() for key, _, value in (p.partition("=") for p in rest.split(","))
    }
    known = ("depth", "seconds", "evaluation", "algorithm", "ordering", "threads")
    if unknown := settings.keys() - known:
        raise InputError(
            f"A player has no setting {quoted(min(unknown))}. It has {', '.join(known)}."
        )
    return head, settings


def _parsed(kind: type, text: str) -> object:
    try:
        return kind(text)
    except ValueError:
        return text


def _number(settings: dict[str, str], key: str, most: int) -> int | None:
    return (
        whole_number(_parsed(int, settings[key]), key.title(), 1, most) if key in settings else None
    )
