"""What the network sees: each side's stones, and those of them that have a jump."""

import cython

if not cython.compiled:
    from plyglass.engine.bits import popcount
    from plyglass.engine.network.features import Features
    from plyglass.engine.network.shape import GAME_STAGES, Inputs
    from plyglass.games.konane.rules import KonaneRules


class KonaneFeatures(Features):
    def __init__(self, rules: KonaneRules) -> None:
        Features.__init__(self, 4)
        self.rules = rules

    def describe(self, inputs: Inputs) -> bool:
        if self.rules.size != 8:
            return False
        for side in range(2):
            inputs.planes[side] = self.rules.stones[side]
            inputs.planes[2 + side] = self.rules.jumpers(side)
            inputs.turns[side] = 7 * side  # In a mirror, White's squares are Black's.
        inputs.stage = min(GAME_STAGES - 1, max(0, popcount(self.rules.empty()) - 6) // 8)
        inputs.side = self.rules.side
        return True
