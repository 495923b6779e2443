"""Running the Monte Carlo search in doubling batches, and reporting on its tree."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from plyglass.engine.limits import Limits, Stopped
from plyglass.engine.montecarlo.judge import Judge
from plyglass.engine.montecarlo.montecarlo import MonteCarlo
from plyglass.engine.montecarlo.playouts import Playouts
from plyglass.engine.montecarlo.puct import Puct
from plyglass.engine.montecarlo.tree import Tree
from plyglass.engine.rules import Rules
from plyglass.games.game import Game
from plyglass.games.position import Position
from plyglass.search.helpers import Helpers
from plyglass.search.memory import Memory
from plyglass.search.plan import FIRST_BATCH, Plan
from plyglass.search.report import Candidate, Report

TREE_MEGABYTES = 64  # Two seats may each keep one while a third grows.
DEEPEST = 23
MOST_PLAYOUTS = FIRST_BATCH << DEEPEST  # More would overflow the tree's counters.
MOST_CANDIDATES = 8
GENTLE_DEPTH = 4  # Up to here one thread works alone, and only a plan that asks uses the network.
LEAST_LEAD = 0.1


def uses_network(game: Game[Any], plan: Plan) -> bool:
    """Whether a Monte Carlo search by that plan is PUCT with the game's network."""
    is_wanted = plan.wants_network or plan.setting > GENTLE_DEPTH
    return plan.algorithm == "montecarlo" and game.search_aids.has_judge and is_wanted


