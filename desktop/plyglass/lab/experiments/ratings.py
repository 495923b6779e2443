"""Elo ratings from a cross-table, by maximum likelihood."""

from math import exp, log, sqrt

from plyglass.lab.experiments.linear import Matrix, solve

ELO = 400 / log(10)  # Elo points for one unit of log-odds.
NEWTON_STEPS = 30


def ratings(points: Matrix, games: Matrix) -> list[tuple[float, float]]:
    """Each player's rating against the field's average, and half its 95% interval.

    Every player is given one extra draw, shared among its opponents. Without it, a player who
    won every game would have no finite rating.
    """
    size = len(points)
    extra = 1 / (size - 1)
    strengths = [0.0] * size
    for _ in range(NEWTON_STEPS):
        # Adding 1/size everywhere holds the average at zero.
        curvature = [[1 / size] * size for _ in range(size)]
        slope = [0.0] * size
        for one in range(size):
            for other in range(size):
                if other == one:
                    continue
                played = games[one][other] + extra
                expected = 1 / (1 + exp(strengths[other] - strengths[one]))
                slope[one] += points[one][other] + extra / 2 - played * expected
                curvature[one][one] += played * expected * (1 - expected)
                curvature[one][other] -= played * expected * (1 - expected)
        steps = [max(-1, min(1, step)) for (step,) in solve(curvature, [[each] for each in slope])]
        strengths = [strength + step for strength, step in zip(strengths, steps, strict=True)]
        if max(map(abs, steps)) < 1e-4:
            break
    covariance = solve(curvature, [[float(i == j) for j in range(size)] for i in range(size)])
    mean = sum(strengths) / size
    return [
        (ELO * (strength - mean), 1.96 * ELO * sqrt(max(0, covariance[i][i] - 1 / size)))
        for i, strength in enumerate(strengths)
    ]
