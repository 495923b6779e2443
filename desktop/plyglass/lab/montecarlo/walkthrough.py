"""Monte Carlo search as a walkthrough, with a step for each phase of each playout."""

from dataclasses import dataclass

from plyglass.games.position import Position
from plyglass.lab.montecarlo import narration
from plyglass.lab.montecarlo.uct import Phase, Search, Step
from plyglass.lab.walkthroughs.walkthrough import Slide, Walkthrough


@dataclass(frozen=True)
class MonteCarloScene:
    """What the picture of the search, its table and its board all show."""

    search: Search
    turned: bool = False  # The board.
    step: int = 0

    @property
    def now(self) -> Step:
        return self.search.steps[self.step]


def search_title(root: Position) -> str:
    return f"{root.game.variant(root.state)} · Monte Carlo, plain UCT"


class MonteCarloWalkthrough(Walkthrough):
    jump_title = "Next choice"
    jump_key = "C"

    def __init__(self, search: Search, turned: bool = False) -> None:
        super().__init__()
        self._search = search
        self._turned = turned
        self._title = search_title(search.root.position)
        self._has_choices = search.next_choice(0) is not None

    @property
    def length(self) -> int:
        return len(self._search.steps)

    def slide_at(self, step: int) -> Slide:
        scene = MonteCarloScene(self._search, self._turned, step)
        sentence = narration.sentence(self._search, scene.now)
        return Slide(self._title, sentence, self._count(scene.now), scene)

    @property
    def place(self) -> str:
        return self._count(self._search.steps[self.step])

    def _count(self, step: Step) -> str:
        if step.phase is Phase.CHOOSE:
            return "all playouts done"
        return f"playout {step.number + 1:,} of {self._search.playouts:,}"

    @property
    def can_jump(self) -> bool:
        return self._has_choices

    def jump(self) -> None:
        step = self._search.next_choice(self.step)
        if step is not None:
            self.go_to(step)
