from plyglass.engine.core import Key, Move, Score

AT_LEAST: int
AT_MOST: int
EXACT: int
TO_THE_END: int

class Entry:
    key: Key
    score: Score
    static_eval: Score
    move: Move
    depth: int
    bound: int
    age: int

def seal(entry: Entry) -> Key: ...
