"""The count of a finished game as the players see it, and their corrections to it."""

from plyglass.games.count import Count
from plyglass.games.go.notation import grid
from plyglass.games.go.rules import Areas, GoRules, GoState, neighbours


def count(state: GoState) -> Count:
    """If the game ends here. It is the count that `GoRules.result` takes its winner from."""
    final = GoRules(state).final_count()
    names = grid(state.size).names
    dead = _dead_in(state, final.areas)
    living = (state.black | state.white) - dead
    return Count(
        dead=frozenset(names[stone] for stone in dead),
        territory={names[point]: side for side in (0, 1) for point in final.areas[side] - living},
        points=final.points,
        komi=state.komi,
        prisoners=final.prisoners if state.by_territory else (0, 0),
        handicap=final.compensation,
    )


def dead_stones(state: GoState) -> frozenset[int]:
    return _dead_in(state, GoRules(state).final_count().areas)


def _dead_in(state: GoState, areas: Areas) -> frozenset[int]:
    return (state.black - areas[0]) | (state.white - areas[1])


def stones_in_seki(state: GoState) -> frozenset[int]:
    rules = GoRules(state)
    dead, shared = rules.verdicts()
    living = (state.black | state.white) - dead
    return frozenset(each for stone in neighbours(shared) & living for each in rules.group(stone))


def groups(state: GoState, stones: frozenset[int]) -> set[frozenset[int]]:
    """The groups that those stones belong to."""
    rules = GoRules(state)
    return {frozenset(rules.group(stone)) for stone in stones}


def with_dead(state: GoState, dead: frozenset[int]) -> GoState:
    """The players agree that just these stones are dead."""
    rules = GoRules(state)
    judged_dead, shared = rules.verdicts()
    # A group that we took for dead may live in a seki that the playouts did not see.
    for point in neighbours(judged_dead - dead) & _empty_points(state):
        if rules.would_be_self_atari(point, 0) and rules.would_be_self_atari(point, 1):
            shared |= {point}
    return state._replace(agreed=rules.areas_given(dead, shared))


def with_territory(state: GoState, marked: Areas) -> GoState:
    """The players have marked each side's territory, as a record does. That ends the game."""
    empty = _empty_points(state)
    areas = [set(points & empty) for points in marked]
    for side, stones in enumerate((state.black, state.white)):
        enemy_territory = marked[1 - side]
        for group in groups(state, stones):
            # Some programs mark the points under dead stones, and some only the points round them.
            is_dead = group & enemy_territory or neighbours(group) & empty <= enemy_territory
            areas[1 - side if is_dead else side] |= group
    return state._replace(passes=2, agreed=(frozenset(areas[0]), frozenset(areas[1] - areas[0])))


def _empty_points(state: GoState) -> frozenset[int]:
    return frozenset(grid(state.size).names) - state.black - state.white
