"""The Go Text Protocol, version 2."""

import re
import sys
from collections.abc import Callable
from inspect import signature
from math import isfinite
from time import monotonic

from plyglass.cli.gtp_clock import Clock
from plyglass.engine.limits import Limits
from plyglass.errors import InputError
from plyglass.games.go import notation, passing, scoring
from plyglass.games.go.game import Go
from plyglass.games.go.rules import PASS_MOVE, GoState
from plyglass.games.position import Position
from plyglass.players.built_in import SearchPlayer
from plyglass.search.memory import Memory
from plyglass.search.plan import Plan
from plyglass.version import VERSION

GO = Go()
COLOURS = {"b": 0, "black": 0, "w": 1, "white": 1}
DEFAULT_SECONDS = 5.0
LAG = 0.02  # Seconds that the other program's clock counts for a move, and ours cannot see.


class Refused(Exception):
    """Its argument is the protocol's error message."""


def _colour(word: str) -> int:
    if word.lower() not in COLOURS:
        raise Refused("syntax error")
    return COLOURS[word.lower()]


def _count(word: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", word):
        raise Refused("syntax error")
    return max(0, int(word))


def _time(word: str) -> float:
    """The protocol has whole seconds, but some programs send fractions."""
    if not re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]*)?", word):
        raise Refused("syntax error")
    return max(0.0, float(word))


