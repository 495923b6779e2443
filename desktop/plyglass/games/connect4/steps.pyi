UP: int
ACROSS: int
RISING: int
FALLING: int
BOTTOM: int
ODD_ROWS: int
BOARD: int

def fours(discs: int, step: int) -> int: ...
