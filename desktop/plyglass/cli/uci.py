"""The Universal Chess Interface. One thread reads commands while another searches."""

import io
import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from time import monotonic

from plyglass.cli.uci_go import Go, read_go
from plyglass.engine.full.table import Table
from plyglass.engine.limits import Limits
from plyglass.errors import InputError, quoted, whole_number
from plyglass.games.chess.moves import coordinates
from plyglass.games.evaluations import NETWORK
from plyglass.games.position import Position
from plyglass.games.registry import GAMES, position
from plyglass.search.cores import MOST_THREADS
from plyglass.search.deepening import TABLE_MEGABYTES, think
from plyglass.search.evaluations import load_network
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan
from plyglass.search.report import Report
from plyglass.version import VERSION

LARGEST_HASH = 16384
NO_MOVE = "0000"
PROMPTLY = 0.02  # Seconds.
STACK_BYTES = 16 * 2**20


class GameCache:
    """The game of the last `position`. The next one mostly just adds a move or two."""

    def __init__(self) -> None:
        self._head: list[str] = []
        self._moves: list[str] = []
        self._positions: list[Position] = []

    def read(self, words: list[str]) -> Position:
        head = list(takewhile(lambda word: word != "moves", words))
        kind, *fen = head or [""]
        if kind not in ("startpos", "fen") or bool(fen) != (kind == "fen"):
            raise InputError("Expected 'startpos' or 'fen' and a FEN, and then 'moves'.")
        if head != self._head:
            self._positions = [position("chess", " ".join(fen) or None)]
            self._head = head
            self._moves = []
        moves = words[len(head) + 1 :]
        known = 0
        for new, old in zip(moves, self._moves, strict=False):
            if new != old:
                break
            known += 1
        del self._moves[known:]
        del self._positions[known + 1 :]
        for move in moves[known:]:
            try:  # Leniently, since claiming a draw is the GUI's business.
                self._positions.append(self._positions[-1].play(move, lenient=True))
            except InputError as error:
                raise InputError(f"Move {len(self._positions)}: {error}") from None
            self._moves.append(move)
        return self._positions[-1]


def line_in_coordinates(start: Position, moves: list[str]) -> list[str]:
    line = []
    for move in moves:
        code = start.game.notation.read_move(start, move)
        line.append(coordinates(code))
        start = start.after(code)
    return line


def info_line(start: Position, report: Report) -> str:
    """Scores are from the mover's side here, unlike in a report."""
    if report.plies_to_end is not None:
        moves = (report.plies_to_end + 1) // 2
        score = f"mate {moves if report.outcome == start.to_move else -moves}"
    else:
        centipawns = round(100 * (report.score or 0))
        score = f"cp {-centipawns if start.side else centipawns}"
    line = " ".join(line_in_coordinates(start, report.pv))
    return (
        f"info depth {report.depth} seldepth {len(report.nodes_per_ply) - 1} score {score} "
        f"nodes {report.total_nodes} nps {report.total_nodes / max(report.seconds, 1e-6):.0f} "
        f"time {1000 * report.seconds:.0f}{f' pv {line}' if line else ''}"
    )


@dataclass
class SearchTask:
    """One `go`. An infinite one holds its answer until it is released."""

    start: Position
    go: Go
    memory: Memory
    limits: Limits
    released: threading.Event = field(default_factory=threading.Event)
    finished: threading.Event = field(default_factory=threading.Event)

    def stop(self) -> None:
        self.limits.stop()
        self.released.set()


