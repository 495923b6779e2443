from plyglass.engine.bits import Bits

MAX_PLANES: int
MAX_WIDTH: int
BLOCK: int
HIDDEN: int
GAME_STAGES: int
FIRST_ONE: int
PRODUCT_SHIFT: int
SECOND_ONE: int
THIRD_ONE: int

class Inputs:
    planes: list[Bits]
    turns: list[int]
    stage: int
    side: int

class Accumulator:
    sums: list[int]
    planes: list[Bits]
    turn: int

class Layers:
    planes: int
    width: int
    first: list[int]
    second: list[int]
    biases: list[int]
    third: list[int]

class Work:
    accumulators: list[Accumulator]
    layers: Layers
    inputs: Inputs
