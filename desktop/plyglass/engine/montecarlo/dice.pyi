class Dice:
    state: int

def roll(dice: Dice, sides: int) -> int: ...
