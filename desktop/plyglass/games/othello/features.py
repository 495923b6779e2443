"""What the network sees: each side's discs, and the squares where it could play."""

import cython

if not cython.compiled:
    from plyglass.engine.bits import popcount
    from plyglass.engine.network.features import Features
    from plyglass.engine.network.shape import GAME_STAGES, Inputs
    from plyglass.games.othello.rules import OthelloRules


class OthelloFeatures(Features):
    def __init__(self, rules: OthelloRules) -> None:
        Features.__init__(self, 4)
        self.rules = rules

    def describe(self, inputs: Inputs) -> bool:
        mover = self.rules.side
        for side in range(2):
            inputs.planes[side] = self.rules.discs[side]
            inputs.turns[side] = 0
        inputs.planes[2 + mover] = self.rules.legal
        inputs.planes[3 - mover] = self.rules.squares_for(mover ^ 1)
        inputs.stage = min(GAME_STAGES - 1, popcount(self.rules.empty()) // 13)
        inputs.side = mover
        return True
