"""Kuhn poker as two walkthroughs: CFR's iterations, and the sets that minimax cannot play."""

from dataclasses import replace

from plyglass.lab.kuhn import narration
from plyglass.lab.kuhn.learning import JACKS, first_bluff
from plyglass.lab.kuhn.scene import KuhnScene
from plyglass.lab.walkthroughs.walkthrough import Slide, Walkthrough
from plyglass.poker.hand import InformationSet


class CfrWalkthrough(Walkthrough):
    jump_title = "First bluff"
    jump_key = "B"

    def __init__(self, scene: KuhnScene) -> None:
        super().__init__()
        self._scene = scene
        self._step = scene.step

    @property
    def length(self) -> int:
        return len(self._scene.snapshots)

    def slide_at(self, step: int) -> Slide:
        scene = replace(self._scene, step=step)
        headline, story = narration.learning_story(scene.snapshots, step)
        return Slide(headline, story, f"Iteration {scene.now.iteration:,}", scene)

    @property
    def place(self) -> str:
        snapshots = self._scene.snapshots
        return f"iteration {snapshots[self.step].iteration:,} of {snapshots[-1].iteration:,}"

    def pick(self, part: InformationSet | None) -> None:
        self._scene = replace(self._scene, selected=part)
        self.on_change()

    @property
    def can_jump(self) -> bool:
        return True

    def jump(self) -> None:
        """Each player has a first bluff. After the later one it goes back to the earlier."""
        scene = self._scene
        firsts = sorted((first_bluff(scene.snapshots, seat), JACKS[seat]) for seat in (0, 1))
        step, jack = next((first for first in firsts if first[0] > self.step), firsts[0])
        self.is_playing = False
        self.pick(next(seen for seen in scene.sets if seen.text == jack))
        self.go_to(step)


class MinimaxWalkthrough(Walkthrough):
    """The whole tree comes first, and then each information set that minimax cannot play."""

    def __init__(self, scene: KuhnScene) -> None:
        super().__init__()
        self._scene = scene
        self._selections = [None, *scene.conflicts]
        self.pick(scene.selected)

    @property
    def length(self) -> int:
        return len(self._selections)

    def slide_at(self, step: int) -> Slide:
        scene = replace(self._scene, selected=self._selections[step])
        headline, story = narration.minimax_story(scene.tree, scene.minimax, scene.snapshots[-1])
        return Slide(headline, story, "Minimax", scene)

    @property
    def slide(self) -> Slide:
        """The user may have picked a set that is no step."""
        return replace(self.slide_at(self.step), picture=self._scene)

    def go_to(self, step: int) -> None:
        """After the last set it goes round to the first."""
        self.pick(self._selections[max(step, 0) if step < self.length else 1])

    def pick(self, part: InformationSet | None) -> None:
        self._scene = replace(self._scene, selected=part)
        self._step = self._selections.index(part) if part in self._selections else 0
        self.on_change()


def kuhn_walkthrough(scene: KuhnScene) -> Walkthrough:
    return MinimaxWalkthrough(scene) if scene.mode == "minimax" else CfrWalkthrough(scene)