class GtpServer:
    """Each public method but `answer` is the command of the same name."""

    def __init__(self, seconds: float | None = None) -> None:
        self._seconds = seconds
        self._states = [GO.start(size=19)]
        self._komi = self._states[0].komi
        self._by_territory = False
        self._clocks: dict[int, Clock] = {}
        self._time_settings: tuple[float, float, int] | None = None
        self._memories = Memory(), Memory()  # By colour.
        self.has_quit = False
        names = (name for name in dir(GtpServer) if not name.startswith("_") and name != "answer")
        self._commands: dict[str, Callable[..., object]] = {n: getattr(self, n) for n in names}
        self._commands["kgs-rules"] = self._set_rules

    def answer(self, line: str) -> str | None:
        words = re.sub(r"[\x00-\x08\x0a-\x1f\x7f\ufeff]", "", line.split("#")[0]).split()
        if not words:
            return None
        number = words.pop(0) if words[0].isdecimal() else ""
        try:
            command = self._commands.get(words[0]) if words else None
            if not command:
                raise Refused("unknown command")
            try:
                signature(command).bind(*words[1:])
            except TypeError:
                raise Refused("syntax error") from None
            return f"={number} {command(*words[1:]) or ''}"
        except Refused as error:
            return f"?{number} {error}"

    @property
    def _state(self) -> GoState:
        return self._with_settings(self._states[-1])

    def _with_settings(self, state: GoState) -> GoState:
        """The komi and the rules may be changed in the middle of a game."""
        return state._replace(komi=self._komi, by_territory=self._by_territory)

    def _turn_of(self, colour: str) -> GoState:
        """Either colour may be asked to move at any time, even after two passes."""
        state = self._state
        side = _colour(colour)
        follows_a_pass = state.passes > 0 and side == state.side
        return state._replace(side=side, passes=1 if follows_a_pass else 0)

    def protocol_version(self) -> str:
        return "2"

    def name(self) -> str:
        return "Plyglass"

    def version(self) -> str:
        return VERSION

    def known_command(self, name: str) -> str:
        return "true" if name in self._commands else "false"

    def list_commands(self) -> str:
        return "\n".join(self._commands)

    def quit(self) -> None:
        self.has_quit = True

    def boardsize(self, size: str) -> None:
        try:
            self._states = [GO.start(size=_count(size))]
        except InputError:
            raise Refused("unacceptable size") from None
        self._wind_clocks()

    def clear_board(self) -> None:
        self.boardsize(str(self._state.size))

    def komi(self, komi: str) -> None:
        try:
            if not isfinite(value := float(komi.replace(",", "."))):
                raise ValueError
        except ValueError:
            raise Refused("syntax error") from None
        self._komi = value

    def _set_rules(self, rules: str) -> None:
        if rules.lower() not in ("chinese", "japanese"):
            raise Refused("unknown rules")
        self._by_territory = rules.lower() == "japanese"

    def _set_handicap(self, stones: list[int]) -> str:
        if self._state.black or self._state.white:
            raise Refused("board not empty")
        self._states = [
            self._states[0]._replace(black=frozenset(stones), side=1, handicap=len(stones))
        ]
        return " ".join(GO.notation.move_text(self._state, stone) for stone in stones)

    def fixed_handicap(self, count: str) -> str:
        try:
            return self._set_handicap(
                notation.handicap_stones(self._state.size, _count(count) or 1)
            )
        except InputError:
            raise Refused("invalid number of stones") from None

    def place_free_handicap(self, count: str) -> str:
        if not 2 <= _count(count) < self._state.size**2:
            raise Refused("invalid number of stones")
        return self._set_handicap(notation.free_handicap_stones(self._state.size, _count(count)))

    def set_free_handicap(self, *vertices: str) -> None:
        squares = notation.grid(self._state.size).squares
        stones = {squares.get(vertex.upper(), PASS_MOVE) for vertex in vertices}
        if (
            PASS_MOVE in stones
            or len(stones) != len(vertices)
            or not 2 <= len(stones) < len(squares)
        ):
            raise Refused("bad vertex list")
        self._set_handicap(list(stones))

    def play(self, colour: str, vertex: str) -> None:
        state = self._turn_of(colour)
        if not re.fullmatch(r"pass|[a-hj-z][0-9]{1,2}", vertex.lower()):
            raise Refused("syntax error")
        try:
            self._states.append(GO.play_leniently(state, vertex)[0])
        except InputError:
            raise Refused("illegal move") from None

    def reg_genmove(self, colour: str) -> str:
        state = self._turn_of(colour)
        plan = Plan(GO.algorithm, "classic", seed=len(self._states))
        player = SearchPlayer("", plan, memory=self._memories[state.side])
        return player.think(self._position(state), Limits(self._time_for(state))).move or "pass"

    def _position(self, state: GoState) -> Position:
        """With the last two moves, if the sides took turns, so that the last tree serves again."""
        states = [self._with_settings(each) for each in self._states[-3:]]
        if [each.side for each in states] != [state.side, 1 - state.side, state.side]:
            return Position(GO, state)
        before = Position(GO, states[1], Position(GO, states[0]), states[1].last)
        return Position(GO, state, before, state.last)

    def genmove(self, colour: str) -> str:
        started = monotonic()
        move = self.reg_genmove(colour)
        self.play(colour, move)
        if clock := self._clocks.get(_colour(colour)):
            clock.spend(monotonic() - started + LAG)
        return move

    def undo(self) -> None:
        if len(self._states) == 1:
            raise Refused("cannot undo")
        self._states.pop()

    def time_settings(self, main: str, period: str, stones: str) -> None:
        seconds = _time(main)
        overtime = _time(period)
        count = _count(stones)
        is_unlimited = (overtime and not count) or not (seconds or overtime)
        if is_unlimited:
            self._time_settings = None
        else:
            self._time_settings = seconds, overtime, count if overtime else 0
        self._wind_clocks()

    def time_left(self, colour: str, seconds: str, stones: str) -> None:
        left = _time(seconds)
        count = _count(stones)
        _, period, period_stones = self._time_settings or (0, left, count)
        self._clocks[_colour(colour)] = Clock(left, period, period_stones, count)

    def _wind_clocks(self) -> None:
        settings = self._time_settings
        self._clocks = {side: Clock(*settings) for side in (0, 1)} if settings else {}

    def _time_for(self, state: GoState) -> float:
        if not (clock := self._clocks.get(state.side)):
            return self._seconds or DEFAULT_SECONDS
        share = clock.share(state.size**2 - len(state.black) - len(state.white))
        return min(share, self._seconds or share)

    def final_score(self) -> str:
        if passing.is_young(self._state) and self._state.passes < 2:
            raise Refused("cannot score")
        margin = GO.count(self._state).margin
        return f"{'B' if margin > 0 else 'W'}+{abs(margin):.12g}" if margin else "0"

    def final_status_list(self, status: str) -> str:
        if status not in ("alive", "dead", "seki"):
            raise Refused("syntax error")
        state = self._state
        dead = scoring.dead_stones(state)
        # By area, stones in seki are simply alive.
        seki = scoring.stones_in_seki(state) if state.by_territory else frozenset()
        stones = {"dead": dead, "seki": seki, "alive": (state.black | state.white) - dead - seki}
        groups = [sorted(group) for group in scoring.groups(state, stones[status])]
        return "\n".join(
            " ".join(GO.notation.move_text(state, s) for s in group) for group in sorted(groups)
        )

    def showboard(self) -> str:
        size = self._state.size
        rows = GO.write(self._state).split()[0].split("/")
        lines = [f"{size - index:2} {' '.join(row)}" for index, row in enumerate(rows)]
        return "\n".join(["", f"   {' '.join(notation.COLUMNS[:size])}", *lines])


def run(seconds: float | None) -> int:
    if seconds is not None and not 0 < seconds < 10**6:
        raise InputError(f"--seconds must be a positive number, not {seconds}.")
    engine = GtpServer(seconds)
    for line in sys.stdin.buffer if sys.stdin else ():
        if (answer := engine.answer(line.decode(errors="replace"))) is not None:
            print(f"{answer}\n", flush=True)
        if engine.has_quit:
            break
    return 0
