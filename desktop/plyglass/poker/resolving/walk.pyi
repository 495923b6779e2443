FOLLOW: int
RESPOND: int
LEARN: int

class Walk:
    player: int
    mode: int
    discount: float
    weight: float
