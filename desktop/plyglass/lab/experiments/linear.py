"""Solving the small systems of linear equations behind ratings and learning."""

Matrix = list[list[float]]


def solve(matrix: Matrix, right: Matrix) -> Matrix:
    """The X with matrix × X = right. The matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, *extra] for row, extra in zip(matrix, right, strict=True)]
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows[index] = pivot
        for other, row in enumerate(rows):
            if other != index and (factor := row[index]):
                rows[other] = [value - factor * p for value, p in zip(row, pivot, strict=True)]
    return [row[len(rows) :] for row in rows]
