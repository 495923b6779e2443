UP: int
ACROSS: int
RISING: int
FALLING: int