class UciServer:
    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._position: Position | None = position("chess")
        self._megabytes = TABLE_MEGABYTES
        self._memory = Memory(Table(self._megabytes))
        self._game = GameCache()
        self._replay = 0.0, 0.0  # When the last `position` began, and ended.
        self._threads = 1
        self._tasks: list[SearchTask] = []
        self._handlers: dict[str, Callable[[list[str]], object]] = {
            "uci": self._identify,
            "isready": lambda _: send("readyok"),
            "ucinewgame": self._new_game,
            "setoption": self._set_option,
            "position": self._set_position,
            "go": self._go,
            "stop": lambda _: self._stop(every=True),
            "ponderhit": self._ponder_hit,
            "debug": lambda _: None,
        }

    def serve(self, lines: Iterable[str]) -> None:
        hurry = True
        try:
            for words in filter(None, map(str.split, lines)):
                if words[0] == "quit":
                    return
                self._obey(words)
            hurry = False  # Piped input has run out: let its last search finish.
        finally:
            self._stop(every=hurry)
            for task in self._tasks:
                task.finished.wait()

    def _obey(self, words: list[str]) -> None:
        # The protocol asks for unknown words before a command to be passed over.
        start = next((at for at, word in enumerate(words) if word in self._handlers), None)
        try:
            if start is None:
                raise InputError(f"Unknown command {quoted(words[0])}.")
            self._handlers[words[start]](words[start + 1 :])
        except InputError as error:
            self._send(f"info string error: {error}")

    def _identify(self, words: list[str]) -> None:
        self._send(f"id name Plyglass {VERSION}")
        self._send("id author the Plyglass project")
        self._send(f"option name Hash type spin default {TABLE_MEGABYTES} min 1 max {LARGEST_HASH}")
        self._send(f"option name Threads type spin default 1 min 1 max {MOST_THREADS}")
        self._send("uciok")
        load_network(NETWORK, GAMES["chess"])  # While no clock is running.

    def _new_game(self, words: list[str]) -> None:
        self._renew_table(self._megabytes)

    def _renew_table(self, megabytes: int) -> None:
        """The old one goes first, since both may not fit."""
        self._tasks = [task for task in self._tasks if not task.finished.is_set()]
        self._memory = Memory()
        try:
            self._memory = Memory(Table(megabytes))
            self._megabytes = megabytes
        except MemoryError:
            self._memory = Memory(Table(self._megabytes))
            raise InputError(f"There is no room for a Hash of {megabytes} MB.") from None

    def _ponder_hit(self, words: list[str]) -> None:
        for task in self._tasks:
            if task.go.is_pondering:
                task.stop()

    def _set_option(self, words: list[str]) -> None:
        kind = [word.lower() for word in words[:3]]
        if kind not in (["name", "hash", "value"], ["name", "threads", "value"]):
            raise InputError(
                f"Unknown option {quoted(' '.join(words))}. There are Hash and Threads."
            )
        text = " ".join(words[3:])
        value = int(text) if text.isdecimal() and len(text) < 10 else text
        if kind[1] == "threads":
            self._threads = whole_number(value, "Threads", 1, MOST_THREADS)
            return
        self._renew_table(whole_number(value, "Hash", 1, LARGEST_HASH))

    def _set_position(self, words: list[str]) -> None:
        self._position = None  # After an error, no older position may be searched in its place.
        started = monotonic()
        self._position = self._game.read(words)
        self._replay = started, monotonic()

    def _go(self, words: list[str]) -> None:
        try:
            if self._position is None:
                raise InputError("There is no position to search: the last one was refused.")
            load_network(NETWORK, self._position.game)
            # `go` is sent straight after `position`, so the clock ran while that was replayed.
            (began, ended) = self._replay
            self._replay = (0.0, 0.0)
            spent = ended - began if monotonic() - ended < PROMPTLY else 0
            go = read_go(words, self._position, spent)
            for fault in go.faults:
                self._send(f"info string error: {fault}")
        except InputError as error:
            self._send(f"info string error: {error}")
            self._send(f"bestmove {NO_MOVE}")
            return
        self._stop(every=False)
        earlier = [task for task in self._tasks if not task.finished.is_set()]
        task = SearchTask(self._position, go, self._memory, Limits(go.seconds, go.nodes))
        self._tasks = [*earlier, task]
        threading.Thread(target=self._perform, args=(task, earlier)).start()

    def _perform(self, task: SearchTask, earlier: list[SearchTask]) -> None:
        """Searches queue up here, so that the reading thread is always free to hear `stop`."""
        try:
            for other in earlier:
                other.finished.wait()
            report = self._search(task)
            if task.go.is_infinite:
                task.released.wait()
            line = line_in_coordinates(task.start, report.pv[:1])
            self._send(f"bestmove {line[0] if line else NO_MOVE}")
        finally:
            task.finished.set()

    def _search(self, task: SearchTask) -> Report:
        go = task.go
        depth_sent = 0

        def tell(report: Report) -> None:
            nonlocal depth_sent
            if report.depth > depth_sent:
                depth_sent = report.depth
                self._send(info_line(task.start, report))

        plan = Plan(
            "full",
            NETWORK,
            go.depth,
            lenient=True,
            root_moves=go.root_moves,
            threads=self._threads,
            allowance=go.last_start,
            techniques=0 if go.seeks_mate else -1,  # A guess could overlook the mate.
        )
        report = think(task.start, plan, task.limits, tell, task.memory)
        self._send(info_line(task.start, report))
        return report

    def _stop(self, every: bool) -> None:
        """Stop every search, or only those that would never end by themselves."""
        for task in self._tasks:
            if every or task.go.is_infinite:
                task.stop()


def run() -> int:
    lock = threading.Lock()

    def send(line: str) -> None:
        with lock, suppress(OSError):  # Whoever has stopped reading will soon stop writing too.
            print(line, flush=True)

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    threading.stack_size(STACK_BYTES)
    UciServer(send).serve(sys.stdin or ())
    return 0
