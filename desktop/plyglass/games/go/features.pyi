OWN: int
ENEMY: int
LAST: int
LARGE: int
VACANT: int
SELF_ATARI: int
THEIR_SELF_ATARI: int
LADDERS: int
FLEES_IN_VAIN: int
FEATURES: int
LAYERS: int
CHANNELS: int

class Weights:
    embeddings: list[list[float]]
    kernels: list[list[list[list[float]]]]
    biases: list[list[float]]
    head: list[float]