class Simulation:
    def __init__(self, position: Position, plan: Plan, limits: Limits, memory: Memory) -> None:
        self.position = position
        self.plan = plan
        self.limits = limits
        self.rules = position.rules()
        self.search, self.knowledge = self._build(self.rules, limits, 0, None)
        self.search.admit(plan.root_moves or ())  # Such as one that fills its own eye.
        if memory.tree:
            moves = [move for _, move in islice(position.steps_back(), 2)]
            self.search.inherit(memory.tree, moves[::-1])
        memory.tree = self.search
        self.kept = sum(visits for _, visits, _ in self.search.root_moves())
        self.depth = 0
        self._only_move: int | None = None  # The last that the game has left as the only one.
        self.helpers = Helpers(limits)
        self.followers: list[Tree] = []
        # With slow rules, helpers would only queue for one process.
        for number in range(1, 1 if self.rules.is_slow() else plan.threads):
            follower, _ = self._build(position.rules(), self.helpers.limits, number, self.search)
            self.followers.append(follower)

    def _build(
        self, rules: Rules, limits: Limits, thread: int, leader: Tree | None
    ) -> tuple[Tree, Playouts | Judge]:
        """A search, and the part of it that knows the game."""
        game = self.position.game
        seed = (self.plan.seed or 0) + (thread << 48)
        if uses_network(game, self.plan):
            judge = game.search_aids.judge(rules, seed)
            return Puct(rules, judge, limits, TREE_MEGABYTES, leader), judge
        playouts = game.search_aids.playouts(rules, seed)
        return MonteCarlo(rules, playouts, limits, TREE_MEGABYTES, leader), playouts

    def run(self, on_progress: Callable[[Report], None] | None) -> Report:
        def tell(nodes: int) -> None:
            # On a busy machine the first tick can come before the first playout has ended.
            if on_progress and (report := self.report()).playouts:
                on_progress(report)

        self.limits.on_tick = tell
        try:
            self.limits.enforced = False  # The first batch always finishes, so there is a move.
            if isinstance(self.search, Puct):  # Its visits are slow, and one is enough for a move.
                self._bar_senseless_moves()
                self.search.run(self.kept + 1)
                self.limits.enforced = True
            with self.helpers:
                for batch in range(min(self.plan.depth or DEEPEST, DEEPEST) + 1):
                    self._bar_senseless_moves()
                    wanted = min(self.kept + self.plan.playouts_at(batch), MOST_PLAYOUTS)
                    if batch > GENTLE_DEPTH:
                        for follower in self.followers:
                            self.helpers.start(partial(follower.run, wanted))
                    self.search.run(wanted)
                    self.rules.verify()
                    self.helpers.join()
                    self.depth = batch
                    self.limits.enforced = True
            return self.report("depth")
        except Stopped as stop:
            return self.report(stop.args[0])
        finally:
            self.limits.on_tick = None

    def _win_rate(self) -> float:
        """The mover's, after the best move; or after any, while that one is untried."""
        moves = self.search.root_moves()
        best = self.search.line()[0]
        tried = [each for each in moves if each[0] == best and each[1]] or moves
        visits = sum(visits for _, visits, _ in tried)
        return sum(wins for _, _, wins in tried) / visits if visits else 0.5

    def _bar_senseless_moves(self) -> None:
        position = self.position
        moves = self.search.root_moves()
        best = self.search.line()[0]
        ownership = self.knowledge.ownership(best) if self.search.total_nodes else {}
        codes = [move for move, _, _ in moves]
        # A game may insist on one move, such as a pass, because all seems won. If that move then
        # does worse, it must not be insisted on again for the success of another.
        rates = [
            wins / visits for move, visits, wins in moves if move == self._only_move and visits
        ]
        win_rate = min([self._win_rate(), *rates])
        aids = position.game.search_aids
        if chosen := self.plan.root_moves:
            allowed = aids.sensible_rivals(position.state, list(chosen), ownership, win_rate)
        else:
            allowed = aids.sensible_moves(position.state, codes, ownership, win_rate)
        if len(allowed) == 1:
            (self._only_move,) = allowed
        self.search.allow_only(allowed)

    def report(self, stopped_by: str | None = None) -> Report:
        self.rules.verify()
        game = self.position.game
        state = self.position.state
        moves = self.search.root_moves()
        line = self.search.line()
        pv = []
        end = self.position
        for code in line:
            pv.append(game.notation.move_text(end.state, code))
            end = end.after(code)

        win_rate = self._for_first(self._win_rate())
        estimates = self.search.estimates() if isinstance(self.search, Puct) else {}
        basis = self._lead(estimates[line[0]][1], win_rate) if estimates else win_rate
        terms = list(self.knowledge.explain(line[0], basis, game.notation.cell_names(state)))
        searches = [self.search, *self.followers]
        levels = zip(*(search.nodes_per_ply() for search in searches), strict=True)
        per_ply = [1, *filter(None, map(sum, list(levels)[1:]))]
        report = Report(
            move=pv[0],
            pv=pv,
            score=round(sum(term.score for term in terms), 6) or 0.0,  # Never -0.0.
            line_end="network" if estimates else "playouts",
            terms=terms,
            nodes_per_ply=per_ply,
            quiescence_per_ply=[0] * len(per_ply),
            nodes=sum(per_ply),
            playouts=sum(visits for _, visits, _ in moves) - self.kept,
            kept_playouts=self.kept,
            win_rate=win_rate,
            ownership={
                game.notation.move_text(state, p): round(v, 3)
                for p, v in self.knowledge.ownership(line[0]).items()
            },
            candidates=self._candidates(estimates),
            total_nodes=sum(search.total_nodes for search in searches),
            depth=self.depth,
            stopped_by=stopped_by,
        )
        seconds = self.limits.elapsed()
        return replace(report, seconds=seconds, pass_seconds=seconds)

    def _candidates(self, estimates: Mapping[int, tuple[float, float]]) -> list[Candidate]:
        tried = [each for each in self.search.root_moves() if each[1]]
        best = self.search.line()[0]
        tried.sort(key=lambda each: (-each[1], each[0] != best))
        found = []
        for move, visits, wins in tried[:MOST_CANDIDATES]:
            text = self.position.game.notation.move_text(self.position.state, move)
            candidate = Candidate(text, visits, self._for_first(wins / visits))
            if estimates:
                prior, lead = estimates[move]
                candidate = replace(
                    candidate, prior=prior, score=self._lead(lead, candidate.win_rate)
                )
            found.append(candidate)
        return found

    def _for_first(self, rate: float) -> float:
        return 1 - rate if self.position.side else rate

    def _lead(self, movers_lead: float, win_rate: float) -> float:
        """The first player's. In a close game, a few lopsided lines could pull the mean lead to the
        side that the chance is against. Then the lead is the least that agrees with the chance."""
        lead = round(-movers_lead if self.position.side else movers_lead, 1)
        if win_rate == 0.5:
            return 0.0
        return max(lead, LEAST_LEAD) if win_rate > 0.5 else min(lead, -LEAST_LEAD)
