"""Who can enter a match, and the words that name them, such as `alphabeta:depth=4` or `ann.py`."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from plyglass.engine.limits import Limits
from plyglass.errors import InputError, positive_seconds, quoted, whole_number
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.play.cores import MOST_THREADS
from plyglass.play.engines import PROTOCOLS, command_words
from plyglass.play.judges import Judge
from plyglass.play.plan import ALGORITHMS, MAX_DEPTH, TEXTBOOK, Plan
from plyglass.play.player import DEFAULT_CAP, judge_in
from plyglass.play.scripts import PlayerFault, PythonFile
from plyglass.play.thinking import think
from plyglass.play.typed_text import typed_text
from plyglass.play.weights_file import read_weights
from plyglass.records.own_players import SUFFIXES, player_files, players_folder

Mover = Callable[[Position], str]
PLAIN = {"random": "Random", "first": "First legal move"}
SWITCHES = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "false", "off", "0"), False
)
LENIENCE = 0.5  # Seconds.
IMPORTED = re.compile(r"^\s*(?:from|import)\s+(\w+)", re.M)
PLAYS = re.compile(r"\b(evaluate|choose_move)\b")
USUAL_DEPTH = 4
NO_PLAN = Plan("full", "classic")


@dataclass(frozen=True)
class Entrant:
    name: str
    kind: str  # "search", or a key of PLAIN or of PROTOCOLS.
    plan: Plan = NO_PLAN
    seconds: float | None = None
    command: str = ""

    @contextmanager
    def seated(self, seed: int) -> Iterator[Mover]:
        """Its way of choosing moves, for one game."""
        dice, plan = random.Random(seed), self.plan
        if self.kind in PROTOCOLS:
            with closing(PROTOCOLS[self.kind][1](self.command, plan.depth, self.seconds)) as engine:
                yield engine.move
        elif self.kind == "random":
            yield lambda position: dice.choice(position.moves())
        elif self.kind == "first":
            yield lambda position: position.moves()[0]
        else:
            if isinstance(plan.evaluation, PythonFile):
                plan.evaluation.script.restart_game(seed)
            yield lambda position: self._search(position, dice.getrandbits(32))

    def _search(self, position: Position, seed: int) -> str:
        judge, limits = self.plan.evaluation, Limits(self.seconds)
        if isinstance(judge, PythonFile):
            judge.script.prepare(judge.seconds)  # Loading is not thinking.
            limits = Limits(judge.seconds)
        report = think(position, replace(self.plan, seed=seed), limits)
        # Only the first pass can overrun, since it is never cut short.
        if isinstance(judge, PythonFile) and report.seconds > 2 * judge.seconds + LENIENCE:
            raise PlayerFault(f"{judge}: A search of one ply took {report.seconds:.1f} s.")
        return report.pv[0]


def read_entrants(
    words: Sequence[str], game: Game[Any], depth: int | None, seconds: float | None
) -> list[Entrant]:
    """`depth` and `seconds` hold for those who state none. A folder stands for its player files."""
    entrants = []
    for word in words:
        is_folder = word not in (*PLAIN, *ALGORITHMS) and word and _is(Path.is_dir, word)
        files = [str(path) for path in _players_in(Path(word))] if is_folder else [word]
        if not files:
            raise InputError(f"The folder {word} holds no .py or .toml file.")
        entrants += [_entrant(each, game, depth, seconds, bool(is_folder)) for each in files]
    seen: Counter[str] = Counter()
    for index, entrant in enumerate(entrants):
        seen[entrant.name] += 1
        name = entrant.name + f" ({seen[entrant.name]})" * (seen[entrant.name] > 1)
        entrants[index] = replace(entrant, name=name)
        if isinstance(file := entrant.plan.evaluation, PythonFile):
            plan = replace(entrant.plan, evaluation=replace(file, seat=index))
            entrants[index] = replace(entrant, name=name, plan=plan)
    return entrants


def find_judge(word: str, game: Game[Any], seconds: float = DEFAULT_CAP) -> str | Judge:
    """A built-in evaluation, a file, or the name of a saved player."""
    if word in game.evaluators:
        return word
    folder = players_folder(game)
    paths = [word, *(str(folder / f"{word}{suffix}") for suffix in ("", *SUFFIXES))]
    path = next((Path(each) for each in paths if _is(Path.is_file, each)), None)
    if not path or path.suffix.lower() not in SUFFIXES:
        known = ", ".join(game.evaluators)
        raise InputError(
            f"{quoted(word)} is not an evaluation of {game.title} ({known}), "
            "nor a .py or .toml file, nor a saved player."
        )
    if path.suffix.lower() == ".toml":
        return read_weights(path, game)
    return judge_in(path.absolute(), seconds)


def _players_in(folder: Path) -> list[Path]:
    """A file that another imports, and that has no player's function, is that one's helper."""
    texts = dict.fromkeys(player_files(folder), "")
    for path in texts:
        with suppress(OSError):
            texts[path] = typed_text(path.read_bytes())
    words = {word for text in texts.values() for word in IMPORTED.findall(text)}
    return [path for path, text in texts.items() if path.stem not in words or PLAYS.search(text)]


def _is(test: Callable[[Path], bool], word: str) -> bool:
    try:
        return test(Path(word))
    except (OSError, ValueError):
        return False


def _entrant(
    word: str, game: Game[Any], depth: int | None, seconds: float | None, is_handed_in: bool
) -> Entrant:
    usual_depth = depth or (None if seconds else USUAL_DEPTH)
    protocol, _, command = word.partition(":")
    if word in PLAIN:
        return Entrant(PLAIN[word], word)
    if protocol in PROTOCOLS:
        if game.name != PROTOCOLS[protocol][0]:
            raise InputError(f"A {protocol.upper()} engine cannot play {game.title}.")
        name = Path(command_words(command)[0]).stem
        return Entrant(name, protocol, replace(NO_PLAN, depth=usual_depth), seconds, command)
    head, settings = _settings(word)
    is_search = head in ALGORITHMS
    is_textbook = head in TEXTBOOK
    usual = "classic" if is_textbook else game.strongest_evaluation
    if "depth" in settings or "seconds" in settings:
        usual_depth = None
    depth = _number(settings, "depth", MAX_DEPTH) or usual_depth
    if "seconds" in settings:
        seconds = positive_seconds(_parsed(float, settings["seconds"]))
    named, cap = settings.get("evaluation", usual) if is_search else head, seconds or DEFAULT_CAP
    # A broken file in a folder forfeits its games, and does not hold up the others.
    judge = judge_in(Path(named).absolute(), cap) if is_handed_in else find_judge(named, game, cap)
    algorithm = settings.get(
        "algorithm", head if is_search else "alphabeta" if isinstance(judge, PythonFile) else "full"
    )
    if algorithm not in ALGORITHMS:
        raise InputError(f"Unknown algorithm {quoted(algorithm)}.")
    if algorithm == "montecarlo" and isinstance(judge, Judge):
        raise InputError(f"Monte Carlo search would never use {judge}.")
    ordering = SWITCHES.get(settings.get("ordering", "no").lower())
    if ordering is None:
        raise InputError(f"ordering is yes or no, not {quoted(settings['ordering'])}.")
    threads = _number(settings, "threads", MOST_THREADS) or 1
    name = " ".join([head if is_search else str(judge), *(f"{k}={v}" for k, v in settings.items())])
    return Entrant(
        name, "search", Plan(algorithm, judge, depth, ordering, threads=threads), seconds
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
