"""What the network sees: where each side's men and kings stand."""

import cython

if not cython.compiled:
    from plyglass.engine.bits import popcount
    from plyglass.engine.network.features import Features
    from plyglass.engine.network.shape import GAME_STAGES, Inputs
    from plyglass.games.checkers.rules import CheckersRules


class CheckersFeatures(Features):
    def __init__(self, rules: CheckersRules) -> None:
        Features.__init__(self, 4)
        self.rules = rules

    def describe(self, inputs: Inputs) -> bool:
        for side in range(2):
            own = self.rules.pieces[side]
            lead = popcount(own) - popcount(self.rules.pieces[side ^ 1])
            if lead < 0 and not own & ~self.rules.kings:
                return False  # The terms know how to chase kings, and the network would blur it.
            inputs.planes[side] = own & ~self.rules.kings
            inputs.planes[2 + side] = own & self.rules.kings
            inputs.turns[side] = 63 * side  # White sits at the other end.
        pieces = popcount(self.rules.pieces[0] | self.rules.pieces[1])
        inputs.stage = min(GAME_STAGES - 1, max(0, pieces - 5) // 4)
        inputs.side = self.rules.side
        return True
